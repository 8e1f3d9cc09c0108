// What forms take, and how they refuse.

import { expect, test } from "@playwright/test";
import { open, ready, scenarioOf, view } from "./page.ts";
import { button, type, unfold, visit } from "./steps.ts";
import { unfold as unfoldAll } from "./views.ts";

const box = (scope, name) => scope.getByLabel(name, { exact: true });
const group = (page, name) => page.getByRole("group", { name, exact: true });
const alert = (page) => page.getByRole("alert");

/** Key by key, since that is when a browser's number box drops a comma. */
async function press(target, text) {
  await target.clear();
  await target.pressSequentially(text);
  await target.press("Enter");
}

const EXCHANGE = {
  view: "rendezvous",
  script: {
    processes: [
      { name: "Ann", site: "1", ports: ["front door"] },
      { name: "Bo", site: "2", ports: ["Q"] },
    ],
    steps: [
      { by: "Ann", do: "unique", port: "U" },
      { by: "Ann", do: "send", port: "U", to: "Q", after: [1] },
      { by: "Bo", do: "receive", port: "Q", from: "U", after: [1] },
      { by: "Bo", do: "send", port: "Q", to: "front door" },
    ],
    forks: [{ moment: 1, add: { by: "Ann", do: "receive", port: "front door", from: "Q" } }],
  },
};

for (const scenario of [
  { network: "grid:2x2" },
  { view: "memory", cluster: { contention: true } },
  EXCHANGE,
]) {
  test(`${scenario.view ?? "cost"}: every number box refuses by its own label, and says what to type`, async ({
    page,
  }) => {
    test.slow();
    await open(page, scenario);
    await unfoldAll(page);
    const before = await scenarioOf(page);
    await expect(page.locator('input[type="number"]')).toHaveCount(0);
    const boxes = await page.locator('input[inputmode="decimal"]').all();
    expect(boxes.length).toBeGreaterThan(6);
    for (const target of boxes) {
      const label = await target.evaluate(
        (input) => input.closest("label, .slider").querySelector("span").textContent,
      );
      await type(target, "x");
      await expect(alert(page)).toContainText(`${label}: "x" is not a number. Type a`);
      await expect(alert(page)).toBeInViewport();
      await expect(target).toHaveValue("x");
    }
    expect(await scenarioOf(page)).toEqual(before);
  });
}

test("a comma is a decimal mark in a number, and parts a list", async ({ page }) => {
  await open(page);
  await unfold(page, "Job, hosts and precision");
  await press(box(page, "Program size k, typed"), "1,5");
  await press(box(page, "Request size"), "0,5");
  await press(box(page, "Data sizes"), "1,5");
  await press(box(page, "Stages"), "1,5");
  await expect(alert(page)).toHaveText(
    'Stages: "1,5" is not a whole number. Type a whole number from 1 to 1,000.',
  );
  expect((await scenarioOf(page)).job).toEqual({ stages: 10, program: 1.5, request: 0.5, data: [1, 5] });
  await press(box(page, "Stages"), "2");
  await expect(alert(page)).toHaveCount(0);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"]) await box(page, "Stages").press(key);
  await expect(box(page, "Stages")).toHaveValue("3");
  expect((await scenarioOf(page)).job.stages).toBe(3);
});

test("hosts are parted by commas or spaces, even with spaces in their names", async ({ page }) => {
  const hosts = ["Kansas City", "Denver", "Washington, DC", "Kansas"].map((label, id) => ({
    id: `h${id}`,
    label,
  }));
  const links = [1, 2, 3].map((to) => ({ from: "h0", to: `h${to}` }));
  await open(page, { network: { hosts, links } });
  await unfold(page, "Job, hosts and precision");
  await type(box(page, "Terminals"), "kansas city Washington, DC h1,Kansas");
  await ready(page);
  expect((await scenarioOf(page)).terminals).toEqual(["h0", "h2", "h1", "h3"]);
  await type(box(page, "Failed hosts"), "Denver Paris");
  await expect(alert(page)).toContainText('Failed hosts: there is no host "Paris"');
});

