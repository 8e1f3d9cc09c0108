// Choosing a preset network.

import { html, nothing, type TemplateResult } from "lit";
import type { NetworkSpec, Scenario } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { menu, textField } from "../parts/controls.ts";

const PRESETS = [
  ["paper-a", "Ladder, the paper's (a)"],
  ["paper-b", "Star, the paper's (b)"],
  ["paper-c", "Braced ladder, (c)"],
  ["paper-d", "Ring with a hub, (d)"],
  ["arpanet-1970", "ARPANET, June 1970"],
  ["abilene", "Abilene, 2005"],
  ["grid:3x4", "Grid"],
  ["ring:8", "Ring"],
  ["line:8", "Line"],
  ["star:8", "Star"],
  ["tree:15", "Tree"],
  ["complete:6", "Complete"],
  ["hypercube:3", "Hypercube"],
  ["random:20:1", "Random"],
] as const;

const SIZE_LABELS: Record<string, string> = {
  grid: "Rows x columns",
  hypercube: "Dimensions",
  random: "Hosts:seed",
};

/** A change to another network. What names the old one's hosts, or is in its units, goes with it. */
export function onNetwork(network: NetworkSpec): Scenario {
  return { network, terminals: null, failed: [], pipeline: null, attempt: null, script: null };
}

export function networkPicker(page: Page): TemplateResult {
  const { network } = page.scenario;
  const [kind = "", ...size] = typeof network === "string" ? network.toLowerCase().split(":") : ["own"];
  const choose = (name: string): void => page.change(onNetwork(name));
  const preset = PRESETS.find(([name]) => name.split(":")[0] === kind)?.[0];
  const choices = preset ? PRESETS : ([["own", "Your own"], ...PRESETS] as const);
  return html`${menu<string>("Network", choices, preset ?? "own", choose)}
    ${preset?.includes(":") ? textField(SIZE_LABELS[kind] ?? "Hosts", size.join(":"), (text) => choose(`${kind}:${text}`)) : nothing}`;
}
