// The cards on the first screen: each is a scenario, and what it tells the reader to try comes true.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { clickSpot, expectNoSidewaysScroll, open, ready, reportOf, scenarioOf } from "./page.ts";
import { unfold } from "./steps.ts";
import { expectAccessible } from "./views.ts";

const read = (name) => JSON.parse(readFileSync(`www/examples/${name}.json`, "utf8"));
const cards = (page) => page.getByRole("navigation", { name: "Examples" }).getByRole("link");
const tab = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("button", { name });
const run = (page, scenario) => page.evaluate((value) => Watari.run(value), scenario);
const best = async (page) => (await reportOf(page)).plans.optimal;
const hostOf = async (page, stage) => (await best(page)).hosts[stage];

async function openCard(page, name) {
  const { title } = read(name);
  await cards(page)
    .filter({ hasText: title.split(" (")[0] })
    .click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await ready(page);
}

async function start(page, name) {
  await open(page);
  await openCard(page, name);
}

for (const card of read("cards"))
  test(`${card.name} opens on a phone, says what to try, and exports as illustrative`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await start(page, card.name);
    await expect(page.locator(".guide:visible")).toContainText(card.try);
    await expect(page.locator(".guide:visible")).toBeInViewport();
    expect((await reportOf(page)).plans).toEqual((await run(page, read(card.name))).plans);
    await expectNoSidewaysScroll(page);
    for (const name of ["One job", "Compare"]) {
      await tab(page, name).click();
      await ready(page);
      const saved = page.waitForEvent("download");
      await page
        .getByRole("button", { name: /^Save as SVG/ })
        .first()
        .click();
      expect(readFileSync(await (await saved).path(), "utf8")).toContain("illustrative");
    }
  });

test("the join leaves the EU for Iowa, at less than half the cost", async ({ page }) => {
  await start(page, "join");
  const kept = await best(page);
  // 1,800 GB of sums and 400 GB of orders go to Belgium, and 60 GB on to Japan.
  expect(kept.hosts).toEqual(["aws:eu-central-1", "gcp:us-central1", "gcp:europe-west1", "azure:japaneast"]);
  expect(kept.cost).toBeCloseTo(1800 * 0.08 + 400 * 0.09 + 60 * 0.12 + 15 + 32 + 27 + 3);
  await unfold(page, "Write your own job");
  await page.locator("watari-job .list").getByRole("button", { name: /^join/ }).click();
  await page.getByRole("button", { name: "Anywhere", exact: true }).click();
  await expect.poll(() => hostOf(page, 2)).toBe("gcp:us-central1");
  await expect(page.locator(".guide:visible")).toHaveCount(1);
});

test("a guide goes once the job is changed in another way than it says", async ({ page }) => {
  await start(page, "join");
  await tab(page, "Copies").click();
  await expect(page.locator(".guide:visible")).toHaveCount(1);
  await page.getByRole("button", { name: "Add this copy" }).click();
  await expect(page.locator(".guide:visible")).toHaveCount(0);
});

test("a cheaper GPU draws detection from the edge to the cloud", async ({ page }) => {
  await start(page, "video");
  expect((await best(page)).hosts).toEqual([
    "Gate camera",
    "Yard camera",
    "Dock camera",
    "Edge box",
    "Cloud",
  ]);
  await unfold(page, "Write your own job");
  await page
    .locator("watari-job")
    .getByText(/^Prices/)
    .first()
    .click();
  await page.getByLabel("gpu price on Cloud").fill("0.2");
  await page.keyboard.press("Enter");
  await expect.poll(() => hostOf(page, 3)).toBe("Cloud");
  await expect(page.locator(".guide:visible")).toHaveCount(1);
});

