// <watari-workload>: the choice of a preset, or of the reader's own jobs.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { keptWork, menuWithOwn } from "../../aside.ts";
import type { JobsFile, MemoryFacts, MemoryJob } from "../../generated/types.ts";
import { randomSeed } from "../../generated/watari.js";
import type { Page } from "../../page.ts";
import { button, LONGEST_TEXT } from "../../parts/controls.ts";
import { define, Part } from "../../parts/part.ts";

const EXAMPLE = `name,type,arrival,memory,groups,local_time,pooled_time,access
sort-1,sort,0,200,1,310,316,20
graph-1,graph,12.5,128,2,540,702,40
cache-1,cache,30,160,1,95,120,140`;
const COLUMNS = [
  "name",
  "type",
  "arrival",
  "memory",
  "groups",
  "local_time",
  "pooled_time",
  "access",
] as const;
/** A longer table would not fit the box. */
const MOST_ROWS = 5000;

function tableOf(jobs: MemoryJob[]): string {
  if (jobs.length > MOST_ROWS) return "";
  const columns = COLUMNS.filter((column) => jobs.some((job) => job[column] != null));
  const cell = (value: string): string =>
    /[",;\t\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
  return [columns, ...jobs.map((job) => columns.map((column) => cell(String(job[column] ?? ""))))].join("\n");
}

/** The text as it was typed or pasted, for as long as the jobs beside it are the user's latest. */
interface Typed {
  text: string;
  jobs: MemoryJob[] | undefined;
}

/** By view, since the box goes with its tab and a table may not have been accepted yet. */
const drafts = new WeakMap<Node, Typed | undefined>();

export class Workload extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ attribute: false }) facts!: MemoryFacts;
  @state() private open = false;
  @state() private file: JobsFile | undefined;

  private get typed(): Typed | undefined {
    return drafts.get(this.getRootNode());
  }

  private set typed(typed: Typed | undefined) {
    drafts.set(this.getRootNode(), typed);
    this.requestUpdate();
  }

  private get ownJobs(): MemoryJob[] | undefined {
    return (
      this.page.scenario.jobs ??
      keptWork(this.page, "workload").find(({ work }) => work.jobs)?.work.jobs ??
      undefined
    );
  }

  private get text(): string {
    const { typed, ownJobs } = this;
    return typed && typed.jobs === ownJobs ? typed.text : ownJobs ? tableOf(ownJobs) : EXAMPLE;
  }

  /** Takes a table of jobs. If it is refused, the jobs in hand stay, and its text is offered for mending. */
  async receive(text: string): Promise<void> {
    const editable = text.length <= LONGEST_TEXT;
    if (editable) this.typed = { text, jobs: this.ownJobs };
    try {
      this.file = await this.page.call("readJobs", text);
      const { jobs } = this.file;
      // What the user left alone in their cluster came from the preset, which is going.
      const cluster = this.page.scenario.cluster && this.facts.cluster;
      this.page.act({ set_aside: "workload" }, { preset: null, jobs, cluster });
      if (editable) this.typed = { text, jobs };
    } catch (error) {
      this.open ||= editable;
      this.page.complain(error);
    }
  }

  override render(): TemplateResult {
    const { page, facts, file } = this;
    const jobs: MemoryJob[] | null = page.scenario.jobs;
    const choices = facts.presets.map(({ name, title }) => [name, title] as const);
    const own = {
      choice: ["own", "Your jobs"] as const,
      kept: keptWork(page, "workload").filter(({ work }) => work.jobs),
    };
    const choose = (preset: string): void => void page.act({ set_aside: "workload" }, { preset });
    const chosen = jobs ? "own" : (page.scenario.preset?.split(":")[0] ?? facts.preset?.name);
    const draw = (): void => {
      page.change({ seed: randomSeed() });
    };
    const toggle = (): void => {
      this.open = !this.open;
    };
    return html`
      <div class="row">
        ${menuWithOwn(page, "Jobs", choices, own, chosen, choose)}
        ${facts.preset?.random ? button("Draw again", draw) : nothing}
        <button type="button" aria-expanded=${this.open} @click=${toggle}>Use your own times</button>
        ${page.scenario.cluster && facts.preset ? button("Use the example’s cluster", () => page.change({ cluster: null })) : nothing}
      </div>
      <p class="quiet" role="status">${facts.preset?.about ?? (file?.jobs === jobs ? file.notices.join(" ") : nothing)}</p>
      ${this.open ? this.editor() : nothing}`;
  }

  private editor(): TemplateResult {
    const typed = (event: Event): void => {
      this.typed = { text: (event.target as HTMLTextAreaElement).value, jobs: this.ownJobs };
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
