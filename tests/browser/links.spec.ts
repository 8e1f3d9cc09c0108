// Links, the address bar and the clipboard.

import { expect } from "@playwright/test";
import { notes, saved, test } from "./host.ts";
import { addressed, copyLink, fragmentOf, open, paste, ready, scenarioOf, view } from "./page.ts";
import { bulky, fetchCost, fetchCostIn, pair } from "./views.ts";

const slider = (scope) => scope.getByRole("spinbutton", { name: "Program size k, typed" });
const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name });

async function setK(scope, k) {
  await slider(scope).fill(String(k));
  await slider(scope).press("Enter");
}

test("Copy link gives the same numbers in another browser, even mangled", async ({ page, browser }) => {
  await open(page, pair(1));
  await setK(page, 3);
  const link = await copyLink(page);
  expect(link).toMatch(/^http:.{0,198}[a-z\d]$/i);

  const other = await browser.newPage();
  for (const mangled of [link, `${link}).`, link.replace("v1.", "v1%2E"), `${link}?utm_source=mail`]) {
    await other.goto("about:blank");
    await other.goto(mangled);
    await ready(other);
    expect(await fetchCostIn(other)).toBeCloseTo(fetchCost(3), 9);
  }
  await other.close();
});

test("a link that mail has quoted opens when pasted from the clipboard", async ({ page }) => {
  await open(page, pair(3));
  const link = `${page.url().replace(/#.*/, "")}${await fragmentOf(page)}?utm_source=mail`;
  await page.goto("about:blank");
  await open(page, pair(1));
  await page.getByRole("heading", { level: 1 }).click();
  await paste(page, link.replace(/.{1,40}/g, "> > $&\n"));
  await expect.poll(() => fetchCostIn(page)).toBeCloseTo(fetchCost(3), 9);
});

test("a damaged or newer link is refused, and the address follows the next change", async ({ page }) => {
  await open(page, pair(3));
  const fragment = await fragmentOf(page);
  await expect.poll(() => page.url()).toContain(fragment);
  for (const [bad, cause] of [
    [fragment.slice(0, -6), "cut short or damaged"],
    [fragment.replace("v1", "v2"), "version 2"],
  ]) {
    await page.evaluate((hash) => location.assign(hash), bad);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await fetchCostIn(page)).toBeCloseTo(fetchCost(3), 9);
  }
  await setK(page, 2);
  await ready(page);
  await addressed(page);
});

test("a long link says so and offers the file", async ({ page }) => {
  await open(page, bulky(200));
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText(/chat apps may cut one\s+past 2,000/)).toBeVisible();
  const file = await saved(page, () => page.getByRole("button", { name: "Save the file" }).click());
  expect(JSON.parse(file.text).network.hosts).toHaveLength(200);
});

test("Back and Forward move between views, and keep a change made just before leaving", async ({ page }) => {
  await open(page);
  await setK(page, 3);
  await tab(page, "Failures").click();
  await ready(page);
  await addressed(page);
  await page.goBack();
  await expect.poll(() => scenarioOf(page)).toMatchObject({ view: "cost", job: { program: 3 } });
  await page.goForward();
  await expect.poll(() => scenarioOf(page)).toMatchObject({ view: "failures", job: { program: 3 } });
});

test("a burst of changes writes the address once", async ({ page }) => {
  await open(page, pair(1));
  await addressed(page);
  await page.getByRole("slider", { name: "Program size k" }).evaluate((input) => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => {
      window.writes += 1;
      replace(...args);
    };
    for (let step = 0; step < 150; step++) {
      input.stepUp();
      input.dispatchEvent(new Event("input"));
    }
  });
  await ready(page);
  await addressed(page);
  expect(await page.evaluate(() => window.writes)).toBe(1);
});

test("the page works where history and storage throw", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.assign(history, { pushState: refuse, replaceState: refuse });
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await open(page, pair(2));
  await tab(page, "Failures").click();
  await ready(page);
  expect(await fetchCostIn(page)).toBeCloseTo(fetchCost(2), 9);
});

test("in a sandboxed frame, the link is shown as selected text", async ({ page, host, baseURL }) => {
  const frame = `<iframe sandbox="allow-scripts" width="700" height="900" src="${baseURL}embed.html"></iframe>`;
  await page.goto((await host({ "index.html": notes(frame) })).url);
  const embed = page.frameLocator("iframe");
  await ready(embed);
  await embed.getByRole("button", { name: "Copy link" }).click();
  const text = embed.getByRole("textbox", { name: "Link" });
  await expect(text).toHaveValue(baseURL + (await fragmentOf(embed)));
  await expect(text).toBeFocused();
  expect(await text.evaluate((box) => box.selectionEnd - box.selectionStart === box.value.length)).toBe(true);
});

test("Open in full carries what was changed, and the host's history is left alone", async ({
  page,
  host,
  baseURL,
}) => {
  await open(page, { ...pair(1), show: { figure: "curves", controls: ["k"] } });
  const frame = `<iframe width="700" height="500" src="${baseURL}embed.html${await fragmentOf(page)}"></iframe>`;
  await page.goto((await host({ "index.html": notes(frame) })).url);
  const embed = page.frameLocator("iframe");
  await ready(embed);
  const entries = await page.evaluate(() => history.length);
  await setK(embed, 2.5);
  const [full] = await Promise.all([
    page.context().waitForEvent("page"),
    embed.getByRole("link", { name: "Open in full" }).click(),
  ]);
  await ready(full);
  await expect(tab(full, "Compare")).toBeVisible();
  expect(await fetchCostIn(full)).toBeCloseTo(fetchCost(2.5), 9);

  await view(embed).evaluate((element) => element.open({ view: "failures" }));
  await ready(embed);
  await expect.poll(() => view(embed).evaluate(() => location.hash)).toBe(await fragmentOf(embed));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
