// The cards of an item and of a zone.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../parts/controls.ts";
import { line, nameLine, sizeBox, slight } from "./boxes.ts";
import { draftNote } from "./draft.ts";
import type { Editing } from "./editing.ts";
import { hostsField } from "./hosts.ts";

function hostsLine(editing: Editing, caption: string, blank: string): TemplateResult {
  const { key, at } = editing.form.card;
  const set = (names: string[]): boolean => editing.edit({ at: [key, names] });
  return line(caption, hostsField(editing, { label: caption, names: at, blank, set }));
}

function foot(editing: Editing, list: "items" | "zones", add: string, remove: string): TemplateResult {
  const { key, given } = editing.form.card;
  return html`${draftNote(editing.page, "here")}<div class="row verbs">${button(add, () => editing.add({ add: list }))}
    ${key && !given ? slight(remove, () => editing.edit({ remove: key })) : nothing}</div>`;
}

export function itemCard(editing: Editing): TemplateResult {
  const { key, size } = editing.form.card;
  const sized = sizeBox(editing, "Size", size ?? 1, (next) => ({ size: [key, next] }));
  const lines = html`${nameLine(editing)}${line("Size", html`<div class="item">${sized}</div>`)}
    ${hostsLine(editing, "Copies at", "the terminal")}`;
  return html`${key ? lines : nothing}
    <p class="hint">An item is stored data or a program. Each stage that reads it pays to fetch the cheapest copy.</p>
    ${foot(editing, "items", "Add an item", "Remove this item")}`;
}

export function zoneCard(editing: Editing): TemplateResult {
  const { key, name, given } = editing.form.card;
  const heading = given
    ? line("Name", html`<p class="item">${name}<span class="quiet">comes with the network</span></p>`)
    : nameLine(editing);
  const lines = html`${heading}${hostsLine(editing, "Hosts", "none")}`;
  return html`${key ? lines : nothing}
    <p class="hint">A zone names some hosts. Type it under a stage’s “Runs on” to keep the stage there.</p>
    ${foot(editing, "zones", "Add a zone", "Remove this zone")}`;
}
