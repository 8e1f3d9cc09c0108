// Fetches and compiles the module once for the whole page.

import type { Diagnostic } from "../generated/types.ts";
import start from "../generated/watari.js";

type Source = () => Promise<ReadableStream<Uint8Array>>;

let source: Source;
let loading: Promise<WebAssembly.Module> | undefined;

/** Each entry point says where its module is. */
export function setSource(given: Source): void {
  source = given;
}

/** Reading the bytes whole works whatever MIME type the host gives them. */
export async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.arrayBuffer();
  const cause = `${url.href} could not be loaded${response ? ` (HTTP ${response.status})` : ""}`;
  const hint =
    url.protocol === "file:"
      ? "A page opened as a file cannot fetch. Use watari-offline.html."
      : "Try again, and only then reload the page. From another origin, the host must allow CORS.";
  throw { place: "page", cause, hint } satisfies Diagnostic;
}

export function loadWasm(): Promise<WebAssembly.Module> {
  loading ??= compile().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function compile(): Promise<WebAssembly.Module> {
  const bytes = new Response(await source()).arrayBuffer();
  const module = await bytes
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error: Error) => {
      throw {
        place: "page",
        cause: `WebAssembly could not start: ${error.message}`,
        hint: "If the page has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.",
      } satisfies Diagnostic;
    });
  await start({ module_or_path: module });
  return module;
}
