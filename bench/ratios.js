// Times Watari's wasm beside the baselines in one run, and checks that the answers agree.
// Usage: node bench/ratios.js [--small N] [--medium N] [--large N] [--plan N], each a preset or a file.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { run } from "../scripts/shell.js";
import { distances, greedy, optimal } from "./baseline.js";
import { cpuTime, duration, listing, pipeline, printHead, printRow, timed, wasmRun } from "./cases.js";

const PYTHON = ".cache/bench/bin/python";
if (!existsSync(PYTHON)) {
  run("python3", ["-m", "venv", ".cache/bench"]);
  run(PYTHON, ["-m", "pip", "install", "--quiet", "numpy", "scipy"]);
}

const defaults = { small: "paper-d", medium: "random:50", large: "random:500", plan: "random:754" };
const options = Object.fromEntries(
  Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]),
);
const { small, medium, large, plan } = parseArgs({ options }).values;

const values = Array.from({ length: 41 }, (_, i) => i / 10);
const cases = [
  [
    "41 values of k, greedy exact and the optimum to 0.1%",
    small,
    { view: "sweep", sweep: { values }, strategies: ["greedy", "optimal"], precision: 0.001 },
  ],
  ["greedy exact, k = 1", medium, { strategies: ["greedy"], job: { program: 1 } }],
  ["greedy exact, k = 1.5", medium, { strategies: ["greedy"], job: { program: 1.5 } }],
  ["the optimum to 0.5%", large, { strategies: ["optimal"], job: { program: 1 }, precision: 0.005 }],
  ["one 100-stage pipeline, distances included", plan, { view: "plan", strategies: ["optimal"] }],
];

function ours(scenario) {
  const report = wasmRun(scenario);
  if (report.plans) return [{ mean: report.plans.optimal.cost, error: 0 }];
  return (report.points ?? [report]).flatMap(({ costs }) => Object.values(costs));
}

function javascript({ network, sweep, job, strategies, precision }) {
  const [d, n] = [distances(network), network.hosts.length];
  const answers = (k) => strategies.map((strategy) => ({ greedy, optimal })[strategy](d, n, k, precision));
  return timed(() => (sweep?.values ?? [job.program]).flatMap(answers), cpuTime);
}

function python(scenario) {
  const once = () =>
    JSON.parse(execFileSync(PYTHON, ["bench/baseline.py"], { input: JSON.stringify(scenario) }));
  const [first, second] = [once(), once()];
  return { ms: 1000 * Math.min(first.seconds, second.seconds), value: first.answers };
}

/** Twice the joint half-width is about four standard errors. */
function beside(mine, theirs) {
  mine.value.forEach(({ mean, error }, i) => {
    const other = theirs.value[i];
    if (Math.abs(mean - other.mean) <= 2 * Math.hypot(error, other.error) + 1e-9 * mean) return;
    throw new Error(`answer ${i} is ${mean} ± ${error}, but the baseline has ${other.mean} ± ${other.error}`);
  });
  return `${duration(theirs.ms)}, ${(theirs.ms / mine.ms).toFixed(0)}×`;
}

printHead("Work", "Network", "Watari", "JavaScript", "NumPy");
for (const [name, source, fields] of cases) {
  const network = listing(source);
  const scenario = { network, terminals: [network.hosts[0].id], ...fields };
  if (fields.view === "plan") scenario.pipeline = pipeline(network, 100);
  const mine = timed(() => ours(scenario), cpuTime);
  const js = scenario.pipeline ? "" : beside(mine, javascript(scenario));
  printRow(name, source.split("/").pop(), duration(mine.ms), js, beside(mine, python(scenario)));
}
