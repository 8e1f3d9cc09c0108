// What the page says while the job's latest edits cannot run.

import { html, nothing } from "lit";
import { draftFault } from "../generated/watari.js";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import type { FullScenario } from "../store/scenario.ts";

let known: { scenario: FullScenario; fault: string | undefined } | undefined;

/** A playing race asks each frame, so the last answer is kept. */
function faultOf(scenario: FullScenario): string | undefined {
  const { draft, network, terminals, failed } = scenario;
  const fields = ["draft", "network", "terminals", "failed"] as const;
  if (!known || fields.some((field) => known?.scenario[field] !== scenario[field])) {
    try {
      known = { scenario, fault: draftFault({ draft, network, terminals, failed }) };
    } catch {
      // This network is about to be refused.
    }
  }
  return known?.fault;
}

/** `here` is beside the form's controls, and `above` is over the answer. */
export function draftNote(page: Page, where: "here" | "above"): unknown {
  const { draft, pipeline, attempt } = page.scenario;
  if (!draft || attempt) return nothing;
  const fault = faultOf(page.scenario);
  const why = fault ? `cannot run yet: ${fault}` : "can run now.";
  const figures = `The figures show ${pipeline ? "the last version that ran" : "a random job"}.`;
  const use = fault ? nothing : button("Run it", () => page.act({ edit_job: "use_draft" }));
  if (where === "above")
    return html`<p class="row caution reminder"><span>${figures} Your job as edited ${why}</span>${use}</p>`;
  const drop = (): unknown => page.act({ edit_job: "drop_draft" });
  return html`<p class="row caution unfinished" role="status"><span>Kept, but the job ${why}</span>${use}
    ${pipeline ? button("Discard these edits", drop) : nothing}</p>`;
}
