// Fetches and compiles the module once for the whole page.

import type { Diagnostic } from "../generated/types.ts";
import start from "../generated/watari.js";
import { pacer } from "./tasks.ts";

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

/** Left alone, a stream that unpacks would do it all in one task. */
async function unpacked(stream: ReadableStream<Uint8Array>): Promise<ArrayBuffer> {
  const [reader, chunks] = [stream.getReader(), [] as BlobPart[]];
  const breathe = pacer();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value.slice());
    await breathe();
  }
  return new Blob(chunks).arrayBuffer();
}

async function compile(): Promise<WebAssembly.Module> {
  const module = await unpacked(await source())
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
