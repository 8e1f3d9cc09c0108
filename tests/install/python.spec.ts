// Each way to install gives `import watari`, and the wheel passes the tests in tests/python.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { fetchCost, pair } from "../browser/views.ts";
import { QUICK_BUILD, sh, workspace } from "./workspace.ts";

const made = workspace();

/** It has the tests' tools, and no Watari. */
const PYTHON = resolve(".cache/python/bin/python");

function pip(args, cargo = "") {
  const env = { ...QUICK_BUILD, MATURIN_PEP517_ARGS: `--profile dev ${cargo}` };
  sh(fileURLToPath(made.gitUrl), [PYTHON, "-m", "pip", ...args], { env });
}

/** A clone is compiled afresh, and only has to add up one cost. */
const UNOPTIMISED = "--config profile.dev.package.watari.opt-level=0";

const SOURCES = {
  "a checkout": () => ".",
  "a wheel": () => {
    pip(["wheel", "--wheel-dir", made.root, "."]);
    const wheel = readdirSync(made.root).find((name) => name.endsWith(".whl"));
    expect(wheel).toContain("-cp310-abi3-");
    return join(made.root, wheel);
  },
  "a git URL": () => `git+${made.gitUrl}`,
};

test.describe.configure({ mode: "serial" });

for (const [name, source] of Object.entries(SOURCES)) {
  test(`pip install from ${name}`, () => {
    const folder = join(made.root, name);
    pip(["install", "--target", folder, source()], name === "a git URL" ? UNOPTIMISED : "");
    const script = "import sys, watari; print(watari.run(sys.argv[1])['costs']['fetch']['mean'])";
    // -S hides every other package.
    const cost = sh(folder, [PYTHON, "-S", "-c", script, JSON.stringify(pair(3))]);
    expect(Number(cost)).toBeCloseTo(fetchCost(3), 9);
  });
}

test("the installed wheel passes the Python tests, and its stubs are true", () => {
  const installed = { env: { PYTHONPATH: join(made.root, "a wheel") } };
  // The tests compare it with the command.
  sh(".", ["cargo", "build", "--locked"]);
  expect(sh(".", [PYTHON, "-m", "pytest", "--quiet"], installed)).toContain(" passed");
  expect(sh(made.root, [PYTHON, "-m", "mypy.stubtest", "watari"], installed)).toContain("Success");
});
