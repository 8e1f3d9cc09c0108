// Work near the limits: it comes in pieces, is painted in parts, and can be stopped.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { holdWork, open, picture, pixels, reportOf, view } from "./page.ts";

test("a large Report is whole for an embedding page and in its file", async ({ page }) => {
  await open(page, { view: "memory", preset: "synthetic:5000" });
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the Report" }).click();
  const file = JSON.parse(readFileSync(await (await saved).path(), "utf8"));
  expect(file.decisions).toHaveLength(5000);
  expect(await reportOf(page)).toEqual(file);
});

test("a picture that is painted in parts has the pixels of one painted at once", async ({ page }) => {
  await open(page, { network: "grid:45x45", strategies: ["fetch"], sweep: { values: [1] } });
  await pixels(page, "load");
  expect(await picture(page, "load").evaluate(({ picture }) => picture.parts)).toBeGreaterThan(1);
});

test("after Stop, Failures says how far it got, and Carry on goes further", async ({ page }) => {
  await open(page);
  const allow = await holdWork(page);
  await allow(3);
  await view(page).evaluate((element) => element.open({ view: "failures", network: "random:1500" }));
  const answer = page.locator("watari-failures .answer");
  const tried = async () => {
    const count = (await answer.textContent()).match(/so far: ([\d,]+) of 1,500\./)?.[1];
    return Number(count?.replace(",", ""));
  };
  await expect.poll(tried).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Stopped")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const reached = await tried();
  expect(reached).toBe((await reportOf(page)).failures.length);
  await page.getByRole("button", { name: "Carry on" }).click();
  await allow(6);
  await expect.poll(tried).toBeGreaterThan(reached);
});
