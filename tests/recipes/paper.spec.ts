// PDF figures and LaTeX tables, as pdfLaTeX, Poppler and qpdf read them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { expect } from "@playwright/test";
import { saved, test } from "../browser/host.ts";
import { ready, view } from "../browser/page.ts";
import { project, section } from "./project.ts";

const PATH = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug") + delimiter + process.env.PATH;
const here = (name = "") => test.info().outputPath(name);

function sh(command, { cwd = here(), input = "", env = {} } = {}) {
  const options = { cwd, input, env: { ...process.env, PATH, ...env }, encoding: "utf8", stdio: "pipe" };
  return execFileSync("sh", ["-ec", command], options);
}
const watari = (args, scenario, env = {}) => sh(`watari ${args}`, { input: JSON.stringify(scenario), env });
/** Without spaces, line breaks and marks of direction, which a reader of PDF has to guess. */
const bare = (text) => text.replace(/[\s\u200e\u202a-\u202e]/g, "");
const textOf = (pdf) => bare(sh(`pdftotext -raw ${pdf} -`));

function ring(names) {
  const links = names.map((from, index) => ({ from, to: names[(index + 1) % names.length] }));
  return { network: { hosts: names.map((id) => ({ id })), links } };
}

/** Returns the log. */
function typeset(preamble, body) {
  writeFileSync(
    here("paper.tex"),
    `\\documentclass{article}${preamble}\\begin{document}\n${body}\\end{document}`,
  );
  return sh("pdflatex -interaction=nonstopmode -halt-on-error paper.tex");
}

/** Runs in a page: the SVG's labels, and how far its worst patch is from the PNG's, out of 255. */
async function compare([svg, png]) {
  const PATCH = 16;
  const load = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  };
  const drawn = await load(
    `data:image/svg+xml,${encodeURIComponent(svg.replaceAll("Inter, Helvetica Neue, ", ""))}`,
  );
  const [width, height] = [2 * drawn.width, 2 * drawn.height];
  const [a, b] = [drawn, await load(`data:image/png;base64,${png}`)].map((image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  });
  const patches = new Map();
  for (let at = 0; at < a.length; at++) {
    const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((place) => Math.floor(place / (2 * PATCH)));
    const key = 4 * (y * width + x) + (at % 4);
    patches.set(key, (patches.get(key) ?? 0) + (a[at] - b[at]) / (2 * PATCH) ** 2);
  }
  const texts = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text");
  return {
    labels: [...texts].map((text) => text.textContent),
    worst: Math.max(...[...patches.values()].map(Math.abs)),
  };
}

/** The PDF is sound, has its fonts, looks like the SVG and holds each of its labels as text. */
async function expectAlike(page, svg, pdf) {
  sh(`qpdf --check ${pdf}`);
  for (const font of sh(`pdffonts ${pdf}`).trim().split("\n").slice(2))
    expect(font).toMatch(/TrueType .* yes yes yes/);
  sh(`pdftoppm -r 192 -png -singlefile ${pdf} figure`);
  const { labels, worst } = await page.evaluate(compare, [svg, readFileSync(here("figure.png"), "base64")]);
  // Smoothing and kerning alone make up to 11.
  expect.soft(worst, pdf).toBeLessThan(15);
  const text = textOf(pdf);
  const leftToRight = labels.filter((label) => !/[\u0590-\u08ff]/.test(label));
  expect(leftToRight.filter((label) => !text.includes(bare(label)))).toEqual([]);
}

test.beforeAll(() => {
  test.setTimeout(0);
  execFileSync("cargo", ["build", "--quiet", "--locked"]);
});

test("Beamer", () => {
  const cwd = project("Beamer");
  const log = sh(section("Beamer").match(/```sh\n(.*?)```/s)[1], { cwd });
  expect(log).toContain("slide.pdf (1 page");
  expect(log).not.toMatch(/Overfull|pdfTeX warning/);
  const { costs } = JSON.parse(sh("watari run scenario.json --json", { cwd }));
  const slide = textOf("project/slide.pdf");
  expect(slide).toContain(textOf("project/figure.pdf"));
  expect(slide).toContain(`fetch${costs.fetch.mean.toFixed(0)}`);
  expect(sh("pdfimages -list slide.pdf", { cwd }).trim().split("\n")).toHaveLength(2);
});

