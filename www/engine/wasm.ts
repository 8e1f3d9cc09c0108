// Fetches and compiles each of the two modules once for the whole page. The first is small and has
// only the first views; see src/edition.rs.

import * as first from "../generated/first/watari.js";
import type { Diagnostic } from "../generated/types.ts";
import * as whole from "../generated/watari.js";

type Source = () => Promise<BufferSource>;

export interface Loaded {
  module: WebAssembly.Module;
  whole: boolean;
}

/** The exports of the larger module that has loaded. Code for the later views imports the whole one itself. */
export let wasm: Pick<typeof first, "link" | "shortest" | "strategies"> & { Shown: typeof whole.Shown } =
  whole;

let wholeIsReady = false;
const sources: { whole?: Source; first?: Source } = {};
const loading: { whole?: Promise<Loaded>; first?: Promise<Loaded> } = {};

/** Each entry point says where its modules are. Without a first one, the whole one serves from the start. */
export function setSources(given: { whole: Source; first?: Source }): void {
  Object.assign(sources, given);
}

/** Reading the bytes whole works whatever MIME type the host gives them. */
export async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.arrayBuffer();
  const cause = `${url.href} could not be loaded${response ? ` (HTTP ${response.status})` : ""}`;
  const hint =
    url.protocol === "file:"
      ? "A page opened as a file cannot fetch. Use watari-offline.html."
      : "Reload the page. From another origin, the host must allow CORS.";
  throw { place: "page", cause, hint } satisfies Diagnostic;
}

/** Once the whole module has been asked for, it serves every later request. */
export function loadWasm(needsWhole = false): Promise<Loaded> {
  const name = needsWhole || loading.whole || !sources.first ? "whole" : "first";
  loading[name] ??= compile(name).catch((error: unknown) => {
    loading[name] = undefined;
    throw error;
  });
  return loading[name];
}

async function compile(name: "first" | "whole"): Promise<Loaded> {
  const module = await WebAssembly.compile(await (sources[name] as Source)()).catch((error: Error) => {
    throw {
      place: "page",
      cause: `WebAssembly could not start: ${error.message}`,
      hint: "If the page has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.",
    } satisfies Diagnostic;
  });
  const glue = name === "whole" ? whole : first;
  await glue.default({ module_or_path: module });
  // The first module's Shown lacks only methods that the later views call.
  wholeIsReady ||= name === "whole";
  wasm = wholeIsReady ? whole : (first as typeof whole);
  return { module, whole: name === "whole" };
}
