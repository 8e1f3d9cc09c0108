// Writing a strategy of one's own.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { drop, expectNoSidewaysScroll, open, picture, ready, reportOf, scenarioOf } from "./page.ts";
import { button, reload, type, unfold, visit } from "./steps.ts";

const GREEDY = "request + program + data + last * home";
const box = (page, name = "mine") => page.getByRole("textbox", { name: `Score of ${name}` });
const score = (page) => page.locator("watari-formula .score").first();
const scores = async (page) => (await scenarioOf(page)).heuristics.map((one) => one.score);

async function start(page, scenario = undefined) {
  await open(page, scenario);
  await unfold(page, "Write your own strategy");
  await button(page, "Start from greedy").click();
  await expect(score(page)).toContainText("the same as greedy");
}

test("results follow the typing, and all of it is one step", async ({ page }) => {
  await start(page);
  await expect(box(page)).toBeFocused();
  await page.keyboard.type(" + spread / 2");
  await expect(score(page)).toContainText("of the gap from greedy to lookahead");
  await ready(page);
  const { costs, points } = await reportOf(page);
  const share = (costs.greedy.mean - costs.mine.mean) / (costs.greedy.mean - costs.lookahead.mean);
  await expect(score(page)).toContainText(`It closes ${(100 * share).toFixed(1)}%`);
  expect(points.every((point) => point.costs.mine.error === 0)).toBe(true);
  await expect(box(page)).toHaveValue(`${GREEDY} + spread / 2`);
  await button(page, "Undo").click();
  await expect(box(page)).toHaveValue(GREEDY);
});

test("a fault is marked at its character, and outlasts a tab and a reload", async ({ page }) => {
  await start(page);
  await box(page).fill("data + reqest");
  await expect(score(page).locator("mark")).toHaveText("reqest");
  await expect(score(page)).toContainText('Character 8: there is no name "reqest". Did you mean "request"?');
  expect(await scores(page)).toEqual([GREEDY]);
  await box(page).fill("home / left");
  await expect(score(page).locator("mark")).toHaveText("/");
  await visit(page, "Failures");
  await visit(page, "Compare");
  await reload(page);
  await expect(box(page)).toHaveValue("home / left");
  await box(page).fill("");
  await button(page, "program").click();
  await button(page, "data").click();
  await expect.poll(() => scores(page)).toEqual(["program + data"]);
  await expect(box(page)).toHaveAttribute("aria-invalid", "false");
});

test("it is a strategy like any other, under any name", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await start(page);
  const [name, nameBox] = ["<b>a:渡", page.getByRole("textbox", { name: "Name", exact: true })];
  await type(nameBox, "Fetch");
  await expect(page.getByRole("alert")).toContainText("already taken");
  await type(nameBox, name);
  await box(page, name).fill("data");
  await expect(score(page)).toContainText("more than greedy");
  await expectNoSidewaysScroll(page);

  await visit(page, "Failures");
  await expect(page.getByRole("columnheader", { name }).first()).toBeVisible();
  await visit(page, "One job");
  await page.getByLabel("Follow").selectOption(name);
  await button(page, `Find a bad job for ${name}`).click();
  await expect.poll(async () => (await scenarioOf(page)).seed).not.toBe(1);
  await unfold(page, "Why this host?");
  await expect(page.locator(".reason")).toContainText("takes the host with the least score, data.");
  await expect(page.getByRole("columnheader", { name: "score" })).toBeVisible();
  await button(page, "Show the messages").click();
  await expect(page.getByLabel("Planned by")).toHaveValue(name);

  await visit(page, "Compare");
  await button(page, "Delete").click();
  await expect.poll(() => scores(page)).toEqual([]);
  await visit(page, "Messages");
  await expect(page.getByLabel("Planned by")).toHaveValue("optimal");
});

test("a figure that is saved straight from the name's box has the new name", async ({ page }) => {
  await start(page);
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("central");
  const download = page.waitForEvent("download");
  await picture(page, "curves").hover();
  await button(page, "Save as SVG: Cost against program size").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("central");
});

test("Redo brings back a refused formula, and an example leaves the strategy at hand", async ({ page }) => {
  await start(page);
  await box(page).fill("data");
  await expect(score(page)).toContainText("more than greedy");
  await box(page).fill("data + sprad");
  await expect(score(page).locator("mark")).toHaveText("sprad");
  await visit(page, "Undo");
  await visit(page, "Redo");
  await expect(box(page)).toHaveValue("data + sprad");

  await drop(page, "other.json", JSON.stringify({ network: "ring:5" }));
  await button(page, "Bring back “mine”").click();
  await expect.poll(() => scores(page)).toEqual(["data"]);
});
