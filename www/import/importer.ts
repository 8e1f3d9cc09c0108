// <watari-import>: routes what the user brings, and holds a table or a job's graph until its reading is confirmed.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { errands } from "../engine/pool.ts";
import { diagnose } from "../engine/problem.ts";
import { decode, readBytes } from "../files.ts";
import type { ImportReading, Scenario } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import { reveal } from "../parts/fold.ts";
import { define, Part } from "../parts/part.ts";
import { restoreLinks } from "../store/links.ts";
import { preview, type Source } from "./preview.ts";

/** Where the things that are no network go. */
export interface Destinations {
  openScenario(text: string): Promise<void>;
  /** Says whether the view in hand took it as its own data. */
  offerToPanel(text: string, name: string): boolean;
  /** Leaves a view that has no network. */
  showNetwork(): void;
  complain(error: unknown): void;
}

/** What was imported last. It is told for as long as the scenario holds it. */
interface Done {
  name: string;
  summary: string;
  notes: string[];
  isJob?: boolean;
  isIn(scenario: Scenario): boolean;
}

const UNPLACED = "Its items are at the terminal until you place them.";

const NO_PREVIEW = {
  rows: [],
  above: 0,
  columns: [],
  is_graph: false,
  is_workflow: false,
  could_be_job: false,
  leans_to_job: false,
  read: {},
};

export class Importer extends Part {
  @property({ attribute: false }) page: Page | undefined;

  /** What is being imported, and its last reading, which is out of date while `busy`. */
  @state() private source: Source | undefined;
  @state() private reading: ImportReading | undefined;
  @state() private busy = false;
  @state() private done: Done | undefined;
  private to!: Destinations;
  private opener: Element | null = null;

  async receive(given: File | string, to: Destinations): Promise<void> {
    this.to = to;
    this.opener = (this.getRootNode() as ShadowRoot).activeElement;
    this.reading = undefined;
    try {
      if (typeof given === "string")
        return await this.route({ name: "pasted text", text: given, options: {} });
      const start = String.fromCharCode(...(await readBytes(given, 200)));
      const { encoding } = await errands.call("inspect", given.name, given.size, start);
      const bytes = await readBytes(given);
      await this.decode({ name: given.name, bytes, encoding: encoding ?? "utf-8", options: {} });
    } catch (error) {
      this.close();
      to.complain(error);
    }
  }

  private async decode(source: Source): Promise<void> {
    try {
      const text = decode(source.bytes ?? new Uint8Array(), source.encoding ?? "utf-8");
      await this.route({ ...source, text });
    } catch (error) {
      if (!this.page) throw error;
      this.show({ ...source, text: undefined }, refused(error));
    }
  }

  private async route(source: Source): Promise<void> {
    const { text = "", name, encoding = "utf-8" } = source;
    if (!this.page || (await errands.call("inspect", name, text.length, text)).is_scenario) {
      if (encoding !== "utf-8")
        throw { place: "file", cause: "a scenario must be UTF-8", hint: "Save it so." };
      this.close();
      return await this.to.openScenario(text);
    }
    // A view's own data is a table, never JSON.
    if (!/^\s*\{/.test(text) && this.to.offerToPanel(text, name)) return this.close();
    await this.read(source);
  }

  private async read(source: Source): Promise<void> {
    [this.source, this.busy] = [source, true];
    // An accent may be typed as part of its letter or after it; both spell the same host.
    const { reading, links } = await errands
      .call("readFile", source.text?.normalize() ?? "", source.options)
      .catch((error: unknown) => ({ reading: refused(error), links: new Map() }));
    if (reading.imported) restoreLinks(reading.imported, links);
    if (this.source !== source) return;
    const { is_graph, is_workflow, could_be_job, leans_to_job, rows } = reading.preview;
    if (leans_to_job && !source.options.as)
      return await this.read({ ...source, options: { ...source.options, as: "job" } });
    const isNetwork = reading.imported && (is_graph || rows.length === 0) && !could_be_job;
    if ((isNetwork || (reading.job && is_workflow)) && !this.reading) this.use(source, reading);
    else this.show(source, reading);
  }

  private show(source: Source, reading: ImportReading): void {
    const isNew = !this.reading;
    [this.source, this.reading, this.busy] = [source, reading, false];
    void this.updateComplete.then(() => {
      // The button that answered a question has gone, and the focus with it.
      const isLost = !(this.getRootNode() as ShadowRoot).activeElement;
      if (isNew || isLost) this.querySelector("section")?.focus();
    });
  }

  private use(source: Source, { imported, job }: ImportReading): void {
    if (this.source !== source) return;
    const { name } = source;
    this.close();
    if (imported) {
      const { network, summary } = imported;
      this.done = { name, summary, notes: network.notes ?? [], isIn: (it) => it.network === network };
      this.to.showNetwork();
      this.page?.setNetwork(network);
    } else if (job) {
      const { scenario, summary } = job;
      const notes = scenario.pipeline?.items ? [...job.notes, UNPLACED] : job.notes;
      const outline = ({ title, pipeline }: Scenario): string =>
        JSON.stringify([title, pipeline?.stages.length, pipeline?.stages[0]?.name]);
      this.done = { name, summary, notes, isJob: true, isIn: (it) => outline(it) === outline(scenario) };
      this.page?.act({ open_job: scenario });
    }
  }

  private close(): void {
    if (this.reading && this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
    [this.source, this.reading, this.busy] = [undefined, undefined, false];
  }

  override render(): TemplateResult {
    const { source, reading, busy } = this;
    const panel =
      source && reading
        ? preview(source, reading, busy, {
            read: (changed) => void this.read({ ...source, ...changed }),
            decode: (encoding) => void this.decode({ ...source, encoding, options: {} }),
            use: () => this.use(source, reading),
            cancel: () => this.close(),
          })
        : nothing;
    return html`${panel}<div role="status">${this.status()}</div>`;
  }

  private status(): unknown {
    const { source, reading, done } = this;
    if (source)
      return reading
        ? nothing
        : html`<p class="row quiet"><span>Reading ${source.name}…</span>${button("Cancel", () => this.close())}</p>`;
    if (!this.page || !done?.isIn(this.page.scenario)) return nothing;
    const dismiss = (): void => {
      this.done = undefined;
    };
    const { view, attempt, show } = this.page.result.scenario;
    const hasEditor = done.isJob && view === "plan" && !attempt && !show?.figure;
    const edit = (): void => reveal(this.getRootNode() as ShadowRoot, "Write your own job");
    return html`<div class="imported row"><p><strong>${done.name}:</strong> ${done.summary}
      <span class="quiet">${done.notes.join(" ")}</span></p>
      ${hasEditor ? button("Edit the job", edit) : nothing}${button("Close", dismiss)}</div>`;
  }
}

function refused(error: unknown): ImportReading {
  return { preview: NO_PREVIEW, refusal: { problem: diagnose(error), answers: [] } };
}

define("watari-import", Importer);