test("the last strategy stays ticked, and the reason is given", async ({ page }) => {
  await open(page, { strategies: ["fetch"] });
  await unfold(page, "Job, hosts and precision");
  await page.getByRole("checkbox", { name: "fetch" }).click();
  await expect(alert(page)).toContainText("Strategies: fetch is the last one. Tick another first.");
  await expect(page.getByRole("checkbox", { name: "fetch" })).toBeChecked();
});

test("a preset network's sizes each have a box", async ({ page }) => {
  await open(page, { network: "grid:2x2" });
  await type(box(page, "Columns"), "3");
  await ready(page);
  expect((await scenarioOf(page)).network).toBe("grid:2x3");
  await type(box(page, "Rows"), "5000");
  await expect(alert(page)).toContainText("Network: this is past the limit of 5,000 hosts");
});

test("steps and forks follow a renamed port or process, and keep one from being removed", async ({
  page,
}) => {
  await open(page, EXCHANGE);
  await unfold(page, "Write your own exchange");
  await type(box(group(page, "Step 1"), "New port"), "V");
  await type(box(group(page, "Process 2"), "Ports"), "R spare");
  await type(box(group(page, "Process 1"), "Ports"), "back, front door");
  await type(box(group(page, "Process 1"), "Ports"), "back gate");
  await type(box(group(page, "Process 1"), "Process"), "Al");
  await ready(page);
  const { steps, forks } = (await scenarioOf(page)).script;
  expect(
    [...steps, forks[0].add].map((step) => [step.by, step.port, step.to ?? step.from].join(" ")),
  ).toEqual(["Al V ", "Al V R", "Bo R V", "Bo R gate", "Al gate R"]);
  await type(box(group(page, "Process 2"), "Ports"), "spare");
  await expect(alert(page)).toContainText("Ports: step 2 still needs the port R.");
  await button(group(page, "Process 1"), "Remove").click();
  await expect(alert(page)).toContainText("Process Al: step 1 still needs the process Al.");
});

test("an operation is not added while one of its boxes is refused", async ({ page }) => {
  await open(page, { view: "rendezvous" });
  await unfold(page, "Change what happens");
  await type(box(page, "Size"), "big");
  await expect(alert(page)).toContainText('Size: "big" is not a number');
  await button(page, "Add the operation").click();
  expect((await scenarioOf(page)).script).toBeNull();
  await type(box(page, "Size"), "2,5");
  await visit(page, "Add the operation");
  expect((await scenarioOf(page)).script.forks[0].add.size).toBe(2.5);
});

test("a fork that no longer fits is refused in words, but JSON by its path", async ({ page }) => {
  const script = { forks: [{ moment: 9000, drop: 1 }] };
  await open(page, { view: "rendezvous", aside: [{ id: 1, kind: "forks", work: { script } }] });
  await unfold(page, "Set aside");
  await button(page, "Bring back").click();
  await expect(alert(page)).toContainText(/Your changes to the run: .*already over/);
  await view(page).evaluate((element, script) => element.open({ view: "rendezvous", script }), script);
  await expect(alert(page)).toContainText("script.forks[0].moment:");
});

test("a network of one host has no lengths, and asks for a new link's hosts", async ({ page }) => {
  await open(page, { network: "ring:5" });
  await button(page, "Import or edit").click();
  await visit(page, "Start from one host");
  await expect(page.getByText("Lengths are hops")).toHaveCount(0);
  await button(page, "Add a link").click();
  await expect(alert(page)).toContainText(
    "New link, from: it is empty. Type a host's name or id, such as 1.",
  );
  await button(page, "Messages").click();
  await expect(alert(page)).toContainText("connected hosts, and this network has 1");
  await expect(alert(page)).toContainText(/Exchange: .*RFC 61.s example/);
});
