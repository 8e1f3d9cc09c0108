// The module, carried inside the script: no bundler or file:// page has anything to fetch.

import { setPackedSource } from "./source.ts";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

setPackedSource(async () => fromBase64(WASM_PACKED));
