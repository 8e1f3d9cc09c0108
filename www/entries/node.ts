// The package in Node, where the work is done on the calling thread.

import { loadWasm } from "../engine/wasm.ts";
import * as wasm from "../generated/watari.js";
import { verbs } from "../verbs.ts";
import "./packed.ts";

const exported = { run: wasm.run, link: wasm.link };

export const { run, link } = verbs(async (verb, scenario) => {
  await loadWasm();
  return exported[verb](scenario);
});
