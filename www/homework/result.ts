// The links or the grades, as they are shown before they are saved.

import { html, nothing, type TemplateResult } from "lit";
import type { ClassTable } from "../generated/types.ts";
import { grouped } from "../parts/grouped.ts";

const NUMERIC = ["cost", "optimum", "score"];

export function classTable({ head, rows, total, notices }: ClassTable, label: string): TemplateResult {
  const kind = (column: number): string => (NUMERIC.includes(head[column] ?? "") ? "number" : "");
  const row = ([student, ...rest]: string[]): TemplateResult => {
    const cell = (text: string, at: number): TemplateResult =>
      head[at + 1] === "link"
        ? html`<td class="link"><a href=${text} target="_blank" rel="noopener" aria-label="The challenge for ${student}">${text}</a></td>`
        : html`<td class=${kind(at + 1)}>${text}</td>`;
    return html`<tr><td>${student}</td>${rest.map(cell)}</tr>`;
  };
  return html`${notices.map((notice) => html`<p class="quiet">${notice}</p>`)}
    <div class="class-table" role="group" aria-label=${label} tabindex="0"><table aria-label=${label}>
      <thead><tr>${head.map((name, column) => html`<th scope="col" class=${kind(column)}>${name}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>
    ${total > rows.length ? html`<p class="quiet">These are the first ${rows.length}. The file has all ${grouped(total)}.</p>` : nothing}`;
}
