// Work near the limits: it comes in pieces, is painted in parts, and can be stopped.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  drop,
  fragmentOf,
  holdWork,
  open,
  picture,
  pixels,
  ready,
  reportOf,
  scenarioOf,
  view,
} from "./page.ts";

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

test("a long table of links is whole in the API, its file and its link, and can be edited", async ({
  page,
}) => {
  const ids = Array.from({ length: 240 }, (_, at) => `host-${at}`);
  const links = ids.flatMap((from, at) => ids.slice(0, at).map((to) => ({ from, to, length: 2 + (at % 7) })));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const linksOnShow = async () => JSON.stringify((await scenarioOf(page)).network.links);
  await open(page, { view: "plan", strategies: ["fetch"] });
  await drop(page, "all.csv", ["from,to,length", ...links.map((link) => Object.values(link))].join("\n"));
  await press("Use this network");
  await expect.poll(async () => (await reportOf(page)).network.link_count).toBe(links.length);
  expect((await linksOnShow()) === JSON.stringify(links)).toBe(true);
  const { plans } = await reportOf(page);
  expect(await page.evaluate(async (link) => (await Watari.run(link)).plans, await fragmentOf(page))).toEqual(
    plans,
  );

  await press("Import or edit");
  await press("Edit the network");
  await press("Delete the link from host-1 to host-0");
  await ready(page);
  await page.getByRole("combobox", { name: "Network" }).selectOption("ring:8");
  await ready(page);
  const saved = page.waitForEvent("download");
  await press("Save the scenario");
  await view(page).evaluate(
    (element, text) => element.open(text),
    readFileSync(await (await saved).path(), "utf8"),
  );
  await ready(page);
  await page.getByRole("combobox", { name: "Network" }).selectOption("Your own, 240 hosts");
  await ready(page);
  expect((await linksOnShow()) === JSON.stringify(links.slice(1))).toBe(true);
});
