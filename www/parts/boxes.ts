// Boxes for numbers and lists. Rust reads what is typed, and only a value within its range is passed on.
// They are text boxes, since a browser's number box drops the comma of "1,5".

import { html, nothing, type TemplateResult } from "lit";
import { type NumberKind, readNumber, readNumbers } from "../generated/watari.js";
import { judge } from "../refusal.ts";
import { splitNames } from "./names.ts";

/** The numbers that a box takes: a kind that `src/wasm/typed.rs` lists, or a position from 1 to `last`. */
export type Takes = Exclude<NumberKind, "position"> | { last: number };

const rangeOf = (takes: Takes): [NumberKind, number?] =>
  typeof takes === "string" ? [takes] : ["position", takes.last];

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface Box {
  text: string;
  /** What an empty box means. */
  blank?: string;
  /** May throw a Diagnostic, which is shown beside the box. */
  take(text: string): void;
}

/** Typing the word that an empty box shows, such as "none", is emptying it. */
function changed({ blank, take }: Box): (event: Event) => void {
  return (event) => {
    const box = event.target as HTMLInputElement;
    judge(box, () => take(box.value.trim().toLowerCase() === blank ? "" : box.value));
  };
}

function input(box: Box, inputMode?: "decimal"): TemplateResult {
  return html`<input type="text" spellcheck="false" autocapitalize="off" inputmode=${inputMode ?? nothing}
    placeholder=${box.blank || nothing} value=${box.text} .value=${box.text} @change=${changed(box)}>`;
}

function labelled(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** A number that the up and down arrows step, with no label on show. Without a `name`, put it in a label. */
export function numberInput(
  name: string | undefined,
  value: number,
  takes: Takes,
  set: (value: number) => void,
  step = 1,
): TemplateResult {
  const read = (text: string): number => readNumber(text, ...rangeOf(takes));
  const text = String(value);
  const keyed = (event: KeyboardEvent): void => {
    const [box, direction] = [event.target as HTMLInputElement, ARROWS[event.key]];
    if (!direction) return;
    event.preventDefault();
    try {
      // Rounding keeps 0.1 + 0.2 short.
      box.value = String(read(String(Number((read(box.value) + direction * step).toPrecision(14)))));
    } catch {
      // The end of the range.
      return;
    }
    box.dispatchEvent(new Event("change", { bubbles: true }));
  };
  return html`<input type="text" role="spinbutton" inputmode="decimal" spellcheck="false" aria-label=${name ?? nothing}
    aria-valuenow=${value} value=${text} .value=${text} @keydown=${keyed}
    @change=${changed({ text, take: (typed) => set(read(typed)) })}>`;
}

export function numberBox(
  label: string,
  value: number,
  takes: Takes,
  set: (value: number) => void,
  step = 1,
): TemplateResult {
  return labelled(label, numberInput(undefined, value, takes, set, step));
}

/** A number that may be left empty, which then means `blank`. */
export function optionalNumberBox(
  label: string,
  value: number | null | undefined,
  takes: Takes,
  set: (value: number | null) => void,
  blank = "",
): TemplateResult {
  const take = (text: string): void => set(text.trim() ? readNumber(text, ...rangeOf(takes)) : null);
  return labelled(label, input({ text: String(value ?? ""), blank, take }, "decimal"));
}

export function numbersBox(
  label: string,
  values: readonly number[],
  takes: Takes,
  set: (values: number[]) => void,
  blank = "",
): TemplateResult {
  const take = (text: string): void => set([...readNumbers(text, ...rangeOf(takes))]);
  return labelled(label, input({ text: values.join(", "), blank, take }));
}

/** A list of names. One that is `known` may hold spaces and commas. */
export function namesBox(
  label: string,
  names: readonly string[],
  known: readonly string[],
  set: (names: string[]) => void,
  blank = "",
): TemplateResult {
  const take = (text: string): void => set(splitNames(text, known));
  const shadows = known.some((name) => name.toLowerCase() === blank);
  return labelled(label, input({ text: names.join(", "), blank: shadows ? "" : blank, take }));
}
