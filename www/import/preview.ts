// A table as it was read, any question about it, and the controls that read it otherwise.

import { html, nothing, type TemplateResult } from "lit";
import type { ImportOptions, ImportPreview, ImportReading, ImportRefusal } from "../generated/types.ts";
import { button, LONGEST_TEXT, menu } from "../parts/controls.ts";
import { fold } from "../parts/fold.ts";
import { consume } from "../parts/part.ts";

export interface Source {
  name: string;
  options: ImportOptions;
  /** Missing while a file's bytes do not fit its encoding. */
  text?: string | undefined;
  bytes?: Uint8Array;
  encoding?: string;
}

export interface Actions {
  read(changed: Partial<Source>): void;
  decode(encoding: string): void;
  use(): void;
  cancel(): void;
}

type Option = keyof ImportOptions;
type Choices = Record<string, string>;

const LENGTHS = new Map(Object.entries({ hops: "Hops", geo: "Great-circle km" }));
const SIZES = new Map(Object.entries({ hops: "1 each" }));
const SEPARATORS: Choices = {
  comma: "Comma",
  semicolon: "Semicolon",
  tab: "Tab",
  pipe: "Pipe",
  colon: "Colon",
  space: "Spaces",
  aligned: "Two or more spaces",
};
export const ENCODINGS: Choices = {
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  macintosh: "Mac Roman",
  shift_jis: "Japanese (Shift JIS)",
  "euc-jp": "Japanese (EUC)",
  gb18030: "Chinese (GB)",
  big5: "Chinese (Big5)",
  "euc-kr": "Korean",
};
/** Setting one of these changes what the columns are, or what they mean. */
const RESHAPING: Option[] = ["separator", "header", "table", "as"];

export function preview(
  source: Source,
  reading: ImportReading,
  busy: boolean,
  actions: Actions,
): TemplateResult {
  const { imported, job, refusal, preview: table } = reading;
  const isJob = table.is_workflow || source.options.as === "job";
  const title = `Import ${source.name}`;
  const pressed = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    consume(event);
    actions.cancel();
  };
  // The first click of two may put another button under the pointer.
  const clicked = (event: MouseEvent): void => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.stopPropagation();
  };
  const hasOptions = source.text !== undefined && !table.is_workflow;
  const form = new Form(source, reading, actions);
  return html`<section class="preview" tabindex="-1" aria-label=${title} aria-busy=${busy}
      @keydown=${pressed} @click=${{ handleEvent: clicked, capture: true }}>
    <h2>${title}</h2>
    ${table.rows.length > 0 ? rows(table, form.measure(), form.role()) : nothing}
    ${refusal ? form.question(refusal) : nothing}
    <p role="status">${(imported ?? job)?.summary} <span class="quiet">${(imported?.network ?? job)?.notes?.join(" ")}</span></p>
    <div class="row">${form.main()}</div>
    <div>${!hasOptions ? nothing : fold("More options", () => html`<div class="row">${form.more()}</div>`)}
      ${form.editor()}</div>
    <div class="row">
      <button type="button" class="primary" ?disabled=${busy || !(imported || job)} @click=${actions.use}>${isJob ? "Use this job" : "Use this network"}</button>
      ${hasOptions ? form.otherReading() : nothing}
      ${button("Cancel", actions.cancel)}
    </div>
  </section>`;
}