test("maps run beside their blocks, and only the server with a lone copy is badly missed", async ({
  page,
}) => {
  await start(page, "mapreduce");
  const { hosts, cost } = await best(page);
  const blocks = Object.values(read("mapreduce").pipeline.items);
  for (const [map, { at }] of blocks.entries()) expect(at).toContain(hosts[map]);
  expect(blocks.map(({ at }) => at).filter((at) => at.length !== 2)).toEqual([["B3"]]);
  await tab(page, "Failures").click();
  await ready(page);
  const rises = (await reportOf(page)).failures.map((row) => [
    row.host,
    row.impacts.optimal.cost.mean / cost,
  ]);
  expect(rises.filter(([, rise]) => rise >= 4 / 3)).toEqual([["B3", expect.closeTo(6, 0)]]);
});

test("a larger reference draws every stage to it", async ({ page }) => {
  await start(page, "genome");
  expect((await best(page)).hosts.slice(0, 3)).toEqual(["aws:af-south-1", "aws:sa-east-1", "aws:us-east-1"]);
  await tab(page, "Compare").click();
  await ready(page);
  const beyond = (await reportOf(page)).points.filter(({ at }) => at >= 3000);
  expect(beyond.length).toBeGreaterThan(1);
  for (const { costs } of beyond) expect(costs.optimal.mean).toBeCloseTo(beyond[0].costs.optimal.mean);
  await page.getByRole("slider", { name: /Size of reference/ }).fill("3000");
  await tab(page, "One job").click();
  await ready(page);
  expect(new Set((await best(page)).hosts)).toEqual(new Set(["aws:us-east-1"]));
  await expect(page.locator(".guide:visible")).toHaveCount(1);
});

test("crossing the ARPANET early beats greedy", async ({ page }) => {
  await start(page, "arpanet");
  const { greedy, optimal } = (await reportOf(page)).plans;
  expect(greedy.cost / optimal.cost).toBeGreaterThan(1.6);
  expect([optimal, greedy].map(({ hosts }) => hosts.indexOf("mit"))).toEqual([1, 2]);
  await page.getByRole("button", { name: "Beat the optimum" }).click();
  await page.getByRole("button", { name: "Play with the future shown" }).click();
  for (const [placed, host] of optimal.hosts.entries()) {
    await expect.poll(async () => (await scenarioOf(page)).attempt?.hosts?.length ?? 0).toBe(placed);
    await ready(page);
    await clickSpot(page, "race", `host:${host}`);
  }
  await expect.poll(async () => (await scenarioOf(page)).attempt.hosts).toEqual(optimal.hosts);
});

test("a card keeps the reader's work, and Undo takes it back", async ({ page }) => {
  const pipeline = { stages: [{ program: { size: 7, at: ["3"] } }] };
  await open(page, { network: "ring:5", terminals: ["2"], pipeline });
  const before = await scenarioOf(page);
  await openCard(page, "video");
  const kept = (await scenarioOf(page)).aside.map(({ work }) => work);
  expect(kept.map((work) => work.pipeline?.stages[0].program.size)).toContain(7);
  expect(kept.find(({ network }) => network === "ring:5").terminals).toEqual(["2"]);
  await page.getByRole("button", { name: "Undo" }).click();
  await ready(page);
  expect(await scenarioOf(page)).toEqual(before);
  await expect(page.locator(".guide:visible")).toHaveCount(0);
});

test("going from card to card sets nothing aside", async ({ page }) => {
  await open(page);
  for (const { name } of read("cards")) await openCard(page, name);
  expect((await scenarioOf(page)).aside).toEqual([]);
});

test("the first screen names the paper and has the cards; an embed has none", async ({ page }) => {
  await open(page);
  await expect(page.locator(".intro")).toContainText(/1979.*terminal.*size k/);
  await expect(cards(page)).toHaveCount(5);
  await expect(cards(page).locator("svg:visible")).toHaveCount(5);
  await expectAccessible(page);
  await page.goto(`embed.html${await cards(page).first().getAttribute("href")}`);
  await ready(page);
  await expect(page.getByRole("heading", { name: read("join").title })).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
});
