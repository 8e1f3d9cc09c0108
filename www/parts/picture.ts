// <watari-picture>: a figure that answers to the pointer and the keyboard.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Spot, SpotQuery } from "../generated/types.ts";
import { consume, define } from "./part.ts";
import { Surface } from "./surface.ts";
import { swipeOf } from "./swipe.ts";
import { showTip, showTranscript } from "./tip.ts";

export interface Drag {
  phase: "start" | "move" | "end";
  /** The spot where the drag began, and the one under the pointer now. */
  key: string | undefined;
  over: string | undefined;
  /** The pointer in the figure's own coordinates. */
  at: [number, number];
}

export interface PictureOptions {
  /** What the figure shows, for a screen reader. */
  label: string;
  /** In rem; 20 by default. */
  height?: number;
  /** Offers pan and zoom. */
  zoomable?: boolean;
  /** A spot was clicked, or chosen with Enter. `adding` is whether Shift was down. */
  onPick?: (key: string, adding: boolean) => void;
  /** A click on no spot, in the figure's own coordinates. */
  onBlank?: (at: [number, number]) => void;
  /** Return false at the start to leave the drag to panning. */
  onDrag?: (drag: Drag) => boolean | undefined;
  /** Whether a finger on this spot drags it in any direction. Elsewhere, moving up or down scrolls the page. */
  grips?: (key: string) => boolean;
  /** A key pressed while the figure has the focus. Return true if it was used. */
  onKey?: (event: KeyboardEvent, key: string | undefined) => boolean;
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class PictureElement extends Surface {
  @property({ attribute: false, hasChanged: () => false }) options!: PictureOptions;
  /** Whether the figure's facts are shown as text, in its place. */
  @state() transcribed = false;
  private press:
    | { start: PointerEvent; from: [number, number]; key: string | undefined; mode?: "drag" | "pan" | "none" }
    | undefined;
  /** A press that ended without a drag. */
  private tapped: { key: string | undefined; at: [number, number] } | undefined;

  override render(): TemplateResult {
    return html`
      <canvas ?hidden=${this.transcribed} tabindex="0" role="application" aria-roledescription="figure"
        aria-label="${this.options.label}. Arrow keys move through its parts; Enter chooses one."
        class=${this.camera.zoom > 1 ? "grips" : ""}
        @pointerdown=${this.pressed} @pointermove=${this.moved} @pointerup=${this.released} @click=${this.clicked}
        @pointercancel=${this.left} @pointerleave=${this.left} @blur=${this.left}
        @touchmove=${{ handleEvent: (event: TouchEvent) => this.gripped && event.cancelable && event.preventDefault(), passive: false }}
        @keydown=${this.keyed} @wheel=${{ handleEvent: (event: WheelEvent) => this.wheeled(event), passive: false }}></canvas>
      <div class="printed" aria-hidden="true"></div>
      <div class="tip" role="status"></div>
      ${this.options.zoomable && !this.transcribed ? this.zoomButtons() : nothing}
      ${this.transcribed ? html`<div class="transcript" tabindex="0" role="group" aria-label="As text: ${this.options.label}"></div>` : nothing}`;
  }

  protected override painted(): void {
    const spot = this.hover === undefined ? undefined : this.spot({ key: this.hover });
    showTip(this.querySelector(".tip") as HTMLElement, this.press?.mode ? undefined : spot, this.scale);
    const transcript = this.querySelector<HTMLElement>(".transcript");
    if (transcript && this.picture) showTranscript(transcript, this.options.label, this.picture);
    this.canvas.style.cursor = spot && (this.options.onPick || this.options.onDrag) ? "pointer" : "";
  }

  private zoomButtons(): TemplateResult {
    const zoom = (label: string, sign: string, factor: number): TemplateResult =>
      html`<button type="button" aria-label=${label} title="${label} (or Ctrl and the wheel)" @click=${() => this.zoom(factor)}>${sign}</button>`;
    return html`<span class="zoom">${zoom("Zoom in", "+", 1.6)}${zoom("Zoom out", "−", 1 / 1.6)}</span>`;
  }

  private spot(query: SpotQuery): Spot | undefined {
    return this.picture?.spot(query)?.[0];
  }

  private keyAt(event: PointerEvent): string | undefined {
    return this.spot({ near: [...this.point(event), event.pointerType === "touch" ? 16 : 6] })?.key;
  }

  private locate(event: PointerEvent): [number, number] {
    const [x = 0, y = 0] = this.picture?.locate(...this.point(event)) ?? this.point(event);
    return [x, y];
  }

  private drag(phase: Drag["phase"], event: PointerEvent): boolean {
    const drag = { phase, key: this.press?.key, over: this.keyAt(event), at: this.locate(event) };
    return this.options.onDrag !== undefined && this.options.onDrag(drag) !== false;
  }

  private pressed(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.hover = this.keyAt(event);
    this.press = { start: event, from: this.point(event), key: this.hover };
  }

  /** Whether the page stays still under the finger. A figure that is zoomed in is panned instead. */
  private get gripped(): boolean {
    const key = this.press?.key;
    return this.camera.zoom > 1 || Boolean(key && this.options.grips?.(key));
  }

  private moved(event: PointerEvent): void {
    const press = this.press;
    if (!press) {
      this.hover = this.keyAt(event);
      return;
    }
    const [x, y] = this.point(event);
    if (!press.mode && event.pointerType !== "mouse" && !this.gripped) {
      const swipe = swipeOf(press.start, event);
      if (swipe === "scroll") press.mode = "none";
      if (swipe !== "drag") return;
    }
    if (!press.mode && Math.hypot(x - press.from[0], y - press.from[1]) < 4) return;
    press.mode ??= this.drag("start", event) ? "drag" : this.options.zoomable ? "pan" : "none";
    if (press.mode === "drag") this.drag("move", event);
    if (press.mode === "pan") this.pan(x - press.from[0], y - press.from[1]);
    press.from = [x, y];
  }

  private released(event: PointerEvent): void {
    if (this.press?.mode === "drag") this.drag("end", event);
    this.tapped =
      this.press && !this.press.mode ? { key: this.press.key, at: this.locate(event) } : undefined;
    this.press = undefined;
  }

  /** Only the click tells whether it is the second of a double click. */
  private clicked(event: MouseEvent): void {
    const { tapped } = this;
    this.tapped = undefined;
    if (tapped?.key) this.options.onPick?.(tapped.key, event.shiftKey);
    else if (tapped) this.options.onBlank?.(tapped.at);
  }

  private left(event: Event): void {
    if (event.type === "pointercancel") this.press = undefined;
    // A finger leaves as soon as it lifts, and its tip should stay to be read.
    if (event.type !== "pointerleave" || (event as PointerEvent).pointerType !== "touch")
      this.hover = undefined;
  }

  private keyed(event: KeyboardEvent): void {
    if (this.options.onKey?.(event, this.hover) || this.actOn(event)) consume(event);
  }

  private actOn({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const [step, zoomable] = [STEPS[key], this.options.zoomable];
    if (ctrlKey || metaKey || altKey) return false;
    if (step && shiftKey && zoomable) this.pan(-40 * step[0], -40 * step[1]);
    else if (step && this.picture?.spots) this.stepBy(step[0] + step[1]);
    else if ((key === "Enter" || key === " ") && this.hover) this.options.onPick?.(this.hover, shiftKey);
    else if (key === "Escape" && this.hover) this.hover = undefined;
    else if (zoomable && ["+", "=", "-"].includes(key)) this.zoom(key === "-" ? 1 / 1.6 : 1.6);
    else return false;
    return true;
  }

  private stepBy(step: number): void {
    const count = this.picture?.spots ?? 0;
    const index = this.picture?.spot({ key: this.hover ?? "" })?.[1] ?? (step > 0 ? -1 : 0);
    this.hover = this.spot({ index: (index + step + count) % count })?.key;
  }

  private wheeled(event: WheelEvent): void {
    if (!this.options.zoomable || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    const [[x, y], [width, height]] = [this.point(event), this.extent];
    this.zoom(Math.exp(Math.max(-0.4, Math.min(0.4, -event.deltaY / 100))), x - width / 2, y - height / 2);
  }

  private pan(across: number, down: number): void {
    const { x, y, zoom } = this.camera;
    const within = (shift: number, length: number): number =>
      Math.max(-1, Math.min(1, shift / length)) * length || 0;
    const [width, height] = this.extent.map((length) => (length * (zoom - 1)) / 2);
    this.camera = { x: within(x + across, width ?? 0), y: within(y + down, height ?? 0), zoom };
  }

  /** Keeps still the point that is `across` and `down` from the centre. */
  private zoom(factor: number, across = 0, down = 0): void {
    const { x, y, zoom } = this.camera;
    const growth = Math.max(1, Math.min(200, zoom * factor)) / zoom;
    this.camera = { x, y, zoom: zoom * growth };
    this.pan((x - across) * (growth - 1), (y - down) * (growth - 1));
  }
}

define("watari-picture", PictureElement);
