// <watari-view> in someone else's page.

import { expect } from "@playwright/test";
import { element, expectDrawn, notes, SCRIPT, test } from "./host.ts";
import { clickSpot, drop, fragmentOf, paste, picture, ready, scenarioOf, view } from "./page.ts";
import { button } from "./steps.ts";
import { fetchCost, fetchCostIn, pair } from "./views.ts";

const CURVES = { ...pair(1), show: { figure: "curves", controls: ["k"] } };
/** At its slowest, it plays for minutes. */
const PLAYER = { view: "rendezvous", strategy: "greedy" };

async function visit(page, host, body, files = {}) {
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto((await host({ "index.html": notes(SCRIPT + body), ...files })).url);
}

const expectCost = (page, k) => expect.poll(() => fetchCostIn(page)).toBeCloseTo(fetchCost(k), 9);

test("a scenario comes from src, link, a property or the children", async ({ page, host }) => {
  await visit(page, host, element(pair(4), 'src="two.json"'), {
    "two.json": `\ufeff${JSON.stringify(pair(2))}`,
  });
  await expectCost(page, 2);
  const fragment = await fragmentOf(page);
  await view(page).evaluate((element, scenario) => Object.assign(element, { scenario }), pair(3));
  await expectCost(page, 3);
  await view(page).evaluate((element, link) => element.setAttribute("link", link), fragment);
  await expectCost(page, 2);
  await view(page).evaluate((element) => Object.assign(element, { link: undefined, src: undefined }).reset());
  await expectCost(page, 4);
  await view(page).evaluate((element) => element.setAttribute("src", "missing.json"));
  await expect(page.getByRole("alert")).toContainText("missing.json could not be loaded (HTTP 404)");
  await ready(page, "error");
  await expectCost(page, 4);
});

test("a scenario set before the script has loaded is kept, and events tell what follows", async ({
  page,
  host,
}) => {
  const script = `<script>
    const heard = [];
    const shown = document.querySelector("watari-view");
    shown.scenario = ${JSON.stringify(pair(2))};
    addEventListener("watari-change", ({ detail }) => heard.push(["change", detail.scenario.job.program]));
    addEventListener("watari-result", ({ detail }) => heard.push(["result", Math.round(detail.report.costs.fetch.mean)]));
    addEventListener("watari-error", ({ detail }) => heard.push(["error", detail.place]));
  </script>`;
  await visit(page, host, `<watari-view></watari-view>${script}`);
  await ready(page);
  await view(page).evaluate((element) => element.open({ seed: Number.NaN }));
  await expect
    .poll(() => page.evaluate("heard"))
    .toEqual([
      ["change", 2],
      ["result", fetchCost(2)],
      ["error", "seed"],
    ]);
});

test("a view that is moved, even while loading, carries on", async ({ page, host }) => {
  await visit(page, host, "<p></p>");
  await page.evaluate((scenario) => {
    const made = Object.assign(document.createElement("watari-view"), { scenario });
    document.body.append(made);
    document.querySelector("p").append(made);
  }, pair(2));
  await expectCost(page, 2);
  await view(page).evaluate((element) => document.body.append(element));
  await ready(page);
  await expectDrawn(page);
});

test("the canvas follows the theme attribute and the CSS variables", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, host, element(CURVES));
  const look = () => picture(page, "curves").evaluate(({ theme, scale }) => ({ ...theme, scale }));
  const set = (name, value) =>
    view(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect.poll(look).toMatchObject({ paper: [255, 255, 255], scale: 1 });
  await set("theme", "auto");
  await expect.poll(look).toMatchObject({ paper: [0x16, 0x18, 0x1d] });
  await set(
    "style",
    "--watari-paper: ivory; --watari-text: navy; --watari-accent: #f00; --watari-size: 30px",
  );
  await expect
    .poll(look)
    .toEqual({ paper: [255, 255, 240], text: [0, 0, 128], accent: [255, 0, 0], scale: 2 });
});

test("a hidden slide starts when shown, and the pointer is right when it is scaled", async ({
  page,
  host,
}) => {
  const slide = element({ show: { figure: "load" } });
  const style = "width: 600px; transform: scale(1.7); transform-origin: 0 0";
  await visit(page, host, `${element(CURVES)}<section hidden style="${style}">${slide}</section>`);
  await ready(page);
  await view(page).evaluate((first) => first.remove());
  expect(await scenarioOf(page)).toBeUndefined();
  await page.locator("section").evaluate((section) => section.removeAttribute("hidden"));
  await ready(page);
  await expectDrawn(page);
  expect(await page.locator("canvas").evaluate((canvas) => canvas.width)).toBe(1020);
  await clickSpot(page, "load", "host:5");
  expect((await scenarioOf(page)).terminals).toEqual(["5"]);
});

