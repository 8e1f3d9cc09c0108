// Beat the optimum: starting an attempt, placing its stages and leaving it.

import { html, nothing, type TemplateResult } from "lit";
import type { Attempt } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { button } from "../../parts/controls.ts";
import { copyLink } from "../../share/copy.ts";

function setAttempt(page: Page, attempt: Attempt | null): void {
  page.change({ attempt, show: { ...page.scenario.show, moment: null, selected: null, strategy: null } });
}

/** Gives the next stage a host. It builds on the attempt on show, so a double click places one stage. */
export function place(page: Page, id: string): void {
  const { attempt } = page.result.scenario;
  setAttempt(page, { ...attempt, hosts: [...(attempt?.hosts ?? []), id] });
}

export function challenge(page: Page): TemplateResult {
  const start = (hidden: boolean) => (): void => setAttempt(page, { hidden });
  return html`<p class="prose">Pick each stage's host yourself, and be scored against every strategy. With the future
      hidden you know only what greedy and lookahead know.</p>
    <div class="row">${button("Play with the future shown", start(false))}${button("Play with the future hidden", start(true))}</div>`;
}

export function attemptControls(
  page: Page,
  picking: boolean,
  site: string,
  another: () => void,
): TemplateResult {
  const { hosts = [], hidden = false } = page.result.scenario.attempt ?? {};
  const keep = (count: number) => (): void => setAttempt(page, { hidden, hosts: hosts.slice(0, count) });
  // Taking a pick back would be a look at the next stage.
  const undo = hidden ? nothing : button("Take back", keep(hosts.length - 1), hosts.length === 0);
  const link = (name: string, attempt: Attempt): TemplateResult =>
    html`<div class="field" role="group" aria-label=${name}><span>${name}</span>
      ${copyLink({ ...page, scenario: { ...page.scenario, attempt, show: {} } }, site)}</div>`;
  return html`<div class="row attempt" role="group" aria-label="Beat the optimum">
    <span class="badge">future ${hidden ? "hidden" : "shown"}</span>
    ${undo}${button("Start again", keep(0), hosts.length === 0)}${button("Another job", another)}
    ${button(picking ? "Give up" : "Back to the race", () => setAttempt(page, null))}
    <div class="row links">
      ${link("The challenge", { hidden })}${hosts.length > 0 ? link("This attempt", { hidden, hosts }) : nothing}
    </div>
  </div>`;
}
