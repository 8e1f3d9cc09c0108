// Nothing moves under the reader.

import { expect, test } from "@playwright/test";
import { addressed, open, picture, ready, scenarioOf, spot } from "./page.ts";
import { button, visit } from "./steps.ts";

const k = async (page) => (await scenarioOf(page)).job.program;

/** Presses at one point and creeps to another, while result after result comes in. */
async function dragSlowly(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const short of [3, 2, 1, 0]) {
    await page.mouse.move(to.x + short, to.y);
    await ready(page);
  }
  await page.mouse.up();
}

test("the k slider keeps its scale during a drag", async ({ page }) => {
  await open(page, { job: { program: 100 } });
  const { x, y, width } = await page.getByRole("slider", { name: "Program size k" }).boundingBox();
  await dragSlowly(page, { x: x + width - 8, y: y + 12 }, { x: x + width / 2, y: y + 12 });
  expect(await k(page)).toBe(50);
});

test("so does a drag on the curves", async ({ page }) => {
  await open(page, { job: { program: 100 } });
  await dragSlowly(page, await spot(page, "curves", "at:100"), await spot(page, "curves", "at:50"));
  expect(Math.abs((await k(page)) - 50)).toBeLessThanOrEqual(2.5);
});

test("Back from one of the paper's figures returns to it, and the tab starts at the top", async ({
  page,
}) => {
  await open(page, { view: "paper" });
  const opener = button(page, "Open in Compare: Figure 6, 3 data items");
  await opener.scrollIntoViewIfNeeded();
  const { y } = await opener.boundingBox();
  const entries = () => page.evaluate(() => history.length);
  await addressed(page);
  const before = await entries();
  await opener.click();
  await expect(picture(page, "curves")).toBeInViewport();
  await expect.poll(entries).toBe(before + 1);
  await page.goBack();
  await expect(opener).toBeFocused();
  expect(Math.abs((await opener.boundingBox()).y - y)).toBeLessThan(2);

  await opener.click();
  await expect(picture(page, "curves")).toBeInViewport();
  await visit(page, "The paper");
  await expect(page.locator("watari-paper .answer")).toBeInViewport();
});

test("a challenge's table starts from its first page at each stage", async ({ page }) => {
  await open(page, { view: "plan", network: "ring:20", attempt: { hosts: [] } });
  const table = page.locator('watari-table[name="candidates"]').first();
  await button(table, "Next").click();
  await expect(table).toContainText("9–16 of 20");
  await table.locator("tbody button").first().click();
  await expect(table).toContainText(/stage 2.*1–8 of 20/s);
});
