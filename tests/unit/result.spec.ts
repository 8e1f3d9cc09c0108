// A large Report, from a worker's pieces to the page.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Result } from "../../www/engine/result.ts";
import * as wasm from "../../www/generated/watari.js";

wasm.initSync({ module: readFileSync("www/generated/watari_bg.wasm") });

const names = Array.from({ length: 300 }, (_, at) => `é\t${at}`);
const items = Object.fromEntries(names.map((name) => [name, { at: ["2"] }]));

for (const scenario of [
  { view: "plan", network: "star:300", pipeline: { items, stages: names.map((name) => ({ data: [name] })) } },
  { view: "rendezvous", strategy: "greedy", job: { stages: 300 } },
  { view: "memory", preset: "synthetic:5000" },
]) {
  test(`the pieces of a Report of ${scenario.view} make the whole, in Rust and in JavaScript`, async () => {
    const [text, work] = [JSON.stringify(scenario), new wasm.WorkHandle()];
    work.open(text);
    const pieces = work.answer(0, false, () => {});
    expect(pieces.includes(10)).toBe(true);
    const [result, whole] = [new Result(pieces, scenario, true), wasm.run(text)];
    await result.read(() => true);
    expect(result.handle.json() === whole).toBe(true);
    expect(JSON.parse(JSON.stringify(result.report))).toEqual(JSON.parse(whole));
  });
}
