// Screen readers, keyboards, fingers, projectors and reduced motion.

import { expect, test } from "@playwright/test";
import { expectNoSidewaysScroll, open, picture, ready, scenarioOf, spot, view } from "./page.ts";
import { expectAccessible, fetchCost, pair, unfold, VIEWS } from "./views.ts";

for (const name of VIEWS) {
  test(`${name}: no axe-core violation, in light or dark`, async ({ page }) => {
    test.slow();
    await open(page, { view: name });
    await unfold(page);
    await expectAccessible(page);
  });

  test(`${name}: Tab reaches every control`, async ({ page }) => {
    await open(page, { view: name });
    await view(page).evaluate(({ shadowRoot }) => {
      const all = shadowRoot.querySelectorAll("a, button, input, select, textarea, summary, canvas");
      window.missed = new Set([...all].filter((control) => control.checkVisibility() && !control.disabled));
      shadowRoot.addEventListener("focusin", ({ target }) => window.missed.delete(target));
    });
    const missed = () => page.evaluate(() => [...window.missed].map((control) => control.outerHTML));
    for (let left = (await missed()).length + 30; left > 0; left--) await page.keyboard.press("Tab");
    expect(await missed()).toEqual([]);
  });
}

test("the Share dialog, an embed and an error have no violation either", async ({ page }) => {
  test.slow();
  await open(page, pair(1));
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("dialog").getByLabel("Show").selectOption("curves");
  await expectAccessible(page);
  await page.goto("embed.html");
  await ready(page);
  await view(page).evaluate((element) => element.open("{"));
  await page.getByRole("button", { name: "Text:" }).first().press("Enter");
  await expectAccessible(page);
});

test("a figure embedded alone can be read as text", async ({ page }) => {
  await open(page, { ...pair(1), sweep: { values: [1, 3] }, show: { figure: "curves" } });
  await page.getByRole("button", { name: "Text:" }).press("Enter");
  const lines = page.getByRole("group", { name: "As text" }).getByRole("listitem");
  await expect(lines).toContainText([1, 3].map((k) => `fetch ${fetchCost(k)}.00`));
});

test("large type enlarges words and figures alike", async ({ page }) => {
  await open(page, pair(1));
  await page.getByRole("button", { name: "Large type" }).click();
  await expect(page.locator("watari-shell")).toHaveCSS("font-size", "21px");
  await expect(picture(page, "curves")).toHaveJSProperty("scale", 1.4);
  await expectNoSidewaysScroll(page);
  await page.goto("embed.html?large");
  await expect(picture(page, "curves")).toHaveJSProperty("scale", 1.4);
});

test("with reduced motion, playing moves in whole steps", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, { view: "plan" });
  await view(page).evaluate((element) => {
    window.moments = [];
    element.addEventListener("watari-change", ({ detail }) =>
      window.moments.push(detail.scenario.show.moment),
    );
  });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(() => page.evaluate(() => window.moments.length)).toBeGreaterThan(2);
  const moments = await page.evaluate(() => window.moments.map((moment) => moment ?? 0));
  expect(moments.filter((moment) => !Number.isInteger(moment))).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap near a host chooses it, and its values stay to be read", async ({ page }) => {
    await open(page);
    const { x, y } = await spot(page, "load", "host:6");
    await page.touchscreen.tap(x + 8, y + 8);
    await expect.poll(async () => (await scenarioOf(page)).terminals).toEqual(["6"]);
    await expect(picture(page, "load").getByRole("status")).toContainText("%");
    await expectNoSidewaysScroll(page);
  });
});
