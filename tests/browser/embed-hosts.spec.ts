// Watari on other people's servers.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CORS, element, expectDrawn, notes, SCRIPT, saved, test } from "./host.ts";
import { expectNoSidewaysScroll, fragmentOf, frames, open, ready, view } from "./page.ts";
import { button, visit } from "./steps.ts";
import { fetchCost, fetchCostIn, pair } from "./views.ts";

const wasmFile = () => readdirSync("dist").find((name) => /^watari-\w+\.wasm\.xz$/.test(name));

test("the site loads under a subpath with the wrong MIME type, and asks no one else", async ({
  page,
  host,
}) => {
  const { site, asked } = await host({}, { wasmType: "text/plain" });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site);
  await ready(page);
  await expectDrawn(page);
  expect(wasmFile()).toMatch(/^watari-[\da-f]{10}\.wasm\.xz$/);
  const needed = ["", "index.css", wasmFile(), "watari.js"].map((name) => `watari/${name}`);
  expect(asked.filter((name) => name !== "watari/icon.svg").toSorted()).toEqual(needed);
  expect(requests.filter((url) => !url.startsWith(site) && !url.startsWith("blob:"))).toEqual([]);
});

test("the first figure and its answer show before the module arrives, but not for a link", async ({
  page,
}) => {
  await open(page, { network: "ring:5" });
  const fragment = await fragmentOf(page);
  let arrive = (_?: unknown) => {};
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/*.wasm.xz", (route) => arrived.then(() => route.continue()));
  const poster = page.locator('[slot="poster"]');
  await page.goto(`/?a${fragment}`, { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading Watari")).toBeVisible();
  await expect(poster).toBeHidden();
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(poster.locator("svg:visible")).toHaveCount(2);
  const answer = await poster.locator("p").textContent();
  arrive();
  await ready(page);
  await expect(page.locator(".answer")).toHaveText(answer);
  await expect(poster).toBeHidden();
});

test("on a phone, the first figure's labels are full size before the module arrives", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.route("**/*.wasm.xz", () => {});
  await page.goto("/", { waitUntil: "domcontentloaded" });
  const label = page.locator('[slot="poster"] svg:visible text', { hasText: "optimal" }).last();
  expect((await label.boundingBox()).height).toBeGreaterThanOrEqual(12);
  await expectNoSidewaysScroll(page);
});

test("a cached script whose module is gone works after one reload", async ({ page, host }) => {
  const old = readFileSync("dist/watari.js", "utf8").replace(wasmFile(), "watari-0000000000.wasm.xz");
  const { url, files } = await host(
    { "index.html": notes(SCRIPT + element(pair(1))), "watari/watari.js": old },
    { headers: { "Cache-Control": "max-age=3600" } },
  );
  await page.goto(url);
  await ready(page, "error");
  delete files["watari/watari.js"];
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("reload the page");
  await page.reload();
  await ready(page);
});

for (const [kind, tag] of Object.entries({
  "a classic script": (src) => `<script src="${src}"></script>`,
  "a module": (src) => `<script type="module" src="${src}"></script>`,
  "an import": (src) => `<script type="module">import "${src}";</script>`,
})) {
  test(`watari.js works from another origin as ${kind}`, async ({ page, host }) => {
    const { site } = await host({}, CORS);
    await page.goto((await host({ "index.html": notes(tag(`${site}watari.js`) + element(pair(2))) })).url);
    await ready(page);
    await expectDrawn(page);
    await expect(page.getByRole("link", { name: "Open in full" })).toHaveAttribute("href", site);
    const report = await page.evaluate((scenario) => Watari.run(scenario), pair(3));
    expect(report.costs.fetch.mean).toBeCloseTo(fetchCost(3), 9);
    const error = await page.evaluate(() =>
      Watari.run({ netwrok: "ring:4" }).catch((error) => ({ ...error })),
    );
    expect(error.hint).toContain("network");
  });
}

