// Times the views, an importer and the exports through the JavaScript API, the CLI and the page.
// A PATTERN chooses among more rows; `.` gives all. Usage: node bench/wide.js [PATTERN] [--network FILE]

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ReportHandle, readNetwork, rewrite, run } from "../www/generated/watari.js";
import { closeBrowser, onSite } from "./browser.js";
import {
  CLI,
  duration,
  LONGEST_EXCHANGE,
  listing,
  pipeline,
  printHead,
  printRow,
  timed,
  wasmRun,
} from "./cases.js";
import { FORMATS } from "./files.js";

const { values, positionals } = parseArgs({
  options: { network: { type: "string", default: "random:754" } },
  allowPositionals: true,
});
const HEADLINES =
  "paper|80 hosts|(cost|failures), the backbone|100 stages on|1,000 stages|10,000 jobs|GML|export, 500 ";
const wanted = (name) => new RegExp(positionals[0] ?? HEADLINES, "i").test(name);
const FILE = ".cache/bench-input";
mkdirSync(".cache", { recursive: true });

function cli(text, verb, ...flags) {
  writeFileSync(FILE, text);
  return duration(timed(() => execFileSync(CLI, [verb, FILE, ...flags], { stdio: "ignore" })).ms);
}

const pageCell = ({ first, ms }) => `${duration(first)} / ${duration(ms)}`;
const bare = (hosts) => {
  const network = listing(`random:${hosts}`);
  return { ...network, hosts: network.hosts.map(({ id }) => ({ id })) };
};
const backbone = listing(values.network);
const job = (stages) => ({ view: "rendezvous", strategy: "optimal", job: { stages } });

const VIEWS = {
  "sweep, paper-a": () => ({ view: "sweep" }),
  "sweep, 80 hosts": () => ({ view: "sweep", network: "random:80" }),
  "cost, the backbone": () => ({ network: backbone, precision: 0.005 }),
  "cost, 500 hosts": () => ({ network: "random:500" }),
  "cost, 5,000 hosts": () => ({ network: "random:5000" }),
  "failures, 40 hosts": () => ({ view: "failures", network: "random:40" }),
  "failures, the backbone": () => ({ view: "failures", network: backbone }),
  "the paper": () => ({ view: "paper" }),
  "plan, 10 stages on the backbone": () => ({
    view: "plan",
    network: backbone,
    pipeline: pipeline(backbone, 10),
  }),
  "plan, 100 stages on the backbone": () => ({
    view: "plan",
    network: backbone,
    pipeline: pipeline(backbone, 100),
  }),
  "messages, 100 stages": () => job(100),
  "messages, 1,000 stages": () => job(1000),
  "messages, 990,000 events": () => LONGEST_EXCHANGE,
  "memory, 10,000 jobs": () => ({ view: "memory", preset: "synthetic:10000" }),
  "memory, 100,000 jobs": () => ({ view: "memory", preset: "synthetic:100000" }),
  "layout, 500 hosts": () => ({ network: bare(500), strategies: ["fetch"] }),
  "layout, 5,000 hosts": () => ({ network: bare(5000), strategies: ["fetch"] }),
};

printHead("View", "API", "CLI", "Page: first / finished");
for (const [name, make] of Object.entries(VIEWS).filter(([name]) => wanted(name))) {
  const scenario = make();
  const text = JSON.stringify(scenario);
  const page = await onSite((page) => page.evaluate((text) => settle((view) => view.open(text)), text));
  printRow(name, duration(timed(() => wasmRun(scenario)).ms), cli(text, "run", "--json"), pageCell(page));
}

printHead("Import", "wasm", "CLI", "Page: drop to first costs");
for (const [format, write] of Object.entries(FORMATS).filter(([format]) => wanted(`import ${format}`))) {
  for (const hosts of [500, 5000]) {
    const text = write(listing(`random:${hosts}`));
    const page = await onSite(async (page) => {
      await page.evaluate(() => settle((view) => view.open({ network: "line:2", sweep: { values: [1] } })));
      return page.evaluate((text) => settle(() => drop(text)), text);
    });
    printRow(
      `${format}, ${hosts} hosts`,
      duration(timed(() => readNetwork(text, {})).ms),
      cli(text, "import"),
      duration(page.first),
    );
  }
}

printHead("Export", "wasm", "CLI, with the run", "Page");
for (const hosts of [500, 5000].filter((hosts) => wanted(`export, ${hosts} hosts`))) {
  const text = JSON.stringify({
    network: listing(`random:${hosts}`),
    strategies: ["fetch"],
    sweep: { values: [1] },
  });
  const [shown, fragment] = [new ReportHandle(run(text)), rewrite(text, "link")];
  const page = await onSite((page) =>
    page.evaluate(async (text) => {
      await settle((view) => view.open(text));
      const view = document.querySelector("watari-view");
      const picture = view.shadowRoot.querySelector('watari-picture[figure="load"]');
      const time = (work, start = performance.now()) => work().then(() => performance.now() - start);
      return {
        svg: await time(() => picture.saveAs("figure", "svg")),
        png: await time(() => picture.saveAs("figure", "png")),
        link: await time(() => view.fragment()),
      };
    }, text),
  );
  const ms = (work) => duration(timed(work).ms);
  printRow(
    `SVG, ${hosts} hosts`,
    ms(() => shown.picture({ figure: "load" }).svg(false)),
    cli(text, "plot", "--figure", "load"),
    duration(page.svg),
  );
  printRow(`PNG, ${hosts} hosts`, "", "", duration(page.png));
  printRow(
    `CSV, ${hosts} hosts`,
    ms(() => shown.csv("load", {})),
    cli(text, "run", "--csv", "load"),
    "",
  );
  printRow(
    `link, there and back, ${hosts} hosts`,
    ms(() => rewrite(text, "link") && rewrite(fragment, "full")),
    cli(fragment, "link"),
    duration(page.link),
  );
}
await closeBrowser();
