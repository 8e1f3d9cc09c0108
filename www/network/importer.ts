// <watari-import>: reads a network file, says how it was read, and asks what the file leaves open.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Imported, ImportOptions, ImportRefusal, Scenario } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { button, menu } from "../parts/controls.ts";
import { define, Part } from "../parts/part.ts";
import { problemBox } from "../status.ts";
import { editable } from "./history.ts";
import { onNetwork } from "./picker.ts";

interface Source {
  text: string;
  name: string;
  options: ImportOptions;
}

const LENGTHS = new Map([
  ["hops", "Hops"],
  ["geo", "Great-circle km"],
]);

export class Importer extends Part {
  @property({ attribute: false }) page!: Page;

  @state() private reading: Source | undefined;
  @state() private done: (Source & Imported) | undefined;
  @state() private refused: (Source & ImportRefusal) | undefined;

  /** The change that puts back what the last import replaced. */
  private replaced: Scenario = {};

  async read(source: Source): Promise<void> {
    const again = this.current?.text === source.text;
    this.reading = source;
    try {
      const json = await this.page.call("import_network", source.text, JSON.stringify(source.options));
      if (this.reading !== source) return;
      const outcome = JSON.parse(json) as Imported | ImportRefusal;
      if ("problem" in outcome) {
        this.refused = { ...source, ...outcome };
      } else {
        [this.done, this.refused] = [{ ...source, ...outcome }, undefined];
        const { scenario } = this.page;
        if (!again) this.replaced = { ...editable(scenario), locality: scenario.locality };
        // With only another length, the hosts are the same and so are the terminals.
        const change = again ? { network: outcome.network } : onNetwork(outcome.network);
        // Locality is a distance, and the old one is not in this file's units.
        this.page.change({ ...change, locality: "uniform" });
      }
    } catch (error) {
      this.page.complain(error);
    }
    if (this.reading === source) this.reading = undefined;
    await this.updateComplete;
    this.scrollIntoView({ block: "nearest" });
  }

  /** The last import, until its network is edited or replaced: reading it again would undo that. */
  private get current(): (Source & Imported) | undefined {
    return this.done?.network === this.page.scenario.network ? this.done : undefined;
  }

  override render(): TemplateResult {
    const { reading, refused, current } = this;
    return html`${refused ? this.refusal(refused) : nothing}
      <div role="status">${reading && !current ? html`<p class="quiet">Reading ${reading.name}…</p>` : nothing}
      ${current ? this.summary(current) : nothing}</div>`;
  }

  private again({ text, name, options }: Source, option: string, value: string): void {
    void this.read({ text, name, options: { ...options, [option]: value } });
  }

  private refusal(refused: Source & ImportRefusal): TemplateResult {
    const { name, problem, answers } = refused;
    const dismiss = (): void => {
      this.refused = undefined;
    };
    return problemBox(
      { ...problem, place: problem.place === "file" ? name : `${name}, ${problem.place}` },
      html`${answers.map(({ label, option, value }) => button(label, () => this.again(refused, option, value)))}
        ${button("Dismiss", dismiss)}<span class="hint">Your network is as it was.</span>`,
    );
  }

  private summary(done: Source & Imported): TemplateResult {
    const { name, summary, length, lengths, notices } = done;
    const choices = lengths.map((choice) => [choice, LENGTHS.get(choice) ?? choice] as const);
    const dismiss = (): void => {
      this.done = undefined;
    };
    return html`<div class="imported">
      <div class="row">
        <p><strong>${name}:</strong> ${summary}</p>
        ${choices.length > 1 ? menu("Length", choices, length, (choice) => this.again(done, "length", choice)) : nothing}
        <span class="row">${button("Undo the import", () => this.page.change(this.replaced))}${button("Close", dismiss)}</span>
      </div>
      <ul aria-label="What the import assumed">${notices.map((notice) => html`<li>${notice}</li>`)}</ul>
    </div>`;
  }
}

define("watari-import", Importer);
