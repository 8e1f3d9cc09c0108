// <watari-workload>: the choice of a preset, or of the reader's own jobs.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { keptWork, menuWithOwn } from "../../aside.ts";
import type { MemoryFacts, MemoryJob } from "../../generated/types.ts";
import { randomSeed } from "../../generated/watari.js";
import type { Page } from "../../page.ts";
import { button, LONGEST_TEXT } from "../../parts/controls.ts";
import { draft, setDraft } from "../../parts/drafts.ts";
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

export class Workload extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ attribute: false }) facts!: MemoryFacts;
  @state() private open = false;
  /** The last table that was accepted, as it was written. */
  private accepted: { text: string; jobs: MemoryJob[] } | undefined;

  private get ownJobs(): MemoryJob[] | undefined {
    return (
      this.page.scenario.jobs ??
      keptWork(this.page, "workload").find(({ work }) => work.jobs)?.work.jobs ??
      undefined
    );
  }

  private get text(): string {
    const { accepted, ownJobs } = this;
    if (!ownJobs) return draft("jobs") ?? EXAMPLE;
    return draft("jobs") ?? (accepted?.jobs === ownJobs ? accepted.text : tableOf(ownJobs));
  }

  /** Takes a table of jobs. If it is refused, the jobs in hand stay, and its text is offered for mending. */
  async receive(text: string): Promise<void> {
    const editable = text.length <= LONGEST_TEXT;
    if (editable) setDraft("jobs", text);
    try {
      const { jobs, notices } = await this.page.call("readJobs", text);
      // The reader has moved on. The table waits in its box.
      if (!this.isConnected || this.page.scenario.view !== "memory") return;
      // What the user left alone in their cluster came from the preset, which is going.
      const cluster = this.page.scenario.cluster && this.facts.cluster;
      this.page.act({ set_aside: "workload" }, { preset: null, jobs, jobs_notes: notices, cluster });
      this.accepted = editable ? { text, jobs } : undefined;
      setDraft("jobs", null);
    } catch (error) {
      this.open ||= editable;
      this.page.complain(error);
      this.requestUpdate();
    }
  }

  override render(): TemplateResult {
    const { page, facts } = this;
    const jobs: MemoryJob[] | null = page.scenario.jobs;
    const choices = facts.presets.map(({ name, title }) => [name, title] as const);
    const own = {
      value: "own",
      name: () => "Your jobs",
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
      <p class="quiet" role="status">${facts.preset?.about ?? nothing}</p>
      ${this.open ? this.editor() : nothing}`;
  }

  private editor(): TemplateResult {
    const typed = (event: Event): void => setDraft("jobs", (event.target as HTMLTextAreaElement).value);
    return html`<div class="folded">
      <label>Paste a table with a row for each job, or drop a CSV file anywhere. It needs the columns memory (GB),
        local_time (seconds), and pooled_time or slowdown.
        <textarea rows="6" wrap="off" spellcheck="false" .value=${live(this.text)} @input=${typed}></textarea></label>
      <div><button type="button" class="primary" @click=${() => this.receive(this.text)}>Use these jobs</button></div>
    </div>`;
  }
}

define("watari-workload", Workload);
