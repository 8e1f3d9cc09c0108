// Choosing a preset network.

import { html, nothing, type TemplateResult } from "lit";
import { counted, keptWork, menuWithOwn } from "../aside.ts";
import type { Scenario } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { numberBox, type Takes } from "../parts/boxes.ts";
import { PRESETS } from "./presets.ts";

/** The numbers in a preset's name, such as `grid:3x4`. Most presets have only a number of hosts. */
const SIZES: Record<string, { boxes: [label: string, takes: Takes][]; joint?: string }> = {
  grid: {
    boxes: [
      ["Rows", "hosts"],
      ["Columns", "hosts"],
    ],
    joint: "x",
  },
  hypercube: { boxes: [["Dimensions", "dimensions"]] },
  random: {
    boxes: [
      ["Hosts", "hosts"],
      ["Variant", "seed"],
    ],
    joint: ":",
  },
};

export function networkPicker(page: Page): TemplateResult {
  const { network } = page.scenario;
  const [kind = "", ...size] =
    typeof network === "string" ? network.toLowerCase().trim().split(":") : ["own"];
  const choose = (name: string): void => page.setNetwork(name);
  const preset = PRESETS.find(([name]) => name.split(":")[0] === kind)?.[0];
  const own = { value: "own", name: ownName, kept: keptWork(page, "network") };
  return html`${menuWithOwn(page, "Network", PRESETS, own, preset ?? "own", choose)}
    ${preset?.includes(":") ? sizeBoxes(kind, size.join(":"), choose) : nothing}`;
}

function ownName({ network }: Scenario): string {
  return typeof network === "object" ? `Your own, ${counted(network.hosts, "host")}` : "Your own";
}

function sizeBoxes(kind: string, size: string, choose: (name: string) => void): TemplateResult[] {
  const { boxes, joint } = SIZES[kind] ?? { boxes: [["Hosts", "hosts"]] };
  const given = size.split(/[x×:]/);
  const numbers = boxes.map((_, i) => given[i] ?? "1");
  return boxes.map(([label, takes], i) =>
    numberBox(label, Number(numbers[i]), takes, (number) =>
      choose(`${kind}:${numbers.with(i, String(number)).join(joint)}`),
    ),
  );
}
