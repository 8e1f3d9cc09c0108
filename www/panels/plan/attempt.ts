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
  const { hosts = [], gave_up, ...challenge } = page.result.scenario.attempt ?? {};
  const { hidden, homework } = challenge;
  const takeBack = (): void => setAttempt(page, { ...challenge, hosts: hosts.slice(0, -1) });
  // Taking a pick back would be a look at the next stage.
  const undo = hidden || gave_up ? nothing : button("Take back", takeBack, hosts.length === 0);
  const made = { ...challenge, hosts };
  const leave = button(picking ? "Give up" : "Back to the race", () => setAttempt(page, null, true));
  // Homework is never left, or its terms would be lost.
  const giveUp = button(gave_up ? "Back to your attempt" : "Give up", () =>
    setAttempt(page, { ...made, gave_up: !gave_up }),
  );
  const isOpen = picking || gave_up;
  const copy = (attempt: Attempt, label?: string): TemplateResult =>
    copyLink(page, (scenario) => trimmed({ ...scenario, attempt, show: {} }), label);
  const link = (name: string, attempt: Attempt): TemplateResult =>
    html`<div class="field" role="group" aria-label=${name}><span>${name}</span>${copy(attempt)}</div>`;
  const links = html`${link("The challenge", challenge)}${hosts.length > 0 ? link("This attempt", made) : nothing}`;
  const handIn = isOpen
    ? html`<span class="hint">Place every stage to get the link to hand in.</span>`
    : copy(made, "Copy my answer’s link");
  return html`<div class="row attempt" role="group" aria-label="Beat the optimum">
    ${homework && !hidden ? nothing : html`<span class="badge">future ${hidden ? "hidden" : "shown"}</span>`}
    ${undo}${button("Start again", () => setAttempt(page, challenge, true), hosts.length === 0)}
    ${homework ? nothing : html`${button("Another job", another)}${leave}`}
    ${homework && isOpen && !homework.hide_answers ? giveUp : nothing}
    <div class="row links">${homework ? handIn : links}</div>
  </div>`;
}

/** What the lecturer wrote, if this attempt is homework. */
export function instructions(page: Page): unknown {
  const text = page.result.scenario.attempt?.homework?.instructions;
  return text ? html`<p class="prose instructions">${text}</p>` : nothing;
}
