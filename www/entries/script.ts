// watari.js: defines <watari-view> and the global `Watari`, as a classic script or as a module.

import { download } from "../engine/wasm.ts";
import { WorkerClient } from "../engine/worker-client.ts";
import { setFontSource } from "../fonts.ts";
import { home } from "../share/home.ts";
import { inWorker, verbs } from "../verbs.ts";
import { WatariView } from "../view.ts";
import { setPackedSource } from "./source.ts";

// A module has no currentScript and a classic script may not mention import.meta. Both have a stack.
const own =
  (document.currentScript as HTMLScriptElement | null)?.src ||
  new Error().stack?.match(/\w+:\/\/.+?(?=:\d+:\d+)/)?.[0];
const script = new URL(own ?? "", document.baseURI);

home.folder = new URL(".", script).href;
setPackedSource(() =>
  download(new URL(WASM_FILE, script)).catch(async (error: unknown) => {
    // A cached script may name a module that the host has since replaced. This makes a reload work.
    await fetch(script, { cache: "reload", mode: "no-cors" }).catch(() => undefined);
    throw error;
  }),
);
const font = async (name: string): Promise<Uint8Array> =>
  new Uint8Array(await download(new URL(name, script)));
setFontSource(() => Promise.all([font(FONT_FILES[0]), font(FONT_FILES[1])]));

// Each pasted snippet brings its own script tag. The first copy serves them all.
if (customElements.get("watari-view") === WatariView) {
  Object.assign(globalThis, { Watari: verbs(inWorker(new WorkerClient())) });
}
