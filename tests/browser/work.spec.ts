// No ordinary clicks lose the user's work, and nothing that one view sets leaks into another.

import { expect } from "@playwright/test";
import { saved, test } from "./host.ts";
import { clickSpot, drop, fragmentOf, open, ready, reportOf, scenarioOf, spot } from "./page.ts";
import { button, choose, JOB, reload, type, unfold, visit } from "./steps.ts";

const WRITTEN = { view: "plan", pipeline: JOB };
const TABLE = 'name,memory,local_time,pooled_time\n"mine, first",10,100,101\nsecond,20,100,150';
const prices = (third, cost) => `from,to,cost\nOslo,Bergen,${cost}\nBergen,${third},${cost}\n`;
const stagesOf = async (page) => (await reportOf(page)).race.job.stages.length;

async function pasteJobs(page) {
  await button(page, "Use your own times").click();
  await page.locator("watari-workload textarea").fill(TABLE);
  await button(page, "Use these jobs").click();
  await expect.poll(async () => (await reportOf(page)).decisions.length).toBe(2);
}

test("a reload, a saved file and an offline page hold the work of every view", async ({ page, host }) => {
  await open(page, WRITTEN);
  await visit(page, "Messages");
  await choose(page, "Exchange", "remote-pair");
  await unfold(page, "Write your own exchange");
  await type(page.getByRole("group", { name: "Process 1" }).getByLabel("Process"), "Ann");
  await visit(page, "Memory");
  await pasteJobs(page);
  await visit(page, "Compare");
  await expect(page.getByText("These costs are for your job")).toBeVisible();
  const file = await saved(page, () => button(page, "Save the scenario").click());
  await button(page, "Share").click();
  const offline = await saved(page, () => button(page, "Save an offline page").click());
  const { url } = await host({ "index.html": offline.text });

  const fromFile = async () => {
    await open(page);
    await drop(page, "scenario.json", file.text);
    await expect.poll(async () => (await scenarioOf(page)).aside).not.toEqual([]);
  };
  for (const reopen of [() => reload(page), fromFile, () => page.goto(url)]) {
    await reopen();
    await visit(page, "One job");
    expect(await stagesOf(page)).toBe(2);
    await visit(page, "Messages");
    await expect(page.locator(".narration")).toContainText("Ann receives");
    await visit(page, "Memory");
    expect((await reportOf(page)).decisions).toHaveLength(2);
    await expect(page.getByText("does not use")).toHaveCount(0);
  }
});

for (const name of ["New random job", "Find a bad job for greedy"]) {
  test(`after ${name}, the written job is offered until it is deleted`, async ({ page }) => {
    await open(page, WRITTEN);
    await button(page, name).click();
    await expect.poll(() => stagesOf(page)).toBe(10);
    await visit(page, "Failures");
    await visit(page, "One job");
    await visit(page, "Back to the written job");
    expect(await stagesOf(page)).toBe(2);
    await visit(page, "Undo");
    await unfold(page, "Set aside (1)");
    await visit(page, "Delete");
    await expect(button(page, "Back to the written job")).toHaveCount(0);
  });
}

test("new prices keep the job, and missing hosts are named with an offer to move", async ({ page }) => {
  const hosts = ["Oslo", "Bergen", "Tromso"].map((id) => ({ id }));
  const links = [0, 1].map((at) => ({ from: hosts[at].id, to: hosts[at + 1].id }));
  const pipeline = { stages: [{ program: { size: 3, at: ["Tromso"] } }] };
  await open(page, {
    view: "plan",
    network: { hosts, links },
    terminals: ["Bergen"],
    failed: ["Oslo"],
    pipeline,
  });
  const fetched = async () => (await reportOf(page)).plans.fetch.cost;
  await drop(page, "prices.csv", prices("Tromso", 7));
  await page.getByRole("button", { name: "Use this network" }).click();
  await expect.poll(fetched).toBe(21);
  expect(await scenarioOf(page)).toMatchObject({ terminals: ["Bergen"], failed: ["Oslo"] });

  await drop(page, "prices.csv", prices("Tromsø", 2));
  await page.getByRole("button", { name: "Use this network" }).click();
  await expect(page.getByText("this network lacks host Tromso")).toBeVisible();
  await visit(page, "Move the job’s items here");
  expect(await fetched()).toBe(6);
});

