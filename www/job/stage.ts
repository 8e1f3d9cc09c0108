// The card of a stage, and that of several stages at once.

import { html, nothing, type TemplateResult } from "lit";
import type { JobEntry } from "../generated/types.ts";
import { optionalNumberBox } from "../parts/boxes.ts";
import { button } from "../parts/controls.ts";
import { fold } from "../parts/fold.ts";
import { grouped } from "../parts/grouped.ts";
import { line, nameLine, newWorkBox, sizeBox, slight, textBox } from "./boxes.ts";
import { draftNote } from "./draft.ts";
import type { Editing } from "./editing.ts";
import { type Hosts, hostsBox, hostsField, picker } from "./hosts.ts";
import { someRows } from "./rows.ts";

/** The row in which the next input or item is typed. Its other boxes show once it has a name. */
const BLANK: JobEntry = { name: "", size: 1, at: [] };

export function stageCard(editing: Editing): TemplateResult {
  const { key, kind, request, inputs, data, program } = editing.form.card;
  const isAlone = editing.form.counts[0] === 1;
  const senders = someRows([...inputs, BLANK], (entry, row) => input(editing, entry, row));
  const requestBox = (size: number): TemplateResult =>
    html`<div class="item">${sizeBox(editing, "Size of the request", size, (next) => ({ input_size: [key, 0, next] }))}
      <span class="quiet">from the terminal</span></div>`;
  const kindBox = textBox("Kind", kind, (text) => editing.edit({ kind: [key, text] }), { blank: "none" });
  const more = (): TemplateResult => html`
    ${line("Program", read(editing, program ?? BLANK, null))}
    ${line("Kind", html`<div class="item">${kindBox}<span class="hint">Stages of one kind are drawn and edited together.</span></div>`)}
    ${line("Other work", html`<div class="item">${newWorkBox(editing)}</div>`)}`;
  return html`${nameLine(editing)}
    ${request == null ? nothing : line("Request", requestBox(request))}
    ${request != null || isAlone ? nothing : line("Inputs", senders)}
    ${line(
      "Reads",
      someRows([...data, BLANK], (entry, row) => read(editing, entry, row)),
    )}
    ${running(editing)}
    ${fold(program ? `Program (${program.name}), kind and other work` : "Program, kind and other work", more)}
    <div class="row verbs">
      ${button("Add a stage", () => editing.add({ add: "stages" }))}
      ${slight("Repeat this stage", () => editing.add({ repeat: key }))}
      ${isAlone ? nothing : slight("Remove this stage", () => editing.edit({ remove: key }))}
    </div>`;
}

export function groupCard(editing: Editing): TemplateResult {
  const { key, name, stages, items, at } = editing.form.card;
  const isKind = key.startsWith("kind:");
  const hosts: Hosts = {
    label: "Hosts of the items read",
    names: at,
    blank: "the terminal",
    set: (names) => editing.edit({ at: [key, names] }),
  };
  const home = at?.length === 0 ? nothing : slight("At the terminal", () => hosts.set([], "typed"));
  return html`${isKind ? nameLine(editing) : nothing}
    <p class="hint">What you set here holds for each of ${isKind ? "these" : "the"} ${grouped(stages)} stages.</p>
    ${items === 0 ? nothing : line(items === 1 ? "Item at" : `${grouped(items)} items at`, hostsField(editing, hosts, home))}
    ${running(editing)}
    ${line("Other work", html`<div class="item">${newWorkBox(editing)}</div>`)}
    <div class="row verbs">
      ${button("Add a stage", () => editing.add({ add: "stages" }))}
      ${isKind ? slight("List these stages", () => editing.look({ filter: name, open: "", first: 0 })) : nothing}
    </div>`;
}

/** Work, allowed hosts and result, which one stage has as several do. */
function running(editing: Editing): TemplateResult {
  const { card, works } = editing.form;
  const { key, anywhere, size } = card;
  const work = (kind: string): TemplateResult => {
    const amount = works.includes(kind) ? card.work[works.indexOf(kind)] : 0;
    const set = (next: number | null): unknown => editing.edit({ work: [key, kind, next ?? 0] });
    return optionalNumberBox(kind, amount || null, "amount", set, amount == null ? "varies" : "none");
  };
  const allowed: Hosts = {
    label: "Runs on",
    names: card.on,
    blank: anywhere || card.on?.length !== 0 ? "anywhere" : "nowhere",
    // Taking the last host out on the network must not let the stage run on every other.
    set: (names, how) => editing.edit({ on: [key, names.length === 0 && how === "typed" ? null : names] }),
  };
  const free = anywhere ? nothing : slight("Anywhere", () => editing.edit({ on: [key, null] }));
  const setResult = (next: number | null): unknown => editing.edit({ size: [key, next ?? 0] });
  const result = optionalNumberBox(
    "Result",
    size || null,
    "amount",
    setResult,
    size == null ? "varies" : "none",
  );
  return html`
    ${line("Work", html`<div class="item amounts">${editing.works.map(work)}</div>`)}
    ${line("Runs on", hostsField(editing, allowed, free))}
    ${draftNote(editing.page, "here")}
    ${line("Result", html`<div class="item amounts unlabelled">${result}<span class="quiet">${editing.unit} to the terminal</span></div>`)}`;
}

function input(editing: Editing, { name, size }: JobEntry, row: number): TemplateResult {
  const { key } = editing.form.card;
  const set = (text: string): boolean => editing.edit({ sender: [key, row, text] });
  const label = name ? `Input ${row + 1}` : "New input";
  return html`<div class="item entry ${name ? "" : "blank"}">
    ${textBox(label, name, set, { blank: "+ from a stage", list: "job-stages" })}
    ${sizeBox(editing, `Size of input ${row + 1}`, size, (next) => ({ input_size: [key, row, next] }))}
    ${remover(name && `Remove the input from ${name}`, () => set(""))}</div>`;
}

/** A row of the stage's data, or else its program. */
function read(editing: Editing, { name, size, at }: JobEntry, row: number | null): TemplateResult {
  const set = (text: string): boolean => editing.edit({ read: [editing.form.card.key, row, text] });
  const what = row === null ? "the program" : `item ${row + 1}`;
  const label = row === null ? "Program" : name ? `Item ${row + 1}` : "New item";
  const hosts: Hosts = {
    label: `Hosts of ${what}`,
    names: at,
    blank: "the terminal",
    set: (names) => editing.edit({ at: [`item:${name}`, names] }),
  };
  return html`<div class="item entry ${name ? "" : "blank"}">
    ${textBox(label, name, set, { blank: row === null ? "none" : "+ an item’s name", list: "job-items" })}
    ${sizeBox(editing, `Size of ${what}`, size, (next) => ({ size: [`item:${name}`, next] }))}
    <span class="at"><span class="quiet">at</span>${hostsBox(editing, hosts)}</span>
    ${remover(name && `Stop reading ${name}`, () => set(""))}</div>
    ${name ? picker(editing, hosts) : nothing}`;
}

function remover(label: string, remove: () => void): unknown {
  return label ? slight("×", remove, label) : nothing;
}
