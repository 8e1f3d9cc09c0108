// Builds the static site in dist/. With --dev, quickly and unoptimised.

import { createHash } from "node:crypto";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { bundle, constants } from "./bundle.js";
import { buildWasm } from "./wasm.js";

const dev = process.argv.includes("--dev");
const wasm = buildWasm(dev);
// The hash keeps a cached module from meeting a newer script.
const wasmFile = `watari-${createHash("sha256").update(wasm).digest("hex").slice(0, 10)}.wasm`;

rmSync("dist", { recursive: true, force: true });
cpSync("www/site", "dist", { recursive: true });
writeFileSync(`dist/${wasmFile}`, wasm);
writeFileSync(
  "dist/watari.js",
  await bundle("www/entries/script.ts", { define: await constants(wasmFile), minify: !dev }),
);
