// One job, where it is a graph.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { clickSpot, expectNoSidewaysScroll, open, picture, ready, scenarioOf, spot } from "./page.ts";
import { button, unfold, visit } from "./steps.ts";

// The cheapest plan counts at the terminal, and masks and joins at the far end of the line.
const JOIN = {
  view: "plan",
  network: "line:3",
  title: "Orders <b>and</b> clicks",
  units: { size: "GB", cost: "$" },
  prices: { cpu: { 2: 0.25, 3: 0.5 } },
  pipeline: {
    result: 10,
    stages: [
      { name: "mask: EU", inputs: [], data: [{ size: 2000, at: ["3"] }], work: { cpu: 40 } },
      { name: "count", inputs: [], data: [{ size: 800, at: ["1"] }] },
      {
        name: "join",
        inputs: [
          { from: "mask: EU", size: 600 },
          { from: "count", size: 100 },
        ],
      },
    ],
  },
};

/** One stage fans out to the rest, which are of 30 kinds. */
const fan = (count) => ({
  view: "plan",
  pipeline: {
    stages: Array.from({ length: count }, (_, i) => ({
      name: `task ${i}`,
      kind: i ? `kind ${i % 30}` : "split",
      inputs: i ? [{ from: "task 0" }] : [],
      data: [{ size: 5, at: [String(1 + (i % 8))] }],
    })),
  },
});

const answer = (page) => page.locator(".answer");

test("a graph leads with its cheapest plan and its figure alone", async ({ page }) => {
  await open(page, JOIN);
  await expect(page.locator("watari-plan h2")).toHaveText(JOIN.title);
  await expect(answer(page)).toContainText("The cheapest plan costs $240.00, and no plan costs less");
  await expect(page.locator("watari-plan watari-picture")).toHaveCount(1);
  const { x, y } = await spot(page, "graph", "why:join");
  await page.mouse.move(x, y);
  await expect(picture(page, "graph").locator(".tip")).toContainText("join on 3");
  await clickSpot(page, "graph", "listed:3");
  expect((await scenarioOf(page)).show.selected).toBe("3");
  await page.getByRole("combobox", { name: "Plan" }).selectOption("fetch");
  await expect(answer(page)).toContainText("Fetch costs");
  await unfold(page, "The bill");
  await expect(page.locator('watari-table[name="transfers"]')).toContainText("computing: 40 cpu");
});

test("Why this host? asks the engine only while it is open", async ({ page }) => {
  await open(page, JOIN);
  await clickSpot(page, "graph", "why:mask: EU");
  await expect(page.locator(".reason")).toContainText('runs "mask: EU" on host 3. The only other host');
  await visit(page, "Stage after");
  expect((await scenarioOf(page)).why).toBe("count");
  await expect(page.locator('watari-table[name="candidates"] tbody tr')).toHaveCount(3);
  await unfold(page, "Why this host?");
  await ready(page);
  expect((await scenarioOf(page)).why).toBeNull();
  await expect(page.locator(".reason")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(page.locator(".reason")).toContainText('"count"');
});

test("a challenge on a graph offers only the hosts that are allowed", async ({ page }) => {
  await open(page, JOIN);
  await page.getByRole("button", { name: "Beat the optimum" }).click();
  await visit(page, "Play with the future shown");
  await clickSpot(page, "race", "barred:1");
  await expect(answer(page)).toHaveText('Where should "mask: EU" run? It is stage 1 of 3.');
  for (const host of ["3", "1", "3"]) {
    await clickSpot(page, "race", `host:${host}`);
    await ready(page);
  }
  await expect(answer(page)).toContainText("Your plan matches the optimum.");
});

test("a challenge's table starts at its first page for each stage", async ({ page }) => {
  await open(page, { view: "plan", network: "ring:12", job: { stages: 3 }, attempt: {} });
  const table = page.locator('watari-table[name="candidates"]');
  await button(table, "Next").click();
  await table.locator("tbody button").first().click();
  await expect(answer(page)).toContainText("stage 2 of 3");
  await expect(table.locator(".pager")).toContainText("1–8 of 12");
});

test("a race of hundreds of stages plays to its end", async ({ page }) => {
  await open(page, fan(300));
  await unfold(page, "Race the strategies");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await button(page, "Step forward").click();
  await expect(page.locator("watari-scrubber .reading")).toContainText("of 300");
  await button(page, "Play").click();
  await expect(page.locator("watari-scrubber .reading")).toHaveText("finished");
});

test("the graph grows taller on a phone, and all of the view fits", async ({ page }) => {
  await open(page, fan(60));
  const height = async () => (await picture(page, "graph").boundingBox()).height;
  const wide = await height();
  await page.setViewportSize({ width: 360, height: 800 });
  await expect.poll(height).toBeGreaterThan(1.5 * wide);
  for (const name of ["Why this host?", "The bill", "Race the strategies"]) await unfold(page, name);
  await ready(page);
  await expectNoSidewaysScroll(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
