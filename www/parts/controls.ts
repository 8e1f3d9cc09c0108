// The controls that every view uses.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { numberInput } from "./boxes.ts";
import { grouped } from "./grouped.ts";
import { type Range, rangeInput } from "./range.ts";

/** A text box with more than this in it is too slow to edit. */
export const LONGEST_TEXT = 200_000;

export type Choice = readonly [value: string, text: string];

export function button(label: string, act: () => void, disabled = false): TemplateResult {
  return html`<button type="button" ?disabled=${disabled} @click=${act}>${label}</button>`;
}

/** Turns the pages of a list, of which `size` rows from `first` are on show. */
export function pager(first: number, size: number, total: number, show: (first: number) => void): unknown {
  if (total <= size) return nothing;
  const last = Math.min(total, first + size);
  return html`<div class="row pager">${button("Previous", () => show(first - size), first === 0)}
    <span>${first + 1}–${last} of ${grouped(total)}</span>${button("Next", () => show(last), last === total)}</div>`;
}

/** A few choices, side by side. */
export function segments<T extends string>(
  label: string,
  choices: Record<T, string>,
  chosen: T | undefined,
  choose: (choice: T) => void,
): TemplateResult {
  const segment = (choice: T): TemplateResult =>
    html`<button type="button" aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${choices[choice]}</button>`;
  return html`<span class="segments" role="group" aria-label=${label}>${(Object.keys(choices) as T[]).map(segment)}</span>`;
}

export function menu<T extends string>(
  label: string,
  choices: readonly (readonly [T, string])[],
  chosen: T | undefined,
  choose: (choice: T) => void,
): TemplateResult {
  const changed = (event: Event): void => choose((event.target as HTMLSelectElement).value as T);
  return html`<label class="field"><span>${label}</span><select @change=${changed}>
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select></label>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  const changed = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="field"><input type="checkbox" .checked=${live(checked)} @change=${changed}><span>${label}</span></label>`;
}

export function textField(
  label: string,
  value: string,
  set: (text: string) => void,
  placeholder = "",
): TemplateResult {
  const changed = (event: Event): void => set((event.target as HTMLInputElement).value);
  return html`<label class="field"><span>${label}</span><input type="text" spellcheck="false"
    placeholder=${placeholder || nothing} value=${value} .value=${value} @change=${changed}></label>`;
}

/** A slider with a box for typing the exact value, or with `reading` in the box's place. */
export function slider(
  label: string,
  value: number,
  range: Range,
  set: (value: number) => void,
  reading?: string,
): TemplateResult {
  return html`<div class="slider">
    <label><span>${label}</span>${rangeInput({ value, range, set, reading })}</label>
    ${reading === undefined ? numberInput(`${label}, typed`, value, "amount", set, Number(range.step) || 1) : html`<span class="reading">${reading}</span>`}
  </div>`;
}
