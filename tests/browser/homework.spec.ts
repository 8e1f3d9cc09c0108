// Homework, from a roster through a student's answer to the grades.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import * as wasm from "../../www/generated/watari.js";
import {
  addressed,
  clickSpot,
  copyLink,
  expectNoSidewaysScroll,
  open,
  ready,
  reportOf,
  scenarioOf,
} from "./page.ts";

wasm.initSync({ module: readFileSync("www/generated/watari_bg.wasm") });

const SHORT = { job: { stages: 4 } };
const ROSTER = `Networks\nName;Student ID\n${Array.from({ length: 120 }, (_, at) => `N${at};0${at + 1}`).join("\n")}`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");

async function openTask(page, name) {
  await button(page, "Share").click();
  await button(page, name).click();
}

/** The rows of the CSV that a button saves. */
async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => line.split(","));
}

/** The cost of every route on the ladder, which is worked out here from the job that a student sees. */
function pricer({ network, race }) {
  const place = (id) => network.hosts.find((host) => host.id === id);
  const step = Math.abs(place("2").x - place("1").x);
  const hops = (a, b) =>
    Math.round((Math.abs(place(a).x - place(b).x) + Math.abs(place(a).y - place(b).y)) / step);
  const stage = ({ program, data }, host) =>
    [program, ...data].reduce((sum, { size, at }) => sum + size * hops(at[0], host), 0);
  return (route) =>
    route.reduce(
      (sum, host, at) => sum + hops(route[at - 1] ?? "1", host) + stage(race.job.stages[at], host),
      0,
    ) + hops(route.at(-1), "1");
}

test("a roster goes through a student's answer to grades", async ({ page, context }) => {
  await open(page, SHORT);
  await openTask(page, "Set homework");
  await page.getByLabel("Student ids").fill(ROSTER);
  await page.getByLabel("Instructions").fill("Due <b>Friday</b>.");
  await page.getByLabel("Hide the hints").check();
  await page.getByLabel("Hide Give up").check();
  await expect(dialog(page)).toContainText("120 challenges of 4 stages at k = 1.5");
  await expect(dialog(page).getByText("cannot keep an answer secret")).toHaveCount(1);
  const [head, ...rows] = await saved(page, "Save the links");
  expect([head, rows.length, rows[6][0]]).toEqual([["student", "link"], 120, "07"]);

  const student = await context.newPage();
  await student.goto(rows[6][1]);
  await ready(student);
  await expect(student.locator(".instructions")).toHaveText("Due <b>Friday</b>.");
  await expect(student.locator('watari-table[name="candidates"] thead th')).toHaveText(["Host"]);
  for (const name of ["Give up", "Another job", "Compare", "Messages", "Share", "Import or edit"])
    await expect(button(student, name)).toHaveCount(0);
  const cost = pricer(await reportOf(student));
  const routes = Array.from({ length: 8 ** 4 }, (_, code) =>
    [...code.toString(8).padStart(4, "0")].map((digit) => String(Number(digit) + 1)),
  );
  const optimum = Math.min(...routes.map(cost));
  const route = ["2", "2", "7", "1"];
  for (const [stage, host] of route.entries()) {
    await expect(student.locator(".answer")).toContainText(`stage ${stage + 1} of 4`);
    await clickSpot(student, "race", `host:${host}`);
  }
  await expect(student.locator(".answer")).toContainText(
    `Your plan costs ${cost(route).toFixed(2)}. Hand it in`,
  );
  expect((await reportOf(student)).race.optimum).toBeNull();
  const link = await copyLink(student, button(student, "Copy my answer’s link"));

  await button(page, "Grade it").click();
  const answers = `student,link\n7,${link}\n08,${link}\n09,${rows[8][1]}\n010,${link.slice(0, -20)}`;
  const file = { name: "answers.csv", mimeType: "text/csv", buffer: Buffer.from(answers) };
  await dialog(page).locator('input[type="file"]').first().setInputFiles(file);
  await expect(dialog(page)).toContainText("1 of 4 answers is complete.");
  const [, own, ...others] = await saved(page, "Save the grades");
  expect(own).toEqual(["7", cost(route), optimum, optimum / cost(route), ""].map(String));
  expect(others.map((row) => [row[3], row[4].split(":")[0]])).toEqual([
    ["0", "answers another problem"],
    ["0", "unfinished"],
    ["0", "damaged"],
  ]);
});

