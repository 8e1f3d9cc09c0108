// Beat the optimum: starting an attempt, placing its stages and leaving it.

import { html, nothing, type TemplateResult } from "lit";
import type { Attempt } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { button } from "../../parts/controls.ts";
import { copyLink } from "../../share/copy.ts";
import { trimmed } from "../../share/snippets.ts";

/** With `anew`, the attempt in hand is set aside rather than changed. */
function setAttempt(page: Page, attempt: Attempt | null, anew = false): void {
  const show = { ...page.scenario.show, moment: null, selected: null, strategy: null };
  const patch = { attempt, why: null, show };
  if (anew) page.act({ set_aside: "attempt" }, patch);
  else page.change(patch);
}

/** Gives the next stage a host. It builds on the attempt on show, which is what the reader chose by. */
export function place(page: Page, id: string): void {
  const { attempt } = page.result.scenario;
  setAttempt(page, { ...attempt, hosts: [...(attempt?.hosts ?? []), id] });
}

export function challenge(page: Page): TemplateResult {
  const start = (hidden: boolean) => (): void => setAttempt(page, { hidden });
  return html`<p class="prose">Pick each stage's host yourself, and be scored against every strategy. With the future
      hidden, you learn where a stage's items are only when its turn comes.</p>
    <div class="row">${button("Play with the future shown", start(false))}${button("Play with the future hidden", start(true))}</div>`;
}

export function attemptControls(page: Page, picking: boolean, another: () => void): TemplateResult {
  const { hosts = [], hidden = false } = page.result.scenario.attempt ?? {};
  const takeBack = (): void => setAttempt(page, { hidden, hosts: hosts.slice(0, -1) });
  // Taking a pick back would be a look at the next stage.
  const undo = hidden ? nothing : button("Take back", takeBack, hosts.length === 0);
  const link = (name: string, attempt: Attempt): TemplateResult =>
    html`<div class="field" role="group" aria-label=${name}><span>${name}</span>
      ${copyLink(page, (scenario) => trimmed({ ...scenario, attempt, show: {} }))}</div>`;
  return html`<div class="row attempt" role="group" aria-label="Beat the optimum">
    <span class="badge">future ${hidden ? "hidden" : "shown"}</span>
    ${undo}${button("Start again", () => setAttempt(page, { hidden }, true), hosts.length === 0)}${button("Another job", another)}
    ${button(picking ? "Give up" : "Back to the race", () => setAttempt(page, null, true))}
    <div class="row links">
      ${link("The challenge", { hidden })}${hosts.length > 0 ? link("This attempt", { hidden, hosts }) : nothing}
    </div>
  </div>`;
}
