// The page at its limits: how soon it answers, its longest task, and its memory.
// Usage: node bench/limits.js [PATTERN] [--seconds 10]

import { parseArgs } from "node:util";
import { rewrite } from "../www/generated/watari.js";
import { closeBrowser, newPage, onSite, openSite, traced } from "./browser.js";
import { duration, generated, ids, LONGEST_EXCHANGE, listing, printHead, printRow } from "./cases.js";
import { FORMATS } from "./files.js";

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "10" } },
  allowPositionals: true,
});
const wanted = (name) => new RegExp(positionals[0] ?? "", "i").test(name);

const network = "random:5000";
const opened = (scenario) => ["open", JSON.stringify(scenario)];

/** Each gives a way in, and the text that takes it. */
const CASES = {
  "the paper": () => opened({ view: "paper" }),
  "Compare, 5,000 hosts": () => opened({ network }),
  "Failures, 754 hosts": () => opened({ view: "failures", network: "random:754" }),
  "Failures, 5,000 hosts": () => opened({ view: "failures", network }),
  "One job, 5,000 hosts": () => opened({ view: "plan", network }),
  "One job, 1,000 drawn stages of 16 items": () =>
    opened({ view: "plan", network: "random:100", job: { stages: 1000, data: Array(16).fill(1) } }),
  "Compare, 1,000 drawn stages on 5,000 hosts": () => opened({ network, job: { stages: 1000 } }),
  "One job, 1,000 drawn stages on 5,000 hosts": () =>
    opened({ view: "plan", network, job: { stages: 1000 } }),
  "One job, 10,000 written stages": () =>
    opened({ view: "plan", ...generated(10_000, ids(100), "grid:10x10") }),
  "One job, 3,000 stages on 5,000 hosts": () =>
    opened({ view: "plan", ...generated(3000, ids(5000), network) }),
  "Messages, 5,000 hosts": () => opened({ view: "rendezvous", network, strategy: "optimal" }),
  "Messages, 990,000 events": () => opened(LONGEST_EXCHANGE),
  "Memory, 100,000 jobs": () => opened({ view: "memory", preset: "synthetic:100000" }),
  "Memory, a file of 100,000 jobs": () =>
    opened({
      view: "memory",
      jobs: ids(100_000).map((id) => ({
        arrival: 40 * id,
        memory: 1 + (id % 61),
        local_time: 90,
        pooled_time: 100,
      })),
    }),
  "a GML file of 5,000 hosts": () => ["drop", FORMATS.GML(listing(network))],
  "an edge list of 5,000 hosts": () => ["drop", FORMATS["edge list"](listing(network))],
  "a link to 5,000 hosts": () => ["open", rewrite(JSON.stringify({ network: listing(network) }), "link")],
  "a table of 125,000 links": () => ["drop", FORMATS["edge list"](everyPair(500))],
  "a table of 979,000 links": () => ["drop", FORMATS["edge list"](everyPair(1400))],
};

function everyPair(hosts) {
  const link = (from, to) => ({ from, to, length: 10 + ((from * to) % 97) });
  return { links: ids(hosts).flatMap((from, at) => ids(at).map((to) => link(from, to))) };
}

/** Runs in the page. `sign` is the wait for a result, a progress bar or word that a file is being read. */
async function arrive([way, patience]) {
  const view = document.querySelector("watari-view");
  const [start, before] = [performance.now(), view.session.result];
  const settled = settle(() => (way === "drop" ? drop(window.text) : view.open(window.text)), patience);
  while (view.session.result === before && !view.shadowRoot.querySelector(".working, watari-import p"))
    await painted();
  return { sign: performance.now() - start, ...(await settled) };
}

/** Runs in the page: scrubs, points at each figure, and opens each fold and then the network's editor. */
async function explore() {
  const all = (selector) => document.querySelector("watari-view").shadowRoot.querySelectorAll(selector);
  const pause = () => painted().then(painted);
  for (const { timeline } of all("watari-scrubber")) {
    for (const share of [0.3, 0.6, 0.9]) await pause().then(() => timeline.seek(share * timeline.end));
  }
  for (const canvas of all("canvas")) {
    canvas.scrollIntoView();
    await pause().then(() => canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" })));
  }
  for (const opener of [...all("watari-fold summary"), ...all(".intro button[aria-expanded]")])
    await pause().then(() => opener.click());
  await pause().then(pause);
}

/** Runs in the page: deletes a link, if the editor shows any, and leaves for the last tab. */
async function edit() {
  const { shadowRoot } = document.querySelector("watari-view");
  for (const button of ['watari-network-rows [title="Delete"]', 'nav[aria-label="Views"] :last-child']) {
    await painted().then(painted);
    shadowRoot.querySelector(button)?.click();
  }
  await painted().then(painted);
}

printHead(
  "At the limits",
  "First sign",
  "Finished",
  "Longest task: opening",
  "exploring",
  "editing",
  "Memory: opening",
  "at the end",
);
if (wanted("the page's start")) {
  const page = await newPage();
  const { longest, peak } = await traced(page, () => openSite(page));
  await page.close();
  printRow("the page's start", "", "", duration(longest), "", "", megabytes(peak), "");
}
for (const [name, make] of Object.entries(CASES).filter(([name]) => wanted(name))) {
  const [way, text] = make();
  await onSite(async (page) => {
    await page.evaluate((text) => void Object.assign(window, { text }), text);
    const opening = await traced(page, () => page.evaluate(arrive, [way, 1000 * values.seconds]));
    const exploring = await traced(page, () => page.evaluate(explore));
    const { longest, peak } = await traced(page, () => page.evaluate(edit));
    const { sign, ms, stopped } = opening.value;
    const end = `${stopped ? "stopped at " : ""}${duration(ms)}`;
    const tasks = [opening.longest, exploring.longest, longest].map(duration);
    printRow(name, duration(sign), end, ...tasks, ...[opening.peak, peak].map(megabytes));
  });
}
await closeBrowser();

function megabytes(peak) {
  return peak ? `${peak.toFixed(0)} MB` : "";
}
