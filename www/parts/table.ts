// <watari-table>: one of a Report's tables, a page of rows at a time.

import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { save, saveCsv } from "../files.ts";
import type { PageCell, Show, Swatch, TablePage, Theme } from "../generated/types.ts";
import type { ReportHandle } from "../generated/watari.js";
import { pager } from "./controls.ts";
import { define, Part } from "./part.ts";

export interface TableOptions {
  /** Rows on a page; 12 by default. */
  rows?: number;
  /** A cell with a key was pressed. */
  onPick?: (key: string) => void;
}

export class Table extends Part {
  @property({ reflect: true }) name = "";
  @property({ attribute: false }) handle!: ReportHandle;
  @property({ attribute: false }) show: Show = {};
  @property({ attribute: false }) theme!: Theme;
  @property({ attribute: false, hasChanged: () => false }) options: TableOptions = {};
  @property({ attribute: false, hasChanged: () => false }) fileName!: () => string;
  @state() private first = 0;
  private page!: TablePage;

  private get rows(): number {
    return this.options.rows ?? 12;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const read = (): TablePage => this.handle.table(this.name, this.show, this.theme, this.first, this.rows);
    const before: TablePage | undefined = this.page;
    this.page = read();
    const isAnother = changed.has("name") || this.page.title !== before?.title;
    if (this.first > 0 && (isAnother || this.page.rows.length === 0)) {
      this.first = 0;
      this.page = read();
    }
  }

  override render(): TemplateResult {
    const { title, head, rows, total } = this.page;
    const numeric = head.map((_, column) => rows.some((row) => row[column]?.numeric));
    const kind = (column: number): string => (numeric[column] ? "number" : "");
    const cell = (cell: PageCell, column: number): TemplateResult =>
      column === 0 && cell.text
        ? html`<th scope="row" class=${kind(0)}>${this.content(cell)}</th>`
        : html`<td class=${kind(column)}>${this.content(cell)}</td>`;
    const turn = (first: number): void => {
      this.first = first;
    };
    const saveTable = (): void => saveCsv(this.fileName(), this.handle.csv(this.name, this.show));
    const saveLatex = (): void =>
      save(`${this.fileName()}.tex`, this.handle.latex(this.name, this.show), "application/x-tex");
    const saver = (kind: string, act: () => void): TemplateResult =>
      html`<button type="button" aria-label="Save as ${kind}: ${title}" @click=${act}>${kind}</button>`;
    return html`
      <div class="caption"><span>${title}</span>
        <span class="saves">${saver("CSV", saveTable)}${saver("LaTeX", saveLatex)}</span></div>
      <div class="scrolls" role="group" aria-label=${title} tabindex="0"><table aria-label=${title}>
        <thead><tr>${head.map((name, column) => html`<th scope="col" class=${kind(column)}>${name}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
      </table></div>
      ${pager(this.first, this.rows, total, turn)}`;
  }

  private content({ text, key, strong, swatch }: PageCell): TemplateResult {
    const content = html`${swatch ? sample(swatch) : nothing}${strong ? html`<strong>${text}</strong>` : text}`;
    if (!key || !this.options.onPick) return content;
    return html`<button type="button" class="plain" @click=${() => this.options.onPick?.(key)}>${content}</button>`;
  }
}

function sample({ colour, width, dash }: Swatch): TemplateResult {
  const line = svg`<path d="M0 5h26" stroke=${colour} stroke-width=${width} stroke-dasharray=${dash.join(" ") || nothing}/>`;
  return html`<svg class="swatch" viewBox="0 0 26 10" aria-hidden="true">${line}</svg>`;
}

define("watari-table", Table);
