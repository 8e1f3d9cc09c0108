// The npm package, installed into someone else's project.

import { cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { build } from "esbuild";
import { expectDrawn, test } from "../browser/host.ts";
import { ready } from "../browser/page.ts";
import { fetchCost } from "../browser/views.ts";
import { QUICK_BUILD, sh, workspace } from "./workspace.ts";

const made = workspace();

const SOURCES = {
  "npm pack's tarball": () => {
    sh(".", ["npm", "pack", "--pack-destination", made.root]);
    const tarball = readdirSync(made.root).find((name) => name.endsWith(".tgz"));
    return join(made.root, tarball);
  },
  "a git URL": () => `git+${made.gitUrl}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install from ${name}`, async ({ page, host }) => {
    const folder = join(made.root, name);
    cpSync("tests/install/project", folder, { recursive: true });
    sh(folder, ["npm", "install", "--no-audit", "--no-fund", source()], { env: QUICK_BUILD });

    expect(JSON.parse(sh(folder, ["node", "script.js"]))).toEqual({
      cost: expect.closeTo(fetchCost(3), 9),
      error: { isError: true, place: "job.stages" },
      fields: expect.arrayContaining(["network", "job", "show"]),
    });
    sh(folder, [resolve("node_modules/.bin/tsc")]);

    await build({ absWorkingDir: folder, entryPoints: ["page.ts"], bundle: true, outfile: "page.js" });
    await page.goto((await host({}, { folder, at: "" })).url);
    await ready(page);
    await expectDrawn(page);
    await expect(page.locator("output")).toHaveText([2, 3].map((k) => fetchCost(k).toFixed(2)));
  });
}
