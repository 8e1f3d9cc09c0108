// One job: the race, the explanations and the challenge.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import {
  clickSpot,
  copyLink,
  expectNoSidewaysScroll,
  open,
  picture,
  pixels,
  ready,
  reportOf,
  scenarioOf,
  spot,
} from "./page.ts";
import { button, unfold } from "./steps.ts";
import { unfold as unfoldAll } from "./views.ts";

const answer = (page) => page.locator(".answer");

// On a line of three, with both programs at the far end: going costs 2 + 2, and staying 3 × 2 + 2 × 2.
const SMALL = {
  view: "plan",
  network: "line:3",
  pipeline: { stages: [{ program: { size: 3, at: ["3"] } }, { program: { size: 2, at: ["3"] } }] },
};

test("the race plays, steps, and steps back to the same picture", async ({ page }) => {
  await open(page, { ...SMALL, show: { moment: 0 } });
  await unfold(page, "The numbers behind");
  const total = (name) =>
    page.locator('watari-table[name="standings"] tr', { hasText: name }).locator("strong");
  await button(page, "Step forward").click();
  await expect(total("fetch")).toHaveText("6.00");
  await expect(total("migrate")).toHaveText("2.00");
  await expect(page.locator(".commentary")).toHaveText(
    "Greedy runs stage 1 on host 3: request from host 1 (2.00).",
  );
  const first = await pixels(page, "race");
  await button(page, "Step forward").click();
  await expect(total("fetch")).toHaveText("10.00");
  expect(await pixels(page, "race")).not.toBe(first);
  await button(page, "Step back").click();
  expect(await pixels(page, "race")).toBe(first);

  await button(page, "Play").click();
  await expect(page.locator("watari-scrubber .reading")).toHaveText("finished");
  await expect(total("migrate")).toHaveText("4.00");
  await clickSpot(page, "race", "follow:fetch");
  await expect(answer(page)).toContainText("Fetch costs 10.00, 150.0% more: once it runs stage 1 on host 1");
});

test("a cell of the optimum's table leads to its stage and host", async ({ page }) => {
  await open(page, SMALL);
  await unfold(page, "Why this host?");
  const before = await pixels(page, "choice");
  await clickSpot(page, "table", "cell:2:2");
  expect((await scenarioOf(page)).show).toMatchObject({ moment: 2, selected: "2" });
  await expect(page.locator(".reason")).toContainText(
    "Stage 2 goes to host 3. The optimum is still within reach.",
  );
  // From host 3: the request crosses one link, the program of size 2 another, and the result a third.
  await expect(page.locator('watari-table[name="candidates"] tbody tr').nth(1).locator("th, td")).toHaveText([
    "2",
    "1.00",
    "2.00",
    "0.00",
    "1.00",
    "4.00",
  ]);
  expect(await pixels(page, "choice")).not.toBe(before);
});

test("other jobs can be drawn or hunted for, and a written one comes back", async ({ page }) => {
  await open(page, { view: "plan", pipeline: SMALL.pipeline });
  await button(page, "Find a bad job for greedy").click();
  await expect.poll(async () => (await scenarioOf(page)).pipeline).toBeNull();
  await ready(page);
  const { plans, race } = await reportOf(page);
  const { luckiest } = race.runs.find(({ strategy }) => strategy === "greedy");
  expect(luckiest ?? plans.greedy.cost).toBeGreaterThan(1.01 * plans.optimal.cost);
  await expect(answer(page)).not.toContainText("bad luck alone");
  const { seed } = await scenarioOf(page);
  await button(page, "New random job").click();
  expect((await scenarioOf(page)).seed).not.toBe(seed);
  await button(page, "Back to the written job").click();
  await ready(page);
  const { cost } = (await reportOf(page)).plans.greedy;
  expect((await reportOf(page)).race.job.stages).toHaveLength(2);

  await button(page, "Show the messages").click();
  await expect.poll(async () => (await reportOf(page)).traffic?.data_cost).toBe(cost);
});

test("a challenge and an attempt travel as links", async ({ page, context }) => {
  const follow = async (from, name) => {
    const link = await copyLink(from, button(from.getByRole("group", { name }), "Copy link"));
    const next = await context.newPage();
    await next.goto(link);
    await ready(next);
    return next;
  };
  await open(page, SMALL);
  await button(page, "Beat the optimum").click();
  await button(page, "Play with the future hidden").click();
  await expect(answer(page)).toHaveText("Where should stage 1 of 2 run?");

  const student = await follow(page, "The challenge");
  await expect(student.locator("summary")).toHaveText([
    "The job’s stages, as a table",
    "The numbers behind the figures",
  ]);
  const { x, y } = await spot(student, "chain", "stage:2");
  await student.mouse.move(x, y);
  await expect(picture(student, "chain").locator(".tip")).toContainText("program of size 2 at ?");
  await clickSpot(student, "race", "host:2");
  await expect(answer(student)).toHaveText("Where should stage 2 of 2 run? You have spent 4.00 so far.");
  await student
    .locator('watari-table[name="candidates"]')
    .getByRole("button", { name: "3", exact: true })
    .press("Enter");
  await expect(answer(student)).toContainText("Your plan costs 7.00, 75.0% more");
  await expect(picture(student, "race").locator("canvas")).toBeFocused();

  const teacher = await follow(student, "This attempt");
  await expect(answer(teacher)).toContainText("You beat fetch. You lost to migrate");
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
] as const) {
  test(`everything unfolded fits and is accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    for (const attempt of [null, { hosts: ["2"] }]) {
      await open(page, { view: "plan", job: { stages: 6 }, attempt });
      await unfoldAll(page);
      await expectNoSidewaysScroll(page);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}