const example = (name) => JSON.parse(readFileSync(`www/examples/${name}.json`, "utf8"));
const SCENARIOS = {
  sweep: { view: "sweep", network: "abilene" },
  plan: { view: "plan", network: "paper-c" },
  join: { ...example("join"), view: "plan", show: {} },
  copies: { ...example("join"), view: "copies", show: {} },
  failures: { view: "failures", network: "arpanet-1970" },
  rendezvous: { view: "rendezvous", strategy: "greedy" },
  memory: { view: "memory" },
  paper: { view: "paper" },
};

/** The names that the command offers when it is given none of them. */
function offered(args, scenario) {
  const refusal = watari(`${args} '???' 2>&1 || true`, scenario);
  return refusal.match(/Choose from (.*)\./)[1].split(/, | and /);
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test(`${name}: each figure's PDF is like its SVG`, async ({ page }) => {
    test.slow();
    for (const [index, figure] of offered("plot - --figure", scenario).entries()) {
      const plot = `plot - --figure ${figure} ${index % 2 ? "--dark" : ""}`;
      watari(`${plot} -o ${figure}.pdf`, scenario);
      await expectAlike(page, watari(plot, scenario), `${figure}.pdf`);
      expect(readFileSync(here(`${figure}.pdf`), "latin1")).not.toContain("/Image");
    }
  });

  test(`${name}: each table is typeset within the page, and with no package`, () => {
    test.slow();
    const tables = offered("run - --latex", scenario).map((table) =>
      watari(`run - --latex ${table}`, scenario),
    );
    expect(typeset("\\usepackage{booktabs,graphicx}", tables.join("\n"))).not.toContain("Overfull");
    expect(typeset("", tables.join("\n"))).toContain("Output written");
  });
}

test("names in a table are printed as they were typed", () => {
  const names = ["[1]", "*a", "a&b#c%d", "$x$", "{\\bye}", "<a|b>", "^^M~", "a--b---c", '"q"', "x_1", "θ≤±→"];
  const table = watari("run - --latex load", ring(names));
  // In this encoding every sign is a letter of the font, which can be read back.
  typeset("\\usepackage[T1]{fontenc}\\usepackage{booktabs,lmodern}", table);
  const text = textOf("paper.pdf");
  expect(names.filter((name) => !text.includes(name))).toEqual([]);
  expect(typeset("", table)).toContain("Output written");
});

const SCRIPTS = ["東京タワー", "Київ", "القاهرة", "दिल्ली", "🚀", "ירושלים", "กรุงเทพ", "(a\\b"];
const WORLD = { ...ring(SCRIPTS), show: { figure: "load" } };

async function expectEveryScript(page, svg) {
  await expectAlike(page, svg, "world.pdf");
  const text = bare(sh("pdftotext world.pdf -"));
  expect(SCRIPTS.filter((name) => !text.includes(name))).toEqual([]);
}

test("the command line draws names in any script", async ({ page }) => {
  watari("plot - -o world.pdf", WORLD);
  await expectEveryScript(page, watari("plot -", WORLD));
});

test("the page draws names in any script", async ({ page, host }) => {
  await page.goto((await host()).site);
  await view(page).evaluate((element, scenario) => element.open(scenario), WORLD);
  await ready(page);
  const save = (kind) =>
    saved(page, () => page.getByRole("button", { name: `Save as ${kind}` }).press("Enter"));
  writeFileSync(here("world.pdf"), (await save("PDF")).bytes);
  await expectEveryScript(page, (await save("SVG")).text);
});

test("with no fonts on the computer, Cyrillic is saved and Japanese says what to install", () => {
  writeFileSync(here("fonts.conf"), `<fontconfig><dir>${here()}</dir></fontconfig>`);
  const plot = (names) =>
    watari("plot - --figure map -o map.pdf", ring(names), { FONTCONFIG_FILE: "fonts.conf" });
  plot(["Київ", "Αθήνα", "Łódź"]);
  expect(textOf("map.pdf")).toContain("Αθήνα");
  expect(() => plot(["a", "東京", "b"])).toThrow(/label "東京": no font.*fonts-noto-cjk/s);
});
