// The module, carried inside the script: no bundler or file:// page has anything to fetch.

import { setPackedSource } from "./source.ts";

setPackedSource(async () => Uint8Array.from(atob(WASM_PACKED), (letter) => letter.charCodeAt(0)));
