// The lesson: its figures work, and its prose agrees with them.

import { expect, test } from "@playwright/test";
import { expectDrawn } from "./host.ts";
import { expectNoSidewaysScroll, open, spot } from "./page.ts";
import { expectAccessible } from "./views.ts";

test("the site leads to the lesson, whose figures all draw on a phone", async ({ page: tool }) => {
  test.slow();
  await open(tool);
  // It opens beside the tool, which keeps its work.
  const opened = tool.context().waitForEvent("page");
  await tool.getByRole("link", { name: "Lesson" }).click();
  const page = await opened;
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.locator("watari-view")).toHaveCount(10);
  for (const view of await page.locator("watari-view").all()) {
    await view.scrollIntoViewIfNeeded();
    await expect(view).toHaveAttribute("state", "ready");
    await expectDrawn(view);
    await expect(view.locator(".solo > div:not(:has(*))")).toHaveCount(0);
  }
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("the numbers in the prose and the answers are the engine's", async ({ page }) => {
  await page.goto("lesson.html");
  const prose = (await page.locator("main").textContent()).replace(/\s+/g, " ");
  const says = (words) => expect(prose).toContain(words);
  const scenario = async (id) => JSON.parse(await page.locator(`#${id} > script`).textContent());
  const run = async (id, patch = {}) =>
    page.evaluate((value) => Watari.run(value), { ...(await scenario(id)), ...patch });
  const means = async (id, patch = {}) =>
    Object.fromEntries(
      Object.entries((await run(id, patch)).costs).map(([name, { mean }]) => [name, Number(mean.toFixed(2))]),
    );

  const edge = await means("greedy", { strategies: undefined });
  const centre = await means("greedy", { terminals: ["6"] });
  says(`reaches ${edge.migrate} at k = 0.7375`);
  expect((await means("two-answers", { job: { program: 0.7375 } })).fetch).toBe(edge.migrate);
  says(`falls from ${edge.fetch} to ${centre.fetch}`);
  says(`from ${edge.migrate} to ${centre.migrate}`);
  says(`greedy averages ${edge.greedy}, lookahead ${edge.lookahead} and the optimum ${edge.optimal}`);

  const { plans } = await run("mistake");
  says(`pays ${plans.greedy.cost} in all`);
  says(`finishes on ${plans.optimal.cost}`);
  const { points } = await run("far-program", { view: "sweep" });
  const level = points.filter(({ costs }) => costs.greedy.mean === costs.optimal.mean).map(({ at }) => at);
  says(`when p is ${Math.max(...level)} or less`);
  expect(await means("far-program")).toEqual({ greedy: plans.greedy.cost, optimal: plans.optimal.cost });

  const heavy = new Set(Object.values(await means("lookahead", { job: { program: 4 } })));
  says(`all three cost ${[...heavy]}, as migrating does`);
  expect([...heavy]).toEqual([edge.migrate]);

  const near = await means("locality", { locality: 0.1 });
  expect(near.fetch).toBeLessThan(Math.min(near.greedy, 1.02 * near.optimal));

  const [whole, broken] = [
    await means("failure", { view: "cost" }),
    await means("failure", { view: "cost", failed: ["1"] }),
  ];
  says(`saves ${Math.round(100 * (1 - broken.fetch / whole.fetch))}%`);

  says(`${(await run("rendezvous")).traffic.messages} without a controller`);
  says(`${(await run("rendezvous", { mode: "star" })).traffic.messages} with one`);
  says(`At ${(await run("memory", { rule: { ratio: 0.99 } })).policies.claimed.ends[1]} seconds`);
  expect((await run("memory")).study.cluster.pool_share).toBe(0.5);

  const { pipeline } = await scenario("join");
  says(`costs $${Math.round((await run("join")).plans.optimal.cost)} in any of Google's EU regions`);
  pipeline.stages[1].on = ["aws:eu-central-1"];
  says(`$${Math.round((await run("join", { pipeline })).plans.optimal.cost)} at AWS Frankfurt`);
});

test("each exercise can be done with its own figure", async ({ page }) => {
  test.slow();
  await page.goto("lesson.html");
  const figure = async (id) => {
    const view = page.locator(`#${id}`);
    await view.scrollIntoViewIfNeeded();
    await expect(view).toHaveAttribute("state", "ready");
    return view;
  };
  const row = (view, name) => view.getByRole("row").filter({ hasText: name }).first();
  const choose = async (view, name, key) => {
    const { x, y } = await spot(view, name, key);
    await page.mouse.click(x, y);
  };

  await expect((await figure("two-answers")).locator(".answer")).toContainText("0.7");

  const seats = await figure("greedy");
  await expect(row(seats, "fetch")).toContainText("60.00");
  await choose(seats, "load", "host:6");
  await expect(row(seats, "fetch")).toContainText("45.00");
  await expect(row(seats, "migrate")).toContainText("53.75");

  const far = await figure("far-program");
  await far.getByRole("slider").fill("5");
  await expect(row(far, "greedy")).toContainText("20");
  await far.getByRole("slider").fill("4");
  for (const name of ["greedy", "optimal"]) await expect(row(far, name)).toContainText("16");

  const ahead = await figure("lookahead");
  await ahead.getByRole("slider").fill("4");
  for (const name of ["greedy", "lookahead", "optimal"])
    await expect(row(ahead, name)).toContainText("54.75");

  await expect((await figure("failure")).getByRole("table")).toContainText("52.11%");

  const exchange = await figure("rendezvous");
  const reading = exchange.locator(".reading");
  const before = await reading.textContent();
  await exchange.getByText("Central controller", { exact: true }).click();
  await expect(reading).not.toHaveText(before);
  await expect(exchange.getByRole("button", { name: "Play" })).toBeVisible();

  const room = await figure("memory");
  await room.getByRole("combobox", { name: "Policy" }).selectOption("claimed");
  await room.getByRole("slider").fill("0.99");
  await room.getByRole("button", { name: /^Text/ }).click();
  await expect(room.locator("figure")).toContainText("200 s");

  const join = await figure("join");
  await expect(row(join, "GCP Belgium")).toContainText("180");
  await expect(row(join, "AWS Frankfurt")).toContainText("216");
});
