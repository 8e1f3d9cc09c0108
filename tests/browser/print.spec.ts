// Printing what the reader has not scrolled to.

import { inflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { element, notes, SCRIPT, test } from "./host.ts";
import { fragmentOf, open, ready } from "./page.ts";
import { pair } from "./views.ts";

const CURVES = { ...pair(1), show: { figure: "curves" } };
const FAR = '<div style="height: 5000px">Notes</div>';

/** How many lines the printed pages stroke. Text and borders are filled, so only figures have any. */
async function strokes(page, info) {
  const pdf = (await page.pdf({ path: info.outputPath("printed.pdf") })).toString("latin1");
  const streams = [...pdf.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)];
  const drawing = streams.map(([, packed]) => inflateSync(Buffer.from(packed, "latin1"))).join("\n");
  return drawing.match(/ [lc]\nS$/gm)?.length ?? 0;
}

// A frame from another site has a process of its own; one from another port has not.
for (const name of ["127.0.0.1", "localhost"]) {
  test(`an unseen frame from ${name} prints its figure`, async ({ page, host, baseURL }, info) => {
    await open(page, CURVES);
    const inSight = await strokes(page, info);
    expect(inSight).toBeGreaterThan(6);
    const src = `${baseURL.replace("127.0.0.1", name)}embed.html${await fragmentOf(page)}`;
    const frame = `<iframe width="700" height="450" src="${src}"></iframe>`;
    await page.goto((await host({ "index.html": notes(FAR + frame) })).url);
    await ready(page.frameLocator("iframe"));
    expect(await strokes(page, info)).toBeGreaterThan(inSight / 2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test("the lesson prints its figures even before the module arrives", async ({ page }, info) => {
  await page.route("**/*.wasm.xz", () => {});
  await page.goto("lesson.html", { waitUntil: "domcontentloaded" });
  await expect(page.locator("watari-view svg:visible")).toHaveCount(0);
  const early = await strokes(page, info);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("watari-view svg:visible")).toHaveCount(10);
  await expect(page.locator(".loading:visible")).toHaveCount(0);
  await page.emulateMedia({ media: null });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await expect(page.locator('watari-view[state="ready"]')).toHaveCount(10);
  const late = await strokes(page, info);
  expect(early / late).toBeGreaterThan(0.7);
  expect(early / late).toBeLessThan(1.4);
});

test("a slow view does not keep those below it from getting ready", async ({ page, host }, info) => {
  await page.route("**/slow.json", () => {});
  const body = `${SCRIPT}<watari-view src="slow.json"></watari-view>${FAR}${element(CURVES)}`;
  await page.goto((await host({ "index.html": notes(body) })).url);
  await expect(page.locator("watari-view").last()).toHaveAttribute("state", "ready");
  expect(await strokes(page, info)).toBeGreaterThan(6);
});
