// <watari-scrubber>: play, pause, step and scrub through a view's time.

import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { menu } from "./controls.ts";
import { define, Part } from "./part.ts";
import { rangeInput, type Track } from "./range.ts";

export interface Timeline {
  moment: number;
  end: number;
  /** The view's time that passes in a second at normal speed. */
  rate: number;
  /** The moment one step on (1) or back (-1). */
  step: (moment: number, direction: 1 | -1) => number;
  /** The moment in words, such as "stage 3 of 10". */
  reading: string;
  seek: (moment: number) => void;
}

/** For time that is counted in stages or events. */
export const wholeStep: Timeline["step"] = (moment, direction) =>
  direction > 0 ? Math.floor(moment) + 1 : Math.ceil(moment) - 1;

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16].map((speed) => [String(speed), `${speed}×`] as const);
const ICONS = {
  Play: "M4 2l10 6-10 6z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  "Step back": "M2 3h2v10H2zM14 3v10L5 8z",
  "Step forward": "M12 3h2v10h-2zM2 3v10l9-5z",
};

export class Scrubber extends Part {
  @property({ attribute: false }) timeline!: Timeline;
  @state() playing = false;
  @state() private speed = 1;
  private frame = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  pause(): void {
    this.playing = false;
    cancelAnimationFrame(this.frame);
  }

  override render(): TemplateResult {
    const { moment, end, reading, step } = this.timeline;
    const stepBy = (direction: 1 | -1) => (): void => this.jump(step(moment, direction));
    const keyed = (event: KeyboardEvent): void => {
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      event.preventDefault();
      stepBy(event.key === "ArrowLeft" ? -1 : 1)();
    };
    const range = { min: 0, max: end, step: "any" } as const;
    const track: Track = { name: "Moment", value: moment, range, reading, set: (to) => this.jump(to) };
    return html`
      <span class="transport">
        ${icon("Step back", stepBy(-1))}
        ${this.playing ? icon("Pause", () => this.pause()) : icon("Play", () => this.play())}
        ${icon("Step forward", stepBy(1))}
      </span>
      <span class="track" @keydown=${keyed}>${rangeInput(track)}</span>
      <span class="reading">${reading}</span>
      ${menu("Speed", SPEEDS, String(this.speed), (speed) => {
        this.speed = Number(speed);
      })}`;
  }

  private jump(moment: number): void {
    this.pause();
    this.timeline.seek(Math.max(0, Math.min(this.timeline.end, moment)));
  }

  private play(): void {
    const stepwise = matchMedia("(prefers-reduced-motion: reduce)").matches;
    let clock = this.timeline.moment >= this.timeline.end ? 0 : this.timeline.moment;
    let last = performance.now();
    const tick = (): void => {
      const { end, rate, step, seek, moment } = this.timeline;
      // A hidden tab gets no frames; the cap makes it carry on from where it was.
      const seconds = Math.min(0.1, (performance.now() - last) / 1000);
      last = performance.now();
      clock = Math.min(end, clock + seconds * rate * this.speed);
      const shown = stepwise && clock < end ? Math.max(0, step(clock, -1)) : clock;
      if (shown !== moment) seek(shown);
      const hidden = this.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) === false;
      if (clock >= end || hidden) this.pause();
      else this.frame = requestAnimationFrame(tick);
    };
    this.playing = true;
    tick();
  }
}

function icon(label: keyof typeof ICONS, act: () => void): TemplateResult {
  return html`<button type="button" aria-label=${label} title=${label} @click=${act}><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[label]}/></svg></button>`;
}

define("watari-scrubber", Scrubber);

export function scrubber(timeline: Timeline): TemplateResult {
  return html`<watari-scrubber .timeline=${timeline}></watari-scrubber>`;
}
