// Chromium, with what the oldest supported browsers lack taken away.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectDrawn, test } from "./host.ts";
import { expectNoSidewaysScroll, picture, ready } from "./page.ts";
import { button, visit } from "./steps.ts";

/** A browser treats CSS that it does not know as it treats a misspelling. */
const misspelt = (file) =>
  readFileSync(`dist/${file}`, "utf8").replace(/light-dark\(|color-mix\(|has\(>|container-type/g, "x-$&");

function forget() {
  for (const name of ["at", "with", "toSpliced", "toSorted", "toReversed", "findLast", "findLastIndex"])
    delete Array.prototype[name];
  delete Object.hasOwn;
  delete window.DecompressionStream;
  delete HTMLDialogElement.prototype.showModal;
  delete HTMLDialogElement.prototype.close;
}

for (const file of ["index.html", "watari-offline.html"]) {
  test(`${file} works and keeps its colours without the newer features`, async ({ page, host }) => {
    page.on("pageerror", (error) => {
      throw error;
    });
    await page.addInitScript(forget);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 360, height: 740 });
    const { site } = await host({
      [`watari/${file}`]: misspelt(file),
      "watari/watari.js": misspelt("watari.js"),
    });
    await page.goto(site + file);
    await ready(page);
    expect(await picture(page, "load").evaluate(({ theme }) => theme)).toEqual({
      text: [0xe8, 0xea, 0xee],
      paper: [0x16, 0x18, 0x1d],
      accent: [0x82, 0xb1, 0xff],
    });
    await expect(button(page, "Copy link")).toHaveCSS("border-top-style", "solid");
    for (const tab of ["One job", "Failures", "Messages", "Memory"]) {
      await visit(page, tab);
      await expectDrawn(page);
      await expectNoSidewaysScroll(page);
    }
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toBeInViewport();
    await button(page, "Close").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  });
}

test("every container query has the form that can be turned into a media query", () => {
  const script = readFileSync("dist/watari.js", "utf8");
  const queries = script.match(/@container[ (][^{?]*\{/g);
  expect(queries.length).toBeGreaterThan(0);
  for (const query of queries) expect(query).toMatch(/^@container ?\(width ?(<|>=) ?[\d.]+em\) ?\{$/);
});

for (const [reason, cripple] of Object.entries({
  "lacks WebAssembly SIMD": () => Object.assign(WebAssembly, { validate: () => false }),
  "has no WebAssembly": () => delete window.WebAssembly,
})) {
  test(`a browser that ${reason} is told so`, async ({ page }) => {
    await page.addInitScript(cripple);
    for (const file of ["index.html", "watari-offline.html"]) {
      await page.goto(file);
      await expect(page.getByRole("alert")).toContainText(reason);
      await expect(page.getByRole("alert")).not.toContainText("Content Security Policy");
    }
  });
}
