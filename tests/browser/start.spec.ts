// Animations wait at their start, while files and paper get the finished figure.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { open, picture, scenarioOf } from "./page.ts";

const track = (page) => page.getByRole("slider", { name: "Moment" });

for (const [view, figure] of [
  ["plan", "race"],
  ["rendezvous", "sequence"],
]) {
  test(`${view} opens at its start, unless the link gives a moment`, async ({ page }) => {
    await open(page, { view });
    await expect(track(page)).toHaveValue("0");
    expect((await scenarioOf(page)).show).toEqual({});
    await page.getByRole("button", { name: "Step forward" }).click();
    await expect(track(page)).toHaveValue("1");
    await open(page, { view, show: { moment: 3 } });
    await expect(track(page)).toHaveValue("3");
  });

  test(`${view} is saved and printed as it opens for a reader who prefers less motion: finished`, async ({
    page,
  }) => {
    const outputs = async () => {
      await open(page, { view });
      const saved = page.waitForEvent("download");
      const frame = page.locator("figure").filter({ has: picture(page, figure) });
      await frame.getByRole("button", { name: /^Save as SVG/ }).click();
      const file = readFileSync(await (await saved).path(), "utf8");
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      return [file, await frame.locator(".printed text").allTextContents()];
    };
    const waiting = await outputs();
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await outputs()).toEqual(waiting);
    await expect(track(page)).toHaveValue(await track(page).getAttribute("max"));
  });
}
