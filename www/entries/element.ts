// "watari/element": defines <watari-view> in a bundled page.

import "./packed.ts";
import "../view.ts";
