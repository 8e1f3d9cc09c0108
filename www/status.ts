// Progress and problems.

import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Session } from "./engine/session.ts";
import type { Diagnostic } from "./generated/types.ts";
import { button } from "./parts/controls.ts";
import { define, Part } from "./parts/part.ts";

/** Quick work would only make the bar flicker. */
const QUIET_MS = 400;

/** Follows the session by its own clock, so that progress redraws nothing else. */
class Progress extends Part {
  @property({ attribute: false }) session!: Session;
  /** It stays in the page, since coming and going with each move of a slider would lay the page out twice. */
  @property({ attribute: false }) busy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  protected override updated(): void {
    clearTimeout(this.timer);
    if (this.busy) this.timer = setTimeout(() => this.requestUpdate(), 200);
  }

  override render(): unknown {
    const { progress, startedAt } = this.session;
    const spent = performance.now() - startedAt;
    if (!this.busy || spent < QUIET_MS) return nothing;
    const seconds = (spent / progress - spent) / 1000;
    const left = seconds > 90 ? `${Math.round(seconds / 60)} min` : `${Math.ceil(seconds)} s`;
    return html`<div class="working">
      <progress aria-label="Progress" value=${progress > 0 ? progress : nothing}></progress>
      <span>${spent > 2000 && progress > 0 ? `About ${left} left` : "Working…"}</span>
      ${button("Stop", () => this.session.stop())}
    </div>`;
  }
}

define("watari-progress", Progress);

export function problemBox({ place, cause, hint }: Diagnostic, actions: unknown): TemplateResult {
  // The page as a whole is no place to point to, so its cause starts the sentence.
  const capitalised = cause.replace(/^[a-z]\w* /, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  const fault = place === "page" ? capitalised : html`<strong>${place}:</strong> ${cause}`;
  return html`<div class="problem" role="alert">
    <p>${fault}. <span class="hint">${hint}</span></p>
    <div class="row">${actions}</div>
  </div>`;
}
