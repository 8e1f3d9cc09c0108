// Builds the WebAssembly modules and their glue, as wasm-pack.toml says.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import { start } from "./shell.js";

/** @typedef {{features: string[], "out-dir": string}} Module */
/** @typedef {{target: string, profile: string, "wasm-opt": string[], modules: {first: Module, whole: Module}}} Settings */

/** Build quickly, and leave the modules large and slow. The variable reaches a build that npm starts. */
export const dev = process.argv.includes("--dev") || Boolean(process.env.WATARI_DEV);

const built = process.env.CARGO_TARGET_DIR ?? "target";
const settings = /** @type {Settings} */ (parse(readFileSync("wasm-pack.toml", "utf8")));

/** @param {string | Buffer} content */
export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * @param {"first" | "whole"} name
 * @returns {Promise<Buffer>} The module.
 */
export async function buildWasm(name) {
  const { features, "out-dir": out } = settings.modules[name];
  const { target } = settings;
  const profile = dev ? "dev" : settings.profile;
  // Cargo names a cdylib alike whatever its features, so each module has a folder of its own.
  const folder = `${built}/${name}`;
  // Cargo skips link-time optimisation for a library that is also an rlib.
  const only = ["--lib", "--crate-type", "cdylib", "--target-dir", folder, "--locked"];
  const chosen = ["--no-default-features", "--features", features.join()];
  await start("cargo", ["rustc", ...only, "--target", target, "--profile", profile, ...chosen]);

  const compiled = `${folder}/${target}/${dev ? "debug" : profile}/watari.wasm`;
  const [module, stampFile] = [`${out}/watari_bg.wasm`, `${out}/stamp`];
  const stamp = JSON.stringify([hash(readFileSync(compiled)), settings]);
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    const tool = ["--quiet", "--locked", "--manifest-path", "tools/bindgen/Cargo.toml"];
    await start("cargo", ["run", ...tool, "--target-dir", `${built}/tools`, "--", compiled, out]);
    if (!dev)
      await start("node", [
        "node_modules/binaryen/bin/wasm-opt",
        module,
        "-o",
        module,
        ...settings["wasm-opt"],
      ]);
    writeFileSync(stampFile, stamp);
  }
  return readFileSync(module);
}
