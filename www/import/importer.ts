// <watari-import>: reads a network file, says how it was read, and asks what the file leaves open.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { errands } from "../engine/pool.ts";
import { readText } from "../files.ts";
import type { Imported, ImportOptions, ImportRefusal } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { button, menu } from "../parts/controls.ts";
import { define, Part } from "../parts/part.ts";
import { problemBox } from "../status.ts";

interface Source {
  text: string;
  name: string;
  options: ImportOptions;
}

/** Where the things that are no network go. */
export interface Destinations {
  openScenario(text: string): Promise<void>;
  /** Says whether the view in hand took it as its own data. */
  offerToPanel(text: string, name: string): boolean;
  /** Leaves a view that has no network. */
  showNetwork(): void;
  complain(error: unknown): void;
}

const LENGTHS = new Map([
  ["hops", "Hops"],
  ["geo", "Great-circle km"],
]);

export class Importer extends Part {
  @property({ attribute: false }) page: Page | undefined;

  @state() private reading: Source | undefined;
  @state() private done: (Source & Imported) | undefined;
  @state() private refused: (Source & ImportRefusal) | undefined;

  async receive(source: File | string, to: Destinations): Promise<void> {
    try {
      if (source instanceof File) await errands.call("check_file_size", source.name, source.size);
      const [text, name] =
        typeof source === "string" ? [source, "pasted text"] : [await readText(source), source.name];
      if (!this.page || (await errands.call("is_scenario", text))) return await to.openScenario(text);
      if (to.offerToPanel(text, name)) return;
      to.showNetwork();
      // An accent may be typed as part of its letter or after it; both spell the same host.
      await this.read({ text: text.normalize(), name, options: {} });
    } catch (error) {
      to.complain(error);
    }
  }

  async read(source: Source): Promise<void> {
    const again = this.current?.text === source.text;
    this.reading = source;
    try {
      const json = await errands.call("import_network", source.text, JSON.stringify(source.options));
      if (this.reading !== source) return;
      const outcome = JSON.parse(json) as Imported | ImportRefusal;
      if ("problem" in outcome) {
        this.refused = { ...source, ...outcome };
      } else {
        [this.done, this.refused] = [{ ...source, ...outcome }, undefined];
        if (again) this.page?.change({ network: outcome.network });
        else this.page?.setNetwork(outcome.network);
      }
    } catch (error) {
      this.page?.complain(error);
    }
    if (this.reading === source) this.reading = undefined;
    await this.updateComplete;
    this.scrollIntoView({ block: "nearest" });
  }

  /** The last import, until its network is edited or replaced: reading it again would undo that. */
  private get current(): (Source & Imported) | undefined {
    return this.done?.network === this.page?.scenario.network ? this.done : undefined;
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
        <span class="row">${button("Close", dismiss)}</span>
      </div>
      <ul aria-label="What the import assumed">${notices.map((notice) => html`<li>${notice}</li>`)}</ul>
    </div>`;
  }
}

define("watari-import", Importer);
