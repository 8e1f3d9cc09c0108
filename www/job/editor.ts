// <watari-job>: the form in which a job is written. It shows one list, and a card for the open row.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { inTurn, nextTask } from "../engine/tasks.ts";
import type { ActionOutcome, JobEdit, JobList, JobQuery } from "../generated/types.ts";
import type { JobHandle } from "../generated/watari.js";
import { isLarge } from "../network/handle.ts";
import type { Page } from "../page.ts";
import { button, segments } from "../parts/controls.ts";
import { grouped } from "../parts/grouped.ts";
import { define, Part } from "../parts/part.ts";
import { slight } from "./boxes.ts";
import { itemCard, zoneCard } from "./cards.ts";
import { type Editing, LISTS } from "./editing.ts";
import { HeldJob } from "./held.ts";
import { labels } from "./labels.ts";
import { list } from "./list.ts";
import { priceCard, priceTable } from "./prices.ts";
import { sheetBox } from "./sheet.ts";
import { groupCard, stageCard } from "./stage.ts";

const START: JobQuery = { list: "stages", filter: "", first: null, open: "", together: [], priced: false };
/** How many hosts a box suggests. */
const SUGGESTED = 200;

class JobEditor extends Part {
  @property({ attribute: false }) page!: Page;
  @state() private query = START;
  @state() private picking = "";
  @state() private offered: string[] = [];
  private readonly held = new HeldJob();
  /** Counts the cards that were opened, so that one's boxes never show what was typed in another's. */
  private opened = 0;
  /** What takes the focus after the next render. */
  private next: "name" | "card" | undefined;
  private hadFocus = false;
  /** The Page on which an edit was just made. The form waits for the next, which holds the edit. */
  private outdated: Page | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.held.release();
  }

  /** A large job and its network are edited, read and first shown in separate tasks. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated)
      await inTurn(
        () => this.hold("followNetwork"),
        () => this.hold("follow"),
      );
    else if (this.isConnected && isLarge(this.page)) await nextTask();
    super.scheduleUpdate();
  }

  /** Says whether the job changed. */
  private hold(how: "follow" | "followNetwork"): boolean {
    if (!this.isConnected) return false;
    const { scenario, result } = this.page;
    try {
      return Boolean(this.held[how](scenario, result));
    } catch {
      // This scenario is about to be refused.
      this.held[how](result.scenario, result);
      return true;
    }
  }

  /** A playing race gives a new Page each frame, and none of them changes the form. */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    const [page, old] = [this.page, changed.get("page") as Page | undefined];
    if (!this.isConnected || page === this.outdated) return false;
    const isNew = this.hold("follow") || !this.hasUpdated || this.outdated !== undefined;
    this.hadFocus = this.matches(":focus-within");
    this.outdated = undefined;
    return isNew || changed.size > 1 || old?.result !== page.result || old.theme !== page.theme;
  }

  override render(): TemplateResult {
    const { job } = this.held;
    if (!job) return this.invitation();
    const editing = this.editing(job);
    const { form, query } = editing;
    const tab = ([name, text]: [string, string], index: number): [string, string] => {
      const count = form.counts[index];
      return [name, count ? `${text} (${grouped(count)})` : text];
    };
    const tabs = Object.fromEntries(Object.entries(LISTS).map(tab)) as Record<JobList, string>;
    const open = (key: string): void => {
      this.next = "card";
      this.look({ open: key, first: form.first });
    };
    return html`${labels(editing)}
      <div class="row lead">${segments("Part of the job", tabs, query.list, (list) => this.look({ ...START, list }))}
        ${slight("Start afresh", () => this.add({ start: null }))}</div>
      <div class="parts ${query.list}">
        ${query.list === "prices" ? nothing : html`<div class="list">${list(editing, open)}</div>`}
        <div class="card" tabindex="-1" role="group" aria-label=${form.card.name || LISTS[query.list]}>
          ${keyed(this.opened, this.card(editing))}</div>
        ${query.list === "prices" ? html`<div class="list">${priceTable(editing)}</div>` : nothing}
      </div>
      ${query.list === "zones" || query.list === "prices" ? sheetBox(editing) : nothing}
      ${suggestions("job-stages", form.stages)}${suggestions("job-items", form.items)}${suggestions("job-places", this.places(form.zones))}`;
  }

  protected override updated(): void {
    const [next, card] = [this.next, this.querySelector<HTMLElement>(".card")];
    this.next = undefined;
    const name = next === "name" ? card?.querySelector("input") : undefined;
    if (name) {
      name.focus();
      name.select();
    } else if (next || (this.hadFocus && !this.matches(":focus-within"))) {
      // The button that was pressed may have gone with what it removed.
      card?.focus({ preventScroll: !next });
    }
  }

  private invitation(): TemplateResult {
    const drawn = this.page.result.report.race?.job;
    return html`<p class="prose">A job is stages that read stored items and send their output to other stages. Computing may
        have a price, and a stage may be kept to some hosts.</p>
      <div class="row">${button("Start afresh", () => this.add({ start: null }))}
        ${button("Start from the job on show", () => this.add({ start: drawn ?? null }), !drawn)}</div>`;
  }

  private card(editing: Editing): unknown {
    const { key } = editing.form.card;
    if (this.query.list === "prices") return priceCard(editing);
    if (this.query.list === "items") return itemCard(editing);
    if (this.query.list === "zones") return zoneCard(editing);
    return key.startsWith("stage:") ? stageCard(editing) : key ? groupCard(editing) : nothing;
  }

  private editing(job: JobHandle): Editing {
    const { page, query, picking } = this;
    const form = job.form(query);
    const isUsed = (name: string): boolean =>
      form.works.some((work) => work.toLowerCase() === name.toLowerCase());
    // The usual kind keeps its box when another is used first.
    if (form.works.length === 0 && !this.offered.includes("cpu")) this.offered.push("cpu");
    return {
      page,
      job,
      query,
      form,
      picking,
      works: [...form.works, ...this.offered.filter((name) => !isUsed(name))].sort(),
      unit: (page.scenario.draft ?? page.scenario).units?.size ?? page.result.report.units?.size ?? "",
      edit: (edit) => this.edit(edit, form.card.key),
      add: (edit) => this.add(edit),
      look: (patch) => this.look(patch),
      pick: (label) => {
        this.picking = label;
      },
      offerWork: (name) => {
        if (name && !this.offered.includes(name)) this.offered = [...this.offered, name];
      },
    };
  }

  private look(patch: Partial<JobQuery>): void {
    if (patch.open !== undefined && patch.open !== this.query.open) {
      this.opened += 1;
      this.picking = "";
    }
    this.query = { ...this.query, ...patch };
  }

  private act(edit: JobEdit): ActionOutcome | undefined {
    const outcome = this.page.act({ edit_job: edit });
    if (outcome) this.outdated = this.page;
    return outcome;
  }

  /** The open card stays open, under its new key if it was renamed. */
  private edit(edit: JobEdit, open: string): boolean {
    const outcome = this.act(edit);
    if (!outcome) return false;
    if (this.query.list === "prices") return true;
    const first = outcome.added ? null : this.query.first;
    this.query = { ...this.query, open: outcome.added || open, first };
    return true;
  }

  private add(edit: JobEdit): void {
    const outcome = this.act(edit);
    if (!outcome) return;
    const list = outcome.added.startsWith("stage:") ? "stages" : this.query.list;
    this.query = { ...START, list, open: outcome.added };
    this.opened += 1;
    [this.picking, this.next] = ["", "name"];
  }

  private places(zones: string[]): string[] {
    const { hosts } = this.page.result.report.network;
    return [...zones, ...(hosts.length > SUGGESTED ? [] : hosts.map(({ label }) => label))];
  }
}

function suggestions(id: string, names: string[]): TemplateResult {
  return html`<datalist id=${id}>${names.map((name) => html`<option value=${name}></option>`)}</datalist>`;
}

define("watari-job", JobEditor);
