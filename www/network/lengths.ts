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
  const measures = page.result.handle.measures();
  const [inUse] = measures;
  // A preset's own lengths need no remark.
  if (!inUse || (inUse === "as written" && typeof page.scenario.network === "string")) return nothing;
  if (measures.length === 1) return html`<span class="hint">Lengths are hops</span>`;
  const choices = measures.sort().map((name) => [name, NAMES.get(name) ?? name] as const);
  return menu("Lengths", choices, inUse, (name) => void choose(page, name).catch(page.complain));
}

async function choose(page: Page, name: string): Promise<void> {
  const { network, sweep } = page.scenario;
  const switched = await page.call("switch_lengths", JSON.stringify({ network }), name);
  // c is a distance, so its values do not carry over to other lengths.
  page.change({
    network: JSON.parse(switched),
    locality: "uniform",
    sweep: sweep.over === "c" ? { over: "c" } : sweep,
  });
}
