// How quickly the page and the API answer for a written job. Usage: node bench/jobs.js WORKFLOW.json

import { readFileSync } from "node:fs";
import { run } from "../www/generated/watari.js";
import { closeBrowser, onSite } from "./browser.js";
import { duration, generated, ids, printHead, printRow } from "./cases.js";

async function dropWorkflow(text) {
  await settle((view) => view.open({ view: "plan", network: "clouds-2022" }));
  return settle(() => drop(text));
}

printHead("Written job", "Time");
const start = performance.now();
const { optimal } = JSON.parse(run(JSON.stringify(generated(10_000, ids(100), "grid:10x10")))).costs;
const memory = Math.round(process.resourceUsage().maxRSS / 1000);
const gap = optimal.error === 0 ? "proved" : `gap ${((100 * optimal.error) / optimal.mean).toPrecision(2)}%`;
printRow(
  "10,000 stages on 100 hosts, by the API",
  `${duration(performance.now() - start)}, ${memory} MB, ${gap}`,
);

if (process.argv[2]) {
  const { first } = await onSite((page) =>
    page.evaluate(dropWorkflow, readFileSync(process.argv[2], "utf8")),
  );
  printRow("a workflow, from drop to plan", duration(first));
}
await closeBrowser();
