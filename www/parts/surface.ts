// A canvas that keeps one of a Report's figures painted, sharp at any size and pixel ratio.

import type { PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { nextTask } from "../engine/tasks.ts";
import { type PictureKind, savePicture } from "../files.ts";
import type { Camera, Frame, Show, Theme } from "../generated/types.ts";
import type { Picture, ReportHandle } from "../generated/watari.js";
import { paintLater, paintSoon } from "./paint-queue.ts";
import { Part } from "./part.ts";

/** By now a picture that is in sight has been told its size. */
const UNSEEN_MS = 250;

export class Surface extends Part {
  @property({ reflect: true }) figure = "";
  @property({ attribute: false }) handle!: Pick<ReportHandle, "picture">;
  @property({ attribute: false }) show: Show = {};
  /** What is saved and printed, if not `show`. */
  @property({ attribute: false }) finished: Show | undefined;
  @property({ attribute: false }) theme!: Theme;
  /** Above 1 for large type: the figure is laid out smaller and painted larger. */
  @property({ attribute: false }) scale = 1;
  @state() protected camera: Camera = { x: 0, y: 0, zoom: 1 };
  @state() protected hover: string | undefined;
  private latest: Picture | undefined;
  /** Whether the latest picture is out of date, and whether the canvas is. */
  private stale = { picture: false, canvas: false };
  /** The picture that is being painted in parts. */
  private underWay: Picture | undefined;
  private size: [number, number] = [0, 0];
  private readonly sizes = new ResizeObserver(([entry]) => {
    this.size = [entry?.contentRect.width ?? 0, entry?.contentRect.height ?? 0];
    this.paint();
  });

  protected get canvas(): HTMLCanvasElement {
    return this.querySelector("canvas") as HTMLCanvasElement;
  }

  /** It is laid out when first needed. */
  protected get picture(): Picture | undefined {
    if (this.stale.picture && this.isDrawable) {
      const [width, height] = this.extent;
      this.stale.picture = false;
      this.dropPicture();
      this.latest = this.handle.picture({ ...this.frame, width, height, hover: this.hover });
    }
    return this.latest;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.sizes.observe(this);
    this.listen("addEventListener");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
    this.listen("removeEventListener");
    this.dropPicture();
  }

  saveAs(name: string, kind: PictureKind): Promise<void> {
    return savePicture(this.handle, { ...this.frame, show: this.finished ?? this.show }, name, kind);
  }

  /** Where a spot's centre is on the screen. */
  screenPoint(key: string): { x: number; y: number } | undefined {
    const [spot] = this.picture?.spot({ key }) ?? [];
    if (!spot) return undefined;
    const { left, right, top, bottom } = spot.area;
    const box = this.canvas.getBoundingClientRect();
    const stretch = (this.scale * box.width) / this.size[0];
    return { x: box.left + ((left + right) / 2) * stretch, y: box.top + ((top + bottom) / 2) * stretch };
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.size > 0) this.paint();
    if (this.size.includes(0)) setTimeout(this.paintUnseen, UNSEEN_MS);
  }

  /** A pointer's position in the figure's pixels, even on a slide that CSS has scaled. */
  protected point(event: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    const shrink = this.size[0] / box.width / this.scale;
    return [(event.clientX - box.left) * shrink, (event.clientY - box.top) * shrink];
  }

  protected get extent(): [number, number] {
    return [this.size[0] / this.scale, this.size[1] / this.scale];
  }

  /** Called after each painting. */
  protected painted(): void {}

  private get frame(): Frame {
    return { figure: this.figure, show: this.show, camera: this.camera };
  }

  /** A zoom, a new screen or a rescaled slide changes the pixel ratio but not our size. */
  private readonly rescaled = (): void => void requestAnimationFrame(() => this.paint());

  /** Observers are silent in a frame from another origin until it is scrolled to, and it may be printed first. */
  private readonly paintUnseen = (): void => {
    if (this.picture) return;
    this.size = [this.clientWidth, this.clientHeight];
    this.paint();
  };

  /** Paper gets a vector copy in dark ink, whatever the screen's colours. */
  private readonly printing = (event: Event): void => {
    this.paintUnseen();
    const text = event.type === "beforeprint" ? this.forPaper() : undefined;
    const copy = text ? [new DOMParser().parseFromString(text, "image/svg+xml").documentElement] : [];
    this.querySelector(".printed")?.replaceChildren(...copy);
    this.toggleAttribute("vector", Boolean(text));
  };

  private forPaper(): string | undefined {
    if (!this.picture || !this.finished) return this.picture?.svg(false);
    const [width, height] = this.extent;
    const picture = this.handle.picture({ ...this.frame, show: this.finished, width, height });
    const text = picture.svg(false);
    picture.free();
    return text;
  }

  private listen(method: "addEventListener" | "removeEventListener"): void {
    window[method]("resize", this.rescaled);
    window[method]("beforeprint", this.printing);
    window[method]("afterprint", this.printing);
  }

  /** A pending update may be about to replace a Report that is already freed. */
  private get isDrawable(): boolean {
    return !this.size.includes(0) && this.hasUpdated && !this.isUpdatePending && this.isConnected;
  }

  private dropPicture(): void {
    if (this.latest !== this.underWay) this.latest?.free();
    this.latest = undefined;
  }

  private paint(): void {
    this.stale = { picture: true, canvas: true };
    if (!this.isDrawable) return;
    paintSoon(this.fillCanvas, () => {
      const { top, bottom } = this.getBoundingClientRect();
      return top < innerHeight && bottom > 0;
    });
  }

  private readonly fillCanvas = (): void => {
    const picture = this.stale.canvas && !this.underWay && this.isDrawable ? this.picture : undefined;
    if (!picture) return;
    this.stale.canvas = false;
    const stretch = Math.max(1, this.getBoundingClientRect().width / this.size[0]);
    const ratio = devicePixelRatio * this.scale * stretch;
    if (picture.parts > 1) return void this.fillInParts(picture, ratio);
    picture.paint(this.canvas, ratio, this.theme);
    this.painted();
  };

  /** It is painted out of sight, and to the end even if a newer one waits, so that an animation still moves. */
  private async fillInParts(picture: Picture, ratio: number): Promise<void> {
    const [spare, { parts }, { theme }] = [document.createElement("canvas"), picture, this];
    this.underWay = picture;
    for (let part = 0; part < parts; part++) {
      await nextTask();
      picture.paint(spare, ratio, theme, part);
    }
    // Giving a canvas a size also clears it.
    Object.assign(this.canvas, { width: spare.width, height: spare.height });
    this.canvas.getContext("2d")?.drawImage(spare, 0, 0);
    // Safari counts a canvas's memory until it is collected.
    spare.width = 0;
    this.underWay = undefined;
    if (picture !== this.latest) picture.free();
    this.painted();
    paintLater(this.fillCanvas);
  }
}
