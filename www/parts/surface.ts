// A canvas that keeps one of a Report's figures painted, sharp at any size and pixel ratio.

import type { PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { save } from "../files.ts";
import type { Camera, Frame, Show, Theme } from "../generated/types.ts";
import type { Picture, Shown } from "../generated/watari.js";
import { Part } from "./part.ts";

const PNG_RATIO = 3;
/** Browsers refuse a canvas with a longer side. */
const LONGEST_CANVAS = 16_000;

export class Surface extends Part {
  @property({ reflect: true }) figure = "";
  @property({ attribute: false }) shown!: Shown;
  @property({ attribute: false }) show: Show = {};
  @property({ attribute: false }) theme!: Theme;
  /** Above 1 for large type: the figure is laid out smaller and painted larger. */
  @property({ attribute: false }) scale = 1;
  @state() protected camera: Camera = { x: 0, y: 0, zoom: 1 };
  @state() protected hover: string | undefined;
  protected picture: Picture | undefined;
  private size: [number, number] = [0, 0];
  private readonly sizes = new ResizeObserver(([entry]) => {
    this.size = [entry?.contentRect.width ?? 0, entry?.contentRect.height ?? 0];
    this.paint();
  });

  protected get canvas(): HTMLCanvasElement {
    return this.querySelector("canvas") as HTMLCanvasElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
    this.picture?.free();
    this.picture = undefined;
  }

  /** The figure at its export size, on white. */
  async exported(kind: "svg" | "png"): Promise<Blob> {
    const picture = this.layOut({ export: true });
    try {
      if (kind === "svg") return new Blob([picture.svg()], { type: "image/svg+xml" });
      const canvas = document.createElement("canvas");
      picture.paint(canvas, Math.min(PNG_RATIO, LONGEST_CANVAS / Math.max(...picture.size())));
      return await new Promise((resolve, reject) =>
        canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
      );
    } finally {
      picture.free();
    }
  }

  async saveAs(kind: "svg" | "png"): Promise<void> {
    const blob = await this.exported(kind);
    save(`watari-${this.figure.replace("/", "-")}.${kind}`, blob, blob.type);
  }

  /** Where a spot's centre is on the screen. */
  screenPoint(key: string): { x: number; y: number } | undefined {
    const index = this.picture?.find(key);
    if (index === undefined) return undefined;
    const { left, right, top, bottom } = this.picture?.spot(index).area ?? {};
    const box = this.canvas.getBoundingClientRect();
    const stretch = (this.scale * box.width) / this.size[0];
    return { x: box.left + ((left + right) / 2) * stretch, y: box.top + ((top + bottom) / 2) * stretch };
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.size > 0) this.paint();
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

  private layOut(frame: Frame): Picture {
    return this.shown.picture(
      JSON.stringify({ figure: this.figure, show: this.show, camera: this.camera, ...frame }),
    );
  }

  private paint(): void {
    const [width, height] = this.extent;
    // A pending update may be about to replace a Report that is already freed.
    if (width === 0 || height === 0 || !this.hasUpdated || this.isUpdatePending || !this.isConnected) return;
    this.picture?.free();
    this.picture = undefined;
    this.picture = this.layOut({ width, height, hover: this.hover });
    const stretch = Math.max(1, this.getBoundingClientRect().width / this.size[0]);
    this.picture.paint(this.canvas, devicePixelRatio * this.scale * stretch, JSON.stringify(this.theme));
    this.painted();
  }
}
