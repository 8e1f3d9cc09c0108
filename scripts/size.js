// Fails if the first page, as built in dist/, loads more than its budget. Map outlines are set aside.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { compress } from "./wasm.js";

const BUDGET = 1_000_000;
const OUTLINES = "www/generated/outlines.xz";

// tests/browser/embed-hosts.spec.ts checks that the page asks for these and nothing else.
const files = [
  "index.html",
  "index.css",
  "icon.svg",
  "watari.js",
  ...readdirSync("dist").filter((name) => /^watari-\w+\.wasm\.xz$/.test(name)),
];
/** @type {(name: string, bytes: number) => void} */
const print = (name, bytes) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${name}`);

let total = 0;
for (const name of files) {
  const bytes = gzipSync(readFileSync(`dist/${name}`)).length;
  print(name, bytes);
  total += bytes;
}
await compress("src/draw/earth/outlines.bin", OUTLINES);
const outlines = readFileSync(OUTLINES).length;
print("the module's map outlines, set aside", -outlines);
total -= outlines;
print(`gzipped in all, of ${BUDGET / 1000} kB allowed`, total);
if (total > BUDGET) process.exit(1);
