// Installs what is missing. It imports only Node's own modules, since it runs before `npm ci`.
// Usage: node scripts/setup.js [chromium] [engines] [recipes] [python]

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { chromiumPath, firefoxPath } from "./browser.js";
import { find, output, run } from "./shell.js";

/** @param {string} file */
const json = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @param {[string, unknown]} dependency */
function installed([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && json(manifest).version === version;
}

/** @param {string[]} packages */
function installSystemPackages(packages) {
  const apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  const [program = "", ...start] = process.getuid?.() === 0 ? apt : ["sudo", ...apt];
  run(program, [...start, "update"]);
  run(program, [...start, "install", "-y", ...packages]);
}

if (!find("cargo")) {
  console.error("Watari needs Rust 1.95 or later. Install it from https://rustup.rs and run this again.");
  process.exit(1);
}
if (!Object.entries(json("package.json").devDependencies).every(installed)) {
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}
const target = "wasm32-unknown-unknown";
if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", target]).trim())) {
  run("rustup", ["target", "add", target]);
}
if (process.argv.includes("chromium") && !chromiumPath()) {
  // Ubuntu's chromium is a snap, which Playwright cannot drive.
  if (existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) {
    installSystemPackages(["chromium"]);
  } else {
    run("npx", ["playwright", "install", "--with-deps", "chromium"]);
  }
}
if (process.argv.includes("engines") && !(firefoxPath() && find("WebKitWebDriver") && find("xvfb-run"))) {
  installSystemPackages(["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]);
}
if (process.argv.includes("python")) {
  if (!existsSync(".cache/python/bin/pip")) run("python3", ["-m", "venv", ".cache/python"]);
  run(".cache/python/bin/pip", ["install", "--quiet", "--requirement", "tests/python/requirements.txt"]);
}
if (process.argv.includes("recipes")) {
  const fonts = ["ipafont-gothic/ipag.ttf", "noto/NotoSansDevanagari-Regular.ttf", "noto/NotoColorEmoji.ttf"];
  const hasFont = (/** @type {string} */ file) =>
    ["truetype", "opentype"].some((kind) => existsSync(`/usr/share/fonts/${kind}/${file}`));
  const hasBeamer = spawnSync("kpsewhich", ["beamer.cls", "pgf.sty", "lmodern.sty"]).status === 0;
  if (!(hasBeamer && find("pdftoppm") && find("qpdf") && fonts.every(hasFont))) {
    // Without the packages that they recommend, these take about 350 MB.
    const tools = ["texlive-latex-recommended", "texlive-pictures", "lmodern", "poppler-utils", "qpdf"];
    const scripts = ["fonts-ipafont-gothic", "fonts-noto-core", "fonts-noto-color-emoji"];
    installSystemPackages(["--no-install-recommends", ...tools, ...scripts]);
  }
  if (!existsSync(".cache/reveal/node_modules/reveal.js")) {
    run("npm", [
      "install",
      "--prefix",
      ".cache/reveal",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      "reveal.js@6.0.2",
    ]);
  }
  if (!existsSync(".cache/mkdocs/bin/mkdocs")) {
    run("python3", ["-m", "venv", ".cache/mkdocs"]);
    run(".cache/mkdocs/bin/pip", ["install", "--quiet", "mkdocs==1.6.1"]);
  }
  if (!existsSync(".cache/mdbook/bin/mdbook")) {
    run("cargo", [
      "install",
      "--locked",
      "--debug",
      "--no-default-features",
      "--root",
      ".cache/mdbook",
      "mdbook@0.5.2",
    ]);
  }
}
