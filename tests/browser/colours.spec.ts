// An embed takes the colours of the notes around it.

import { expect } from "@playwright/test";
import { element, notes, SCRIPT, test } from "./host.ts";
import { picture, ready, view } from "./page.ts";
import { pair } from "./views.ts";

const CURVES = { ...pair(1), show: { figure: "curves" } };
const [WHITE, BLACK] = [
  [255, 255, 255],
  [0x16, 0x18, 0x1d],
];
const DARK_NOTES = "<style>body { background: #203; color: #eee }</style>";

async function expectPaper(scope, paper) {
  await ready(scope);
  await expect(view(scope)).toHaveCSS("background-color", `rgb(${paper.join(", ")})`);
  await expect.poll(() => picture(scope, "curves").evaluate(({ theme }) => theme.paper)).toEqual(paper);
}

for (const [style, paper, boxed] of [
  ["background: #203; color: #eee", [34, 0, 51], false],
  ["background: oklch(0% 0 0)", [0, 0, 0], false],
  ["background: linear-gradient(#000, #003); color: white", BLACK, false],
  ["color-scheme: dark", BLACK, false],
  ["background: ivory", [255, 255, 240], false],
  ["background: #3070d0; color: white", BLACK, true],
]) {
  test(`the element on a page with ${style}`, async ({ page, host }) => {
    const body = `<style>html { ${style} }</style>${SCRIPT}${element(CURVES)}`;
    await page.goto((await host({ "index.html": notes(body) })).url);
    await expectPaper(page, paper);
    const text = await picture(page, "curves").evaluate(({ theme }) => theme.text);
    expect(Math.abs(text[1] - paper[1])).toBeGreaterThan(180);
    await expect(view(page)).toHaveCSS("padding-left", boxed ? "16px" : "0px");
  });
}

test("a light element on a dark page has a margin, until the page turns light", async ({ page, host }) => {
  await page.goto(
    (await host({ "index.html": notes(DARK_NOTES + SCRIPT + element(CURVES, 'theme="light"')) })).url,
  );
  await expectPaper(page, WHITE);
  await expect(view(page)).toHaveCSS("padding-left", "16px");
  await page.locator("head > style").evaluate((style) => style.remove());
  await expect(view(page)).toHaveCSS("padding-left", "0px");
});

test("a frame from another origin is light on a dark system, unless it asks to follow that", async ({
  page,
  host,
  baseURL,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const frame = (query) =>
    notes(`<iframe width="700" height="500" src="${baseURL}embed.html${query}"></iframe>`);
  const { url } = await host({ plain: frame(""), auto: frame("?theme=auto") });
  await page.goto(`${url}plain`);
  await expectPaper(page.frameLocator("iframe"), WHITE);
  await page.goto(`${url}auto`);
  await expectPaper(page.frameLocator("iframe"), BLACK);
  await page.emulateMedia({ colorScheme: "light" });
  await expectPaper(page.frameLocator("iframe"), WHITE);
});

test("a frame from the notes' own origin follows their theme switch", async ({ page, host }) => {
  const frame = '<iframe width="700" height="500" src="watari/embed.html"></iframe>';
  await page.goto((await host({ "index.html": notes(DARK_NOTES + frame) })).url);
  await expectPaper(page.frameLocator("iframe"), [34, 0, 51]);
  await page
    .locator("body")
    .evaluate((body) => body.setAttribute("style", "background: ivory; color: black"));
  await expectPaper(page.frameLocator("iframe"), [255, 255, 240]);
});
