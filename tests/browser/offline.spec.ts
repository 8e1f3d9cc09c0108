// watari-offline.html, opened by a double click.

import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { expectDrawn, saved } from "./host.ts";
import { open, ready, reportOf } from "./page.ts";
import { fetchCost, fetchCostIn, hostile, pair } from "./views.ts";

async function saveAndOpen(page, path) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const { download } = await saved(page, () =>
    page.getByRole("button", { name: "Save an offline page" }).click(),
  );
  await download.saveAs(path);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await ready(page);
}

test("the one-file build works with no network", async ({ page, context }) => {
  await context.setOffline(true);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const file = pathToFileURL("dist/watari-offline.html").href;
  await page.goto(file);
  for (const tab of ["One job", "Failures", "Messages", "Memory", "Compare"]) {
    await page.getByRole("navigation").getByRole("button", { name: tab }).click();
    await ready(page);
    await expectDrawn(page);
  }
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([file]);
});

test("the site saves one with the scenario in it, and that one saves another", async ({ page }, info) => {
  await open(page, hostile("failures"));
  const report = await reportOf(page);
  await saveAndOpen(page, info.outputPath("first.html"));
  expect(await reportOf(page)).toEqual(report);

  await page.locator("watari-view").evaluate((element, scenario) => element.open(scenario), pair(3));
  await ready(page);
  await saveAndOpen(page, info.outputPath("second.html"));
  expect(await fetchCostIn(page)).toBeCloseTo(fetchCost(3), 9);
});

test("index.html opened as a file points to the one-file build", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByRole("alert")).toContainText("watari-offline.html");
});
