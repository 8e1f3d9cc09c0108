// The module, carried inside the script: no bundler or file:// page has anything to fetch.

import { setSource } from "../engine/wasm.ts";

setSource(async () => {
  const bytes = Uint8Array.from(atob(WASM_PACKED), (letter) => letter.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
});