test("a written exchange stays in the menu", async ({ page }) => {
  const script = { processes: [{ name: "Ann", site: "7" }], steps: [{ by: "Ann", do: "work" }] };
  const showMessages = async () => {
    await visit(page, "One job");
    await visit(page, "Show the messages");
  };
  for (const leave of [
    () => choose(page, "Exchange", "retry"),
    () => choose(page, "Network", "abilene"),
    showMessages,
  ]) {
    await open(page, { view: "rendezvous", script });
    await leave();
    await visit(page, "Compare");
    await visit(page, "Messages");
    expect((await reportOf(page)).trace.processes).not.toContain("Ann");
    await choose(page, "Exchange", "Your own exchange");
    expect((await reportOf(page)).trace.processes).toEqual(["Ann"]);
  }
});

test("pasted jobs keep the cluster, and their box holds them after a change of tab", async ({ page }) => {
  await open(page, { view: "memory", preset: "hand-check" });
  await unfold(page, "The cluster");
  await type(page.getByLabel("Nodes", { exact: true }), "3");
  await ready(page);
  const { cluster } = (await reportOf(page)).study;
  await pasteJobs(page);
  expect((await reportOf(page)).study.cluster).toEqual(cluster);
  await choose(page, "Jobs", "hand-check");
  await visit(page, "Compare");
  await visit(page, "Memory");
  await button(page, "Use your own times").click();
  await expect(page.locator("watari-workload textarea")).toHaveValue(TABLE);
  await choose(page, "Jobs", "Your jobs");
  expect((await reportOf(page)).study.cluster).toEqual({ ...cluster, nodes: 3 });
});

test("a fork outlasts a new time-out, and one that no longer fits is set aside", async ({ page }) => {
  await open(page, { view: "rendezvous", show: { moment: 7.4 } });
  await unfold(page, "Change what happens");
  await visit(page, "Drop the message");
  await unfold(page, "Write your own exchange");
  await type(page.getByLabel("Time-out (ticks)"), "50");
  await ready(page);
  expect((await reportOf(page)).trace).toMatchObject({ timeout: 50, forks: [7] });

  await visit(page, "Remove all steps");
  await expect(page.getByText("Set aside 1 change to the run: in fork 1")).toBeVisible();
  await unfold(page, "Set aside (1)");
  await expect(page.getByRole("group", { name: "1 change to a run" })).toBeVisible();
});

test("a challenge keeps its terminal, and a finished attempt is kept", async ({ page }) => {
  await open(page, { ...WRITTEN, attempt: { hosts: ["2"] } });
  await visit(page, "Compare");
  await clickSpot(page, "load", "host:5");
  await visit(page, "One job");
  expect((await reportOf(page)).terminals).toEqual([0]);
  await clickSpot(page, "race", "host:3");
  await visit(page, "Back to the race");
  await reload(page);
  await visit(page, "Back to your attempt");
  expect(await reportOf(page)).toMatchObject({ terminals: [0], race: { attempt: { hosts: ["2", "3"] } } });
  await visit(page, "Compare");
  expect((await reportOf(page)).terminals).toEqual([4]);
});

