// Bundles the TypeScript.

import { build } from "esbuild";

/** @type {import("esbuild").Plugin} Styles go into the shadow root, so they are bundled as text. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
  },
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    charset: "ascii",
    plugins: entry.endsWith(".css") ? [] : [cssAsText],
    ...options,
    write: false,
  });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * The constants that www/globals.d.ts declares.
 * @param {string} wasmFile
 */
export async function constants(wasmFile) {
  return {
    WORKER_SOURCE: JSON.stringify(await bundle("www/engine/worker.ts")),
    WASM_FILE: JSON.stringify(wasmFile),
  };
}
