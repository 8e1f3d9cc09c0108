// watari.js: one classic script that defines <watari-view>.

import { followAddress } from "../address.ts";
import { download, setSource } from "../engine/wasm.ts";
import "../view.ts";
import type { WatariView } from "../view.ts";

const script = document.currentScript as HTMLScriptElement;
setSource(() => download(new URL(WASM_FILE, script.src)));

const owner = document.querySelector<WatariView>("watari-view[address]");
if (owner) followAddress(owner);
