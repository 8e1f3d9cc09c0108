// The Share dialog: each snippet is pasted into a page and opened.

import { expect } from "@playwright/test";
import { expectDrawn, notes, saved, test } from "./host.ts";
import {
  copyLink,
  expectNoSidewaysScroll,
  fragmentOf,
  open,
  ready,
  reportOf,
  scenarioOf,
  settled,
  view,
} from "./page.ts";
import { button, JOB, reload, type } from "./steps.ts";
import { fetchCost, fetchCostIn, hostile, pair, piecesOf, unfold, VIEWS } from "./views.ts";

async function share(page, figure = "") {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const dialog = page.getByRole("dialog", { name: "Share" });
  await dialog.getByRole("combobox", { name: "Show" }).first().selectOption(figure);
  return dialog;
}

async function snippet(dialog, format) {
  await dialog.getByRole("group", { name: "Format" }).getByRole("button", { name: format }).click();
  // A snippet's height is measured.
  await settled(dialog.page());
  return dialog.getByRole("textbox", { name: "Text to paste" }).inputValue();
}

test("a link can leave out what is set aside, and the menu tells own networks apart", async ({ page }) => {
  const own = (...ids) => ({ hosts: ids.map((id) => ({ id })), links: [{ from: ids[0], to: ids[1] }] });
  const aside = [{ id: 1, kind: "network", work: { network: own("secret", "b", "c") } }];
  await open(page, { network: own("x", "y"), aside });
  const menu = page.getByRole("combobox", { name: "Network" });
  await expect(menu.getByRole("option", { name: "Your own" })).toHaveText([
    "Your own, 2 hosts",
    "Your own, 3 hosts",
  ]);
  const dialog = await share(page);
  const opened = async () => {
    const link = await snippet(dialog, "Link");
    const other = await page.context().newPage();
    await other.goto(link);
    await ready(other);
    return JSON.stringify(await scenarioOf(other));
  };
  expect(await opened()).toContain("secret");
  await dialog.getByLabel("Include what is set aside (1)").uncheck();
  const bare = await opened();
  expect(bare).toContain('"x"');
  expect(bare).not.toContain("secret");
});