function rows(
  { rows, above, columns, side, read }: ImportPreview,
  measure: string,
  role: string,
): TemplateResult {
  const width = Math.max(...rows.map(([, cells]) => cells.length));
  const roles = Array.from({ length: width }, (): string => "");
  const mark = (column: number, role: string): void => {
    if (column >= 0 && column < width) roles[column] = role;
  };
  if (read.table === "matrix") {
    const [beside, over] = read.from === "rows" ? ["From", "To →"] : ["To", "From →"];
    mark(side === width - 1 ? 0 : (side ?? -1) + 1, over);
    mark(side ?? -1, beside);
  } else {
    mark(columns.indexOf(measure), role);
    mark(columns.indexOf(read.to ?? ""), "To");
    mark(columns.indexOf(read.from ?? ""), "From");
  }
  const row = ([line, cells]: [number, string[]], at: number): TemplateResult => {
    const kind = at >= above ? "data" : at === above - 1 && line === read.header ? "header" : "skipped";
    const isMarked = (column: number): boolean =>
      read.table === "matrix" ? column === side || kind === "header" : roles[column] !== "";
    const cell = (_: string, column: number): TemplateResult =>
      html`<td class=${isMarked(column) ? "marked" : ""}>${cells[column]}</td>`;
    const isAfterGap = at > above && line > (rows[at - 1]?.[0] ?? 0) + 1;
    return html`<tr class="${kind} ${isAfterGap ? "after-gap" : ""}"><th scope="row">${line || nothing}</th>
      ${kind === "skipped" ? html`<td colspan=${width}>${cells.join(" ")}</td>` : roles.map(cell)}</tr>`;
  };
  return html`<div class="scrolls" tabindex="0" role="group" aria-label="Some of the rows, as read"><table>
    <thead><tr><th scope="col">Line</th>${roles.map((role) => html`<th scope="col">${role}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody></table></div>`;
}

class Form {
  private readonly source: Source;
  private readonly reading: ImportReading;
  private readonly actions: Actions;

  constructor(source: Source, reading: ImportReading, actions: Actions) {
    [this.source, this.reading, this.actions] = [source, reading, actions];
  }

  /** What the chosen numbers stand for. */
  role(): "Size" | "Length" {
    return this.source.options.as === "job" ? "Size" : "Length";
  }

  /** The column or attribute that holds them. Empty if none is chosen. */
  measure(): string {
    const { imported, job } = this.reading;
    return imported?.network.measure ?? job?.size ?? this.source.options.length ?? "";
  }

  otherReading(): TemplateResult {
    const other = this.source.options.as === "job" ? "network" : "job";
    return button(`Read as a ${other}`, () => this.set("as", other));
  }

  question({ problem, answers }: ImportRefusal): TemplateResult {
    const { place, cause, hint } = problem;
    // The ends have their own menus.
    const buttons = answers
      .filter(({ option }) => option !== "from" && option !== "to")
      .map(({ label, option, value }) => button(label || value, () => this.set(option as Option, value)));
    return html`<div class="question" role="alert">
      <p><strong>${place === "file" ? this.source.name : place}:</strong> ${cause}. <span class="quiet">${hint}</span></p>
      ${buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing}</div>`;
  }

  main(): unknown[] {
    const { preview, imported, job, refusal } = this.reading;
    if (this.source.text === undefined) return [this.encoding()];
    if (preview.is_workflow) return [];
    const columns = preview.columns.map((name) => [name, name] as const);
    const offered =
      refusal?.answers.filter(({ option }) => option === "length").map(({ value }) => value) ?? [];
    const known = this.role() === "Size" ? SIZES : LENGTHS;
    const names =
      imported?.lengths ?? job?.sizes ?? (offered.length ? offered : [...preview.columns, "hops"]);
    const measures = names.map((name) => [name, known.get(name) ?? name] as const);
    return [
      preview.read.table === "matrix"
        ? this.menu("From", "from", Object.entries({ rows: "Rows", columns: "Columns" }))
        : nothing,
      columns.length > 1 ? [this.menu("From", "from", columns), this.menu("To", "to", columns)] : nothing,
      this.measure() ? this.menu(this.role(), "length", measures, this.measure()) : nothing,
    ];
  }

  more(): unknown[] {
    const { rows, read } = this.reading.preview;
    const lines = rows.map(([line]) => [`${line}`, `Line ${line}`] as const);
    const choose = (label: string, option: Option, choices: Choices): TemplateResult =>
      this.menu(label, option, Object.entries(choices));
    const ofText = (): unknown[] => [
      choose("Separator", "separator", SEPARATORS),
      this.menu("Header", "header", [["0", "None"], ...lines]),
      choose("Table", "table", { links: "A list of links", matrix: "A matrix" }),
      choose("Decimal mark", "decimal", { "": "As the numbers show", point: "Point", comma: "Comma" }),
    ];
    return [
      read.separator ? ofText() : nothing,
      this.source.options.zeros
        ? choose("Zero is", "zeros", { absent: "No link", free: "A free link" })
        : nothing,
      choose("Direction", "direction", { "": "As the file says", both: "Both ways", "one-way": "One way" }),
      this.encoding(),
    ];
  }

  editor(): unknown {
    const { text } = this.source;
    if (text === undefined || text.length > LONGEST_TEXT) return nothing;
    const typed = (event: Event): void =>
      this.actions.read({ text: (event.target as HTMLTextAreaElement).value });
    return fold(
      "Edit the text",
      () =>
        html`<textarea rows="8" wrap="off" spellcheck="false" aria-label="The text to import" .value=${text} @input=${typed}></textarea>`,
    );
  }

  private encoding(): unknown {
    const { bytes, encoding = "" } = this.source;
    const choices = Object.entries({ ...ENCODINGS, [encoding]: ENCODINGS[encoding] ?? encoding });
    return bytes ? menu("Encoding", choices, encoding, this.actions.decode) : nothing;
  }

  private menu(
    label: string,
    option: Option,
    choices: (readonly [string, string])[],
    shown?: string | null,
  ): TemplateResult {
    const chosen = `${shown ?? this.reading.preview.read[option] ?? this.source.options[option] ?? ""}`;
    const open = choices.some(([value]) => value === chosen) ? [] : [[chosen, chosen || "Choose…"] as const];
    return menu(label, [...open, ...choices], chosen, (value) => this.set(option, value));
  }

  private set(option: Option, value: string): void {
    const { from, to, length, ...rest } = this.source.options;
    const { read } = this.reading.preview;
    const kept: ImportOptions = RESHAPING.includes(option) ? rest : { from, to, length, ...rest };
    // A job has its own question about direction.
    if (option === "as") kept.direction = null;
    // Choosing the other end's column swaps the two.
    if (option === "from" && value === read.to) kept.to = read.from;
    if (option === "to" && value === read.from) kept.from = read.to;
    this.actions.read({
      options: { ...kept, [option]: option === "header" ? Number(value) : value || null },
    });
  }
}
