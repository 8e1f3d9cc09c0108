// What the browser tests share.

import { expect } from "@playwright/test";

export const view = (page) => page.locator("watari-view").first();

export async function ready(page, state = "ready") {
  await expect(view(page)).toHaveAttribute("state", state, { timeout: 60_000 });
}

/** Opens the site on a scenario. Any error that the page throws fails the test. */
export async function open(page, scenario = undefined, state = "ready") {
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto("./");
  await ready(page);
  if (!scenario) return;
  await view(page).evaluate((element, value) => element.open(JSON.stringify(value)), scenario);
  await ready(page, state);
}

export const scenarioOf = (page) => view(page).evaluate((element) => element.scenario);
export const reportOf = (page) => view(page).evaluate((element) => element.report);
export const fragmentOf = (page) => view(page).evaluate((element) => element.fragment());

export const picture = (page, figure) => page.locator(`watari-picture[figure="${figure}"]`).first();

/** Where a figure's spot, such as `host:3`, is on the screen. */
export async function spot(page, figure, key) {
  await picture(page, figure).scrollIntoViewIfNeeded();
  const find = () => picture(page, figure).evaluate((element, name) => element.screenPoint(name), key);
  await expect.poll(find).toBeTruthy();
  return find();
}

export async function clickSpot(page, figure, key) {
  const { x, y } = await spot(page, figure, key);
  await page.mouse.click(x, y);
}

/** Drops a file on the page. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await view(page).dispatchEvent("drop", { dataTransfer });
}

/** Pastes through the real clipboard, wherever the focus is. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function expectNoSidewaysScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBe(0);
}
