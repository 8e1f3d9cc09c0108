// What bears on a view's figures, or seems to, without being in them.

import { html, nothing } from "lit";
import { draftNote } from "../job/draft.ts";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import { isWritten, jobSwitch } from "./written.ts";

/** c, wherever it is in force. */
export function locality({ scenario, result }: Page): unknown {
  const { view, locality } = result.scenario;
  // Of a written job's strategies, only these two expect anything of where items are.
  const { written, costs } = result.report;
  if (written && !costs?.lookahead && !costs?.switch) return nothing;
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
  const { view, attempt } = page.scenario;
  // For random jobs, Compare has a slider for it.
  const c = ["cost", "sweep"].includes(view) && !isWritten(page) ? nothing : locality(page);
  const showsMeans = ["cost", "sweep", "failures"].includes(view);
  const even = attempt ? nothing : button("Spread them evenly", () => page.change({ locality: "uniform" }));
  return html`${draftNote(page, "above")}${c === nothing ? nothing : html`<p class="row quiet reminder">${c}${even}</p>`}
    ${showsMeans ? jobSwitch(page) : nothing}`;
}
