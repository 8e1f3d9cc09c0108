import { expect, test } from "@playwright/test";
import {
  clickSpot,
  expectNoSidewaysScroll,
  holdWork,
  idle,
  open,
  picture,
  ready,
  reportOf,
  scenarioOf,
  spot,
  view,
} from "./page.ts";

const row = (page, name) =>
  page.locator('watari-table[name="costs"] tr', { hasText: new RegExp(`^\\s*${name}`) });

test("the first screen answers the paper's question", async ({ page }) => {
  await open(page);
  await expect(page.locator(".answer")).toContainText("move the job");
  await expect(row(page, "greedy")).toContainText("42.97");
  await expect(row(page, "optimal")).toContainText(/39\.31\s*exact/);
});

test("the slider moves the answer, and a click on a curve sets k or c", async ({ page }) => {
  await open(page);
  await page.getByRole("slider", { name: "Program size k" }).fill("0.5");
  await expect(page.locator(".answer")).toContainText("At k = 0.5, move the data");
  // Until all its points are in, the chart may be laid out anew under the pointer.
  await ready(page);

  const { x, y } = await spot(page, "curves", "at:3");
  await page.mouse.move(x, y);
  await expect(picture(page, "curves").locator(".tip")).toContainText(/k = 3.*fetch\s+100\.00/s);
  await page.mouse.click(x, y);
  await expect(row(page, "fetch")).toContainText("100.00");
  await ready(page);

  await page.getByRole("button", { name: "locality c" }).click();
  await page.getByLabel("Divide by the optimum").check();
  await expect.poll(async () => (await reportOf(page)).over).toBe("c");
  await ready(page);
  await clickSpot(page, "curves", "at:1");
  await ready(page);
  expect(await scenarioOf(page)).toMatchObject({
    locality: 1,
    job: { program: 3 },
    show: { relative: true },
  });
});

test("a host becomes the terminal by pointer, and fails by keyboard", async ({ page }) => {
  await open(page, { network: "paper-b" });
  await clickSpot(page, "load", "host:6");
  await expect(row(page, "greedy")).toContainText("39.51");

  await page.getByRole("button", { name: "fails a host" }).click();
  await picture(page, "load").locator("canvas").focus();
  for (let host = 1; host <= 6; host++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(row(page, "greedy")).toContainText("57.92");
});

test("the address holds the state, and gives the same numbers in another browser", async ({
  page,
  browser,
}) => {
  await open(page);
  await page.getByRole("combobox", { name: "Network" }).selectOption("abilene");
  await page.getByLabel("Program size k, typed").fill("1.7");
  await page.keyboard.press("Enter");
  await ready(page);
  const fragment = await view(page).evaluate((element) => element.fragment());
  await expect.poll(() => new URL(page.url()).hash).toBe(fragment);

  const other = await browser.newPage();
  await other.goto(page.url());
  await ready(other);
  expect(await reportOf(other)).toEqual(await reportOf(page));
  expect((await reportOf(other)).job.program).toBe(1.7);
  await other.close();
});

test("a bad scenario or a damaged link is explained, and the last result stays", async ({ page }) => {
  await open(page);
  await page.getByText("Job, hosts and precision").click();
  await page.getByLabel("Stages", { exact: true }).fill("2000");
  await page.keyboard.press("Enter");
  await ready(page, "error");
  await expect(page.getByRole("alert")).toContainText(/^Stages: .*from 1 to 1,000/);
  await expect(row(page, "greedy")).toContainText("42.97");
  await page.getByRole("button", { name: "Undo" }).click();
  await ready(page);

  await view(page).evaluate(async (element) => {
    location.hash = (await element.fragment()).slice(0, -5);
  });
  await expect(page.getByRole("alert")).toContainText(/link.*cut short.*Copy the whole link/s);
  await expect(row(page, "greedy")).toContainText("42.97");
});

test("long work shows a draft and progress, and can be stopped", async ({ page }) => {
  await open(page);
  const allow = await holdWork(page);
  await view(page).evaluate((element) => element.open('{"network": "random:300", "precision": 0.00001}'));
  await expect(row(page, "optimal")).toContainText("±");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Stopped")).toBeVisible();
  await allow(Number.POSITIVE_INFINITY);
  await page.getByRole("combobox", { name: "Network" }).selectOption("paper-a");
  await view(page).evaluate((element) => element.open("{}"));
  await ready(page);
  await expect(row(page, "greedy")).toContainText("42.97");
});

test("if a worker dies, the scenario is kept and runs again", async ({ page }) => {
  await open(page, { network: "paper-d" });
  const doom = () => {
    self.postMessage = () => {
      throw new RangeError("out of memory");
    };
  };
  // One that was left with a stale draft may end meanwhile.
  const doomed = await Promise.allSettled(page.workers().map((worker) => worker.evaluate(doom)));
  await page.getByRole("slider", { name: "Program size k" }).fill("2");
  await expect(page.getByRole("alert")).toContainText("Your scenario is intact");
  // Each try may meet another of them.
  for (const _ of doomed) {
    await page.getByRole("button", { name: "Try again" }).click();
    await idle(page);
    if ((await view(page).getAttribute("state")) === "ready") break;
  }
  await ready(page);
  expect(await reportOf(page)).toMatchObject({ job: { program: 2 } });
  expect((await scenarioOf(page)).network).toBe("paper-d");
});

test("Failures ranks the hosts and says where the load goes", async ({ page }) => {
  await open(page, { network: "paper-b", terminals: ["6"] });
  await page.getByRole("button", { name: "Failures" }).click();
  await ready(page);
  await expect(page.locator(".answer")).toContainText(/most costly failure is host 6: \+46\.6.*host [357]/);
  await clickSpot(page, "ranking", "host:1");
  await expect(page.locator(".answer")).toContainText("losing host 1");
  await expect(page.locator('watari-table[name="failures"] tbody tr')).toHaveCount(8);
});

test("The paper shows printed values beside ours, and each figure opens in Compare", async ({ page }) => {
  await open(page, { view: "paper" });
  await expect(page.locator(".answer")).toContainText("128 of the 132");
  await expect(page.locator('watari-table[name="table-3"] strong')).toHaveText([
    "7.19",
    "7.19",
    "6.39",
    "6.39",
  ]);
  await expect(page.locator(".claims .bad")).toHaveCount(3);
  await expect(page.locator("watari-picture")).toHaveCount(23);
  await page.getByRole("button", { name: "Open in Compare: Figure 6, 3 data items" }).click();
  await expect(picture(page, "curves")).toBeVisible();
  expect(await scenarioOf(page)).toMatchObject({
    network: "grid:2x7",
    job: { data: [1, 1, 1] },
    sweep: { over: "c" },
  });
});

for (const name of ["cost", "failures", "paper"]) {
  test(`${name} fits a 360 px screen`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await open(page, { view: name, network: "abilene" });
    await expectNoSidewaysScroll(page);
  });
}