test("one figure with the chosen controls, as an iframe and as an element", async ({ page, host }) => {
  await open(page, pair(1));
  const dialog = await share(page, "curves");
  await dialog.getByLabel("The k slider").check();
  await dialog.getByLabel("The answer in words").check();
  await dialog.getByRole("group", { name: "Preview" }).getByRole("slider").fill("0");
  await ready(page);
  await snippet(dialog, "Iframe");
  await dialog.getByLabel("Colours").selectOption("dark");
  const pasted = { frame: await snippet(dialog, "Iframe"), element: await snippet(dialog, "Element") };
  const { url } = await host({ frame: notes(pasted.frame), element: notes(pasted.element) });
  for (const [name, scope] of [
    ["frame", page.frameLocator("iframe")],
    ["element", page],
  ]) {
    await page.goto(url + name);
    await ready(scope);
    await expectDrawn(scope);
    expect(await fetchCostIn(scope)).toBeCloseTo(fetchCost(0), 9);
    await expect(scope.locator("canvas")).toHaveCount(1);
    await expect(scope.getByRole("slider")).toHaveCount(1);
    await expect(scope.locator(".answer")).toBeVisible();
    await expect(scope.getByRole("table")).toHaveCount(0);
    await expect(view(scope)).toHaveCSS("background-color", "rgb(22, 24, 29)");
    expect(await view(scope).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
});

test("Markdown and HTML name the picture that is saved, and link to the view", async ({ page }) => {
  await open(page, pair(2));
  const dialog = await share(page);
  const link = await snippet(dialog, "Link");
  const picture = () => saved(page, () => dialog.getByRole("button", { name: "Save the picture" }).click());
  const markdown = await snippet(dialog, "Markdown");
  const svg = await picture();
  expect(markdown).toMatch(/^\[!\[Cost curves\. \w/);
  expect(markdown).toContain(`](${svg.name})](${link})`);
  expect(svg.text).toContain("fetch");
  expect(await snippet(dialog, "Image")).toContain(
    `<a href="${link}"><img src="${(await picture()).name}" alt="`,
  );
  await page.goto("about:blank");
  await page.goto(link);
  await ready(page);
  expect(await fetchCostIn(page)).toBeCloseTo(fetchCost(2), 9);
});

test("saved curves mark the slider's value only when asked to", async ({ page }) => {
  await open(page, pair(2.5));
  const dialog = await share(page, "curves");
  await snippet(dialog, "Markdown");
  const picture = () => saved(page, () => button(dialog, "Save the picture").click());
  expect((await picture()).text).not.toContain("k = 2.5");
  await dialog.getByLabel("Mark the slider's value").check();
  const marked = await picture();
  expect(marked.text).toContain("k = 2.5");
  expect(await snippet(dialog, "Markdown")).toContain(marked.name);
});

test("a local address is pointed out, and can be replaced by the published one", async ({ page }) => {
  await open(page);
  const dialog = await share(page);
  await expect(dialog).toContainText("only on this computer");
  for (const typed of ["https://example.org/my notes", " https://example.org/my notes/index.html#x"]) {
    await dialog.getByLabel("Watari is at").fill(typed);
    await dialog.getByLabel("Watari is at").press("Enter");
    expect(await snippet(dialog, "Iframe")).toContain('src="https://example.org/my%20notes/embed.html#v1.');
  }
  await expect(dialog).not.toContainText("only on this computer");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share", exact: true })).toBeFocused();
});

test("the published address needs no scheme, outlasts a reload, and is in Copy link", async ({ page }) => {
  await open(page, pair(1));
  const dialog = await share(page);
  const box = dialog.getByLabel("Watari is at");
  const own = await box.inputValue();
  for (const [typed, address] of [
    ["localhost:8080", "http://localhost:8080/"],
    ["//example.org:8443/a", "https://example.org:8443/a/"],
    ["", own],
    ["www.example.org/~ann/watari", "https://www.example.org/~ann/watari/"],
  ]) {
    await type(box, typed);
    expect(await snippet(dialog, "Element")).toContain(`src="${address}watari.js"`);
  }
  await expect(dialog).toContainText("opened from a disk");
  for (const typed of ["../watari", "watari", "mailto:ann@example.org"]) {
    await type(box, typed);
    await expect(dialog.getByRole("alert")).toContainText(`“${typed}” is not a web address`);
  }
  await reload(page);
  expect(await copyLink(page)).toBe(`https://www.example.org/~ann/watari/${await fragmentOf(page)}`);
});

test("files of different scenarios and policies have different, readable names", async ({ page }) => {
  await open(page);
  const names = async (scenario, figure) => {
    await view(page).evaluate((element, value) => element.open(value), scenario);
    await ready(page);
    await unfold(page);
    const files = [];
    for (const name of [/^Save as CSV/, "Save the scenario", "Save the Report"])
      files.push((await saved(page, () => page.getByRole("button", { name }).first().click())).name);
    const [, picture] = (await snippet(await share(page, figure), "Markdown")).match(/\]\((.*?\.svg)\)/);
    await page.keyboard.press("Escape");
    await expect(page.getByLabel("Preview")).toHaveCount(0);
    const save = page.locator("figure", { has: page.locator(`[figure="${figure}"]`) }).getByText("SVG");
    expect((await saved(page, () => save.click())).name).toBe(picture);
    return [picture, ...files];
  };
  const memory = (policy) => ({ view: "memory", preset: "hand-check", show: { policy } });
  const all = [
    await names(pair(1), "curves"),
    await names(pair(2), "curves"),
    await names({ view: "plan", title: "Tromsø: week 3", pipeline: JOB }, "race"),
    await names(memory("first-fit"), "timeline"),
    await names(memory("claimed"), "timeline"),
  ];
  expect(new Set(all.flat()).size).toBe(all.flat().length);
  expect(all[0][0]).toMatch(/^watari-line-2-curves-\w{5}\.svg$/);
  expect(all[2][0]).toMatch(/^watari-tromsø-week-3-race-\w{5}\.svg$/);
  expect(all[3][0]).toMatch(/^watari-hand-check-timeline-first-fit-\w{5}\.svg$/);
});

for (const [name, large] of [...VIEWS.map((name) => [name, false]), ["cost", true]]) {
  test(`${name}: a whole view${large ? " in large type" : ""} fits its iframe in a 720 px column`, async ({
    page,
    host,
  }) => {
    await open(page, { view: name });
    const dialog = await share(page);
    await snippet(dialog, "Iframe");
    await dialog.getByLabel("Large type").setChecked(large);
    const column = `<div style="width: 720px">${await snippet(dialog, "Iframe")}</div>`;
    await page.goto((await host({ "index.html": notes(column) })).url);
    const frame = page.frameLocator("iframe");
    await ready(frame);
    const spare = await frame
      .locator(".foot")
      .evaluate((foot) => innerHeight - foot.getBoundingClientRect().bottom);
    expect(spare).toBeGreaterThanOrEqual(0);
    expect(spare).toBeLessThan(120);
  });
}

test("the dialog closes when its preview leads to another view", async ({ page }) => {
  await open(page, { view: "plan" });
  const dialog = await share(page, "race");
  await dialog.getByLabel("New job buttons").check();
  await dialog.getByRole("button", { name: "Show the messages" }).click();
  await expect(dialog).toBeHidden();
  await ready(page);
  expect(await snippet(await share(page, "sites"), "Iframe")).toContain('title="Sites');
});

test("hostile names survive the element snippet", async ({ page, host }) => {
  await open(page, hostile("failures"));
  const before = await reportOf(page);
  const dialog = await share(page);
  const pasted = (await snippet(dialog, "Element")) + (await snippet(dialog, "Image"));
  await page.goto((await host({ "index.html": notes(pasted) })).url);
  await ready(page);
  expect(await reportOf(page)).toEqual(before);
  await expect(page.locator("b")).toHaveCount(0);
});

for (const name of VIEWS) {
  test(`${name}: each figure stands alone with every control, on a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, { view: name });
    const { figures, controls } = await piecesOf(page);
    const dialog = await share(page, figures[0]);
    await expectDrawn(dialog);
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await page.keyboard.press("Escape");
    const scenario = await scenarioOf(page);
    for (const figure of figures) {
      const show = { figure, controls: [...controls, "answer"] };
      await view(page).evaluate((element, value) => element.open(value), { ...scenario, show });
      await ready(page);
      await expect(page.locator("watari-picture").first()).toHaveAttribute("figure", figure);
      await expectDrawn(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
    }
  });
}
