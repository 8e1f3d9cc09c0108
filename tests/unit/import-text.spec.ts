// The package's `importText`.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as wasm from "../../www/generated/watari.js";
import { verbs } from "../../www/verbs.ts";

wasm.initSync({ module: readFileSync("www/generated/watari_bg.wasm") });

const { importText, run } = verbs({
  run: async (scenario) => wasm.run(scenario),
  link: async (scenario) => wasm.rewrite(scenario, "link"),
  read: async (text, options) => wasm.readNetwork(text, options),
});
const TABLE = "from,to,size\na,b,2\na,b,3";

test("a table is a network, or a job if asked", async () => {
  expect((await importText(TABLE)).scenario).toMatchObject({ network: { links: [{ length: 2 }] } });
  const { scenario, notes } = await importText(TABLE, { as: "job" });
  expect(notes).toEqual(["Added up 1 repeated link."]);
  const [a, b] = scenario.pipeline.stages;
  const stages = [
    { ...a, on: ["1"] },
    { ...b, on: ["3"] },
  ];
  const report = await run({ ...scenario, network: "line:3", pipeline: { result: 0, stages } });
  expect(report.plans.optimal.cost).toBe(10);
});

test("a question rejects with its answers", async () => {
  await expect(importText("graph { a -- b }", { as: "job" })).rejects.toMatchObject({
    place: "line 1",
    answers: [{ option: "direction", value: "one-way" }],
  });
});
