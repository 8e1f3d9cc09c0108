// Undo and Redo, and what is refused.

import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import {
  copyLink,
  drop,
  expectNoSidewaysScroll,
  fragmentOf,
  open,
  ready,
  scenarioOf,
  spot,
  view,
} from "./page.ts";
import { button, JOB, reload, type, unfold, visit } from "./steps.ts";

test("Undo takes back exactly one action at a time, from any tab", async ({ page }) => {
  await open(page, { view: "plan", pipeline: JOB });
  await button(page, "Import or edit").click();
  await button(page, "Hosts (8)").click();
  await unfold(page, "Write your own job");
  const states = [await scenarioOf(page)];
  for (const name of ["Delete host 7", "Add a stage", "Add a stage"]) {
    await visit(page, name);
    states.push(await scenarioOf(page));
  }
  await type(page.getByRole("combobox", { name: "Terminal", exact: true }), "4");
  await visit(page, "Memory");
  for (const state of states.toReversed()) {
    await visit(page, "Undo");
    expect(await scenarioOf(page)).toEqual(state);
  }
  await page.keyboard.press("Control+Shift+z");
  expect(await scenarioOf(page)).toEqual(states[1]);
});

test("a whole drag is one step, and scrubbing is none", async ({ page }) => {
  const drag = async ({ x, y }) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 90, y, { steps: 8 });
    await page.mouse.up();
    await ready(page);
  };
  const middleOf = async (name) => {
    const slider = page.getByRole("slider", { name });
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await open(page);
  await drag(await middleOf("Program size k"));
  const { program } = (await scenarioOf(page)).job;
  expect(program).not.toBe(1);
  await visit(page, "Memory");
  await drag(await spot(page, "decisions", "threshold:ratio"));
  await drag(await middleOf("Moment"));
  expect((await scenarioOf(page)).rule.ratio).toBeLessThan(0.95);
  await page.keyboard.press("Control+z");
  expect(await scenarioOf(page)).toMatchObject({ view: "memory", rule: null, job: { program } });
  await visit(page, "Undo");
  expect((await scenarioOf(page)).job.program).toBe(1);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("opening a file over existing work can be undone", async ({ page }) => {
  await open(page, { view: "plan", pipeline: JOB });
  const before = await scenarioOf(page);
  await drop(page, "other.json", '{"view": "failures"}');
  await expect.poll(async () => (await scenarioOf(page)).view).toBe("failures");
  await visit(page, "Undo");
  expect(await scenarioOf(page)).toEqual(before);
});

for (const [label, text, reason] of [
  ["Request size", "-5", /Request size: "-5" is out of range/],
  ["Terminals", "9", /no host "9"/],
] as const) {
  test(`${text} stays in ${label}, and out of the link and the address`, async ({ page }) => {
    await open(page, { job: { program: 3 } });
    const [accepted, fragment] = [await scenarioOf(page), await fragmentOf(page)];
    await unfold(page, "Job, hosts and precision");
    const box = page.getByLabel(label);
    await box.fill(text);
    expect(await copyLink(page)).toContain(fragment);
    await expect(box).toHaveAccessibleDescription(reason);
    await expect(box).toHaveValue(text);
    await reload(page);
    expect(await scenarioOf(page)).toEqual(accepted);
  });
}

test("a refused value is not carried into another tab, and can be mended or undone", async ({ page }) => {
  await open(page, { view: "plan", pipeline: JOB });
  await unfold(page, "Write your own job");
  await unfold(page, "kind and other work");
  const box = page.getByLabel("Size of the program");
  await type(box, "-5");
  await expect(box).toHaveAttribute("aria-invalid", "true");
  await visit(page, "Undo");
  await expect(box).toHaveValue("3");
  await box.fill("-5");
  await button(page, "Memory").click();
  await expect(page.locator("watari-memory")).toBeVisible();
  await visit(page, "One job");
  expect((await scenarioOf(page)).pipeline).toMatchObject(JOB);
});

for (const [fault, mended] of [
  ['"terminals":["9"]', '"terminals":["2"]'],
  ['"terminal":["2"]', '"terminals":["2"]'],
]) {
  test(`a link with ${fault} can be corrected in the page`, async ({ page }) => {
    await page.goto(`./#v1.${deflateSync(`{"view":"plan",${fault}}`).toString("base64url")}w`);
    const box = page.getByLabel("The refused scenario");
    await box.fill((await box.inputValue()).replace(fault, mended));
    await visit(page, "Open the corrected scenario");
    await reload(page);
    expect(await scenarioOf(page)).toMatchObject({ view: "plan", terminals: ["2"] });
  });
}

test("Undo and Redo are on every tab at 360 px", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page);
  // On a phone they appear once there is something to take back.
  await view(page).getByRole("combobox", { name: "Network" }).selectOption("paper-b");
  for (const name of ["One job", "Failures", "Messages", "Memory", "The paper", "Compare"]) {
    await visit(page, name);
    for (const way of ["Undo", "Redo"]) await expect(button(page, way)).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  }
});
