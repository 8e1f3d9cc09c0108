// A roster or a table of answers, as the lecturer has given it. It is kept in this tab, never in the Scenario.

import { html, nothing, type TemplateResult } from "lit";
import { diagnose } from "../engine/problem.ts";
import { decode, readBytes } from "../files.ts";
import type { Diagnostic } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import { ENCODINGS } from "../import/preview.ts";
import { fileButton } from "../network/sources.ts";
import { button, LONGEST_TEXT, menu } from "../parts/controls.ts";
import { draft, setDraft } from "../parts/drafts.ts";

export class ListBox {
  /** Why the last file could not be read. */
  problem: Diagnostic | undefined;
  /** The file that the text is from, while another encoding could still be chosen for it. */
  private file: { bytes: Uint8Array; encoding: string } | undefined;

  constructor(
    private readonly label: string,
    private readonly example: string,
    private readonly changed: () => void,
  ) {}

  get text(): string {
    return draft(this.label) ?? "";
  }

  /** The column of ids, from 1, if the lecturer has chosen one. */
  get column(): string | undefined {
    return draft(`${this.label}, column`) ?? undefined;
  }

  choose(column: string): void {
    setDraft(`${this.label}, column`, column);
    this.changed();
  }

  /** A list with another first line may have other columns. */
  write(text: string): void {
    const start = (list: string): string | undefined => list.split("\n", 1)[0];
    if (start(text) !== start(this.text)) setDraft(`${this.label}, column`, null);
    setDraft(this.label, text);
    [this.problem, this.file] = [undefined, undefined];
    this.changed();
  }

  async open(file: File): Promise<void> {
    try {
      wasm.inspect(file.name, file.size, "");
      this.read(await readBytes(file), "utf-8");
    } catch (error) {
      this.problem = diagnose(error);
      this.changed();
    }
  }

  private read(bytes: Uint8Array, encoding: string): void {
    try {
      this.write(decode(bytes, encoding));
      if (encoding === "utf-8") return;
    } catch (error) {
      this.problem = diagnose(error);
    }
    this.file = { bytes, encoding };
    this.changed();
  }

  render(tools: unknown): TemplateResult {
    const { text, file } = this;
    const typed = (event: Event): void => this.write((event.target as HTMLTextAreaElement).value);
    const box = html`<label class="stacked"><span>${this.label}</span><textarea class="list" rows="3" wrap="off"
      spellcheck="false" placeholder=${this.example} .value=${text} @input=${typed}></textarea></label>`;
    const tooLong = html`<p class="row">${this.label}: too long to show here. ${button("Delete", () => this.write(""))}</p>`;
    return html`${text.length > LONGEST_TEXT ? tooLong : box}
      <div class="row">
        ${fileButton((file) => void this.open(file), "Open a table")}
        ${file ? menu("Encoding", Object.entries(ENCODINGS), file.encoding, (name) => this.read(file.bytes, name)) : nothing}
        ${tools}
      </div>`;
  }
}
