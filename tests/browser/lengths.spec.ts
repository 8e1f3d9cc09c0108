import { expect, test } from "@playwright/test";
import { expectNoSidewaysScroll, open, ready, reportOf, scenarioOf } from "./page.ts";
import { reload } from "./steps.ts";

const TRIANGLE = {
  hosts: [
    { id: "a", lon: 0, lat: 0 },
    { id: "b", lon: 1, lat: 0 },
    { id: "c", lon: 1, lat: 1 },
  ],
  links: [
    { from: "a", to: "b", length: 2 },
    { from: "b", to: "c", length: 3 },
    { from: "c", to: "a", length: 4 },
  ],
  measure: "delay",
};

const menu = (page) => page.getByRole("combobox", { name: "Lengths" });
const links = async (page) => (await reportOf(page))?.network.links;
const expectLengths = (page, lengths) =>
  expect.poll(async () => (await links(page))?.map((link) => Math.round(link.length))).toEqual(lengths);

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("the choice of lengths stays open after an edit and a reload", async ({ page }) => {
  await open(page, { network: TRIANGLE, locality: 2 });
  await menu(page).selectOption("Hops");
  await expectLengths(page, [1, 1, 1]);
  expect((await scenarioOf(page)).locality ?? "uniform").toBe("uniform");

  await page.getByRole("button", { name: "Import or edit" }).click();
  await ready(page);
  await page.getByRole("button", { name: "Delete the link from a to b" }).click();
  await expectLengths(page, [1, 1]);
  await reload(page);
  await expect(menu(page)).toHaveValue("hops");
  await menu(page).selectOption("Great-circle km");
  await expectLengths(page, [111, 157]);
  await menu(page).selectOption("delay");
  await expectLengths(page, [3, 4]);
});

test("presets say when their lengths are hops or km", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, { network: "ring:5" });
  await expect(page.getByText("Lengths are hops", { exact: true })).toBeVisible();
  await page.getByRole("combobox", { name: "Network" }).selectOption("abilene");
  await expect(menu(page)).toHaveValue("geo");
  await expectNoSidewaysScroll(page);
});

test("a link is made one-way in the table", async ({ page }) => {
  await open(page, { network: TRIANGLE });
  await page.getByRole("button", { name: "Import or edit" }).click();
  await type(page, "Length from b back to a", "none");
  await expect.poll(async () => (await links(page))?.map((link) => link.back)).toEqual([null, 3, 4]);
  await expect(page.getByLabel("Length from b back to a")).toHaveValue("none");
});
