// The forks in the scenario's script, and the moment that new ones start from.

import { html, nothing } from "lit";
import type { Fork, MessageFacts, Mode } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { button } from "../../parts/controls.ts";
import { atStart } from "../../parts/start.ts";

export function messageFacts(page: Page): MessageFacts {
  return page.result.facts(atStart(page).scenario.show).messages as MessageFacts;
}

const forksOf = (page: Page): Fork[] => page.scenario.script?.forks ?? [];
const applies = (page: Page, fork: Fork): boolean => (fork.mode ?? page.scenario.mode) === page.scenario.mode;

function setForks(page: Page, forks: Fork[], moment: number | null, mode = page.scenario.mode): void {
  const { forks: _, ...rest } = page.scenario.script ?? {};
  const script = forks.length > 0 ? { ...rest, forks } : rest;
  const show = { ...page.scenario.show, moment, selected: null };
  page.change({ mode, script: Object.keys(script).length > 0 ? script : null, show });
}

/** The forks before a moment, and the other mode's. */
function forksBefore(page: Page, moment: number): Fork[] {
  return forksOf(page).filter((fork) => !applies(page, fork) || fork.moment < moment);
}

export function addFork(page: Page, change: Omit<Fork, "moment">): void {
  const moment = Math.floor(messageFacts(page).moment);
  const { mode, show } = page.scenario;
  page.act({ fork: { moment, mode, ...change } }, { show: { ...show, moment: moment + 1, selected: null } });
}

/** Forks stay with the mode that they were made in. */
export function switchMode(page: Page, mode: Mode): void {
  if (mode === page.scenario.mode) return;
  setForks(
    page,
    forksOf(page).map((fork) => ({ ...fork, mode: fork.mode ?? page.scenario.mode })),
    null,
    mode,
  );
}

function describe({ moment, add, drop, stop }: Fork): string {
  const change = add
    ? `add ${add.by}’s ${add.do.replaceAll("-", " ").toUpperCase()}`
    : drop
      ? `drop message ${drop}`
      : `stop ${stop ? `host ${stop}` : "the centre"}`;
  return `after event ${moment}, ${change}`;
}

export function forkList(page: Page): unknown {
  const forks = forksOf(page).filter((fork) => applies(page, fork));
  if (forks.length === 0) return nothing;
  const last = forks.reduce((latest, fork) => Math.max(latest, fork.moment), 0);
  const removeFrom = (moment: number) => (): void => setForks(page, forksBefore(page, moment), last);
  return html`<div class="row forks">
    <span><strong>Your changes:</strong> ${forks.length > 6 ? "…; " : ""}${forks.slice(-6).map(describe).join("; ")}.</span>
    ${button("Remove the last", removeFrom(last))}${forks.length > 1 ? button("Remove all", removeFrom(0)) : nothing}
  </div>`;
}
