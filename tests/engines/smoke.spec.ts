// Each view, a reload, a link, an embed, a PDF and the offline page, in Firefox and WebKit.

import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { CORS, element, notes, SCRIPT, test } from "../browser/host.ts";
import { JOB } from "../browser/steps.ts";
import { fetchCost, pair, VIEWS } from "../browser/views.ts";
import { type Driver, ENGINES } from "./drivers.ts";

/** Runs in the page: opens a scenario if one is given, and says what came of it. */
async function outcome(scenario) {
  const faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason?.cause ?? reason)));
  const pause = () => new Promise((done) => setTimeout(done, 100));
  const view = await customElements
    .whenDefined("watari-view")
    .then(() => document.querySelector("watari-view"));
  if (scenario) await view.open(scenario);
  do await pause();
  while (view.getAttribute("state") === "busy");
  const inked = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  const canvases = () => [...view.shadowRoot.querySelectorAll("canvas")].filter((one) => one.clientWidth > 0);
  for (let tries = 0; tries < 600 && !canvases().every(inked); tries++) await pause();
  return {
    state: view.getAttribute("state"),
    faults,
    drawn: canvases().length > 0 && canvases().every(inked),
    paper: view.shadowRoot.querySelector("watari-picture")?.theme.paper,
    fetch: view.report?.costs?.fetch?.mean,
  };
}

/** Runs in the page: presses a tab, and waits until the address has followed. */
async function visit(name) {
  const view = document.querySelector("watari-view");
  [...view.shadowRoot.querySelectorAll("nav button")].find((tab) => tab.textContent === name).click();
  do await new Promise((done) => setTimeout(done, 100));
  while (view.getAttribute("state") === "busy" || location.hash !== (await view.fragment()));
  return { address: location.href, stages: view.report.race?.job.stages.length };
}

/** Runs in the page: presses Save as PDF, and reads the file that the browser is asked to download. */
async function savePdf() {
  const link = await new Promise((asked) => {
    HTMLAnchorElement.prototype.click = function () {
      asked(this);
    };
    document.querySelector("watari-view").shadowRoot.querySelector('[aria-label^="Save as PDF"]').click();
  });
  return { name: link.download, text: await (await fetch(link.href)).text() };
}

const WORKS = { state: "ready", faults: [], drawn: true };

for (const [engine, launch] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    let browser: Driver;
    test.beforeAll(async () => {
      browser = await launch();
    });
    test.afterAll(() => browser.close());

    for (const view of VIEWS) {
      test(view, async ({ host }) => {
        await browser.goto((await host()).site);
        expect(await browser.call(outcome, { view })).toMatchObject(WORKS);
      });
    }

    test("a written job outlasts other tabs and a reload", async ({ host }) => {
      await browser.goto((await host()).site);
      await browser.call(outcome, { view: "plan", pipeline: JOB });
      for (const tab of ["Messages", "Memory", "Compare"]) await browser.call(visit, tab);
      await browser.reload();
      expect(await browser.call(outcome)).toMatchObject(WORKS);
      expect(await browser.call(visit, "One job")).toMatchObject({ stages: JOB.stages.length });
    });

    test("a link opens, with a tracker after it", async ({ host }) => {
      await browser.goto((await host()).site);
      await browser.call(outcome, pair(3));
      const { address } = await browser.call(visit, "Compare");
      await browser.goto("about:blank");
      await browser.goto(`${address}?utm_source=mail`);
      expect(await browser.call(outcome)).toMatchObject({ ...WORKS, fetch: expect.closeTo(fetchCost(3), 9) });
    });

    test("an embed from another origin, as a module, in the dark", async ({ host }) => {
      const script = `<script type="module" src="${(await host({}, CORS)).site}watari.js"></script>`;
      await browser.goto(
        (await host({ "index.html": notes(script + element(pair(2), 'theme="dark"')) })).url,
      );
      const expected = { ...WORKS, paper: [0x16, 0x18, 0x1d], fetch: expect.closeTo(fetchCost(2), 9) };
      expect(await browser.call(outcome)).toEqual(expected);
    });

    test("an embed follows its page's theme switch", async ({ host }) => {
      await browser.goto((await host({ "index.html": notes(SCRIPT + element(pair(2))) })).url);
      expect(await browser.call(outcome)).toMatchObject({ ...WORKS, paper: [255, 255, 255] });
      await browser.call(async () => document.body.setAttribute("style", "background: #203; color: #eee"));
      await expect.poll(() => browser.call(outcome)).toMatchObject({ paper: [34, 0, 51] });
    });

    test("a figure saves as PDF, with its typeface, and a word in another script as an image", async ({
      host,
    }) => {
      const network = { hosts: [{ id: "Łódź" }, { id: "東京" }], links: [{ from: "Łódź", to: "東京" }] };
      await browser.goto((await host()).site);
      expect(await browser.call(outcome, { network, show: { figure: "load" } })).toMatchObject(WORKS);
      const { name, text } = await browser.call(savePdf);
      expect(name).toMatch(/^watari-.*load-.*\.pdf$/);
      expect(text).toMatch(/^%PDF-.*\/FontFile2.*%%EOF$/s);
      // The image and its mask.
      expect(text.match(/\/Subtype \/Image/g)).toHaveLength(2);
    });

    test("the offline page, from a file", async () => {
      await browser.goto(pathToFileURL("dist/watari-offline.html").href);
      expect(await browser.call(outcome, pair(3))).toMatchObject({
        ...WORKS,
        fetch: expect.closeTo(fetchCost(3), 9),
      });
    });
  });
}
