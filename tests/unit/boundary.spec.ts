// Every export of the module, called as the page calls it.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as wasm from "../../www/generated/watari.js";

wasm.initSync({ module: readFileSync("www/generated/watari_bg.wasm") });

const THEME = { text: [0, 0, 0], paper: [255, 255, 255], accent: [0, 0, 255] };
// Two hosts 1 apart: fetch pays for the 3 items of each of 10 stages half of the time.
const PAIR = { network: "line:2", strategies: ["fetch"] };

const reportOf = (scenario) => new wasm.ReportHandle(wasm.run(JSON.stringify(scenario)));
const text = (bytes) => new TextDecoder().decode(bytes);

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

test("the module has these exports and no others", () => {
  const functions = ["apply", "assign", "choices", "draftFault", "grade", "hardJob", "inspect", "randomSeed"];
  const readers = ["readJobs", "readNetwork", "readNumber", "readNumbers"];
  const handles = ["JobHandle", "NetworkHandle", "Picture", "ReportHandle", "WorkHandle"];
  const own = Object.keys(wasm).filter((name) => !["default", "initSync"].includes(name));
  expect(own.toSorted()).toEqual([...handles, ...functions, ...readers, "rewrite", "run"]);
});

test("a scenario keeps its meaning in every form", () => {
  const link = wasm.rewrite(JSON.stringify(PAIR), "link");
  expect(JSON.parse(wasm.rewrite(link, "shortest"))).toEqual({ version: 1, ...PAIR });
  expect(JSON.parse(wasm.rewrite(link, "full"))).toMatchObject({ ...PAIR, seed: 1, job: { stages: 10 } });
  expect(wasm.rewrite(link, "unpacked")).toBe(wasm.rewrite(link, "shortest"));
  expect(wasm.rewrite("{broken", "unpacked")).toBe("{broken");
  expect(JSON.parse(wasm.run(link)).costs.fetch).toEqual({ mean: 15, error: 0 });
});

test("an error is thrown as a Diagnostic", () => {
  expect(thrownBy(() => wasm.run('{"job": {"data": [1, "two"]}}')).place).toBe("job.data[1]");
  expect(thrownBy(() => wasm.inspect("big.csv", 6e7, "")).place).toBe("big.csv");
  expect(thrownBy(() => wasm.apply({}, { restore: 9 })).place).toBe("aside");
  expect(thrownBy(() => reportOf(PAIR).picture({ figure: "curvs" })).hint).toContain("curves");
});

test("work divided among workers gives the Report of one run", () => {
  const scenario = JSON.stringify({ view: "sweep", ...PAIR, sweep: { values: [0, 3] } });
  const [lead, other] = [new wasm.WorkHandle(), new wasm.WorkHandle()];
  const indices = [...lead.open(scenario).questions.keys()];
  other.open(scenario);
  const answers = indices.map((index) => text(other.answer(index, false, () => {})));
  expect(text(lead.report(Uint32Array.from(indices), answers))).toBe(wasm.run(scenario));
});

test("an action gives a whole scenario", () => {
  const [scenario] = wasm.apply({ network: "abilene", locality: 500 }, { set_lengths: "hops" });
  expect(scenario).toMatchObject({ locality: "uniform", network: { measure: "hops" } });
  expect(new wasm.NetworkHandle(scenario).rows(true, "Denver", 0, "").total).toBe(3);
});

test("files are told apart and read", () => {
  expect(wasm.inspect("a", 9, '{"view": "plan"}')).toEqual({ encoding: null, is_scenario: true });
  expect(wasm.inspect("a", 9, '<?xml version="1.0" encoding="ISO-8859-1"?>').encoding).toBe("ISO-8859-1");
  const table = "from,to,p,q\na,b,1,2\nb,c,3,4";
  expect(wasm.readNetwork(table, {}).imported).toBeNull();
  expect(wasm.readNetwork(table, { length: "q" }).imported.network.links[1].length).toBe(4);
  expect(wasm.readJobs("memory,local_time,slowdown\n8,100,1.5").jobs[0].pooled_time).toBe(150);
});

test("a Report gives its facts, tables and figures", () => {
  const report = reportOf(PAIR);
  expect(report.facts({})).toMatchObject({ hosts: 2, focus: "fetch", plan: null, memory: null });
  expect(report.table("costs", {}, THEME, 0, 9).rows[0][1].text).toBe("15.00");
  expect(report.csv("costs", {})).toContain("fetch,15");
  expect(report.latex("costs", {})).toContain("15.00");
  const picture = report.picture({ figure: "load", width: 400, height: 300 });
  const [{ area }, index] = picture.spot({ key: "host:2" });
  const centre = [(area.left + area.right) / 2, (area.top + area.bottom) / 2];
  expect(picture.spot({ near: [...centre, 6] })).toEqual(picture.spot({ index }));
  expect(picture.spot({ index: picture.spots })).toBeNull();
  expect(picture.svg(false)).toContain('width="400" height="300"');
});

test("each view has facts of its own", () => {
  expect(reportOf({ view: "plan" }).facts({}).plan.stages).toBe(10);
  const exchange = reportOf({ view: "rendezvous", preset: wasm.choices().exchanges[0].name });
  expect(exchange.facts({ moment: 0 }).messages).toMatchObject({ latest: [], flying: [], selected: null });
  const memory = reportOf({
    view: "memory",
    jobs: [{ arrival: 2, memory: 8, local_time: 5, pooled_time: 50 }],
  });
  expect([memory.snap({}, { after: 2 }), memory.snap({}, { before: 2 })]).toEqual([7, undefined]);
});

test("a hard job costs greedy more than the optimum, and seeds differ", () => {
  const { seed, program } = wasm.hardJob("{}", "greedy");
  const { plans } = JSON.parse(wasm.run(JSON.stringify({ view: "plan", seed, job: { program } })));
  expect(plans.greedy.cost).toBeGreaterThan(plans.optimal.cost);
  expect(new Set(Array.from({ length: 9 }, () => wasm.randomSeed())).size).toBeGreaterThan(1);
});
