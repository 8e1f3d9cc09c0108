// Times the proven optimum of real workflows in wasm beside HiGHS and toulbar2, and checks that the costs agree.
// Usage: node bench/workflows.js WORKFLOWS CLOUDS [--limit SECONDS] [--seed N] [--only NAME]... [--save FOLDER]
// WORKFLOWS is a folder of WfFormat files. CLOUDS has egress.csv: from,to,price for the regions of clouds-2022.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import * as shell from "../scripts/shell.js";
import { readNetwork, run } from "../www/generated/watari.js";
import { duration, printHead, printRow } from "./cases.js";
import { scattered } from "./workflows-scenario.js";

const RIVALS = ["HiGHS", "toulbar2"];
const VENV = ".cache/workflows";
const PYTHON = `${VENV}/bin/python`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: "string", default: "120" },
    seed: { type: "string", default: "1" },
    only: { type: "string", multiple: true, default: [""] },
    save: { type: "string" },
  },
});
if (positionals.length !== 2) {
  console.log("\nTo time workflows too: npm run bench -- WORKFLOWS CLOUDS (see bench/workflows.js).");
  process.exit(positionals.length === 0 ? 0 : 2);
}
const [workflows, clouds] = positionals;
if (!existsSync(PYTHON)) shell.run("python3", ["-m", "venv", VENV]);
shell.run(PYTHON, [
  "-m",
  "pip",
  "install",
  "--quiet",
  "--disable-pip-version-check",
  "numpy",
  "highspy",
  "pytoulbar2",
]);

/** @param {string} path */
const read = (path) => readNetwork(readFileSync(path, "utf8"), {});

/** From the Scenario's text to the Report's, with nothing kept between runs: the least CPU time of several. */
function ours(scenario) {
  const text = JSON.stringify(scenario);
  let [ms, spent, report] = [Number.POSITIVE_INFINITY, 0, ""];
  for (let round = 0; round < 3 || (spent < 2000 && round < 200); round++) {
    const start = process.cpuUsage();
    report = run(text);
    const { user, system } = process.cpuUsage(start);
    ms = Math.min(ms, (user + system) / 1000);
    spent += (user + system) / 1000;
  }
  return { ms, cost: JSON.parse(report).costs.optimal.mean };
}

/** A quick rival gets the least of three runs. */
function theirs(rival, scenario) {
  const args = ["bench/workflows.py", rival, values.limit];
  const once = () =>
    JSON.parse(execFileSync(PYTHON, args, { input: JSON.stringify(scenario), encoding: "utf8" }));
  const first = once();
  const runs = first.seconds < 2 ? [first, once(), once()] : [first];
  return { ...first, ms: 1000 * Math.min(...runs.map((one) => one.seconds)) };
}

/** One that ran out of time need only have found nothing cheaper. */
function check(name, cost, other) {
  if (other.cost === null && other.stopped) return;
  const excess = (other.cost - cost) / cost;
  if (excess < -1e-6 || (excess > 1e-6 && !other.stopped))
    throw new Error(`Watari's optimum is ${cost}, but ${name} has ${other.cost}`);
}

const times = (ratio, isBound) => `${isBound ? "over " : ""}${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;

const { imported, refusal } = read(join(clouds, "egress.csv"));
if (!imported) throw new Error(`egress.csv: ${refusal?.problem.cause}`);
const rows = [];
printHead("Workflow", "Stages", "Cost", "Watari", "With the network written out", ...RIVALS);
for (const file of readdirSync(workflows).sort()) {
  if (!file.endsWith(".json") || !values.only.some((part) => file.includes(part))) continue;
  const { job, refusal, preview } = read(join(workflows, file));
  if (!preview.is_workflow && !readFileSync(join(workflows, file), "utf8").includes("schemaVersion"))
    continue;
  if (!job) throw new Error(`${file}, ${refusal?.problem.place}: ${refusal?.problem.cause}`);
  const written = scattered(job.scenario, imported.network, Number(values.seed));
  const scenario = { ...written, network: "clouds-2022" };
  if (values.save) {
    mkdirSync(values.save, { recursive: true });
    writeFileSync(join(values.save, file), JSON.stringify(scenario));
  }
  const mine = [ours(scenario), ours(written)];
  const rivals = RIVALS.map((rival) => theirs(rival, written));
  for (const { cost } of mine) for (const [i, other] of rivals.entries()) check(RIVALS[i], cost, other);
  rows.push({ mine, rivals });
  printRow(
    basename(file, ".json"),
    scenario.pipeline.stages.length,
    mine[0].cost.toPrecision(7),
    ...mine.map(({ ms }) => duration(ms)),
    ...rivals.map(
      ({ ms, stopped }) =>
        `${stopped ? "stopped at " : ""}${duration(ms)}, ${times(ms / mine[0].ms, stopped)}`,
    ),
  );
}
if (rows.length === 0) throw new Error(`${workflows} has no such workflow`);

printHead("Geometric mean", ...RIVALS);
for (const [form, name] of ["With the preset", "With the network written out"].entries()) {
  const mean = (_, i) => {
    const logs = rows.reduce((all, { mine, rivals }) => all + Math.log(rivals[i].ms / mine[form].ms), 0);
    return times(
      Math.exp(logs / rows.length),
      rows.some(({ rivals }) => rivals[i].stopped),
    );
  };
  printRow(name, ...RIVALS.map(mean));
}
