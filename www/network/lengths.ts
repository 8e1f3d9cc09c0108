// What the network's lengths are, said beside it.

import { html, nothing } from "lit";
import type { Page } from "../page.ts";

export function lengthChoice({ scenario: { network } }: Page): unknown {
  if (typeof network === "string" || !network.measure) return nothing;
  return html`<span class="hint">Lengths: ${network.measure}</span>`;
}
