// Work near the limits: it comes in pieces, is painted in parts, and can be stopped.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { open, picture, reportOf, view } from "./page.ts";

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
  const compare = () =>
    picture(page, "load").evaluate(({ picture, canvas, theme }) => {
      const whole = document.createElement("canvas");
      picture.paint(whole, devicePixelRatio, theme);
      return { isDivided: picture.parts > 1, isSame: whole.toDataURL() === canvas.toDataURL() };
    });
  await expect.poll(compare).toEqual({ isDivided: true, isSame: true });
});

test("after Stop, Failures says how far it got, and Carry on goes further", async ({ page }) => {
  await open(page);
  await view(page).evaluate((element) => element.open({ view: "failures", network: "random:1500" }));
  const answer = page.locator("watari-failures .answer");
  const tried = async () => Number((await answer.textContent()).match(/so far: (\d+) of 1,500\./)[1]);
  await expect(answer).toContainText("so far");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Stopped")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const reached = await tried();
  expect(reached).toBe((await reportOf(page)).failures.length);
  await page.getByRole("button", { name: "Carry on" }).click();
  await expect.poll(tried, { timeout: 60_000 }).toBeGreaterThan(reached);
});
