// Changing network and view in odd orders never leaves the reader stuck, and loses no work.

import { expect, test } from "@playwright/test";
import { drop, open, ready, scenarioOf, view } from "./page.ts";
import { choose, type, visit } from "./steps.ts";

test("a written job waits while another network is in use", async ({ page }) => {
  await open(page, { view: "plan", pipeline: { stages: [{ program: { at: ["7"] } }] } });
  const { pipeline } = await scenarioOf(page);
  for (const [name, expected] of [
    ["abilene", null],
    ["paper-a", pipeline],
  ]) {
    await visit(page, "Compare");
    await choose(page, "Network", name);
    await visit(page, "One job");
    expect((await scenarioOf(page)).pipeline).toEqual(expected);
  }
});

test("a refused value bars no view", async ({ page }) => {
  await open(page, { network: "ring:8" });
  await page.getByText("Job, hosts and precision").click();
  await type(page.getByLabel("Terminals"), "nowhere");
  await ready(page, "error");
  await visit(page, "Memory");
  await visit(page, "Compare");
  expect(await scenarioOf(page)).toMatchObject({ view: "cost", network: "ring:8", terminals: null });
});

test("an import drops the old locality, and its hosts can be typed by name", async ({ page }) => {
  await open(page, { locality: 2 });
  const gml = 'graph [ node [ id 0 label "Oslo" ] node [ id 1 label "Bergen" ] edge [ source 0 target 1 ] ]';
  await drop(page, "two.gml", gml);
  await expect.poll(async () => (await scenarioOf(page)).locality).toBe("uniform");
  await ready(page);
  await page.getByText("Job, hosts and precision").click();
  await type(page.getByLabel("Terminals"), "bergen");
  await expect(page.getByLabel("Terminals")).toHaveValue("Bergen");
  expect((await scenarioOf(page)).terminals).toEqual(["1"]);
  await visit(page, "Undo");
  await visit(page, "Undo");
  expect((await scenarioOf(page)).locality).toBe(2);
});

test("a scenario too large for the address says so", async ({ page }) => {
  await open(page);
  const warning = page.getByText("too large for a link");
  await expect(warning).toBeHidden();
  await view(page).evaluate((element) => {
    const job = (_, index) => ({
      name: `job ${index}`.padEnd(40, "."),
      memory: 1,
      local_time: 1,
      pooled_time: 2,
    });
    return element.open({ view: "memory", jobs: Array.from({ length: 100_000 }, job) });
  });
  await expect(warning).toBeVisible();
  await view(page).evaluate((element) => element.open({}));
  await expect(warning).toBeHidden();
});
