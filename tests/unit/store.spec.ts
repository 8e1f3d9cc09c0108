// The store, with the real module and no browser.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as wasm from "../../www/generated/watari.js";
import { networkHandle, releaseNetwork } from "../../www/network/handle.ts";
import { apply } from "../../www/store/actions.ts";
import { act, MOST_HELD, MOST_STEPS } from "../../www/store/history.ts";
import { briefJson, forEngine, jsonOf } from "../../www/store/json.ts";
import { packedOf, restoreLinks } from "../../www/store/links.ts";
import { parts, sameRun } from "../../www/store/scenario.ts";
import { accept, latest, propose, refuse } from "../../www/store/store.ts";

wasm.initSync({ module: readFileSync("www/generated/watari_bg.wasm") });

/** As the page reads a scenario. */
function full(fields) {
  const links = new Map();
  const scenario = JSON.parse(wasm.rewrite(JSON.stringify(fields), "full", links));
  for (const part of parts(scenario)) restoreLinks(part, links);
  return scenario;
}

const runText = (scenario) => jsonOf(forEngine(scenario));
const opened = (fields) => accept(propose({ proposed: [] }, { open: full(fields) }));
const tab = (view) => ({ action: { open_view: view } });
const UNDO = { travel: "undo" };
const REDO = { travel: "redo" };
const after = (fields, ...changes) => changes.reduce(act, opened(fields).accepted);

/** Has the engine judge all that is proposed. Views of mean costs are slow, and are taken on trust. */
function judged(given, judges = () => true) {
  let store = given;
  while (store.proposed.length > 0) {
    const { scenario } = store.proposed[0].history;
    try {
      if (judges(scenario) && !sameRun(scenario, store.accepted.scenario)) wasm.run(runText(scenario));
      store = accept(store);
    } catch (problem) {
      if (problem instanceof Error) throw problem;
      store = refuse(store, problem).store;
    }
  }
  return store;
}

test("a drag is one step, and scrubbing and changing tab are none", () => {
  const [drag, another] = [{}, {}];
  const seed = (seed, gesture) => ({ patch: { seed }, gesture });
  const moves = [seed(2, drag), seed(3, drag), seed(4, another), { show: { moment: 2 } }, tab("plan")];
  expect(after({}, ...moves).past).toHaveLength(2);
  expect(after({}, ...moves, UNDO).scenario.seed).toBe(3);
  expect(after({}, ...moves, UNDO, UNDO).scenario).toEqual(full({}));
  expect(after({}, ...moves, UNDO, tab("memory"), REDO).scenario).toEqual(full({ seed: 4 }));
  expect(after({}, seed(1)).past).toEqual([]);
});

test("a refused change enters neither the scenario nor the history, and the next one does", () => {
  const changes = [{ patch: { terminals: ["9"] } }, { patch: { seed: 5 } }];
  const store = changes.reduce(propose, opened({ view: "plan" }));
  expect(latest(store).scenario.terminals).toEqual(["9"]);
  expect(store.accepted.scenario.terminals).toBeNull();
  const { scenario, past } = judged(store).accepted;
  expect([scenario, past.length]).toEqual([full({ view: "plan", seed: 5 }), 1]);
});

test("work that a change leaves unfit is set aside in the same step", () => {
  const start = { view: "plan", network: "line:2", pipeline: { stages: [{ program: { at: ["2"] } }] } };
  const { accepted } = judged(propose(opened(start), { action: { edit: { remove: "link:0-1" } } }));
  expect(accepted.scenario).toMatchObject({
    pipeline: null,
    network: { links: [] },
    aside: [{ kind: "job" }],
  });
  expect(accepted.outcome.said).toContain("Set aside your written job: no copy has a path to the terminal.");
  expect(act(accepted, UNDO).scenario).toEqual(full(start));
});

