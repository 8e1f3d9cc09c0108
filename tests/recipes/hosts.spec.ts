// Builds and opens the recipes of docs/embedding.md, from the very blocks printed there.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { expectDrawn, test } from "../browser/host.ts";
import { ready, scenarioOf } from "../browser/page.ts";
import { project } from "./project.ts";

function site(heading, siteCopy) {
  const folder = project(heading);
  cpSync("dist", join(folder, siteCopy), { recursive: true });
  return folder;
}

async function expectWorking(scope) {
  await scope.locator("watari-view").scrollIntoViewIfNeeded();
  await ready(scope);
  await expectDrawn(scope);
}

async function expectArrowMovesSlider(page) {
  const address = page.url();
  await page.getByRole("slider").press("ArrowRight");
  await expect.poll(async () => (await scenarioOf(page)).job.program).toBeGreaterThan(1);
  expect(page.url()).toBe(address);
}

test("reveal.js", async ({ page, host }) => {
  const folder = site("reveal.js", "watari");
  cpSync(".cache/reveal/node_modules/reveal.js/dist", join(folder, "reveal"), { recursive: true });
  await page.goto(`${(await host({}, { folder, at: "" })).url}slides.html`);
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expectWorking(page);
  await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
  // reveal.js writes its address up to a second late.
  await expect(page).toHaveURL(/#\/1$/);
  await expectArrowMovesSlider(page);
  expect(await slide()).toBe(1);
  // A button has no use for an arrow, so the slide turns.
  await page.getByRole("button", { name: "Copy link" }).press("ArrowRight");
  expect(await slide()).toBe(2);

  const frame = page.frameLocator("iframe");
  await expectWorking(frame);
  await frame.getByLabel("Speed").selectOption("0.25");
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await expect(frame.locator("watari-scrubber")).toHaveJSProperty("playing", true);
  await page.evaluate(() => Reveal.prev());
  await expect(frame.locator("watari-scrubber")).toHaveJSProperty("playing", false);
});

test("MkDocs", async ({ page, host }) => {
  const folder = site("MkDocs", "docs/watari");
  execFileSync(resolve(".cache/mkdocs/bin/mkdocs"), ["build", "--strict", "--quiet"], { cwd: folder });
  const { url } = await host({}, { folder: join(folder, "site"), at: "" });
  // MkDocs' own theme would fetch its highlighter from a CDN.
  await page.route(
    (address) => !address.href.startsWith(url),
    (route) => route.abort(),
  );
  await page.goto(`${url}jobs/`);
  await expectWorking(page);
  await expectArrowMovesSlider(page);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expectWorking(page.frameLocator("iframe"));
});

test("mdBook", async ({ page, host }) => {
  const folder = site("mdBook", "src/watari");
  execFileSync(resolve(".cache/mdbook/bin/mdbook"), ["build"], { cwd: folder, stdio: "pipe" });
  const { url } = await host({}, { folder: join(folder, "book"), at: "" });
  await page.goto(`${url}jobs.html`);
  await expectWorking(page);
  await expectArrowMovesSlider(page);
  await page.getByRole("button", { name: "Copy link" }).press("ArrowRight");
  await expect(page).toHaveURL(`${url}failures.html`);
  await expectWorking(page.frameLocator("iframe"));
});
