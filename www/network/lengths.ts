// What the network's lengths are, said beside it, with the others that it could have.

import { html, nothing } from "lit";
import type { Page } from "../page.ts";
import { menu } from "../parts/controls.ts";

const NAMES = new Map([
  ["hops", "Hops"],
  ["geo", "Great-circle km"],
  ["as written", "As written"],
]);

export function lengthChoice(page: Page): unknown {
  const { measures } = page.result.facts(page.scenario.show);
  const { network } = page.result.scenario;
  if (page.result.report.network.link_count === 0) return nothing;
  const [inUse] = measures;
  // A preset's own lengths need no remark.
  if (!inUse || (inUse === "as written" && typeof network === "string")) return nothing;
  if (measures.length === 1) return html`<span class="hint">Lengths are hops</span>`;
  const choices = measures.toSorted().map((name) => [name, NAMES.get(name) ?? name] as const);
  return menu("Lengths", choices, inUse, (name) => page.act({ set_lengths: name }));
}