test("the history is bounded, and holds one copy of what is set aside and brought back", () => {
  const seeds = Array.from({ length: MOST_STEPS + 9 }, (_, seed) => ({ patch: { seed: seed + 2 } }));
  expect(after({}, ...seeds).past).toHaveLength(MOST_STEPS);
  const job = { memory: 1, local_time: 1, pooled_time: 2 };
  const tables = [1, 2, 3, 4, 5].map((less) => ({ patch: { jobs: Array(MOST_HELD / 2 - less).fill(job) } }));
  expect(after({}, ...tables).past).toHaveLength(2);

  const jobs = [job];
  const away = after({ view: "memory" }, { patch: { jobs } }, tab("cost"));
  expect(runText(away.scenario)).not.toContain("local_time");
  expect(act(away, tab("memory")).scenario.jobs).toBe(jobs);
});

/** What a user might do next. Each thing that they write has a number of its own, its mark. */
function randomChange({ view, network, aside, pipeline, script, attempt }, random, mark) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const hosts = typeof network === "string" ? ["1", "2", "3"] : network.hosts.map(({ id }) => id);
  const ids = ["1", "2", "3", "a", "b"].filter(() => random() < 0.7).concat(`h${mark}`);
  const own = {
    hosts: ids.map((id) => ({ id })),
    links: ids.slice(1).map((to, i) => ({ from: ids[i], to })),
    notes: [`${mark}`],
  };
  const anywhere = [
    ...["cost", "plan", "plan", "failures", "rendezvous", "rendezvous", "memory", "paper"].map(tab),
    ...(aside.length > 0 ? [{ action: { restore: pick(aside).id } }] : []),
    { action: { set_network: pick(["ring:4", "line:3", "line:1", own, own]) } },
    {
      action: { edit: pick([{ remove: `host:${pick(hosts)}` }, { remove: "link:0-1" }, { add_host: null }]) },
    },
    {
      patch: pick([{ terminals: [pick([...hosts, "nowhere"])] }, { failed: [pick(hosts)] }, { locality: 2 }]),
    },
    { show: { moment: random() } },
  ];
  const job = { result: mark, stages: [{ program: { at: [pick(hosts)] } }] };
  const exchange = {
    processes: [{ name: `${mark}`, site: pick(hosts) }],
    steps: [{ by: `${mark}`, do: "work" }],
  };
  const here = {
    plan: [
      { action: { draw_job: 7 } },
      { action: { run_job: "fetch" } },
      attempt ? { action: { set_aside: "attempt" } } : { patch: { attempt: { hosts: [pick(hosts)] } } },
      ...(pipeline || attempt ? [] : Array(3).fill({ patch: { pipeline: job } })),
    ],
    rendezvous: [
      { action: { run_preset: pick(["retry", "move-both"]) } },
      { action: { run_job: "greedy" } },
      { action: { fork: { moment: pick([0, 1, 3]), add: { by: "A", do: "work", text: `${mark}` } } } },
      ...(script?.steps
        ? []
        : [{ patch: { script: { ...script, ...exchange }, preset: null, strategy: null } }]),
    ],
    memory: [
      { action: { set_aside: "workload" }, patch: { preset: "hand-check" } },
      {
        action: { set_aside: "workload" },
        patch: { jobs: [{ memory: 1, local_time: mark, pooled_time: 1 }] },
      },
    ],
    paper: [{ action: { visit: { network: "ring:4", terminals: ["2"], job: { stages: 2 } } } }],
  };
  return pick(random() < 0.5 ? anywhere : (here[view] ?? anywhere));
}

const marksIn = (scenario) => new Set(JSON.stringify(scenario).match(/(?<![\d.])77\d{3}\b/g));

