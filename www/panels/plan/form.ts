// <watari-pipeline>: the job's stages as a form, a few at a time.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Item, Pipeline, Stage } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { button, numberField, typedNumber } from "../../parts/controls.ts";
import { define, Part } from "../../parts/part.ts";
import { type Names, namesOf } from "./hosts.ts";
import "./hosts.ts";

const STAGES_A_PAGE = 5;

class PipelineForm extends Part {
  @property({ attribute: false }) page!: Page;
  @state() private first = 0;
  private names: Names = new Map();

  /** Until something is changed, the form shows the job that the seed drew. */
  private get job(): Pipeline {
    return this.page.scenario.pipeline ?? this.page.result.report.race?.job ?? { stages: [] };
  }

  /** A playing race gives a new Page each frame, and none of them changes the form. */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    const old: Page | undefined = changed.get("page");
    return (
      changed.has("first") ||
      old?.result !== this.page.result ||
      old.scenario.pipeline !== this.page.scenario.pipeline
    );
  }

  protected override willUpdate(): void {
    this.names = namesOf(this.page.result.report.network.hosts);
    const last = Math.max(0, this.job.stages.length - 1);
    this.first = Math.min(this.first, last - (last % STAGES_A_PAGE));
  }

  override render(): TemplateResult {
    const { job, first } = this;
    const { stages } = job;
    const fresh = (): Stage => ({ request: 1, program: this.newItem(), data: [] });
    const add = (): void => {
      this.write({ stages: [...stages, fresh()] });
      this.turnTo(stages.length);
    };
    return html`
      <p class="hint">${this.page.scenario.pipeline ? "This job is written out." : "This is the job that was drawn. Change anything to make it yours."}
        A stage's request is the output of the stage before. An item with several copies comes from the cheapest.</p>
      <div class="row"><span class="quiet">The job starts and ends at</span>
        <watari-copies single item="the terminal" .at=${[this.terminal]} .names=${this.names}
          .set=${(terminals: string[]) => this.page.change({ pipeline: job, terminals })}></watari-copies></div>
      <div>${stages.slice(first, first + STAGES_A_PAGE).map((stage, i) => this.stage(stage, first + i))}</div>
      <div class="row">
        ${button("Add a stage", add)}
        ${numberField("Result size", job.result ?? 1, (result) => this.write({ result }))}
        ${this.page.scenario.pipeline ? nothing : button("Start from one stage", () => this.write({ stages: [fresh()] }))}
        ${stages.length > STAGES_A_PAGE ? this.pager() : nothing}
      </div>`;
  }

  private write(patch: Partial<Pipeline>): void {
    this.page.change({ pipeline: { ...this.job, ...patch } });
  }

  private turnTo(stage: number): void {
    const whole = Math.max(0, Math.floor(stage) || 0);
    this.first = whole - (whole % STAGES_A_PAGE);
  }

  private get terminal(): string {
    const { network, terminals } = this.page.result.report;
    return network.hosts[terminals[0] ?? 0]?.id ?? "";
  }

  private newItem(): Item {
    return { size: 1, at: [this.terminal] };
  }

  private pager(): TemplateResult {
    const { first } = this;
    const count = this.job.stages.length;
    return html`<span class="row pager">
      ${numberField("Go to stage", first + 1, (stage) => this.turnTo(stage - 1), 1)}<span>of ${count}</span>
      ${button("Earlier stages", () => this.turnTo(first - 1), first === 0)}
      ${button("Later stages", () => this.turnTo(first + STAGES_A_PAGE), first + STAGES_A_PAGE >= count)}
    </span>`;
  }

  private stage(stage: Stage, index: number): TemplateResult {
    const { stages } = this.job;
    const { data = [] } = stage;
    const name = `stage ${index + 1}`;
    const splice = (at: number, removed: number, ...added: Stage[]): void =>
      this.write({ stages: stages.toSpliced(at, removed, ...added) });
    const set = (patch: Partial<Stage>): void => splice(index, 1, { ...stage, ...patch });
    const moveUp = (): void => splice(index - 1, 2, stage, ...stages.slice(index - 1, index));
    const datum = (item: Item, i: number): TemplateResult =>
      html`<div class="item">${this.item("Data", `${name} data ${i + 1}`, item, (next) => set({ data: data.with(i, next) }))}
        ${slight("Remove", `Remove ${name} data ${i + 1}`, () => set({ data: data.toSpliced(i, 1) }))}</div>`;
    return html`<div class="stage" role="group" aria-label=${name}>
      <div><strong>Stage ${index + 1}</strong><div class="item">
        ${slight("Repeat", `Repeat ${name}`, () => splice(index, 0, stage))}
        ${slight("Move up", `Move up ${name}`, moveUp, index === 0)}
        ${slight("Remove", `Remove ${name}`, () => splice(index, 1), stages.length === 1)}</div></div>
      <div>
        <div class="item">${size("Request", `${name} request`, stage.request, (request) => set({ request }))}
          ${slight("+ data", `Add data to ${name}`, () => set({ data: [...data, this.newItem()] }))}</div>
        <div class="item">${this.item("Program", `${name} program`, stage.program, (program) => set({ program }))}</div>
        ${data.map(datum)}
      </div>
    </div>`;
  }

  private item(kind: string, name: string, item: Item, set: (item: Item) => void): TemplateResult {
    return html`${size(kind, name, item.size, (size) => set({ ...item, size }))}<span class="quiet">at</span>
      <watari-copies .item=${name} .at=${item.at} .names=${this.names} .set=${(at: string[]) => set({ ...item, at })}></watari-copies>`;
  }
}

function size(
  kind: string,
  name: string,
  value: number | undefined,
  set: (size: number) => void,
): TemplateResult {
  const changed = (event: Event): void => set(typedNumber((event.target as HTMLInputElement).value));
  return html`<span class="kind">${kind}</span>
    <input type="number" min="0" step="any" aria-label="Size of ${name}" value=${value ?? 1} .value=${String(value ?? 1)} @change=${changed}>`;
}

function slight(text: string, label: string, act: () => void, disabled = false): TemplateResult {
  return html`<button type="button" class="slight" aria-label=${label} ?disabled=${disabled} @click=${act}>${text}</button>`;
}

define("watari-pipeline", PipelineForm);

export function pipelineForm(page: Page): TemplateResult {
  return html`<watari-pipeline .page=${page}></watari-pipeline>`;
}
