// Times the command line on one thread beside that of an earlier commit, in CPU time, and checks that
// the answers agree and the intervals are as narrow as asked.
// Usage: node bench/engine.js [PATTERN] [--commit C] [--seed N] [--medium FILE]

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { run } from "../scripts/shell.js";
import { CLI, duration, listing, printHead, printRow } from "./cases.js";

const { values, positionals } = parseArgs({
  options: {
    commit: { type: "string", default: "b12fce2" },
    seed: { type: "string", default: "1979" },
    medium: { type: "string" },
  },
  allowPositionals: true,
});
const FOLDER = `target/${values.commit}`;
const EARLIER = `${FOLDER}/${CLI}`;
const FILE = `${FOLDER}/scenario.json`;

if (!existsSync(EARLIER)) {
  mkdirSync(FOLDER, { recursive: true });
  run("git", ["archive", "--output", `${FOLDER}.tar`, values.commit]);
  run("tar", ["-xf", `${FOLDER}.tar`, "-C", FOLDER]);
  const place = ["--manifest-path", `${FOLDER}/Cargo.toml`, "--target-dir", `${FOLDER}/target`];
  run("cargo", ["build", "--release", "--locked", ...place]);
}

const random = (hosts) => `random:${hosts}:${values.seed}`;

/** Just what every commit reads. In hops, every link is as long as the next, so hosts often tie. */
function plain(source, inHops) {
  const { hosts, links } = listing(source);
  const link = ({ from, to, length, back }) => (inHops ? { from, to } : { from, to, length, back });
  return { hosts: hosts.map(({ id }) => ({ id })), links: links.map(link) };
}

const CASES = {
  "all terminals, 1,500 hosts": () => ({ network: random(1500), terminals: "all" }),
  "failures, 1,500 hosts": () => ({ network: random(1500), view: "failures" }),
  "failures, 45 hosts": () => ({ network: random(45), view: "failures" }),
  "failures, 45 hosts, in hops": () => ({ network: plain(random(45), true), view: "failures" }),
  "sweep, 70 hosts": () => ({ network: random(70), view: "sweep" }),
  "sweep, 70 hosts, in hops": () => ({ network: plain(random(70), true), view: "sweep" }),
  "c = 1e-4, 8 hosts": () => ({ network: random(8), locality: 1e-4 }),
};
if (values.medium) {
  const name = values.medium.split("/").pop();
  for (const view of ["failures", "sweep"])
    CASES[`${view}, ${name}`] = () => ({ network: plain(values.medium), view });
}

/** The least CPU time of up to three runs, starting up included. Node cannot ask for a child's. */
function timed(program) {
  const command = ["-c", 'TIMEFORMAT="%3U %3S"; time "$0" run "$1" --json', program, FILE];
  const options = { encoding: "utf8", maxBuffer: 1 << 30, env: { ...process.env, RAYON_NUM_THREADS: "1" } };
  let [ms, spent, report] = [Number.POSITIVE_INFINITY, 0, undefined];
  for (let round = 0; round < 3 && spent < 2000; round++) {
    const { status, stdout, stderr } = spawnSync("bash", command, options);
    if (status !== 0) throw new Error(stderr);
    const [user, system] = stderr.trim().split(/\s+/).slice(-2);
    const took = 1000 * (Number(user.replace(",", ".")) + Number(system.replace(",", ".")));
    [ms, spent, report] = [Math.min(ms, took), spent + took, JSON.parse(stdout)];
  }
  return { ms, report };
}

const impacts = ({ failures = [] }) =>
  failures.toSorted((a, b) => a.index - b.index).flatMap((row) => Object.values(row.impacts));
const means = (report) => [
  ...[report, ...(report.points ?? [])].flatMap(({ costs }) => Object.values(costs)),
  ...impacts(report).map(({ cost }) => cost),
];

/** Twice the joint half-width is about four standard errors. */
function check(earlier, now) {
  const others = means(earlier);
  means(now).forEach(({ mean, error }, i) => {
    const other = others[i];
    const agrees = Math.abs(mean - other.mean) <= 2 * Math.hypot(error, other.error) + 1e-9 * mean;
    if (agrees && (other.error > 0 || error === 0)) return;
    throw new Error(`mean ${i} is ${mean} ± ${error}, but was ${other.mean} ± ${other.error}`);
  });
}

function widest(report) {
  const share = means(report).reduce((most, { mean, error }) => Math.max(most, error / mean), 0);
  return `${(100 * share).toPrecision(2)}%`;
}

/** The rises' intervals in all, as a share of what they were. */
function rises(earlier, now) {
  const width = (report) => impacts(report).reduce((sum, { rise }) => sum + rise.error, 0);
  return width(earlier) > 0 ? `${(width(now) / width(earlier)).toFixed(2)}×` : "";
}

printHead("Work", values.commit, "Now", "Ratio", "Widest interval: then, now", "Rises' intervals");
for (const [name, make] of Object.entries(CASES)) {
  if (!new RegExp(positionals[0] ?? "", "i").test(name)) continue;
  writeFileSync(FILE, JSON.stringify(make()));
  const [earlier, now] = [timed(EARLIER), timed(CLI)];
  const reports = [earlier.report, now.report];
  check(...reports);
  const ratio = `${Number((earlier.ms / now.ms).toPrecision(2))}×`;
  printRow(
    name,
    duration(earlier.ms),
    duration(now.ms),
    ratio,
    reports.map(widest).join(", "),
    rises(...reports),
  );
}
