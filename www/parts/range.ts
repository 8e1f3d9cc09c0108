// <watari-range>: the track of a slider or a scrubber. Its scale holds still during a drag,
// and a finger that scrolls the page over it moves nothing.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { define, Part } from "./part.ts";
import { swipeOf } from "./swipe.ts";

export interface Range {
  min: number;
  max: number;
  step: number | "any";
}

export interface Track {
  value: number;
  range: Range;
  set(value: number): void;
  /** Its name, if no label is around it. */
  name?: string;
  /** The value in words. */
  reading?: string;
}

class RangeElement extends Part {
  @property({ attribute: false }) track!: Track;
  /** The scale when the pointer went down. The value that is dragged may itself change the scale. */
  @state() private held: Range | undefined;
  /** A finger that is down, and the value that it has asked for in vain so far. */
  private touch: { start: PointerEvent; swipe: ReturnType<typeof swipeOf>; asked?: number } | undefined;

  override render(): TemplateResult {
    const { value, range, name, reading } = this.track;
    const { min, max, step } = this.held ?? range;
    return html`<input type="range" min=${min} max=${max} step=${step} .value=${live(String(value))}
      aria-label=${name ?? nothing} aria-valuetext=${reading ?? nothing}
      @input=${this.slid} @pointerdown=${this.pressed} @pointermove=${this.moved} @pointerup=${this.released}
      @pointercancel=${this.cancelled} @touchend=${this.ended} @touchcancel=${this.ended} @blur=${this.blurred}>`;
  }

  private slid(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (this.touch && this.touch.swipe !== "drag") {
      this.touch.asked = input.valueAsNumber;
      input.valueAsNumber = this.track.value;
    } else this.track.set(input.valueAsNumber);
  }

  private pressed(event: PointerEvent): void {
    this.held = this.track.range;
    this.touch = event.pointerType === "mouse" ? undefined : { start: event, swipe: "tap" };
  }

  private moved(event: PointerEvent): void {
    if (this.touch?.swipe === "tap") this.touch.swipe = swipeOf(this.touch.start, event);
  }

  private released(): void {
    if (this.touch?.swipe === "tap" && this.touch.asked !== undefined) this.track.set(this.touch.asked);
    this.ended();
  }

  /** The browser has taken the finger for a scroll, but goes on telling the track where it is. */
  private cancelled(): void {
    if (this.touch?.swipe === "tap") this.touch.swipe = "scroll";
  }

  private ended(): void {
    this.held = this.touch = undefined;
  }

  private blurred(): void {
    this.held = undefined;
  }
}

define("watari-range", RangeElement);

export function rangeInput(track: Track): TemplateResult {
  return html`<watari-range .track=${track}></watari-range>`;
}
