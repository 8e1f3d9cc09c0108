import { expect, test } from "@playwright/test";
import { drop, expectNoSidewaysScroll, open, ready, reportOf, scenarioOf } from "./page.ts";

const GB = 1e9;
const task = (id, parents, inputFiles, outputFiles) => ({ id, name: id, parents, inputFiles, outputFiles });
const WORKFLOW = JSON.stringify({
  name: "Sky survey",
  schemaVersion: "1.5",
  runtimeSystem: { name: "make", version: "4" },
  workflow: {
    specification: {
      tasks: [
        task("warp_ID01", [], ["north"], ["a"]),
        task("warp_ID02", [], ["south"], ["b"]),
        task("stack_ID03", ["warp_ID01", "warp_ID02"], ["a", "b"], ["sky"]),
      ],
      files: Object.entries({ north: 2, south: 30, a: 1, b: 1, sky: 1 }).map(([id, size]) => ({
        id,
        sizeInBytes: size * GB,
      })),
    },
    execution: {
      tasks: Object.entries({ warp_ID01: 3600, warp_ID02: 3600, stack_ID03: 7200 }).map(
        ([id, runtimeInSeconds]) => ({ id, runtimeInSeconds }),
      ),
    },
  },
});

const preview = (page) => page.getByRole("region", { name: /^Import / });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const stagesOf = async (page) => (await scenarioOf(page)).pipeline?.stages.map((stage) => stage.name);

test("an imported job's card leads to its editor", async ({ page }) => {
  await open(page, { view: "plan", network: "line:2" });
  await drop(page, "survey.json", WORKFLOW);
  await expect.poll(() => stagesOf(page)).toHaveLength(3);
  await ready(page);
  await button(page, "Edit the job").click();
  await expect(page.getByRole("group", { name: "Part of the job" })).toBeInViewport();
});

test("a dropped workflow gets its proven plan, on the network and prices in hand", async ({ page }) => {
  const prices = { cpu: { 1: 10, 2: 1 } };
  await open(page, { view: "plan", network: "line:2", prices, pipeline: { stages: [{ work: { cpu: 1 } }] } });
  await drop(page, "survey.json", WORKFLOW);
  await expect(page.locator(".imported")).toContainText(
    "3 stages, 2 inputs and 2 items, read as WfFormat 1.5",
  );
  await expect.poll(async () => (await reportOf(page)).plans?.optimal.cost).toBe(17);
  await ready(page);
  // The large file stays at the terminal (10 + 1); the other warp (2 + 1) and the stack (2 + 1) move.
  expect((await reportOf(page)).plans.optimal.bound).toBeCloseTo(17, 4);
  expect(await scenarioOf(page)).toMatchObject({ title: "Sky survey", network: "line:2" });
  await button(page, "Undo").click();
  await expect.poll(async () => (await stagesOf(page)).length).toBe(1);
  await expect(page.locator(".imported")).toHaveCount(0);
});

test("a workflow opens from any view, and a broken one changes nothing", async ({ page }) => {
  await open(page, { view: "memory" });
  await drop(page, "survey.json", WORKFLOW.slice(0, -9));
  await expect(preview(page)).toContainText("the JSON breaks");
  await expect(button(page, "Use this job")).toBeDisabled();
  expect((await scenarioOf(page)).view).toBe("memory");
  await drop(page, "survey.json", WORKFLOW);
  await expect.poll(() => stagesOf(page)).toEqual(["warp_ID01", "warp_ID02", "stack_ID03"]);
  expect((await scenarioOf(page)).view).toBe("plan");
});

test("a table of sizes is offered as a job, and may be read as a network", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page);
  await drop(page, "join.csv", "from,to,size\nmask,join,600\ncount,join,900\n");
  await expect(preview(page).getByRole("columnheader")).toHaveText(["Line", "From", "To", "Size"]);
  await button(page, "Read as a network").click();
  await expect(preview(page)).toContainText("3 hosts and 2 links");
  await button(page, "Read as a job").click();
  await expect(preview(page)).toContainText("3 stages and 2 inputs");
  await expectNoSidewaysScroll(page);
  await button(page, "Use this job").click();
  await expect.poll(() => stagesOf(page)).toEqual(["mask", "join", "count"]);
  expect((await scenarioOf(page)).network).toBe("paper-a");
});

test("a graph whose links never lead back waits to be confirmed as a job", async ({ page }) => {
  await open(page);
  await drop(page, "dag.dot", 'digraph { 0 [label="all"] 1 [label="sort"] 2 [label="sort"] 1 -> 0 2 -> 0 }');
  await button(page, "Use this job").click();
  await expect.poll(() => stagesOf(page)).toEqual(["all", "sort 1", "sort 2"]);
});
