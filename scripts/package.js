// Builds the npm package: lib/, beside the site in dist/. npm runs this as "prepare".

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { output, run } from "./shell.js";

// npm also prepares a checkout after installing its dependencies, which needs no package.
const { npm_command: command = "", INIT_CWD: caller } = process.env;
if (["install", "ci"].includes(command) && caller === process.cwd()) process.exit(0);

for (const step of ["setup", "build", "types"]) run("node", [`scripts/${step}.js`]);
// These need the dependencies that the set-up has just installed.
const { build } = await import("esbuild");
const { constants, settings } = await import("./bundle.js");
const { buildWasm } = await import("./wasm.js");

rmSync("lib", { recursive: true, force: true });
await build({
  ...settings,
  entryPoints: ["node", "browser", "element"].map((name) => `www/entries/${name}.ts`),
  format: "esm",
  splitting: true,
  outdir: "lib",
  define: await constants((await buildWasm()).xz),
});
cpSync("www/api.d.ts", "lib/api.d.ts");
cpSync("www/element.d.ts", "lib/element.d.ts");
cpSync("www/generated/types.ts", "lib/generated/types.d.ts");
writeFileSync("lib/scenario.schema.json", output("cargo", ["run", "--quiet", "--locked", "--", "schema"]));
