// As xz the module is a quarter smaller than gzip makes it, and small even from a host that compresses nothing.

import { XzReadableStream } from "xz-decompress";
import { setSource } from "../engine/wasm.ts";
import { checkBrowser } from "../older.ts";

export function setPackedSource(packed: () => Promise<BlobPart>): void {
  setSource(async () => {
    checkBrowser();
    return new XzReadableStream(new Blob([await packed()]).stream());
  });
}
