// Bundles the TypeScript.

import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** @type {import("esbuild").Plugin} Styles go into the shadow root, so they are bundled as text. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path, { plugins: [] }),
      loader: "text",
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
export const settings = {
  bundle: true,
  minify: true,
  target: "es2022",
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
 * @param {Buffer} wasm The module.
 * @param {string} file Its name, where it is served beside the script.
 */
export async function constants(wasm, file = "") {
  return {
    WORKER_SOURCE: JSON.stringify(await bundle("www/engine/worker.ts")),
    WASM_FILE: JSON.stringify(file),
    WASM_PACKED: JSON.stringify(gzipSync(wasm).toString("base64")),
  };
}
