// Pictures, tables and Reports as files.

import { expect, test } from "@playwright/test";
import { saved } from "./host.ts";
import { open, ready, reportOf, scenarioOf, view } from "./page.ts";
import { fetchCost, hostile, pair, piecesOf, unfold, VIEWS } from "./views.ts";

const press = (page, button) => saved(page, () => button.press("Enter"));
const saver = (page, kind) => page.getByRole("button", { name: `Save as ${kind}` });

/** What an SVG file holds, as an XML parser reads it. */
const readSvg = (page, text) =>
  page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const all = [...root.querySelectorAll("*")];
    return {
      width: Number(root.getAttribute("width")),
      tags: [...new Set(all.map((node) => node.tagName))],
      named: all.filter((node) => node.id || node.hasAttribute("class")).length,
      texts: all.filter((node) => node.tagName === "text").map((node) => node.textContent.trim()),
    };
  }, text);

const PLAIN = ["rect", "line", "polyline", "polygon", "circle", "text"];

for (const name of VIEWS) {
  test(`${name}: each figure saves as plain SVG, as vector PDF and as a dense PNG`, async ({ page }) => {
    await open(page, { view: name });
    const scenario = await scenarioOf(page);
    const { figures } = await piecesOf(page);
    // One part stands for a figure that has many.
    for (const figure of new Map(figures.map((figure) => [figure.split("/")[0], figure])).values()) {
      await view(page).evaluate((element, value) => element.open(value), { ...scenario, show: { figure } });
      await ready(page);
      const svg = await readSvg(page, (await press(page, saver(page, "SVG").first())).text);
      expect(PLAIN).toEqual(expect.arrayContaining(svg.tags));
      expect(svg.named).toBe(0);
      expect(svg.texts.length).toBeGreaterThan(1);
      const pdf = (await press(page, saver(page, "PDF").first())).text;
      expect(pdf).toContain(`/MediaBox [0 0 ${0.75 * svg.width} `);
      expect(pdf).not.toContain("/Image");
      const { bytes } = await press(page, saver(page, "PNG").first());
      expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
      expect(bytes.readUInt32BE(16)).toBeGreaterThanOrEqual(2 * svg.width);
    }
  });
}

for (const name of VIEWS.filter((name) => name !== "paper")) {
  test(`${name}: hostile names stay text on the page, in SVG and in CSV`, async ({ page }) => {
    await open(page, hostile(name));
    await unfold(page);
    await expect(page.locator("b")).toHaveCount(0);
    await expect(view(page).locator("table", { hasText: "<b>" }).first()).toBeVisible();
    const [texts, files] = [[], []];
    for (const button of await saver(page, "SVG").all()) {
      const svg = await readSvg(page, (await press(page, button)).text);
      expect(PLAIN).toEqual(expect.arrayContaining(svg.tags));
      texts.push(...svg.texts);
    }
    for (const button of await saver(page, "CSV").all()) files.push((await press(page, button)).text);
    for (const label of ["<b>", "a&b", "=1+1"]) {
      expect(texts.join("\n")).toContain(label);
      expect(files.join("\n")).toContain(label);
    }
    expect(files.join("\n")).not.toMatch(/(^|,)\ufeff?"?[=+@]/m);
  });
}

test("the CSV and the Report hold the unrounded numbers", async ({ page }) => {
  await open(page, pair(0.0625));
  const { text } = await press(page, saver(page, "CSV").first());
  expect(text).toContain(`\nfetch,${fetchCost(0.0625)},`);
  const report = await press(page, page.getByRole("button", { name: "Save the Report" }));
  expect(JSON.parse(report.text)).toEqual(await reportOf(page));
});

test("Failures saves percentages with their intervals, and explains a minus sign", async ({ page }) => {
  await open(page, { view: "failures", network: "abilene", terminals: ["denver"], strategies: ["fetch"] });
  await expect(view(page)).toContainText("A failure can lower a cost, as it does here for fetch.");
  const { text } = await press(page, saver(page, "CSV").first());
  expect(text).toContain("Failed,fetch (%),fetch 95% interval (%),");
  expect(text).toMatch(/\nDenver,-10\.\d+,0,Kansas City/);
});

test("a long run's sequence diagram is saved at the moment on screen", async ({ page }) => {
  await open(page, { view: "rendezvous", strategy: "greedy", show: { figure: "sequence", moment: 100 } });
  const { texts } = await readSvg(page, (await press(page, saver(page, "SVG"))).text);
  const [, first, last] = texts
    .join("\n")
    .match(/Events (\d+) to (\d+) of/)
    .map(Number);
  expect(first).toBeLessThan(100);
  expect(last).toBeGreaterThan(100);
  const { bytes } = await press(page, saver(page, "PNG"));
  expect(bytes.readUInt32BE(20)).toBeLessThan(3000);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a canvas has a pixel for each of the screen's", async ({ page }) => {
    await open(page, pair(1));
    const ratio = () =>
      page
        .locator("canvas")
        .first()
        .evaluate((canvas) => canvas.width / canvas.clientWidth);
    await expect.poll(ratio).toBeCloseTo(3, 1);
  });
});
