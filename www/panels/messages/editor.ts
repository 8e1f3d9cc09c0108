// <watari-script>: the form for writing an exchange. Changing a preset makes it the reader's own.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Script, ScriptProcess, ScriptStep } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { namesBox, numbersBox } from "../../parts/boxes.ts";
import { button, textField } from "../../parts/controls.ts";
import { fold } from "../../parts/fold.ts";
import { define, Part } from "../../parts/part.ts";
import { withoutStep, withProcess, withStep } from "./edits.ts";
import {
  type Cast,
  choice,
  fitted,
  hostChoices,
  optionalNumber,
  type SetStep,
  stepDetails,
  stepFields,
  unusedName,
} from "./step.ts";

/** No run has more events. An edit shows its whole effect, not an exchange waiting to be played. */
const THE_END = 1_000_000;

const ROWS_A_TURN = 25;

class ScriptForm extends Part {
  @property({
    attribute: false,
    // Playing makes a new Page every frame, and changes nothing here.
    hasChanged: (now: Page, old?: Page) =>
      now.result !== old?.result || now.scenario.script !== old.scenario.script,
  })
  page!: Page;
  @state() private rows = ROWS_A_TURN;

  override render(): TemplateResult {
    const written = this.page.scenario.script;
    const preset = this.page.result.report.trace?.script;
    const script = written?.steps
      ? written
      : preset && { ...preset, ...written, capacity: written?.capacity ?? preset.capacity ?? null };
    const job = html`<p class="quiet">A job’s steps come from its plan. Choose a preset to start an exchange of your own.</p>`;
    return html`${script ? this.form(script) : job}${this.settings()}`;
  }

  private save(script: Script, patch: { preset?: null; strategy?: null } = {}): void {
    const show = { ...this.page.scenario.show, moment: THE_END, selected: null };
    this.page.change({ ...patch, script, show });
  }

  private edit(script: Script): void {
    this.save(script, { preset: null, strategy: null });
  }

  private form(script: Script): TemplateResult {
    const [processes, steps] = [script.processes ?? [], script.steps ?? []];
    const owners = processes.flatMap(({ name, ports = [] }) => ports.map(() => name));
    const made = steps.flatMap((step) => (step.do === "unique" ? (step.port ?? []) : []));
    const cast: Cast = {
      processes: processes.map(({ name }) => name),
      ports: [...processes.flatMap(({ ports = [] }) => ports), ...made],
      hosts: hostChoices(this.page),
      ownerOf: (port) => owners[port],
    };
    const addProcess = (): void => {
      const site = processes[0]?.site ?? cast.hosts[0]?.[0] ?? "";
      const process = { name: unusedName("X", cast.processes), site, ports: [unusedName("R", cast.ports)] };
      this.edit({ ...script, processes: [...processes, process] });
    };
    const addStep = (): void => {
      this.rows = Math.max(this.rows, Math.min(steps.length + 1, 10 * ROWS_A_TURN));
      this.edit({ ...script, steps: [...steps, fitted({ by: "", do: "send" }, cast)] });
    };
    const more = button("Show more", () => {
      this.rows += ROWS_A_TURN;
    });
    const hidden = (list: unknown[]): unknown => (list.length > this.rows ? more : nothing);
    return html`
      ${processes.slice(0, this.rows).map((process, i) => this.process(script, process, i, cast))}
      <div class="row">${hidden(processes)}${button("Add a process", addProcess)}</div>
      <ol>${steps.slice(0, this.rows).map((step, i) => this.step(script, step, i, cast))}</ol>
      <div class="row">${hidden(steps)}${button("Add a step", addStep, processes.length === 0)}
        ${button("Remove all steps", () => this.edit({ ...script, steps: [] }), steps.length === 0)}</div>`;
  }

  private process(script: Script, process: ScriptProcess, index: number, cast: Cast): TemplateResult {
    const set = (patch: Partial<ScriptProcess>): void =>
      this.edit(withProcess(script, index, { ...process, ...patch }));
    const remove = (): void => {
      try {
        this.edit(withProcess(script, index, undefined));
      } catch (error) {
        this.page.complain(error);
      }
    };
    return html`<div class="row" role="group" aria-label="Process ${index + 1}">
      ${textField("Process", process.name, (name) => set({ name }))}
      ${choice("At host", cast.hosts, process.site, (site) => set({ site }))}
      ${namesBox("Ports", process.ports ?? [], process.ports ?? [], (ports) => set({ ports }))}
      ${button("Remove", remove)}
    </div>`;
  }

  private step(script: Script, step: ScriptStep, index: number, cast: Cast): TemplateResult {
    const set: SetStep = (changed) => this.edit(withStep(script, index, changed));
    const earlier = { last: index };
    const waits = (): TemplateResult => html`
      ${numbersBox("After steps", step.after ?? [], earlier, (after) => set({ ...step, after }))}
      ${optionalNumber("After failed step", step.after_failure, earlier, (after_failure) => set({ ...step, after_failure }))}`;
    const details = (): TemplateResult => html`<div class="row">
      ${index > 0 ? waits() : nothing}
      ${optionalNumber("Wait (ticks)", step.wait, "ticks", (wait) => set({ ...step, wait }), "0")}
      ${optionalNumber("Retries", step.retries, "retries", (retries) => set({ ...step, retries }), "0")}
      ${stepDetails(step, cast, set)}
    </div>`;
    return html`<li><div class="row" role="group" aria-label="Step ${index + 1}">
      ${stepFields(step, cast, set)}${button("Remove", () => this.edit(withoutStep(script, index)))}
      ${fold(timing(step), details)}
    </div></li>`;
  }

  private settings(): TemplateResult {
    const script = this.page.scenario.script ?? {};
    const { trace } = this.page.result.report;
    const centres = [["", "the most central host"] as const, ...hostChoices(this.page)];
    return html`<div class="row">
      ${optionalNumber("Time-out (ticks)", script.timeout, "time-out", (timeout) => this.save({ ...script, timeout }), String(trace?.timeout))}
      ${optionalNumber("Table size", script.capacity, "table size", (capacity) => this.save({ ...script, capacity }), String(trace?.capacity))}
      ${choice("Controller at", centres, script.centre ?? "", (centre) => this.save({ ...script, centre: centre || null }))}
    </div>`;
  }
}

function timing({ after = [], after_failure, wait }: ScriptStep): string {
  const steps = [...after, ...(after_failure ? [`${after_failure} fails`] : [])].join(", ");
  if (!steps) return `At tick ${wait ?? 0}`;
  return `After ${steps}${wait ? `, waiting ${wait}` : ""}`;
}

define("watari-script", ScriptForm);
