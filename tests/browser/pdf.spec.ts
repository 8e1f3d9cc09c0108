// PDF and LaTeX from each kind of page. tests/recipes/paper.spec.ts reads such files with other tools.

import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { CORS, element, notes, SCRIPT, saved, test } from "./host.ts";
import { open, ready, view } from "./page.ts";
import { pair } from "./views.ts";

const button = (page, kind) => page.getByRole("button", { name: `Save as ${kind}` }).first();
const save = (page, kind) => saved(page, () => button(page, kind).press("Enter"));
const CURVES = { ...pair(1), strategies: ["fetch", "migrate"], show: { figure: "curves" } };

test("the site, another origin's embed and the offline page save the same PDF", async ({ page, host }) => {
  await open(page, CURVES);
  const { name, bytes, text } = await save(page, "PDF");
  expect(name).toMatch(/^watari-line-2-curves-.*\.pdf$/);
  expect(text).toMatch(/^%PDF-.*\/FontFile2.*%%EOF$/s);

  const { site } = await host({}, CORS);
  const embed = notes(`<script src="${site}watari.js"></script>${element(CURVES)}`);
  await page.goto((await host({ "index.html": embed })).url);
  await ready(page);
  expect((await save(page, "PDF")).bytes.equals(bytes)).toBe(true);

  await page.context().setOffline(true);
  await page.goto(pathToFileURL("dist/watari-offline.html").href);
  await view(page).evaluate((element, scenario) => element.open(scenario), CURVES);
  await ready(page);
  expect((await save(page, "PDF")).bytes.equals(bytes)).toBe(true);
});

test("a host that gives a page for a font is named as the fault, until it is mended", async ({
  page,
  host,
}) => {
  const font = `watari/${readdirSync("dist").find((name) => name.startsWith("watari-regular"))}`;
  const { url, files } = await host({
    "index.html": notes(SCRIPT + element(CURVES)),
    [font]: notes("Lost?"),
  });
  await page.goto(url);
  await ready(page);
  await button(page, "PDF").press("Enter");
  await expect(page.getByRole("alert")).toContainText("Publish the .ttf files");
  delete files[font];
  expect((await save(page, "PDF")).text).toContain("/FontFile2");
});

test("only a word in another script becomes an image, with its mask", async ({ page }) => {
  const network = {
    hosts: [{ id: "Київ Łódź" }, { id: "to 東京" }],
    links: [{ from: "Київ Łódź", to: "to 東京" }],
  };
  await open(page, { network, show: { figure: "load" } });
  expect((await save(page, "PDF")).text.match(/\/Subtype \/Image/g)).toHaveLength(2);
});

test("a table saves as LaTeX, as it is shown", async ({ page }) => {
  await open(page, { ...pair(1), strategies: ["fetch"] });
  const { name, text } = await save(page, "LaTeX");
  expect(name).toMatch(/-costs-.*\.tex$/);
  expect(text).toContain("Strategy & Mean & 95\\% interval");
  expect(text).toContain("\\textbf{fetch} & 15.00 & exact");
});
