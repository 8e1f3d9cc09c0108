// <watari-some-rows>: a long list's first rows and its last, with more on request.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { grouped } from "../parts/grouped.ts";
import { define, Part } from "../parts/part.ts";
import { slight } from "./boxes.ts";

const FIRST = 6;
const MORE = 40;
/** The row that was just typed, and the blank one after it. */
const LAST = 2;

class SomeRows extends Part {
  @property({ attribute: false }) count = 0;
  @property({ attribute: false }) row!: (index: number) => unknown;
  @state() private shown = FIRST;

  override render(): unknown {
    const { count, shown } = this;
    const hidden = Math.max(0, count - shown - LAST);
    const indices = Array.from({ length: count - hidden }, (_, at) => (at < shown ? at : at + hidden));
    const showMore = (): void => {
      this.shown += MORE;
    };
    const more = html`<div class="item">${slight(`${grouped(hidden)} more`, showMore)}</div>`;
    return repeat(
      indices,
      (index) => index,
      (index) => html`${this.row(index)}${hidden > 0 && index === shown - 1 ? more : nothing}`,
    );
  }
}

define("watari-some-rows", SomeRows);

export function someRows<T>(entries: T[], row: (entry: T, index: number) => unknown): TemplateResult {
  return html`<watari-some-rows .count=${entries.length} .row=${(index: number) => row(entries[index] as T, index)}></watari-some-rows>`;
}