test("a view far down the page gets ready unseen, and prints as vectors in dark ink", async ({
  page,
  host,
}) => {
  await visit(page, host, `<div style="height: 5000px"></div>${element(CURVES, 'theme="dark"')}`);
  await ready(page);
  await expectDrawn(page);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printed = document.querySelector("watari-view").shadowRoot.querySelector(".printed").innerHTML;
    }),
  );
  const pdf = await page.pdf();
  expect(pdf.includes("/Subtype /Image")).toBe(false);
  expect(await page.evaluate(() => window.printed)).toMatch(/fill="#1D2129"[^>]*>\s*optimal/i);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button", { name: "Copy link" })).toBeHidden();
  await expect(view(page)).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

for (const [how, hide] of Object.entries({
  "its slide is hidden": (element) => element.parentElement.setAttribute("style", "opacity: 0"),
  "it is scrolled away": () => scrollTo(0, 9000),
  "reveal.js says slide:stop": () => postMessage("slide:stop", "*"),
})) {
  test(`an animation pauses when ${how}`, async ({ page, host }) => {
    await visit(page, host, `<section>${element(PLAYER)}</section><div style="height: 9000px"></div>`);
    const scrubber = page.locator("watari-scrubber");
    await scrubber.getByLabel("Speed").selectOption("0.25");
    await scrubber.getByRole("button", { name: "Play" }).click();
    await expect(scrubber).toHaveJSProperty("playing", true);
    await view(page).evaluate(hide);
    await expect(scrubber).toHaveJSProperty("playing", false);
    expect(await scrubber.evaluate(({ timeline }) => timeline.moment < timeline.end)).toBe(true);
  });
}

test("a paste replaces no embed's network, and a drop replaces no single figure", async ({ page, host }) => {
  await visit(page, host, element(pair(1)));
  for (const scenario of [pair(1), CURVES]) {
    await view(page).evaluate((element, value) => element.open(value), scenario);
    await ready(page);
    await page.locator("canvas").first().focus();
    const pasted = page.evaluate(
      () => new Promise((heard) => addEventListener("paste", (event) => heard(event.defaultPrevented))),
    );
    await paste(page, "graph { a -- b -- c }");
    expect(await pasted).toBe(false);
  }
  await drop(page, "other.json", JSON.stringify(pair(2)));
  await page.getByRole("slider").fill("0");
  await expectCost(page, 0);
  expect(await scenarioOf(page)).toMatchObject({ network: "line:2", show: CURVES.show });
});

for (const file of ["*.wasm.xz", "curves.json"]) {
  test(`an embed tries again for ${file}, and is still one figure`, async ({ page, host }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await visit(page, host, '<watari-view src="curves.json"></watari-view>', {
      "curves.json": JSON.stringify(CURVES),
    });
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(page.getByRole("button")).toHaveText(["Try again"]);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectCost(page, 1);
    await expect(page.locator("canvas")).toHaveCount(1);
  });
}

test("an embed with a damaged link offers no other view in its place", async ({ page }) => {
  await page.goto("embed.html#v1.eJw");
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(button(page, "Start afresh")).toHaveCount(0);
});

test("a single figure's way to another view opens beside it", async ({ page, host }) => {
  await visit(page, host, element({ view: "plan", show: { figure: "race", controls: ["job"] } }));
  await ready(page);
  await button(page, "New random job").click();
  await expect.poll(async () => (await scenarioOf(page)).seed).not.toBe(1);
  await ready(page);
  const before = await scenarioOf(page);
  const opened = page.context().waitForEvent("page");
  await button(page, "Show the messages").click();
  await ready(await opened);
  expect(await scenarioOf(await opened)).toMatchObject({ view: "rendezvous", seed: before.seed });
  expect(await scenarioOf(page)).toEqual(before);
});

test("only the keys that it acts on are kept from the page", async ({ page, host }) => {
  const listen = `<script>const keys = []; addEventListener("keydown", ({ key }) => keys.push(key));</script>`;
  await visit(page, host, element(CURVES) + listen);
  await ready(page);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  for (const [control, kept, passed] of [
    [page.getByRole("slider"), ["ArrowRight", "Home"], ["s"]],
    [page.getByRole("spinbutton"), ["2", "s", "ArrowLeft", " "], ["Escape"]],
    [page.locator("canvas"), ["ArrowRight", "Escape"], ["PageDown", "f"]],
    [page.getByRole("button", { name: "Text:" }), [" ", "Enter"], ["ArrowRight"]],
  ]) {
    for (const key of [...kept, ...passed]) await control.press(key);
    expect(await page.evaluate("keys.splice(0)")).toEqual(passed);
  }
});

test("the wheel scrolls the page, and zooms only with Ctrl", async ({ page, host }) => {
  const grid = { network: "grid:4x4", strategies: ["fetch"], show: { figure: "load" } };
  await visit(page, host, `${element(grid)}<div style="height: 3000px"></div>`);
  await ready(page);
  const zoom = () => picture(page, "load").evaluate(({ camera }) => camera.zoom);
  await page.locator("canvas").hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  expect(await zoom()).toBe(1);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -50);
  await expect.poll(zoom).toBeGreaterThan(1);
});
