// The Messages view: playing, rewinding, forking and writing an exchange.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import {
  clickSpot,
  expectNoSidewaysScroll,
  fragmentOf,
  open,
  ready,
  reportOf,
  scenarioOf,
  view,
} from "./page.ts";

const WALDEN = { view: "rendezvous" };
const at = (moment) => ({ ...WALDEN, show: { moment } });
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const narration = (page) => page.locator(".narration");
const answer = (page) => page.locator(".answer");
const group = (page, name) => page.getByRole("group", { name, exact: true });
const select = (scope, name, option) =>
  scope.getByRole("combobox", { name, exact: true }).selectOption(option);

async function type(scope, name, text) {
  const box = scope.getByRole("textbox", { name, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

test("a preset plays to its end, rewinds and steps", async ({ page }) => {
  await open(page, at(0));
  await expect(narration(page)).toHaveText("Nothing has happened yet.");
  await expect(page.locator('watari-table[name="fields"]')).toHaveCount(0);
  await select(page, "Speed", "16");
  await press(page, "Play");
  await expect(narration(page)).toHaveText("A receives “the answer” and learns that it came from L.");
  await expect(page.locator("watari-scrubber")).toHaveJSProperty("playing", false);
  await press(page, "Step back");
  await expect(narration(page)).toContainText("L matches Q → P");
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await press(page, "Step forward");
  await expect(narration(page)).toContainText("B issues RECEIVE ANY at M");
  await clickSpot(page, "sequence", "event:5");
  expect((await scenarioOf(page)).show.moment).toBe(5);
});

test("the modes are compared, and a selected message shows its layouts", async ({ page }) => {
  await open(page, at(7.5));
  await expect(page.getByRole("row", { name: "Messages between sites 3 8" })).toBeVisible();
  await clickSpot(page, "sites", "message:3");
  await expect(page.getByRole("row", { name: "Source site L L" })).toBeVisible();
  await press(page, "Central controller");
  await expect(answer(page)).toContainText("8 messages between sites with a central controller");
  await select(page, "Exchange", "move-send");
  await expect(answer(page)).toContainText("15 messages");
});

test("a dropped message leaves a process waiting, and the link holds the fork", async ({ page, context }) => {
  await open(page, at(7.4));
  const before = (await reportOf(page)).trace.events.what;
  await page.getByText("Change what happens").click();
  await press(page, "Drop the message");
  await expect(answer(page)).toContainText("A’s RECEIVE Q → P waits for good.");
  expect((await reportOf(page)).trace.events.what).toEqual([...before.slice(0, 7), "dropped"]);

  const other = await context.newPage();
  await other.goto(`./${await fragmentOf(page)}`);
  await expect(narration(other)).toContainText("is dropped");
  await press(other, "Central controller");
  await expect(answer(other)).not.toContainText("for good");
  await press(other, "Distributed");
  await expect(answer(other)).toContainText("for good");
  await press(other, "Remove the last");
  await expect(answer(other)).not.toContainText("for good");
  expect((await scenarioOf(other)).script).toBeNull();
});

test("an operation is added and a site is stopped, and an earlier fork replaces both", async ({ page }) => {
  await open(page, { ...at(1), preset: "lost-send-from-any" });
  await page.getByText("Change what happens").click();
  const form = group(page, "A new operation");
  await select(form, "Process", "B");
  await select(form, "Does", "receive-any");
  await select(form, "Port", "M");
  await press(page, "Add the operation");
  await expect(narration(page)).toContainText("B issues RECEIVE ANY at M");
  await ready(page);
  expect((await reportOf(page)).traffic.deliveries).toBe(1);
  await select(page, "Site", "5 (L)");
  await press(page, "Stop the site");
  await expect(narration(page)).toContainText("L stops");
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await press(page, "Stop the site");
  expect((await scenarioOf(page)).script.forks).toEqual([{ moment: 0, mode: "distributed", stop: "5" }]);
});

test("a preset becomes one's own script, whose errors name the step", async ({ page }) => {
  await open(page, { ...WALDEN, preset: "remote-pair" });
  await page.getByText("Write your own exchange").click();
  await type(group(page, "Process 1"), "Process", "Ann");
  await expect(narration(page)).toContainText("Ann receives the data");
  await type(group(page, "Process 1"), "Ports", "Door");
  await expect.poll(async () => (await reportOf(page)).trace.ports).toEqual(["Door", "Q"]);
  await press(page, "Add a step");
  await select(group(page, "Step 3"), "Does", "unique");
  await group(page, "Step 3").getByText("At tick 0").click();
  await type(group(page, "Step 3"), "After steps", "7");
  await expect(page.getByRole("alert")).toContainText(/^After steps: "7" .* from 1 to 2\./);
  await type(group(page, "Step 3"), "After steps", "2");
  await press(group(page, "Step 1"), "Remove");
  await ready(page);
  const { script, preset } = await scenarioOf(page);
  expect([preset, script.steps[1].after]).toEqual([null, [1]]);
  await expect(answer(page)).toContainText("1 step never started");

  await select(page, "Exchange", "walden");
  await select(page, "Exchange", "script");
  // A link spells a script one way, without its empty fields.
  const linked = (script) => view(page).evaluate((element, script) => element.fragment({ script }), script);
  expect(await linked((await scenarioOf(page)).script)).toBe(await linked(script));
});

test("One job's plan runs over the protocol at its own cost", async ({ page }) => {
  await open(page, { view: "plan" });
  const { plans } = await reportOf(page);
  await page.getByRole("button", { name: "Show the messages" }).first().click();
  await expect(narration(page)).toHaveText("Nothing has happened yet.");
  await page.getByRole("slider", { name: "Moment" }).press("End");
  await expect(narration(page)).toContainText("the job is done");
  expect((await reportOf(page)).traffic.data_cost).toBe(plans[(await scenarioOf(page)).strategy].cost);
  await select(page, "Planned by", "fetch");
  await expect.poll(async () => (await reportOf(page)).traffic.data_cost).toBe(plans.fetch.cost);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`it fits a phone and passes axe, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    const script = { forks: [{ moment: 7, drop: 3 }] };
    await open(page, { ...WALDEN, script, show: { selected: "message:3" } });
    for (const name of ["Change what happens", "Write your own exchange", "Every event", "At tick 4"])
      await view(page).getByText(name).click();
    await expectNoSidewaysScroll(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
