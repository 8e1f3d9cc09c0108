import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import {
  clickSpot,
  drop,
  expectNoSidewaysScroll,
  fragmentOf,
  open,
  ready,
  reportOf,
  scenarioOf,
  spot,
} from "./page.ts";
import { unfold } from "./views.ts";

const HAND_CHECK = { view: "memory", preset: "hand-check" };
const groups = async (page) => (await reportOf(page)).decisions.map((decision) => decision.group);

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
  await ready(page);
}

test("dragging the ratio threshold past a job changes its decision, and the link keeps it", async ({
  page,
}) => {
  await open(page, HAND_CHECK);
  expect(await groups(page)).toEqual(["pooled", "local"]);
  const [line, job] = [
    await spot(page, "decisions", "threshold:ratio"),
    await spot(page, "decisions", "job:1"),
  ];
  await drag(page, line, { x: job.x + 15, y: line.y });
  expect(await groups(page)).toEqual(["local", "local"]);
  await expect(page.locator(".answer")).toContainText(
    "pools 0 of 2 synthetic jobs. Mean turnaround is 150 s",
  );

  const { ratio } = (await scenarioOf(page)).rule;
  const fragment = await fragmentOf(page);
  await page.goto("about:blank");
  await page.goto(`./${fragment}`);
  await ready(page);
  await expect(page.getByLabel("Ratio threshold, typed")).toHaveValue(String(ratio));
  await page.getByRole("button", { name: "Use 0.8" }).click();
  await expect.poll(() => groups(page)).toEqual(["pooled", "local"]);
});

test("dragging the access threshold onto a job brings in claim 5", async ({ page }) => {
  await open(page, HAND_CHECK);
  const [line, job] = [
    await spot(page, "decisions", "threshold:access"),
    await spot(page, "decisions", "job:2"),
  ];
  await drag(page, line, { x: line.x, y: job.y + 10 });
  await clickSpot(page, "decisions", "job:2");
  await expect(page.getByText("B: pooled. Claims 3 and 5. Its ratio 0.667 is below 0.95")).toBeVisible();
});

test("the keyboard moves a threshold and steps the timeline from event to event", async ({ page }) => {
  await open(page, HAND_CHECK);
  await page.getByRole("combobox", { name: "Policy" }).selectOption("local-only");
  await expect(page.locator(".narration")).toContainText(
    "At 100 s under local-only: 1 job running (0 pooled), 0 waiting, 1 done",
  );
  await page.getByRole("slider", { name: "Moment" }).press("ArrowLeft");
  await expect(page.locator(".narration")).toContainText(
    "At 0 s under local-only: 1 job running (0 pooled), 1 waiting",
  );
  await page.getByRole("slider", { name: "Ratio threshold" }).press("Home");
  await expect.poll(() => groups(page)).toEqual(["pooled", "pooled"]);
});

test("a dropped table becomes the jobs, and a bad row is named and loses nothing", async ({ page }) => {
  await open(page, { view: "memory" });
  await drop(page, "jobs.csv", "Job;Memory;Local time (ms);Pooled time\n<b>a</b>;64;2850;3\nb;64;2849;3\n");
  await expect.poll(() => groups(page)).toEqual(["pooled", "local"]);
  await expect(page.getByText("Converted local_time to seconds.")).toBeVisible();

  await drop(page, "jobs.csv", "memory,local_time,pooled_time\n1,2,3\n1,slow,3\n");
  await expect(page.getByRole("alert")).toContainText('line 3, local_time: "slow" is not a number');
  expect(await groups(page)).toEqual(["pooled", "local"]);
  await page.locator("watari-workload textarea").fill("memory,local_time,pooled_time\n1,2,3\n");
  await page.getByRole("button", { name: "Use these jobs" }).click();
  await expect.poll(() => groups(page)).toEqual(["local"]);

  const jobs = page.getByRole("combobox", { name: "Jobs" });
  await jobs.selectOption("hand-check");
  await expect.poll(() => groups(page)).toEqual(["pooled", "local"]);
  await jobs.selectOption("Your jobs");
  await expect.poll(() => groups(page)).toEqual(["local"]);
});

test("the settings reach the rule and the cluster", async ({ page }) => {
  await open(page, HAND_CHECK);
  await page.getByText("The rule: what is claimed").click();
  await page.getByLabel("Times already known").uncheck();
  await expect.poll(async () => (await reportOf(page)).policies.claimed.trials).toBe(2);
  await page.getByText("The cluster", { exact: true }).click();
  await page.getByLabel("GB a node").fill("20");
  await page.getByLabel("GB a node").blur();
  await expect(page.locator(".answer")).toContainText("No job fits");
});

test("at 360 px in the dark, with everything unfolded, nothing overflows or fails axe", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, { view: "memory", preset: "groups" });
  await page.getByRole("button", { name: "Use your own times" }).click();
  await unfold(page);
  await expect(page.getByRole("table", { name: "The schedule under claimed" })).toBeVisible();
  await expectNoSidewaysScroll(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