for (const seed of [1, 2, 3, 4]) {
  test(`after any actions the work is still there, and undoing them all restores the start (${seed})`, () => {
    let state = seed;
    const random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
    const isQuick = ({ view, jobs, preset }) => view === "plan" || view === "rendezvous" || jobs || preset;
    let written = 0;
    for (let round = 0; round < 6; round++) {
      let store = opened({ view: "plan", network: "ring:4", job: { stages: 2 }, strategies: ["fetch"] });
      // The first step is made at once, since a glance or a tab before it is not undone.
      const start = store.accepted.scenario;
      store = judged(propose(store, { patch: { seed: 3 } }));
      for (let mark = 77000; mark < 77070; mark++) {
        const before = store.accepted;
        const change = randomChange(before.scenario, random, mark);
        try {
          store = propose(store, change);
        } catch (problem) {
          expect(problem).toHaveProperty("hint");
        }
        store = judged(store, isQuick);
        const { scenario, past } = store.accepted;
        const marks = marksIn(full(JSON.parse(wasm.rewrite(JSON.stringify(scenario), "shortest"))));
        const lost = [...marksIn(before.scenario)].filter((mark) => !marks.has(mark));
        expect(lost, `${JSON.stringify(change)} on ${JSON.stringify(before.scenario)}`).toEqual([]);
        expect(new Set(scenario.aside.map(({ id }) => id)).size).toBe(scenario.aside.length);
        if (past.length > before.past.length)
          expect(act(store.accepted, UNDO).scenario).toBe(before.scenario);
      }
      let history = store.accepted;
      const end = history.past.at(-1).after;
      while (history.past.length > 0) history = act(history, UNDO);
      expect(history.scenario).toEqual(start);
      while (history.future.length > 0) history = act(history, REDO);
      expect(history.scenario).toEqual(end);
      written += marksIn(end).size;
    }
    expect(written).toBeGreaterThan(20);
  });
}

const many = (make) => Array.from({ length: 1200 }, (_, at) => make(at));

/** 1,225 links. Its ids hold what could be taken for JSON, or for a pattern. */
function everyPair(length) {
  const ids = Array.from({ length: 50 }, (_, at) => (at < 45 ? `${at}` : `é$&"},{${at}]`));
  const links = ids.flatMap((from, at) => ids.slice(0, at).map((to) => ({ from, to, length: length + at })));
  return { hosts: ids.map((id) => ({ id })), links };
}

test("a long list of links reads as any other, and gives the same Report", () => {
  const scenario = full({ view: "plan", network: everyPair(1) });
  expect(briefJson(scenario).length).toBeLessThan(2000);
  expect(structuredClone(scenario).network).toEqual(everyPair(1));
  expect(
    [1, 2].map((length) => sameRun(scenario, full({ view: "plan", network: everyPair(length) }))),
  ).toEqual([true, false]);

  const work = new wasm.WorkHandle();
  for (const given of [scenario, { ...scenario, seed: 2 }, full({ view: "plan", network: everyPair(2) })]) {
    work.open(briefJson(given), packedOf(given.network).bytes);
    const report = new wasm.ReportHandle(new TextDecoder().decode(work.answer(0, false, () => {})));
    expect(report.json() === wasm.run(JSON.stringify(given))).toBe(true);
  }
});

test("stand-ins for large work change no action's result, and remembered JSON is never stale", () => {
  const [first, second] = [1, 2].map((length) => full({ network: everyPair(length) }).network);
  const pipeline = { stages: many((at) => ({ data: [{ at: [`${at % 45}`] }] })) };
  const jobs = many((at) => ({ memory: 1 + at, local_time: 1, pooled_time: 2 }));
  let scenario = full({ view: "memory", network: first, terminals: ["7"], pipeline, jobs });
  const tabs = ["plan", "paper", "memory", "rendezvous", "cost"].map((view) => ({ open_view: view }));
  const check = (action) => {
    const wanted = JSON.stringify(wasm.apply(scenario, action));
    const [next, outcome] = apply(scenario, action);
    expect(JSON.stringify([JSON.parse(jsonOf(next)), outcome]) === wanted, Object.keys(action)[0]).toBe(true);
    scenario = next;
  };
  for (const network of [second, "line:3", full({ network: first }).network, first, second])
    [...tabs, { set_network: network }].forEach(check);

  const edits = [
    { edit: { rename: ["host:3", "Three"] } },
    { edit_job: { title: "Mine" } },
    { edit: { remove: "link:1-0" } },
    { edit: { remove: "host:9" } },
  ];
  edits.forEach(check);
  for (const action of [{ set_network: first }, ...edits]) {
    const handle = networkHandle(scenario, { scenario: {} });
    check(action);
    releaseNetwork(handle);
  }
  [{ set_lengths: "hops" }, { open: full({ network: second }) }].forEach(check);
  for (const kind of ["job", "network", "workload"])
    check({ restore: scenario.aside.findLast((kept) => kept.kind === kind).id });
  check("trim");
});
