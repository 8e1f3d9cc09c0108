// What bears on a view's figures, or seems to, without being in them.

import { html, nothing } from "lit";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";

/** c, wherever it is in force. */
export function locality({ scenario, result }: Page): unknown {
  const { view, locality } = result.scenario;
  const runsJob =
    view === "rendezvous" &&
    !scenario.preset &&
    !scenario.script?.steps &&
    (scenario.strategy || scenario.pipeline);
  if (locality === "uniform" || !(runsJob || ["cost", "sweep", "failures", "plan"].includes(view)))
    return nothing;
  return html`<span>Items gather near the terminal, with locality c = ${locality}.</span>`;
}

export function reminders(page: Page): unknown {
  const { view, attempt, aside, pipeline } = page.scenario;
  // Compare has a slider for it.
  const c = ["cost", "sweep"].includes(view) ? nothing : locality(page);
  const isWritten =
    pipeline || aside.some(({ kind, waiting, home }) => kind === "job" && waiting && home == null);
  const showsMeans = ["cost", "sweep", "failures"].includes(view);
  const even = attempt ? nothing : button("Spread them evenly", () => page.change({ locality: "uniform" }));
  return html`${c === nothing ? nothing : html`<p class="row quiet reminder">${c}${even}</p>`}
    ${isWritten && showsMeans ? html`<p class="quiet reminder">These are means over random jobs, not the job that you wrote. That is in One job.</p>` : nothing}`;
}
