// Builds the WebAssembly module and its glue, as wasm-pack.toml says.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import { run } from "./shell.js";

/** @typedef {{target: string, profile: string, features: string[], "out-dir": string, "wasm-opt": string[]}} Settings */

/** Build quickly, and leave the module large and slow. The variable reaches a build that npm starts. */
export const dev = process.argv.includes("--dev") || Boolean(process.env.WATARI_DEV);

const built = process.env.CARGO_TARGET_DIR ?? "target";

/** @returns {Buffer} The module. */
export function buildWasm() {
  const settings = /** @type {Settings} */ (parse(readFileSync("wasm-pack.toml", "utf8")));
  const { target, features, "out-dir": out } = settings;
  const profile = dev ? "dev" : settings.profile;
  // Cargo skips link-time optimisation for a library that is also an rlib.
  const only = ["--lib", "--crate-type", "cdylib", "--target-dir", built, "--locked"];
  run("cargo", ["rustc", ...only, "--target", target, "--profile", profile, "--features", features.join()]);

  const compiled = `${built}/${target}/${dev ? "debug" : profile}/watari.wasm`;
  const [module, stampFile] = [`${out}/watari_bg.wasm`, `${out}/stamp`];
  const stamp = JSON.stringify([compiled, statSync(compiled).mtimeMs, settings]);
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    const tool = [
      "--quiet",
      "--locked",
      "--manifest-path",
      "tools/bindgen/Cargo.toml",
      "--target-dir",
      `${built}/tools`,
    ];
    run("cargo", ["run", ...tool, "--", compiled, out]);
    if (!dev)
      run("node", ["node_modules/binaryen/bin/wasm-opt", module, "-o", module, ...settings["wasm-opt"]]);
    writeFileSync(stampFile, stamp);
  }
  return readFileSync(module);
}
