// Builds the WebAssembly module and its glue, as wasm-pack.toml says.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import { start } from "./shell.js";

/** @typedef {{target: string, profile: string, "wasm-opt": string[], "out-dir": string}} Settings */

/** Build quickly, and leave the module large and slow. The variable reaches a build that npm starts. */
export const dev = process.argv.includes("--dev") || Boolean(process.env.WATARI_DEV);

const built = process.env.CARGO_TARGET_DIR ?? "target";
const settings = /** @type {Settings} */ (parse(readFileSync("wasm-pack.toml", "utf8")));

/** @param {string | Buffer} content */
export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Runs one of the programs in tools/bindgen.
 * @param {string} name
 * @param {string[]} args
 */
function tool(name, args) {
  const where = ["--manifest-path", "tools/bindgen/Cargo.toml", "--target-dir", `${built}/tools`];
  return start("cargo", ["run", "--quiet", "--locked", ...where, "--bin", name, "--", ...args]);
}

/**
 * Compresses a file as the module is.
 * @param {string} file
 * @param {string} to
 */
export async function compress(file, to) {
  await tool("xz", [file, to, dev ? "0" : "6"]);
}

/** @returns {Promise<{wasm: Buffer, xz: Buffer}>} The module, plain and compressed. */
export async function buildWasm() {
  const { target, "out-dir": out } = settings;
  const profile = dev ? "dev" : settings.profile;
  // Cargo skips link-time optimisation for a library that is also an rlib.
  const only = ["--lib", "--crate-type", "cdylib", "--locked"];
  await start("cargo", ["rustc", ...only, "--target", target, "--profile", profile]);

  const compiled = `${built}/${target}/${dev ? "debug" : profile}/watari.wasm`;
  const [module, stampFile] = [`${out}/watari_bg.wasm`, `${out}/stamp`];
  const stamp = JSON.stringify([hash(readFileSync(compiled)), settings]);
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    await tool("bindgen", [compiled, out]);
    if (!dev)
      await start("node", [
        "node_modules/binaryen/bin/wasm-opt",
        module,
        "-o",
        module,
        ...settings["wasm-opt"],
      ]);
    await compress(module, `${module}.xz`);
    writeFileSync(stampFile, stamp);
  }
  return { wasm: readFileSync(module), xz: readFileSync(`${module}.xz`) };
}
