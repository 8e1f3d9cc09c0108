// <watari-workload>: the choice of a preset, or of the reader's own jobs.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { JobsFile, MemoryFacts, MemoryJob, Scenario } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { button, menu } from "../../parts/controls.ts";
import { define, Part } from "../../parts/part.ts";

const EXAMPLE = `name,type,arrival,memory,groups,local_time,pooled_time,access
sort-1,sort,0,200,1,310,316,20
graph-1,graph,12.5,128,2,540,702,40
cache-1,cache,30,160,1,95,120,140`;
/** A text box with more than this in it is too slow to edit. */
const LONGEST_TEXT = 200_000;
const OWN = "own";

export class Workload extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ attribute: false }) facts!: MemoryFacts;
  @state() private open = false;
  @state() private text = EXAMPLE;
  @state() private file: JobsFile | undefined;
  /** Kept while a preset is on show, so that looking at one loses nothing. */
  private own: Scenario | undefined;

  /** Takes a table of jobs. If it is refused, the jobs in hand stay, and its text is offered for mending. */
  async receive(text: string): Promise<void> {
    const editable = text.length <= LONGEST_TEXT;
    if (editable) this.text = text;
    try {
      this.file = JSON.parse(await this.page.call("read_jobs", text)) as JobsFile;
      this.use({ preset: null, jobs: this.file.jobs });
    } catch (error) {
      this.open ||= editable;
      this.page.complain(error);
    }
  }

  override render(): TemplateResult {
    const { page, facts, file } = this;
    const jobs: MemoryJob[] | null = page.scenario.jobs;
    const choices = facts.presets.map(({ name, title }) => [name, title] as const);
    if (jobs || this.own) choices.push([OWN, "Your jobs"]);
    const chosen = jobs ? OWN : (page.scenario.preset?.split(":")[0] ?? facts.preset?.name);
    const draw = (): void => {
      page.call("random_seed").then((seed) => page.change({ seed }), page.complain);
    };
    const toggle = (): void => {
      this.open = !this.open;
    };
    return html`
      <div class="row">
        ${menu("Jobs", choices, chosen, (name) => this.choose(name))}
        ${facts.preset?.random ? button("Draw again", draw) : nothing}
        <button type="button" aria-expanded=${this.open} @click=${toggle}>Use your own times</button>
      </div>
      <p class="quiet" role="status">${facts.preset?.about ?? (file?.jobs === jobs ? file.notices.join(" ") : nothing)}</p>
      ${this.open ? this.editor() : nothing}`;
  }

  private choose(name: string): void {
    const { jobs, cluster, rule } = this.page.scenario;
    if (jobs) this.own = { preset: null, jobs, cluster, rule };
    if (name !== OWN) this.use({ preset: name, jobs: null, cluster: null });
    else if (this.own) this.page.change(this.own);
  }

  /** Stored times, the moment and the selection belong to the jobs that are being replaced. */
  private use(workload: Scenario): void {
    const { rule, show } = this.page.scenario;
    this.page.change({
      ...workload,
      rule: rule && { ...rule, stored: null },
      show: { ...show, moment: null, selected: null },
    });
  }

  private editor(): TemplateResult {
    const typed = (event: Event): void => {
      this.text = (event.target as HTMLTextAreaElement).value;
    };
    return html`<div class="folded">
      <label>Paste a table with a row for each job, or drop a CSV file anywhere. It needs the columns memory (GB),
        local_time and pooled_time (seconds).
        <textarea rows="6" wrap="off" spellcheck="false" .value=${live(this.text)} @input=${typed}></textarea></label>
      <div><button type="button" class="primary" @click=${() => this.receive(this.text)}>Use these jobs</button></div>
    </div>`;
  }
}

define("watari-workload", Workload);
