// The built site in Chromium, for timing.

import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { launchOptions } from "../scripts/browser.js";

const server = createServer(sirv("dist")).listen(0, "127.0.0.1");
const browser = await chromium.launch(launchOptions);

/** Runs in the page. `settle` times an action until the first and the last result are painted. */
function instrument() {
  const view = document.querySelector("watari-view");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" });
  window.settle = async (act) => {
    await painted();
    const [start, before] = [performance.now(), view.session.result];
    longest = 0;
    await act(view);
    let first;
    while (first === undefined || view.getAttribute("state") === "busy") {
      if (view.getAttribute("state") === "error") throw new Error(JSON.stringify(view.session.problem));
      await painted();
      if (view.session.result !== before) first ??= performance.now() - start;
    }
    await painted();
    return { first, ms: performance.now() - start, longest };
  };
}

/**
 * Does `work` on a freshly opened site, so that no answer is remembered.
 * @template T
 * @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
export async function onSite(work) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, deviceScaleFactor: 2 });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForSelector('watari-view[state="ready"]');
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
