// <watari-network>: import and editing. It is always present in views that have a network, and
// shows itself when `open`.

import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { Page } from "../page.ts";
import { picture } from "../parts/figures.ts";
import { define, Part } from "../parts/part.ts";

export class NetworkEditor extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ type: Boolean }) open = false;

  /** Takes a dropped, pasted or chosen file that is no scenario. */
  receive(_text: string, _name: string): void {}

  override render(): unknown {
    return this.open ? html`${picture(this.page, "map", "The network", { label: "The network" })}` : nothing;
  }
}

define("watari-network", NetworkEditor);
