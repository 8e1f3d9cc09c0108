// How the page answers a slider, and how fast it animates. Usage: node bench/motion.js [NETWORK]

import { closeBrowser, onSite, traced } from "./browser.js";
import { duration, generated, ids, listing, printHead, printRow } from "./cases.js";

const MOVES = 100;

/** Runs in the page. Each move is to a value not seen before: c has few, so it goes round with new seeds. */
async function slide([network, over, moves]) {
  const view = document.querySelector("watari-view");
  const [label, round] = over === "k" ? ["size k", moves] : ["Locality", 10];
  const times = [];
  for (let move = 0; move < moves; move++) {
    if (move % round === 0) await settle(() => view.open({ network, sweep: { over }, seed: move }));
    const slider = [...view.shadowRoot.querySelectorAll(".slider label")]
      .find((row) => row.textContent.includes(label))
      .querySelector("input");
    const act = () => {
      slider.value = over === "k" ? 0.02 + 0.04 * move : move % round;
      slider.dispatchEvent(new Event("input"));
    };
    times.push(await untilPainted("curves", act));
  }
  return times;
}

/** Runs in the page. Each edit changes one stage's work. */
async function edit([scenario, moves]) {
  await settle((view) => view.open(scenario));
  document.querySelector("watari-view").shadowRoot.querySelector('[figure="graph"]').scrollIntoView();
  const times = [];
  for (let move = 0; move < moves; move++) {
    const act = ({ session }) => {
      const { pipeline } = session.scenario;
      const at = move % pipeline.stages.length;
      const stages = pipeline.stages.with(at, { ...pipeline.stages[at], work: { cpu: 5 + move / 10 } });
      session.change({ patch: { pipeline: { ...pipeline, stages } } });
    };
    times.push(await untilPainted("graph", act));
  }
  return times;
}

/** Runs in the page: how often a figure is painted while the scrubber is moved on every frame. */
async function scrub([scenario, figure]) {
  await settle((view) => view.open(scenario));
  const { shadowRoot } = document.querySelector("watari-view");
  const scrubber = shadowRoot.querySelector("watari-scrubber");
  scrubber.scrollIntoView({ block: "center" });
  let paintings = 0;
  shadowRoot.querySelector(`[figure="${figure}"]`).painted = () => paintings++;
  const start = performance.now();
  console.timeStamp();
  for (let frame = 1; frame <= 180; frame++) {
    scrubber.timeline.seek((scrubber.timeline.end * frame) / 180);
    await new Promise(requestAnimationFrame);
  }
  console.timeStamp();
  return { paintings, seconds: (performance.now() - start) / 1000 };
}

const percentiles = (times) =>
  [0.5, 0.95].map((share) => duration(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]));

printHead("Change to paint", "Median", "95th percentile", "CPU: median", "95th percentile");
for (const [name, [moves, ...given]] of Object.entries({
  "k on paper-a": [slide, "paper-a", "k"],
  "k on paper-d": [slide, "paper-d", "k"],
  "c on paper-d": [slide, "paper-d", "c"],
  "an edit to 50 stages on 100 hosts": [edit, { view: "plan", ...generated(50, ids(100), "grid:10x10") }],
})) {
  // The tracer takes time of its own, so the clock has a run without it.
  const run = (page) => page.evaluate(moves, [...given, MOVES]);
  const { spans } = await onSite((page) => traced(page, () => run(page)));
  printRow(name, ...percentiles(await onSite(run)), ...percentiles(spans));
}

printHead("Scrubbing", "Frames a second", "CPU a frame");
for (const [name, given] of Object.entries({
  "one job on the backbone": [{ view: "plan", network: listing(process.argv[2] ?? "random:754") }, "race"],
  "a trace of over 10,000 events": [
    { view: "rendezvous", strategy: "optimal", job: { stages: 420 } },
    "sequence",
  ],
  "the memory timeline, 200 jobs": [{ view: "memory" }, "timeline"],
})) {
  const { value, spans } = await onSite((page) => traced(page, () => page.evaluate(scrub, given)));
  printRow(name, (value.paintings / value.seconds).toFixed(0), duration(spans[0] / value.paintings));
}
await closeBrowser();
