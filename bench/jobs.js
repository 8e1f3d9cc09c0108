// How quickly the page and the API answer for a written job. Usage: node bench/jobs.js WORKFLOW.json

import { readFileSync } from "node:fs";
import { run } from "../www/generated/watari.js";
import { closeBrowser, onSite } from "./browser.js";
import { duration, printHead, printRow } from "./cases.js";

/** Each stage reads an item of its own, works, and takes inputs from up to two of the 20 before it. */
function generated(count, hosts, network) {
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

const grid = Array.from({ length: 100 }, (_, at) => String(at + 1));

/** The times of 16 changes to one stage's work, each until its plan is painted. */
async function edit(scenario) {
  await settle((view) => view.open(scenario));
  const times = [];
  for (let step = 0; step < 16; step++) {
    const { pipeline } = document.querySelector("watari-view").session.scenario;
    const stages = pipeline.stages.with(step, { ...pipeline.stages[step], work: { cpu: 9 + step } });
    const change = (view) => view.session.change({ patch: { pipeline: { ...pipeline, stages } } });
    times.push((await settle(change)).first);
  }
  return times.sort((a, b) => a - b);
}

async function drop(text) {
  await settle((view) => view.open({ view: "plan", network: "clouds-2022" }));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "workflow.json"));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true });
  return settle((view) => view.shadowRoot.querySelector("watari-shell").dispatchEvent(event));
}

printHead("Written job", "Time");
const start = performance.now();
const { optimal } = JSON.parse(run(JSON.stringify(generated(10_000, grid, "grid:10x10")))).costs;
const memory = Math.round(process.resourceUsage().maxRSS / 1000);
const gap = optimal.error === 0 ? "proved" : `gap ${((100 * optimal.error) / optimal.mean).toPrecision(2)}%`;
printRow(
  "10,000 stages on 100 hosts, by the API",
  `${duration(performance.now() - start)}, ${memory} MB, ${gap}`,
);

const small = { view: "plan", ...generated(50, grid, "grid:10x10") };
const times = await onSite((page) => page.evaluate(edit, small));
printRow("an edit to 50 stages, until painted", `${duration(times[8])}, worst ${duration(times[15])}`);
if (process.argv[2]) {
  const { first } = await onSite((page) => page.evaluate(drop, readFileSync(process.argv[2], "utf8")));
  printRow("a workflow, from drop to plan", duration(first));
}
await closeBrowser();
