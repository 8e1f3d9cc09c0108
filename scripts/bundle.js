// Bundles the TypeScript.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { hash } from "./wasm.js";

const OLDEST = ["chrome96", "firefox89", "safari16.4"];

/** The fonts that a PDF embeds, with the names that they are served under. */
export const fonts = ["regular", "bold"].map((weight) => {
  const bytes = readFileSync(`src/draw/pdf/arimo/${weight}.ttf`);
  return { file: `watari-${weight}-${hash(bytes)}.ttf`, bytes };
});

/** @type {import("esbuild").Plugin} Styles go into the shadow root, so they are bundled as text. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path, { plugins: [], target: OLDEST }),
      loader: "text",
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
export const settings = {
  bundle: true,
  minify: true,
  // A browser too old for the module must still run the script that says so.
  target: "es2020",
  charset: "ascii",
  plugins: [cssAsText],
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    ...settings,
    entryPoints: [entry],
    format: "iife",
    ...options,
    write: false,
  });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * The constants that www/globals.d.ts declares.
 * @param {Buffer} xz The module, compressed.
 * @param {string} file Its name, where it is served beside the script.
 */
export async function constants(xz, file = "") {
  return {
    WORKER_SOURCE: JSON.stringify(await bundle("www/engine/worker.ts")),
    WASM_FILE: JSON.stringify(file),
    WASM_PACKED: JSON.stringify(xz.toString("base64")),
    FONT_FILES: JSON.stringify(fonts.map(({ file }) => file)),
    FONTS_PACKED: JSON.stringify(fonts.map(({ bytes }) => bytes.toString("base64"))),
  };
}
