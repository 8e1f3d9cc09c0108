// `cargo install` gives a working command.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { fetchCost, pair } from "../browser/views.ts";
import { QUICK_BUILD, sh, workspace } from "./workspace.ts";

const made = workspace();

const SOURCES = {
  "the packaged crate": () => {
    sh(".", ["cargo", "package", "--locked", "--no-verify", "--allow-dirty", "--target-dir", made.root]);
    const packed = join(made.root, "package");
    const crate = readdirSync(packed).find((name) => name.endsWith(".crate"));
    // With the archive's old dates, Cargo would take an earlier run's build for this one.
    sh(made.root, ["tar", "-xmf", join(packed, crate)]);
    return ["--path", crate.replace(".crate", "")];
  },
  "a git URL": () => ["--git", made.gitUrl, "watari"],
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`cargo install from ${name}`, () => {
    const root = join(made.root, name);
    sh(made.root, ["cargo", "install", "--locked", "--debug", "--root", root, ...source()], {
      env: QUICK_BUILD,
    });
    const watari = (args, input = "") => sh(root, [join(root, "bin/watari"), ...args], { input });
    const link = watari(["link", "-"], JSON.stringify(pair(3))).trim();
    expect(JSON.parse(watari(["run", link, "--json"])).costs.fetch.mean).toBeCloseTo(fetchCost(3), 9);
    expect(watari(["plot", link])).toMatch(/^<svg .*fetch/s);
  });
}
