// The small controls that the job's cards are made of.

import { html, nothing, type TemplateResult } from "lit";
import type { JobEdit } from "../generated/types.ts";
import { numberInput } from "../parts/boxes.ts";
import { judge } from "../refusal.ts";
import type { Editing } from "./editing.ts";

interface Text {
  /** What an empty box shows. */
  blank?: string;
  /** The id of a list of suggestions. */
  list?: string;
}

/** `take` says whether the text was accepted, or throws a Diagnostic. */
export function textBox(
  label: string,
  value: string,
  take: (text: string) => boolean,
  { blank, list }: Text = {},
): TemplateResult {
  const changed = (event: Event): void => {
    const box = event.target as HTMLInputElement;
    judge(box, () => {
      // The box shows what the job holds: the next render fills in an edit that was made.
      if (take(box.value)) box.value = value;
    });
  };
  return html`<input type="text" spellcheck="false" autocapitalize="off" autocomplete="off" aria-label=${label}
    placeholder=${blank || nothing} list=${list ?? nothing} value=${value} .value=${value} @change=${changed}>`;
}

export function sizeBox(
  editing: Editing,
  label: string,
  size: number,
  edit: (size: number) => JobEdit,
): TemplateResult {
  const box = numberInput(label, size, "amount", (next) => editing.edit(edit(next)));
  return html`<span class="sized">${box}<span class="quiet">${editing.unit}</span></span>`;
}

export function nameLine(editing: Editing): TemplateResult {
  const { key, name } = editing.form.card;
  const box = textBox("Name", name, (text) => editing.edit({ rename: [key, text] }));
  return line("Name", html`<div class="item name">${box}</div>`);
}

/** A caption, with its controls beside it or, on a phone, under it. */
export function line(caption: string, controls: unknown): TemplateResult {
  return html`<div class="line" role="group" aria-label=${caption}><span>${caption}</span><div>${controls}</div></div>`;
}

export function slight(text: string, act: () => void, label?: string): TemplateResult {
  return html`<button type="button" class="slight" aria-label=${label ?? nothing} @click=${act}>${text}</button>`;
}

/** For naming a kind of work, which is then offered until it has an amount or a price. */
export function newWorkBox(editing: Editing): TemplateResult {
  const take = (text: string): boolean => {
    editing.offerWork(text.trim());
    return true;
  };
  return textBox("Another kind of work", "", take, { blank: "such as gpu" });
}