test("a double click acts once", async ({ page }) => {
  await open(page, { view: "plan", attempt: { hidden: true } });
  const { x, y } = await spot(page, "race", "host:3");
  await page.mouse.click(x, y);
  await ready(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect((await scenarioOf(page)).attempt.hosts).toEqual(["3"]);

  await visit(page, "Give up");
  await unfold(page, "Write your own job");
  await visit(page, "Start from the job on show");
  await button(page, "Remove this stage").dblclick({ delay: 50 });
  expect((await scenarioOf(page)).pipeline.stages).toHaveLength(9);
  await button(page, "Import or edit").click();
  await button(page, "Delete the link from 1 to 2").dblclick({ delay: 50 });
  await expect(button(page, "Links (9)")).toBeVisible();
});

test("Messages runs the job as it was last written", async ({ page }) => {
  await open(page, WRITTEN);
  await visit(page, "Messages");
  await choose(page, "Exchange", "retry");
  await visit(page, "One job");
  await unfold(page, "Write your own job");
  await visit(page, "Add a stage");
  const { cost } = (await reportOf(page)).plans.optimal;
  await visit(page, "Messages");
  await choose(page, "Exchange", "job");
  const { traffic, trace } = await reportOf(page);
  expect([traffic.data_cost, trace.processes.filter((name) => /^“stage/.test(name)).length]).toEqual([
    cost,
    3,
  ]);
});

test("Memory draws with its own seed, and Failures' strategy holds in Compare", async ({ page }) => {
  await open(page, { view: "plan", seed: 7 });
  const { job } = (await reportOf(page)).race;
  await visit(page, "Failures");
  await choose(page, "Strategy", "fetch");
  await visit(page, "Memory");
  await visit(page, "Draw again");
  await visit(page, "Compare");
  await expect(page.getByLabel("Shade by")).toHaveValue("fetch");
  await visit(page, "One job");
  expect((await reportOf(page)).race.job).toEqual(job);
});

test("c shows wherever it is in force, and stays with its network", async ({ page }) => {
  await open(page, { locality: 1, sweep: { over: "c" } });
  await visit(page, "program size k");
  await expect(page.getByRole("slider", { name: "Locality c" })).toBeVisible();
  for (const name of ["One job", "Show the messages", "Failures"]) {
    await visit(page, name);
    await expect(page.getByText("locality c = 1.")).toBeVisible();
  }
  await choose(page, "Network", "abilene");
  expect((await reportOf(page)).locality).toBe("uniform");
  await choose(page, "Network", "paper-a");
  expect((await reportOf(page)).locality).toBe(1);
});

test("Back and the paper's figures keep work, and a shared figure leaves it out", async ({ page }) => {
  await open(page);
  await visit(page, "One job");
  await unfold(page, "Write your own job");
  await visit(page, "Start afresh");
  const fragment = await fragmentOf(page);
  await expect.poll(() => page.url()).toContain(fragment);
  await page.goBack();
  await expect(page.getByText("These costs are for your job")).toBeVisible();
  await visit(page, "The paper");
  await visit(page, "Open in Compare: Figure 6, 3 data items");
  await button(page, "Share").click();
  await choose(page, "Show", "curves");
  await button(page, "Element").click();
  await expect(page.getByLabel("Text to paste")).toHaveValue(/^(?!.*aside).*grid:2x7/s);
  await button(page, "Close").click();
  await visit(page, "One job");
  await visit(page, "Back to the written job");
  expect(await stagesOf(page)).toBe(1);
});

test("text that is refused or not yet submitted outlasts a tab and a reload", async ({ page }) => {
  await open(page);
  await button(page, "Import or edit").click();
  await unfold(page, "Paste or type a network");
  await page.getByLabel("A network as text").fill("from,to\na,b");
  await visit(page, "Memory");
  await button(page, "Use your own times").click();
  await page.locator("watari-workload textarea").fill(`${TABLE}oops`);
  await button(page, "Use these jobs").click();
  await expect(page.getByRole("alert")).toContainText("150oops");
  await reload(page);
  await button(page, "Use your own times").click();
  await expect(page.locator("watari-workload textarea")).toHaveValue(`${TABLE}oops`);
  await visit(page, "Compare");
  await button(page, "Import or edit").click();
  await unfold(page, "Paste or type a network");
  await expect(page.getByLabel("A network as text")).toHaveValue("from,to\na,b");
});

test("what a jobs table's import assumed is still said after a reload", async ({ page }) => {
  await open(page, { view: "memory" });
  await pasteJobs(page);
  await reload(page);
  await expect(page.getByRole("list", { name: "Notices" })).toContainText("arrives at 0");
});

test("no tab can replace a link's work while the module is on its way", async ({ page }) => {
  await open(page, WRITTEN);
  await reload(page);
  await page.route("**/*.wasm.xz", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(button(page, "Memory")).toBeDisabled();
  await page.unroute("**/*.wasm.xz");
  await page.reload();
  await ready(page);
  expect(await stagesOf(page)).toBe(2);
});

test("a bad job that is found after its tab was left changes no other view", async ({ page }) => {
  await open(page, { view: "plan" });
  await page.getByRole("button", { name: "Find a bad job" }).evaluate((find) => {
    find.click();
    find.getRootNode().querySelector("nav > :nth-child(5)").click();
  });
  await ready(page);
  // Links are made by the worker that searches, so this waits for the search.
  await fragmentOf(page);
  expect(await scenarioOf(page)).toMatchObject({ view: "memory", seed: 1 });
});
