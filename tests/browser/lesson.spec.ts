// The lesson: its figures work, and its prose agrees with them.

import { expect, test } from "@playwright/test";
import { expectDrawn } from "./host.ts";
import { expectNoSidewaysScroll, open } from "./page.ts";
import { expectAccessible } from "./views.ts";

test("the site leads to the lesson, whose figures all draw on a phone", async ({ page: tool }) => {
  test.slow();
  await open(tool);
  // It opens beside the tool, which keeps its work.
  const opened = tool.context().waitForEvent("page");
  await tool.getByRole("link", { name: "Lesson" }).click();
  const page = await opened;
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.locator("watari-view")).toHaveCount(7);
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

  const { pipeline } = await scenario("mistake");
  const { plans } = await run("mistake");
  says(`pays ${plans.greedy.cost} in all`);
  says(`finishes on ${plans.optimal.cost}`);
  pipeline.stages[1].request = 3;
  expect((await run("mistake", { pipeline })).plans.greedy.cost).toBe(plans.optimal.cost);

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
});
