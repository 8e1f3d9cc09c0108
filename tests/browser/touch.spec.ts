// Fingers, as the browser's own touch events.

import { expect, test } from "@playwright/test";
import { open, picture, ready, scenarioOf, settled, spot } from "./page.ts";
import { button, unfold } from "./steps.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

/** Puts a finger down, moves it through these offsets, and lifts it once it has come to rest. */
async function touch(page, { x, y }, offsets) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  for (const [across, down] of offsets) await send("touchMove", [{ x: x + across, y: y + down }]);
  // Only a shorter rest would matter: the page would go on scrolling.
  await page.waitForTimeout(200);
  await send("touchEnd", []);
  await cdp.detach();
}

/** It lifts at once, since a finger that lingers makes a long press. */
const tap = (page, { x, y }) => page.touchscreen.tap(x, y);

const line = (across, down) =>
  Array.from({ length: 20 }, (_, i) => [(across * (i + 1)) / 20, (down * (i + 1)) / 20]);
/** A thumb wobbles sideways before it goes down the screen. */
const SCROLL = [[3, 0], [6, 1], ...line(10, 120).map(([across, down]) => [across + 6, down])];

async function pointOn(target, share) {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await settled(target.page());
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * share, y: y + height / 2 };
}

const scrolled = (page) => page.evaluate(() => scrollY);
const slider = (name) => (page) => page.getByRole("slider", { name });
const chart = (name) => (page) => picture(page, name);

for (const [name, scenario, find] of [
  ["the k slider", {}, slider("Program size k")],
  ["the c slider", { sweep: { over: "c" } }, slider("Locality c")],
  ["the curves", {}, chart("curves")],
  ["a scrubber", { view: "rendezvous" }, slider("Moment")],
  ["the threshold chart", { view: "memory" }, chart("threshold")],
  ["the timeline", { view: "memory" }, chart("timeline")],
]) {
  test(`${name}: a swipe scrolls and changes nothing; a drag and a tap still work`, async ({ page }) => {
    await open(page, scenario);
    if (!(await find(page).count())) await unfold(page, "");
    const before = await scenarioOf(page);
    const start = await pointOn(find(page), 0.6);
    const top = await scrolled(page);
    await touch(page, start, SCROLL);
    await expect.poll(() => scrolled(page)).toBeLessThan(top - 50);
    expect(await scenarioOf(page)).toEqual(before);

    await touch(page, await pointOn(find(page), 0.6), line(-80, 6));
    await expect.poll(() => scenarioOf(page)).not.toEqual(before);
    await ready(page);
    const dragged = await scenarioOf(page);
    await tap(page, await pointOn(find(page), 0.62));
    await expect.poll(() => scenarioOf(page)).not.toEqual(dragged);
  });
}

test("in the editor, a finger drags a host any way, and scrolls from anywhere else", async ({ page }) => {
  await open(page, { network: "ring:4" });
  await button(page, "Import or edit").tap();
  const blank = await pointOn(picture(page, "map"), 0.5);
  const top = await scrolled(page);
  await touch(page, blank, SCROLL);
  await expect.poll(() => scrolled(page)).toBeLessThan(top - 50);
  expect((await scenarioOf(page)).network).toBe("ring:4");

  await pointOn(picture(page, "map"), 0.5);
  await touch(page, await spot(page, "map", "host:1"), line(0, 60));
  await expect.poll(async () => (await scenarioOf(page)).network.hosts?.length).toBe(4);
});

test("Undo is on the screen wherever a change was made", async ({ page }) => {
  await open(page);
  await touch(page, await pointOn(slider("Program size k")(page), 0.25), line(120, 0));
  await ready(page);
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  const { x, y } = await button(page, "Undo").boundingBox();
  await tap(page, { x: x + 20, y: y + 20 });
  await expect.poll(async () => (await scenarioOf(page)).job.program).toBe(1);
});