test("another origin without CORS gives a message that names it", async ({ page, host }) => {
  const { site } = await host();
  await page.goto(
    (await host({ "index.html": notes(`<script src="${site}watari.js"></script>${element({})}`) })).url,
  );
  await expect(page.getByRole("alert")).toContainText("CORS");
});

for (const [policy, missing] of [
  ["default-src 'self'; worker-src blob:", "wasm-unsafe-eval"],
  ["default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", "worker-src"],
  ["default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:", undefined],
]) {
  test(`under the policy ${policy}`, async ({ page, host }) => {
    const headers = { "Content-Security-Policy": policy };
    await page.goto((await host({ "index.html": notes(SCRIPT + element(pair(1))) }, { headers })).url);
    if (missing) return expect(page.getByRole("alert")).toContainText(missing);
    await ready(page);
    await expectDrawn(page);
  });
}

test("our own pages work under the documented policy, which blocks nothing of theirs", async ({
  page,
  host,
}) => {
  test.slow();
  const [, policy] = readFileSync("docs/embedding.md", "utf8").match(/^Content-Security-Policy: (.*)$/m);
  const { site } = await host({}, { headers: { "Content-Security-Policy": policy } });
  const blocked = [];
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()),
  );
  await page.goto(site);
  await ready(page);
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  await button(page, "Import or edit").click();
  await expectDrawn(page.locator("watari-network"));
  for (const tab of ["One job", "Failures", "Messages", "Memory"]) await visit(page, tab);
  await button(page, "Share").click();
  await button(page, "Iframe").click();
  await saved(page, () => button(page, "Save an offline page").click());
  await page.goto(`${site}embed.html`);
  await ready(page);
  await expect(view(page)).toHaveCSS("height", "900px");
  await page.goto(`${site}lesson.html`);
  await expect(page.locator('watari-view[state="ready"]')).toHaveCount(10);
  await expect(page.locator("#mistake watari-picture")).toHaveCSS("height", "195px");
  await page.pdf();
  expect(blocked).toEqual([]);
});

test("several embeds have their own state and share one module", async ({ page, host }) => {
  const one = (k) => SCRIPT + element({ ...pair(k), show: { figure: "curves", controls: ["k"] } });
  const { url, asked } = await host({ "index.html": notes([1, 2, 3].map(one).join("")) });
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => {
      window.compiled += 1;
      return compile(bytes);
    };
  });
  await page.goto(url);
  const views = page.locator("watari-view");
  const costs = () => views.evaluateAll((all) => all.map((one) => Math.round(one.report?.costs.fetch.mean)));
  await expect.poll(costs).toEqual([1, 2, 3].map(fetchCost));
  await views.nth(1).getByRole("slider").fill("0");
  await expect.poll(costs).toEqual([1, 0, 3].map(fetchCost));
  expect(asked.filter((name) => name.endsWith(".wasm.xz"))).toHaveLength(1);
  expect(await page.evaluate(() => window.compiled)).toBe(1);
  expect(page.url()).toBe(url);

  await expect(page.locator('watari-view[state="ready"]')).toHaveCount(3);
  const workers = page.workers().length;
  await views.last().evaluate((last) => last.remove());
  await expect.poll(() => page.workers().length).toBeLessThan(workers);
  await views.evaluateAll((all) => all.map((one) => one.remove()));
  await expect.poll(() => page.workers().length).toBe(0);
});

test("embed.html fits any box", async ({ page }) => {
  await open(page, { ...pair(1), show: { figure: "curves", controls: ["k"] } });
  await page.goto(`embed.html${await fragmentOf(page)}`);
  await ready(page);
  const overflow = () =>
    view(page).evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  for (const [width, height] of [
    [1200, 800],
    [700, 280],
    [320, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await frames(page);
    await expect.poll(overflow).toEqual([0, 0]);
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(height - 160);
  }
  // A frame with no size set is 300 by 150.
  await page.setViewportSize({ width: 300, height: 150 });
  await expect.poll(async () => (await overflow())[0]).toBe(0);
  await page.getByRole("slider").fill("0");
  await expect.poll(() => fetchCostIn(page)).toBeCloseTo(fetchCost(0), 9);
});
