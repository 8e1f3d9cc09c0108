// The networks and jobs that the benchmarks run on.

import { readFileSync } from "node:fs";
import { output } from "../scripts/shell.js";
import { initSync, run } from "../www/generated/watari.js";

/** @typedef {{hosts: {id: string, x?: number, y?: number}[], links: {from: string, to: string, length?: number, back?: number}[]}} Listing */

export const CLI = "target/release/watari";

initSync({ module: readFileSync("www/generated/watari_bg.wasm") });

/**
 * Scenario to Report in wasm, on this thread, with nothing kept from one call to the next.
 * @param {object} scenario
 */
export const wasmRun = (scenario) => JSON.parse(run(JSON.stringify(scenario)));

/**
 * A preset or a network file, written out as hosts and links.
 * @param {string} source
 * @returns {Listing}
 */
export function listing(source) {
  if (source.includes(".")) return JSON.parse(output(CLI, ["import", source])).network;
  const { hosts, links } = wasmRun({ network: source, strategies: ["fetch"] }).network;
  return {
    hosts: hosts.map(({ id, x, y }) => ({ id, x, y })),
    links: links.map(({ from, to, length }) => ({ from: hosts[from].id, to: hosts[to].id, length })),
  };
}

/**
 * A written job with uneven sizes, and two copies of some items.
 * @param {Listing} network
 * @param {number} count
 */
export function pipeline({ hosts }, count) {
  let state = 1;
  const next = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const item = (copies) => ({
    size: 1 + next(8),
    at: Array.from({ length: copies }, () => hosts[next(hosts.length)].id),
  });
  const stage = () => ({ request: 1 + next(8), program: item(1), data: [item(1), item(2)] });
  return { result: 1, stages: Array.from({ length: count }, stage) };
}

/** 990,000 events. */
export const LONGEST_EXCHANGE = {
  view: "rendezvous",
  script: {
    processes: [
      { name: "A", site: "1", ports: ["P"] },
      { name: "B", site: "2", ports: ["Q"] },
    ],
    steps: [{ by: "A", do: "receive", port: "P", from: "Q", retries: 247_499 }],
  },
};

/** The ids of a preset's hosts. */
export const ids = (count) => Array.from({ length: count }, (_, at) => String(at + 1));

/** Each stage reads an item of its own, works, and takes inputs from up to two of the 20 before it. */
export function generated(count, hosts, network) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const stage = (_, at) => {
    const input = () => ({ from: `s${at - 1 - below(Math.min(at, 20))}`, size: below(20) / 10 });
    const inputs = Array.from({ length: Math.min(at, 1 + below(2)) }, input);
    const data = [{ size: below(40) / 10, at: [hosts[below(hosts.length)]] }];
    return { name: `s${at}`, inputs, data, work: { cpu: 1 + below(4) } };
  };
  const cpu = Object.fromEntries(hosts.map((id) => [id, 1 + below(300) / 100]));
  return { network, prices: { cpu }, pipeline: { stages: Array.from({ length: count }, stage) } };
}

/**
 * The least of several timings in milliseconds, after a first run that warms the compiler up.
 * @template T
 * @param {() => T} work
 * @param {() => number} clock
 * @returns {{ms: number, value: T}}
 */
export function timed(work, clock = () => performance.now()) {
  let [ms, spent, value] = [Number.POSITIVE_INFINITY, 0, undefined];
  for (let round = 0; round < 2 || (spent < 1500 && round < 30); round++) {
    const start = clock();
    value = work();
    ms = Math.min(ms, clock() - start);
    spent += clock() - start;
  }
  return { ms, value };
}

/** This process's CPU time in milliseconds, which other programs do not add to. */
export function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {number} ms */
export const duration = (ms) =>
  ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;

/** @param {unknown[]} cells */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} names */
export function printHead(...names) {
  console.log();
  printRow(...names);
  printRow(...names.map(() => "---"));
}
