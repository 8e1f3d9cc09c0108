// The built site in Chromium, for timing.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { launchOptions } from "../scripts/browser.js";

const server = createServer(sirv("dist")).listen(0, "127.0.0.1");
const browser = await chromium.launch(launchOptions);

/** Runs in the page. */
function instrument() {
  const view = document.querySelector("watari-view");
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  /** Times an action until the first and the last result are painted. After `patience` ms it presses Stop. */
  window.settle = async (act, patience = Number.POSITIVE_INFINITY) => {
    await painted();
    const [start, before] = [performance.now(), view.session.result];
    await act(view);
    let first;
    while ((first === undefined && !view.session.stopped) || view.getAttribute("state") === "busy") {
      if (view.getAttribute("state") === "error") throw new Error(JSON.stringify(view.session.problem));
      await painted();
      if (view.session.result !== before) first ??= performance.now() - start;
      if (performance.now() - start > patience) view.shadowRoot.querySelector(".working button")?.click();
    }
    await painted();
    return { first, ms: performance.now() - start, stopped: view.session.stopped };
  };

  /** The time from an action until a figure's canvas holds its result. */
  window.untilPainted = async (figure, act) => {
    let ms;
    await settle(async () => {
      const canvas = view.shadowRoot.querySelector(`watari-picture[figure="${figure}"]`);
      const [start, before] = [performance.now(), canvas.handle];
      console.timeStamp();
      await new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        // The task that paints must end, since the canvas is filled only then.
        canvas.painted = () => canvas.handle !== before && port2.postMessage(null);
        act(view);
      });
      ms = performance.now() - start;
      console.timeStamp();
    });
    return ms;
  };

  /** Drops a file. A table waits in its preview, and anything else applies at once. */
  window.drop = async (text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped"));
    const before = view.scenario;
    view.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    while (view.scenario === before && !view.session.problem) {
      view.shadowRoot.querySelector(".preview button.primary")?.click();
      await new Promise((next) => setTimeout(next, 2));
    }
  };
}

/**
 * Does `work` under Chromium's tracer, which gives CPU time: other programs hardly move that.
 * `longest` is the main thread's longest task in ms, and `spans` what all the page's threads spent
 * between each pair of calls to `console.timeStamp`.
 * @template T
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<T>} work
 */
export async function traced(page, work) {
  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"],
  });
  const value = await work();
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mains = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  const { tdur, pid } = tasks.reduce((most, task) => (task.tdur > (most.tdur ?? 0) ? task : most));
  const marks = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const threads = events.filter((task) => task.name === "RunTask" && task.pid === pid && task.tdur);
  const spent = (from, to) =>
    threads.reduce((sum, { ts, dur, tdur }) => {
      const overlap = Math.min(to, ts + dur) - Math.max(from, ts);
      return overlap > 0 ? sum + (tdur * overlap) / dur / 1000 : sum;
    }, 0);
  const spans = marks.flatMap(({ ts }, at) => (at % 2 ? [spent(marks[at - 1].ts, ts)] : []));
  return { value, longest: tdur / 1000, spans, peak: peakOf(pid) };
}

/** The most MB that a process has held, without the program's own shared pages. Only Linux tells. */
function peakOf(pid) {
  if (!existsSync(`/proc/${pid}/status`)) return undefined;
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const kilobytes = (name) => Number(status.match(`${name}:\\s*(\\d+)`)[1]);
  return (kilobytes("VmHWM") - kilobytes("RssFile")) * 1.024e-3;
}

export const newPage = () =>
  browser.newPage({ viewport: { width: 1280, height: 900 }, deviceScaleFactor: 2 });

/** @param {import("@playwright/test").Page} page */
export async function openSite(page) {
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForSelector('watari-view[state="ready"]');
}

/**
 * Does `work` on a freshly opened site, so that no answer is remembered.
 * @template T
 * @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
export async function onSite(work) {
  const page = await newPage();
  await openSite(page);
  await page.evaluate(instrument);
  // Opening the scenario that is already on show would run nothing.
  await page.evaluate(() => settle((view) => view.open({ view: "plan", network: "line:2" })));
  const result = await work(page);
  await page.close();
  return result;
}

export async function closeBrowser() {
  await browser.close();
  server.close();
}
