// Choosing a preset network.

import { html, nothing, type TemplateResult } from "lit";
import { keptWork, menuWithOwn } from "../aside.ts";
import type { Page } from "../page.ts";
import { textField } from "../parts/controls.ts";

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

export function networkPicker(page: Page): TemplateResult {
  const { network } = page.scenario;
  const [kind = "", ...size] = typeof network === "string" ? network.toLowerCase().split(":") : ["own"];
  const choose = (name: string): void => page.setNetwork(name);
  const preset = PRESETS.find(([name]) => name.split(":")[0] === kind)?.[0];
  const own = { choice: ["own", "Your own"] as const, kept: keptWork(page, "network") };
  return html`${menuWithOwn(page, "Network", PRESETS, own, preset ?? "own", choose)}
    ${preset?.includes(":") ? textField(SIZE_LABELS[kind] ?? "Hosts", size.join(":"), (text) => choose(`${kind}:${text}`)) : nothing}`;
}
