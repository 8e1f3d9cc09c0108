// Compare, Failures and Messages with a written job.

import { expect, test } from "@playwright/test";
import { open, ready, scenarioOf, view } from "./page.ts";

// Masking runs only on a, for $4. Joining on b costs $1, plus $2 for its input and $1 for the result.
const join = {
  view: "sweep",
  units: { size: "GB", cost: "$" },
  network: { hosts: [{ id: "a" }, { id: "b" }], links: [{ from: "a", to: "b", length: 0.1 }] },
  prices: { cpu: { a: 1, b: 0.1 } },
  pipeline: {
    result: 10,
    items: { clicks: { size: 50, at: ["b"] }, orders: { size: 30, at: ["a"] } },
    stages: [
      { name: "mask", inputs: [], data: ["orders"], work: { cpu: 4 }, on: ["a"] },
      { name: "join", inputs: [{ from: "mask", size: 20 }], data: ["clicks"], work: { cpu: 10 } },
    ],
  },
};

test("a written job is compared, resized, set aside and brought back", async ({ page }) => {
  const answer = page.locator(".answer").first();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await open(page, join);
  await expect(answer).toContainText("The cheapest plan costs $8.00");
  await expect(page.getByLabel("Program size k")).toHaveCount(0);

  // Clicks stays on the slider though orders is now the larger.
  await page.getByLabel("Size of clicks (GB), typed").fill("10");
  await page.keyboard.press("Enter");
  await expect(answer).toContainText("single host’s $15.00");
  await expect(page.getByLabel("Size of clicks (GB), typed")).toHaveValue("10");
  await page.getByRole("combobox", { name: "Against the size of" }).selectOption("orders");
  await expect(page.getByLabel("Size of orders (GB), typed")).toHaveValue("30");

  await press("Show random jobs");
  await expect(answer).toContainText("At k = 1");
  await press("Back to the written job");
  await expect(answer).toContainText("single host’s $15.00");
  expect((await scenarioOf(page)).view).toBe("sweep");

  await view(page).getByText("Failures", { exact: true }).click();
  await expect(answer).toHaveText("The job cannot run without a: “mask” can run nowhere else.");
  await open(page, { ...join, view: "rendezvous" });
  await ready(page);
  await expect(page.getByLabel("Planned by").locator("option")).toHaveText([
    "migrate",
    "fetch",
    "greedy",
    "optimal",
  ]);
});
