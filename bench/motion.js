// How the page answers a slider, and how fast it animates. Usage: node bench/motion.js [NETWORK]

import { closeBrowser, onSite } from "./browser.js";
import { duration, listing, printHead, printRow } from "./cases.js";

/** From a slider's input event until the canvases hold the new result, at values not seen before. */
async function slide([scenario, label]) {
  await settle((view) => view.open(scenario));
  const view = document.querySelector("watari-view");
  const slider = [...view.shadowRoot.querySelectorAll(".slider label")]
    .find((row) => row.textContent.includes(label))
    .querySelector("input");
  const canvas = view.shadowRoot.querySelector("watari-picture");
  const times = [];
  for (let step = 0; step < 16; step++) {
    await settle(async () => {
      const start = performance.now();
      const before = canvas.handle;
      const painted = new Promise((done) => {
        canvas.painted = () => canvas.handle !== before && setTimeout(done);
      });
      slider.value = label.includes("k") ? 0.06 + 0.24 * step : step;
      slider.dispatchEvent(new Event("input"));
      await painted;
      times.push(performance.now() - start);
    });
  }
  return times.sort((a, b) => a - b);
}

/** Frames a second while the scrubber is moved on every frame. */
async function scrub(scenario) {
  await settle((view) => view.open(scenario));
  const scrubber = document.querySelector("watari-view").shadowRoot.querySelector("watari-scrubber");
  scrubber.scrollIntoView({ block: "center" });
  const start = performance.now();
  for (let frame = 0; frame < 180; frame++) {
    scrubber.timeline.seek((scrubber.timeline.end * frame) / 180);
    await new Promise(requestAnimationFrame);
  }
  return 180_000 / (performance.now() - start);
}

printHead("Slider to paint", "Median", "Worst of 16");
for (const [network, label] of [
  ["paper-a", "size k"],
  ["paper-d", "size k"],
  ["paper-d", "Locality"],
]) {
  const scenario = { network, sweep: { over: label === "Locality" ? "c" : "k" } };
  const times = await onSite((page) => page.evaluate(slide, [scenario, label]));
  printRow(`${scenario.sweep.over} on ${network}`, duration(times[8]), duration(times[15]));
}

printHead("Scrubbing", "Frames a second");
for (const [name, scenario] of Object.entries({
  "one job on the backbone": { view: "plan", network: listing(process.argv[2] ?? "random:754") },
  "a trace of over 10,000 events": { view: "rendezvous", strategy: "optimal", job: { stages: 420 } },
  "the memory timeline, 200 jobs": { view: "memory" },
})) {
  printRow(name, (await onSite((page) => page.evaluate(scrub, scenario))).toFixed(0));
}
await closeBrowser();
