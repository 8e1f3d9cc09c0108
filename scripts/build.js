// Builds the static site in dist/. With --dev, quickly and unoptimised.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, constants, fonts } from "./bundle.js";
import { cards } from "./cards.js";
import { posters } from "./poster.js";
import { buildWasm, dev, hash } from "./wasm.js";

const SCRIPT_TAG = '<script src="watari.js"></script>';
const LINKS = /<link rel="icon".*?\.css">/s;

const { wasm, xz } = await buildWasm();
// The hashes keep a cached file from meeting a newer one.
const wasmFile = `watari-${hash(wasm)}.wasm.xz`;
const options = { define: await constants(xz, wasmFile), minify: !dev };
const script = await bundle("www/entries/script.ts", options);
// Inside a script element, an HTML comment would hide the closing tag.
const inline = (await bundle("www/entries/offline.ts", options)).replaceAll("<!--", "\\x3c!--");

const engine = await import("../www/generated/watari.js");
engine.initSync({ module: wasm });
const examples = cards(engine);
/** @param {string} page */
const read = (page) => readFileSync(`www/site/${page}`, "utf8").replace("<!-- examples -->", () => examples);

rmSync("dist", { recursive: true, force: true });
cpSync("www/site", "dist", { recursive: true });
writeFileSync(`dist/${wasmFile}`, xz);
for (const { file, bytes } of fonts) writeFileSync(`dist/${file}`, bytes);
writeFileSync("dist/watari.js", script);
const style = readFileSync("www/site/index.css", "utf8");
writeFileSync(
  "dist/watari-offline.html",
  read("index.html")
    .replace(LINKS, () => `<link rel="icon" href="data:,"><style>${style}</style>`)
    .replace(SCRIPT_TAG, () => `<script>${inline}</script>`),
);
/** @type {Record<string, (page: string) => string>} */
const addPoster = posters(engine);
for (const page of readdirSync("www/site").filter((name) => name.endsWith(".html"))) {
  const tags = `<link rel="preload" href="${wasmFile}" as="fetch" crossorigin><script src="watari.js?${hash(script)}"></script>`;
  const source = read(page)
    .replace(SCRIPT_TAG, tags)
    .replace(/\w+\.css/, (sheet) => `${sheet}?${hash(readFileSync(`www/site/${sheet}`))}`);
  writeFileSync(`dist/${page}`, addPoster[page]?.(source) ?? source);
}
