// The package in Node, where the work is done on the calling thread.

import { loadWasm } from "../engine/wasm.ts";
import * as wasm from "../generated/watari.js";
import { verbs } from "../verbs.ts";
import "./packed.ts";

export const { run, link, importText } = verbs({
  run: (scenario) => loadWasm().then(() => wasm.run(scenario)),
  link: (scenario) => loadWasm().then(() => wasm.rewrite(scenario, "link")),
  read: (text, options) => loadWasm().then(() => wasm.readNetwork(text, options)),
});
