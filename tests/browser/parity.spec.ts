// The page's workers, in wasm, against the native command line: every digit must agree.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { open, reportOf } from "./page.ts";

const ring = Array.from({ length: 30 }, (_, i) => ({
  from: `${i}`,
  to: `${(i + 1) % 30}`,
  length: 1 + i / 7,
  back: 2,
}));

const SCENARIOS = {
  "an exact and sampled sweep": { view: "sweep", network: "paper-c", locality: 1.5, failed: ["6"] },
  "a large network": {
    view: "sweep",
    network: "random:150:4",
    sweep: { over: "c", values: [0.5, 20] },
    seed: 7,
  },
  "a network that needs a layout": {
    view: "sweep",
    sweep: { values: [2] },
    network: { hosts: ring.map((link) => ({ id: link.from })), links: ring },
    terminals: ["0", "9"],
  },
  failures: { view: "failures", network: "abilene" },
  "the paper": { view: "paper" },
  "one job": { view: "plan", network: "random:200", seed: 3 },
  "a plan's messages": { view: "rendezvous", network: "abilene", strategy: "greedy" },
  memory: { view: "memory", seed: 5 },
};

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test(`wasm and native Reports are equal: ${name}`, async ({ page }) => {
    const options = { input: JSON.stringify(scenario), maxBuffer: 1e8 };
    const native = JSON.parse(execFileSync("cargo", ["run", "--quiet", "--", "run", "-", "--json"], options));
    await open(page, scenario);
    expect(await reportOf(page)).toEqual(native);
  });
}
