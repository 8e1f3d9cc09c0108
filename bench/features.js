// Times each feature through each interface, at a usual size and at ten times that.
// Usage: node bench/features.js [PATTERN]. PYTHON names an interpreter that has the package.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { assign } from "../www/generated/watari.js";
import { closeBrowser, onSite } from "./browser.js";
import { CLI, duration, generated, ids, listing, printHead, printRow, timed, wasmRun } from "./cases.js";

const PYTHON = process.env.PYTHON ?? ".cache/python/bin/python";
const [FILE, ROSTER, PDF] = ["input", "roster", "figure.pdf"].map((name) => `.cache/bench-${name}`);
mkdirSync(".cache", { recursive: true });

const cli = (...args) => timed(() => execFileSync(CLI, args, { stdio: "ignore" })).ms;

function python(call) {
  const script = `import timeit, watari; print(min(timeit.repeat(lambda: watari.${call}, number=1, repeat=2)))`;
  return 1000 * Number(execFileSync(PYTHON, ["-c", script], { encoding: "utf8" }));
}

const job = (stages) => generated(stages, ids(100), "grid:10x10");

/** The data of every fifth stage is a named item, which could be copied. */
function withItems(stages) {
  const scenario = job(stages);
  const named = scenario.pipeline.stages.filter((_, at) => at % 5 === 0);
  scenario.pipeline.items = Object.fromEntries(named.map(({ name, data }) => [name, data[0]]));
  for (const stage of named) stage.data = [stage.name];
  return scenario;
}

/** Scattered over Europe. */
function onMap(count) {
  const { hosts, links } = listing(`random:${count}`);
  const width = Math.max(...hosts.map(({ x }) => x));
  const place = ({ id, x, y }) => ({ id, lon: (30 * x) / width - 5, lat: 58 - (18 * y) / width });
  return { network: { hosts: hosts.map(place), links }, strategies: ["migrate"], sweep: { values: [1] } };
}

const heuristics = [{ name: "mine", score: "request + program + data + spread / 2 + home / (left + 1)" }];

/** Each gives its times in the page, by the API, by the CLI and in Python. */
async function run(scenario) {
  const text = JSON.stringify(scenario);
  writeFileSync(FILE, text);
  const { ms } = await onSite((page) => page.evaluate((text) => settle((view) => view.open(text)), text));
  return [ms, timed(() => wasmRun(scenario)).ms, cli("run", FILE, "--json"), python(`run("${FILE}")`)];
}

async function pdf(scenario) {
  const text = JSON.stringify(scenario);
  writeFileSync(FILE, text);
  const save = async (text) => {
    await settle((view) => view.open(text));
    const picture = document.querySelector("watari-view").shadowRoot.querySelector("[figure=load]");
    const start = performance.now();
    await picture.saveAs("figure", "pdf");
    return performance.now() - start;
  };
  return [
    await onSite((page) => page.evaluate(save, text)),
    undefined,
    cli("plot", FILE, "--figure", "load", "-o", PDF),
    python(`plot("${FILE}", "load").save("${PDF}")`),
  ];
}

function homework(students) {
  const roster = ids(students).join("\n");
  writeFileSync(FILE, "{}");
  writeFileSync(ROSTER, roster);
  return [
    timed(() => assign("{}", roster, undefined, "")).ms,
    undefined,
    cli("assign", FILE, ROSTER),
    undefined,
  ];
}

const FEATURES = [
  ["a graph job", "stages", 50, (stages) => run({ view: "plan", ...job(stages) })],
  ["copies", "stages", 20, (stages) => run({ view: "copies", ...withItems(stages) })],
  [
    "a heuristic's curve",
    "hosts",
    8,
    (hosts) => run({ view: "sweep", network: `random:${hosts}`, strategies: [], heuristics }),
  ],
  ["a map", "hosts", 50, (hosts) => run(onMap(hosts))],
  ["its PDF", "hosts", 50, (hosts) => pdf(onMap(hosts))],
  ["setting homework", "students", 120, homework],
];

printHead("Feature", "Page", "JavaScript", "CLI", "Python");
for (const [name, unit, size, time] of FEATURES.filter(([name]) => name.match(process.argv[2] ?? ""))) {
  const [usual, large] = [await time(size), await time(10 * size)];
  const cells = usual.map((ms, at) => (ms === undefined ? "" : `${duration(ms)} / ${duration(large[at])}`));
  printRow(`${name}, ${size} / ${10 * size} ${unit}`, ...cells);
}
await closeBrowser();
