// What the browser tests share.

import { expect } from "@playwright/test";

export const view = (page) => page.locator("watari-view").first();

export async function ready(page, state = "ready") {
  await expect(view(page)).toHaveAttribute("state", state);
}

/** Waits for the last result, or for a refusal. */
export async function idle(page) {
  await expect(view(page)).toHaveAttribute("state", /ready|error/);
}

/** Waits until what follows a change by itself has run: a fold's toggle, observers of size, and their redrawing. */
export async function frames(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Waits until nothing is about to move: a fold may start work, and its result changes the layout. */
export async function settled(page) {
  await frames(page);
  await idle(page);
}

/** Opens the site on a scenario. Any error that the page throws fails the test. */
export async function open(page, scenario = undefined, state = "ready") {
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto("./");
  await ready(page);
  if (!scenario) return;
  await view(page).evaluate((element, value) => element.open(JSON.stringify(value)), scenario);
  await ready(page, state);
}

export const scenarioOf = (page) => view(page).evaluate((element) => element.scenario);
export const fragmentOf = (page) => view(page).evaluate((element) => element.fragment());

/** The last Report, never an early one. */
export async function reportOf(page) {
  await idle(page);
  return view(page).evaluate((element) => element.report);
}

/** Waits until the address holds the scenario, which it does some time after a change. */
export async function addressed(page) {
  await idle(page);
  await expect.poll(async () => page.url().endsWith(await fragmentOf(page))).toBe(true);
}

export const picture = (page, figure) => page.locator(`watari-picture[figure="${figure}"]`).first();

/** A figure's pixels, once they are those of its latest picture painted at once. */
export async function pixels(page, figure) {
  await settled(page);
  return found(() =>
    picture(page, figure).evaluate(({ picture, canvas, theme, scale }) => {
      const whole = document.createElement("canvas");
      picture?.paint(whole, devicePixelRatio * scale, theme);
      return picture && whole.toDataURL() === canvas.toDataURL() && canvas.toDataURL();
    }),
  );
}

/** Where a figure's spot, such as `host:3`, is on the screen, once no result is on its way to move it. */
export function spot(scope, figure, key) {
  return found(async () => {
    await picture(scope, figure).scrollIntoViewIfNeeded();
    const { point, isBusy } = await picture(scope, figure).evaluate(async (element, name) => {
      const isBusy = element.getRootNode().host?.getAttribute("state") === "busy";
      // A picture hears of its size in the next frame.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return { point: element.screenPoint(name), isBusy };
    }, key);
    return !isBusy && point;
  });
}

/** The first truthy value that `look` gives. Unlike `expect.poll`, it also looks again after a throw. */
export async function found(look) {
  let value: unknown;
  await expect(async () => {
    value = await look();
    expect(value).toBeTruthy();
  }).toPass({ intervals: [20, 100], timeout: 60_000 });
  return value;
}

export async function clickSpot(page, figure, key) {
  const { x, y } = await spot(page, figure, key);
  await page.mouse.click(x, y);
}

/** Drops a file on the page. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await view(page).dispatchEvent("drop", { dataTransfer });
}

/** Pastes through the real clipboard, wherever the focus is. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Presses a button that copies a link, and gives the link. */
export async function copyLink(page, button = page.getByRole("button", { name: "Copy link" })) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  // "Copied" shows only briefly, so the page itself looks out for it.
  const seen = await view(page).evaluateHandle(({ shadowRoot }) => {
    const seen = { copied: false };
    const says = (note) => note.textContent === "Copied" && note.checkVisibility();
    new MutationObserver(() => {
      seen.copied ||= [...shadowRoot.querySelectorAll('[role="status"] *')].some(says);
    }).observe(shadowRoot, { childList: true, subtree: true });
    return seen;
  });
  await button.click();
  await expect.poll(() => seen.jsonValue()).toEqual({ copied: true });
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Keeps the workers from every question but drafts, so that work is unfinished on any machine.
 * Gives `allow(count)`, which lets them answer the first `count` questions of each scenario.
 */
export async function holdWork(page) {
  const gate = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    let allowed = 0;
    Worker.prototype.postMessage = function (request) {
      const [, index, isDraft] = request.args ?? [];
      if (request.name === "answer" && !isDraft && index >= allowed) held.push([this, request]);
      else postMessage.call(this, request);
    };
    return (count) => {
      allowed = count;
      for (const [worker, request] of held.splice(0)) worker.postMessage(request);
    };
  });
  return (count) => gate.evaluate((allow, count) => allow(count), count);
}

export async function expectNoSidewaysScroll(page) {
  await frames(page);
  const excess = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => page.evaluate(excess)).toBe(0);
}