test("the lecturer's work survives closing, reloading and Undo, and the roster is in no link", async ({
  page,
}) => {
  await open(page, SHORT);
  await openTask(page, "Set homework");
  await page.getByLabel("Student ids").fill("s001\ns002");
  await page.getByLabel("Instructions").pressSequentially("By Friday");
  await page.keyboard.press("Escape");
  const unpacked = () => wasm.rewrite(page.url(), "unpacked");
  await addressed(page);
  expect(unpacked()).toContain("By Friday");
  expect(unpacked()).not.toContain("s001");
  await button(page, "Undo").first().click();
  await expect.poll(async () => (await scenarioOf(page)).homework).toEqual({});
  await addressed(page);
  await button(page, "Redo").first().click();
  await addressed(page);
  expect(unpacked()).toContain("By Friday");

  await page.reload();
  await ready(page);
  await openTask(page, "Set homework");
  await expect(page.getByLabel("Student ids")).toHaveValue("s001\ns002");
  await expect(page.getByLabel("Instructions")).toHaveValue("By Friday");
  await expect(dialog(page)).toContainText("2 challenges");
  await page.getByLabel("Instructions").fill("x".repeat(1001));
  await expect(dialog(page).getByRole("alert")).toContainText("limit of 1,000 characters");
  await expect(button(page, "Save the links")).toHaveCount(0);
});

test("a dropped roster is read in its encoding, and a scenario that sets none says why", async ({ page }) => {
  await open(page, { job: { stages: 1 } });
  await openTask(page, "Set homework");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(0xe9, 0x31)], "roster.csv"));
    return transfer;
  });
  await dialog(page).dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await expect(page.getByLabel("Student ids")).toHaveValue("é1");
  await expect(dialog(page).getByRole("alert")).toContainText("Try 4 to 10 stages");
  expect((await scenarioOf(page)).network).toBe("paper-a");
});

test("a student who gives up sees the answers, and stays within the homework", async ({ page }) => {
  const homework = { instructions: "By Friday", hide_hints: true };
  await open(page, { view: "plan", ...SHORT, attempt: { hosts: ["2"], homework } });
  for (const [back, stage] of [
    ["Back to your attempt", 2],
    ["Start again", 1],
  ]) {
    await button(page, "Give up").click();
    await expect(page.locator(".answer")).toContainText("The best route");
    await expect(page.locator(".instructions")).toHaveText("By Friday");
    for (const name of ["Beat the optimum", "Compare", "Import or edit", "Copy my answer’s link"])
      await expect(button(page, name)).toHaveCount(0);
    await button(page, back).click();
    await expect(page.locator(".answer")).toContainText(`stage ${stage} of 4`);
    await expect(page.locator('watari-table[name="candidates"] thead th')).toHaveText(["Host"]);
  }
  await open(page, { view: "plan", ...SHORT, attempt: { hosts: ["1", "1", "1", "1"], homework } });
  await expect(button(page, "Copy my answer’s link")).toBeVisible();
  await expect(button(page, "Back to the race")).toHaveCount(0);
});

test("answers to another k come with an alert, and the k that was set grades them", async ({ page }) => {
  const { csv } = wasm.assign(JSON.stringify(SHORT), "s1, s2, s3, s4, s5", undefined, "");
  await open(page, { job: { stages: 4, program: 1.1 } });
  await openTask(page, "Grade it");
  await page.getByRole("textbox", { name: "Answers" }).fill(csv);
  await expect(dialog(page).getByRole("alert")).toContainText("5 students: k is 1.5, not 1.1");
  await expect(button(page, "Save the grades anyway")).not.toHaveClass("primary");

  await page.keyboard.press("Escape");
  await open(page, { job: { stages: 4, program: 1.5 } });
  await openTask(page, "Grade it");
  await page.getByRole("textbox", { name: "Answers" }).fill(csv);
  await expect(dialog(page).getByRole("cell", { name: "unfinished" })).toHaveCount(5);
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
] as const) {
  test(`setting and doing homework fit and are accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await open(page, { ...SHORT, homework: { instructions: "By Friday", hide_hints: true } });
    await openTask(page, "Set homework");
    await page.getByLabel("Student ids").fill(ROSTER);
    const link = await page
      .getByRole("link", { name: "The challenge for 01", exact: true })
      .getAttribute("href");
    expect(await dialog(page).evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.goto("about:blank");
    await page.goto(link);
    await ready(page);
    await page.getByText("The job’s stages, as a table").click();
    await expect(page.locator('watari-table[name="job"] tbody tr')).toHaveCount(4);
    await expectNoSidewaysScroll(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
