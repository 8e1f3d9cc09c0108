// Choosing a preset network.

import { html, nothing, type TemplateResult } from "lit";
import { keptWork, menuWithOwn } from "../aside.ts";
import type { Page } from "../page.ts";
import { textField } from "../parts/controls.ts";
import { PRESETS } from "./presets.ts";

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
