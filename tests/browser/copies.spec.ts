import { expect, test } from "@playwright/test";
import { open, view } from "./page.ts";
import { reload } from "./steps.ts";
import { expectAccessible } from "./views.ts";

// The scan stays with its data, where it costs $108 more than in Frankfurt. Sending the data costs $640.
const JOB = {
  view: "plan",
  units: { size: "GB", cost: "$" },
  network: {
    hosts: [{ id: "Iowa" }, { id: "Frankfurt" }],
    links: [{ from: "Iowa", to: "Frankfurt", length: 0.08 }],
  },
  terminals: ["Frankfurt"],
  pipeline: {
    result: 1350,
    items: { clicks: { size: 8000, at: ["Iowa"] } },
    stages: [{ name: "scan", inputs: [], data: ["clicks"] }],
  },
};

const tab = (page) => view(page).getByRole("navigation").getByRole("button", { name: "Copies" });

test("a copy is advised, and added once by a double click", async ({ page }) => {
  await open(page, JOB);
  await tab(page).click();
  const answer = view(page).locator(".answer");
  const advice = /Copy "clicks" to Frankfurt for \$640.00: it saves \$108.00 a run and pays back in 6 runs/;
  await expect(answer).toContainText(advice);
  await expect(answer).toContainText("Storage is not counted");
  await expectAccessible(page);

  await view(page).getByRole("button", { name: "Add this copy" }).dblclick();
  await expect(answer).toContainText("No further copy lowers");
  await reload(page);
  await expect(answer).toContainText("No further copy lowers");
  const at = await view(page).evaluate((element) => element.scenario.pipeline.items.clicks.at);
  expect(at).toEqual(["Iowa", "Frankfurt"]);
});

test("the tab is there only for a job with named items, in use or waiting", async ({ page }) => {
  await open(page, {});
  await expect(tab(page)).toHaveCount(0);
  await open(page, JOB);
  await view(page).getByRole("navigation").getByRole("button", { name: "Memory" }).click();
  await tab(page).click();
  await expect(view(page).locator(".answer")).toContainText("pays back in 6 runs");
});
