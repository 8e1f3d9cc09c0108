// "watari/element": defines <watari-view> in a bundled page.

import { setFontSource } from "../fonts.ts";
import { fromBase64 } from "./packed.ts";
import "../view.ts";

setFontSource(async () => [fromBase64(FONTS_PACKED[0]), fromBase64(FONTS_PACKED[1])]);
