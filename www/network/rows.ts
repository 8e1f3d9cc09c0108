// <watari-network-rows>: editing in a table, a page of hosts or links at a time.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { EditorRows, NetworkEdit } from "../generated/types.ts";
import { button, pager, segments } from "../parts/controls.ts";
import { grouped } from "../parts/grouped.ts";
import { define, Part } from "../parts/part.ts";
import type { Editing } from "./editing.ts";

const HEADS = { links: ["From", "To", "Length", "Back"], hosts: ["Id", "Name"] };

class NetworkRows extends Part {
  @property({ attribute: false }) editing!: Editing;
  @state() private kind: keyof typeof HEADS = "links";
  @state() private filter = "";
  @state() private first = 0;
  private table!: EditorRows;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { network, selected } = this.editing;
    const wanted = changed.has("editing") && changed.get("editing")?.selected !== selected ? selected : "";
    if (wanted) this.kind = wanted.startsWith("link:") ? "links" : "hosts";
    const read = (): EditorRows => network.rows(this.kind === "links", this.filter, this.first, wanted);
    this.table = read();
    if (wanted && !this.table.rows.some(([key]) => key === wanted)) {
      this.filter = "";
      this.table = read();
    }
    this.first = this.table.first;
  }

  override render(): TemplateResult {
    const { kind, table } = this;
    const kinds = { links: `Links (${grouped(table.links)})`, hosts: `Hosts (${grouped(table.hosts)})` };
    const choose = (choice: typeof kind): void => {
      [this.kind, this.first] = [choice, 0];
    };
    const search = (event: Event): void => {
      [this.filter, this.first] = [(event.target as HTMLInputElement).value, 0];
    };
    const turn = (first: number): void => {
      this.first = first;
    };
    return html`<div class="row lead">${segments("Table", kinds, kind, choose)}
        <input type="text" aria-label="Find a host" placeholder="Find a host" .value=${this.filter} @input=${search}></div>
      <table aria-label=${kinds[kind]} class=${kind}>
        <thead><tr>${(kind === "links" ? HEADS.links : [...HEADS.hosts, ...this.axes]).map((head) => html`<th scope="col">${head}</th>`)}<td></td></tr></thead>
        <tbody>${table.rows.map((row) => keyed(kind, kind === "links" ? this.linkRow(row) : this.hostRow(row)))}</tbody>
      </table>
      ${table.total === 0 ? html`<p class="hint">${this.filter ? "Nothing matches." : "There are no links yet."}</p>` : nothing}
      ${pager(table.first, table.page_size, table.total, turn)}
      ${kind === "links" && table.total > 0 ? html`<p class="hint">For a one-way link, type “none” under Back.</p>` : nothing}
      ${kind === "links" ? this.linkForm() : html`<div class="adding">${button("Add a host", () => this.editing.edit({ add_host: null }))}</div>`}`;
  }

  private get axes(): string[] {
    return this.table.on_earth ? ["Longitude", "Latitude"] : ["x", "y"];
  }

  private hostRow([key = "", id = "", name = "", x = "", y = ""]: string[]): TemplateResult {
    const cells = html`<th scope="row">${this.selector(key, id)}</th>
      ${this.cell(`Name of host ${id}`, name, (text) => ({ rename: [key, text] }))}
      ${this.cell(`${this.axes[0]} of host ${id}`, x, (text) => ({ move_host: [key, text, y] }))}
      ${this.cell(`${this.axes[1]} of host ${id}`, y, (text) => ({ move_host: [key, x, text] }))}`;
    return this.row(key, `host ${id}`, cells);
  }

  private linkRow([key = "", from = "", to = "", length = "", back = ""]: string[]): TemplateResult {
    const cells = html`<th scope="row">${this.selector(key, from)}</th><td title=${to}>${to}</td>
      ${this.cell(`Length from ${from} to ${to}`, length, (text) => ({ set_length: [key, text] }))}
      ${this.cell(`Length from ${to} back to ${from}`, back, (text) => ({ set_back: [key, text] }), "same")}`;
    return this.row(key, `the link from ${from} to ${to}`, cells);
  }

  private row(key: string, name: string, cells: TemplateResult): TemplateResult {
    const { editing } = this;
    const remove = (): void => {
      if (editing.edit({ remove: key })) editing.select("");
    };
    return html`<tr aria-current=${key === editing.selected ? "true" : nothing}>${cells}
      <td><button type="button" aria-label="Delete ${name}" title="Delete" @click=${remove}>×</button></td></tr>`;
  }

  private selector(key: string, text: string): TemplateResult {
    return html`<button type="button" class="plain" title=${text} @click=${() => this.editing.select(key)}>${text}</button>`;
  }

  private cell(
    label: string,
    value: string,
    edit: (text: string) => NetworkEdit,
    blank = "",
  ): TemplateResult {
    const changed = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      // The box shows what the network holds: the next render fills in an edit that was made.
      if (this.editing.edit(edit(input.value))) input.value = value;
    };
    return html`<td><input type="text" spellcheck="false" aria-label=${label} placeholder=${blank || nothing}
      value=${value} .value=${value} @change=${changed}></td>`;
  }

  /** No form element: a sandboxed frame would refuse to submit it. */
  private linkForm(): TemplateResult {
    const add = (): void => {
      const inputs = [...this.querySelectorAll<HTMLInputElement>(".adding input")];
      const [from = "", to = "", length = ""] = inputs.map((input) => input.value);
      if (!this.editing.edit({ add_link: [from, to, length] })) return;
      for (const input of inputs) input.value = "";
      inputs[0]?.focus();
    };
    const keyed = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && !event.isComposing) add();
    };
    const field = (name: string): TemplateResult =>
      html`<input type="text" spellcheck="false" aria-label="New link: ${name}" placeholder=${name} @keydown=${keyed}>`;
    return html`<div class="adding">${["from", "to", "length"].map(field)}${button("Add a link", add)}</div>`;
  }
}

define("watari-network-rows", NetworkRows);
