// A page of the job's stages, items or zones.

import { html, nothing, type TemplateResult } from "lit";
import type { JobRow } from "../generated/types.ts";
import { button, pager } from "../parts/controls.ts";
import { type Editing, LISTS } from "./editing.ts";

export function list(editing: Editing, open: (key: string) => void): TemplateResult {
  const row = ({ key, name, note }: JobRow): TemplateResult =>
    html`<li><button type="button" aria-current=${key === editing.form.card.key ? "true" : nothing}
      @click=${() => open(key)}><strong>${name}</strong> <span class="quiet">${note}</span></button></li>`;
  return html`${finder(editing)}<ul aria-label=${LISTS[editing.query.list]}>${editing.form.rows.map(row)}</ul>${listFoot(editing)}`;
}

/** A short list needs none. */
export function finder({ form, query, look }: Editing, more: unknown = nothing): unknown {
  const isFolded = query.list === "stages" && (form.counts[0] ?? 0) > form.page_size;
  if (!query.filter && !query.priced && !isFolded && form.total <= form.page_size) return nothing;
  const label = {
    stages: "Find a stage",
    items: "Find an item",
    zones: "Find a zone",
    prices: "Find a host",
  }[query.list];
  const search = (event: Event): void =>
    look({ filter: (event.target as HTMLInputElement).value, first: 0, open: "" });
  return html`<div class="finder"><input type="text" spellcheck="false" autocapitalize="off" aria-label=${label}
      placeholder=${label} .value=${query.filter} @input=${search}>
    ${query.filter ? button("Show all", () => look({ filter: "", first: null })) : nothing}${more}</div>`;
}

export function listFoot({ form, query, look }: Editing): unknown {
  const { first, total, page_size } = form;
  if (total === 0 && (query.filter || query.priced)) return html`<p class="hint">Nothing matches.</p>`;
  return pager(first, page_size, total, (first) => look({ first, open: form.card.key }));
}
