// What a lecturer tells the class and holds back. It is part of the Scenario.

import { html, nothing, type TemplateResult } from "lit";
import { diagnose } from "../engine/problem.ts";
import type { Diagnostic, Homework } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import type { Page } from "../page.ts";
import { checkbox } from "../parts/controls.ts";
import { draft, setDraft } from "../parts/drafts.ts";
import { problemBox } from "../status.ts";

const UNSENT = "homework instructions";

/** Why the instructions in the box cannot go into the Scenario, if they cannot. */
export function refusedInstructions(): Diagnostic | undefined {
  const instructions = draft(UNSENT);
  try {
    if (instructions) wasm.rewrite(JSON.stringify({ homework: { instructions } }), "shortest");
    return undefined;
  } catch (error) {
    return { ...diagnose(error), place: "Instructions" };
  }
}

/** The terms as the form shows them, with what is still being typed. */
export function termsOf({ scenario }: Page): Homework {
  return { ...scenario.homework, instructions: draft(UNSENT) ?? scenario.homework.instructions };
}

/** Makes what was typed one step of the history. Refused text stays in its box. */
export function submitInstructions(page: Page): void {
  if (draft(UNSENT) === null || refusedInstructions()) return;
  const homework = termsOf(page);
  setDraft(UNSENT, null);
  page.change({ homework });
}

export function termsForm(page: Page, changed: () => void): TemplateResult {
  const [terms, refusal] = [termsOf(page), refusedInstructions()];
  const typed = (event: Event): void => {
    setDraft(UNSENT, (event.target as HTMLTextAreaElement).value);
    changed();
  };
  const hider = (label: string, field: "hide_hints" | "hide_answers"): TemplateResult =>
    checkbox(label, terms[field] ?? false, (on) =>
      page.change({ homework: { ...page.scenario.homework, [field]: on } }),
    );
  return html`<label class="stacked"><span>Instructions</span><textarea rows="2" .value=${terms.instructions ?? ""}
      placeholder="Optional, such as where and when to hand in" @input=${typed} @change=${() => submitInstructions(page)}></textarea></label>
    ${refusal ? problemBox(refusal, nothing) : nothing}
    <div>
      ${hider("Hide the hints: what each host would cost", "hide_hints")}
      ${hider("Hide Give up, and the optimum at the end", "hide_answers")}
    </div>
    <p class="quiet">A static page cannot keep an answer secret: a student who edits the link can see it.</p>`;
}
