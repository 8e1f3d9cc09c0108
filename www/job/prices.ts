// Prices: for several hosts at once, and in a table with a row for each.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { JobRow } from "../generated/types.ts";
import { optionalNumberBox } from "../parts/boxes.ts";
import { checkbox } from "../parts/controls.ts";
import { line, newWorkBox, slight, textBox } from "./boxes.ts";
import { draftNote } from "./draft.ts";
import type { Editing } from "./editing.ts";
import { type Hosts, hostsField } from "./hosts.ts";
import { finder, listFoot } from "./list.ts";

function priceBox(
  editing: Editing,
  label: string,
  hosts: string[],
  kind: string,
  prices: (number | null)[],
): TemplateResult {
  const set = (price: number | null): unknown => editing.edit({ price: [hosts, kind, price] });
  return optionalNumberBox(label, prices[editing.form.works.indexOf(kind)], "amount", set);
}

export function priceCard(editing: Editing): TemplateResult {
  const { form, job, query, works } = editing;
  const hosts: Hosts = {
    label: "Hosts to price",
    names: query.together,
    blank: "every host",
    set: (together) => {
      // An unknown name throws.
      editing.look({ together: job.spelled(together), first: 0 });
      return true;
    },
  };
  const box = (kind: string): TemplateResult => priceBox(editing, kind, query.together, kind, form.card.work);
  return html`${line("Hosts", hostsField(editing, hosts))}
    ${line("Their price", html`<div class="item amounts">${works.map(box)}</div>`)}
    ${draftNote(editing.page, "here")}
    ${line("Other work", html`<div class="item">${newWorkBox(editing)}</div>`)}
    <p class="hint">A stage pays its work times the price. A host with no price cannot do that work, but with no prices at
      all, computing is free.</p>`;
}

export function priceTable(editing: Editing): TemplateResult {
  const { form, works } = editing;
  const heading = (kind: string): TemplateResult => {
    if (!form.works.includes(kind)) return html`<th scope="col">${kind}</th>`;
    const key = `work:${kind}`;
    return html`<th scope="col"><span class="heading">
      ${textBox(`Name of ${kind}`, kind, (text) => editing.edit({ rename: [key, text] }))}
      ${slight("×", () => editing.edit({ remove: key }), `Remove all ${kind} work and prices`)}</span></th>`;
  };
  const row = ({ key, name, note, prices }: JobRow): unknown => {
    const cell = (kind: string): TemplateResult =>
      html`<td class="unlabelled">${priceBox(editing, `${kind} price on ${name}`, [name], kind, prices)}</td>`;
    const zones = note ? html` <span class="quiet">${note}</span>` : nothing;
    return keyed(key, html`<tr><th scope="row">${name}${zones}</th>${works.map(cell)}</tr>`);
  };
  const { query, look } = editing;
  const only = checkbox("Only with a price", query.priced, (priced) => look({ priced, first: 0 }));
  return html`${finder(editing, only)}
    <div class="scrolls"><table aria-label="Prices">
      <thead><tr><th scope="col">Host</th>${works.map(heading)}</tr></thead>
      <tbody>${form.rows.map(row)}</tbody>
    </table></div>${listFoot(editing)}`;
}
