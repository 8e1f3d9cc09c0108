// <watari-copies>: the hosts that keep one item.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Place } from "../../generated/types.ts";
import { button } from "../../parts/controls.ts";
import { define, Part } from "../../parts/part.ts";

/** A menu of more hosts than this is filled only while it is in use, since a page has dozens of them. */
const ALWAYS_LISTED = 60;
const FIRST_COPIES = 4;
const MORE_COPIES = 40;

/** Each host's id, with a name that no other host has. */
export type Names = Map<string, string>;

export function namesOf(hosts: Place[]): Names {
  const uses = new Map<string, number>();
  for (const { label } of hosts) uses.set(label, (uses.get(label) ?? 0) + 1);
  return new Map(hosts.map(({ id, label }) => [id, uses.get(label) === 1 ? label : `${label} (${id})`]));
}

class Copies extends Part {
  /** The item in words, such as "stage 2 program". */
  @property() item = "";
  @property({ attribute: false }) at: string[] = [];
  @property({ attribute: false }) names!: Names;
  @property({ attribute: false }) set!: (at: string[]) => void;
  /** Whether there can be only one host. */
  @property({ type: Boolean }) single = false;
  @state() private inUse = -1;
  @state() private shown = FIRST_COPIES;

  override render(): TemplateResult {
    const { at, names } = this;
    const held = new Set(at);
    if (this.single) return this.copy(at[0] ?? "", 0, held);
    const add = (): void => {
      this.shown = Math.max(this.shown, FIRST_COPIES) + 1;
      const id = [...names.keys()].find((other) => !held.has(other)) ?? "";
      this.set(at.toSpliced(Math.min(at.length, this.shown - 1), 0, id));
    };
    const more = (): void => {
      this.shown += MORE_COPIES;
    };
    return html`${at.slice(0, this.shown).map((id, index) => this.copy(id, index, held))}
      ${at.length > this.shown ? button(`${at.length - this.shown} more`, more) : nothing}
      <button type="button" class="slight" aria-label="Add a copy of ${this.item}" ?disabled=${held.size >= names.size}
        @click=${add}>+ copy</button>`;
  }

  private copy(id: string, index: number, held: Set<string>): TemplateResult {
    const { at, names } = this;
    const listed = names.size <= ALWAYS_LISTED || this.inUse === index;
    const ids = listed && names.has(id) ? [...names.keys()] : [id, ...(listed ? names.keys() : [])];
    const use = (): void => {
      this.inUse = index;
    };
    const chosen = (event: Event): void =>
      this.set(at.with(index, ids[(event.target as HTMLSelectElement).selectedIndex] ?? id));
    const option = (other: string): TemplateResult =>
      html`<option .selected=${live(other === id)} ?disabled=${other !== id && held.has(other)}>${names.get(other) ?? `${other} (no such host)`}</option>`;
    const name = at.length > 1 ? `copy ${index + 1} of ${this.item}` : this.item;
    const remove = html`<button type="button" class="slight" aria-label="Remove ${name}"
      @click=${() => this.set(at.toSpliced(index, 1))}>×</button>`;
    return html`<span class="copy">
      <select aria-label="Host of ${name}" @focus=${use} @pointerdown=${use} @change=${chosen}>${ids.map(option)}</select>
      ${at.length > 1 ? remove : nothing}</span>`;
  }
}

define("watari-copies", Copies);
