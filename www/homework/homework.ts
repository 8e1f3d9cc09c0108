// <watari-homework>: a roster becomes links, or the links that came back become grades.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { diagnose } from "../engine/problem.ts";
import { STOPPED, WorkerClient } from "../engine/worker-client.ts";
import { fileName } from "../file-names.ts";
import { saveCsv } from "../files.ts";
import type { ClassTable, Diagnostic } from "../generated/types.ts";
import { fileButton } from "../network/sources.ts";
import type { Page } from "../page.ts";
import { button, menu } from "../parts/controls.ts";
import { define, Part } from "../parts/part.ts";
import { saveScenario } from "../share/saving.ts";
import { problemBox } from "../status.ts";
import { jsonOf } from "../store/json.ts";
import { same } from "../store/same.ts";
import type { FullScenario } from "../store/scenario.ts";
import { ListBox } from "./list.ts";
import { classTable } from "./result.ts";
import { refusedInstructions, submitInstructions, termsForm, termsOf } from "./terms.ts";

export type Task = "assign" | "grade";

/** All that decides the table. */
interface Asked {
  task: Task;
  scenario: FullScenario;
  text: string;
  column: string | undefined;
  site: string;
}

const PAUSE_MS = 200;
const WORDS = {
  assign: { table: "links", use: "Each student gets a different job of the kind on show, to place by hand." },
  grade: {
    table: "grades",
    use: "Answers are graded by the scenario on show, which must be the one that set them. A score is the optimum ÷ the cost.",
  },
};

class HomeworkForm extends Part {
  @property({ attribute: false }) page!: Page;
  @property() task: Task = "assign";
  /** The address that links start with. */
  @property() site = "";
  /** The box in which that is changed. */
  @property({ attribute: false }) address: unknown;
  /** The last outcome. It is out of date unless it is for what is `asked` now. */
  @state() private done: { for: Asked; table?: ClassTable; problem?: Diagnostic } | undefined;
  private asked: Asked | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Its own, so that a search can be stopped and holds up nothing else. */
  private readonly worker = new WorkerClient();
  private readonly changed = (): void => this.requestUpdate();
  private readonly lists = {
    assign: new ListBox("Student ids", "s001\ns002\nor a table from your course site", this.changed),
    grade: new ListBox("Answers", "student,link\ns001,https://…", this.changed),
  };

  private get list(): ListBox {
    return this.lists[this.task];
  }

  /** A file or a text that is meant for the list must not be read as a network. A scenario passes on. */
  take(event: DragEvent | ClipboardEvent): void {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    const [text, file] = [data?.getData("text"), data?.files[0]];
    if (file?.name.endsWith(".json")) return;
    event.stopPropagation();
    if (text && (event.target as Element).matches("textarea, input")) return;
    event.preventDefault();
    if (text) this.list.write(`${this.list.text.trimEnd()}\n${text}`.trimStart());
    else if (file) void this.list.open(file);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.worker.stop();
    submitInstructions(this.page);
  }

  protected override willUpdate(): void {
    const { page, task, site, list } = this;
    const homework = task === "assign" ? termsOf(page) : {};
    const scenario = { ...page.scenario, homework, show: {}, aside: [] };
    const isReady = list.text.trim() && !(task === "assign" && refusedInstructions());
    const asked = isReady ? { task, scenario, text: list.text, column: list.column, site } : undefined;
    if (same(asked, this.asked) || !this.isConnected) return;
    if (asked?.task !== this.done?.for.task) this.done = undefined;
    this.asked = asked;
    clearTimeout(this.timer);
    if (this.worker.busy) this.worker.stop();
    if (asked) this.timer = setTimeout(() => void this.work(asked), PAUSE_MS);
  }

  private async work(asked: Asked): Promise<void> {
    const { task, column, site } = asked;
    // An accent may be typed as part of its letter or after it; both spell the same id.
    const [scenario, text] = [jsonOf(asked.scenario), asked.text.normalize()];
    try {
      const table = await (task === "assign"
        ? this.worker.call("assign", scenario, text, column, site)
        : this.worker.call("grade", scenario, text, column));
      this.done = { for: asked, table };
    } catch (error) {
      if (error !== STOPPED) this.done = { for: asked, problem: diagnose(error) };
    }
  }

  override render(): TemplateResult {
    const { page, task, list, done } = this;
    const table = list.problem ? undefined : done?.table;
    const problem = list.problem ?? done?.problem ?? table?.warning;
    const isBusy = this.asked !== done?.for;
    const opener = task === "grade" ? fileButton(page.receive, "Open the scenario") : nothing;
    return html`<p class="quiet">${WORDS[task].use}</p>
      ${list.render(html`${opener}${table ? this.columnMenu(table) : nothing}`)}
      ${task === "assign" ? html`${termsForm(page, this.changed)}${this.address}` : nothing}
      ${problem ? problemBox(problem, nothing) : nothing}
      <p role="status" aria-busy=${isBusy}>${table?.summary ?? (isBusy ? "Working…" : "")}</p>
      ${table ? html`${this.saves(table, isBusy)}${classTable(table, `The ${WORDS[task].table}`)}` : nothing}`;
  }

  private columnMenu({ columns, column }: ClassTable): unknown {
    if (columns.length < (this.task === "assign" ? 2 : 3)) return nothing;
    const choices = columns.map((name, at) => [String(at + 1), name] as const);
    return menu("Ids from", choices, this.list.column ?? String(column + 1), (at) => this.list.choose(at));
  }

  private saves({ csv, warning }: ClassTable, isBusy: boolean): TemplateResult {
    const { page, task } = this;
    const { table } = WORDS[task];
    const save = (): void => saveCsv(fileName(page.scenario, table), csv);
    const keep = html`${button("Save the scenario", () => saveScenario(page))}<span class="quiet">Keep it: grading needs it.</span>`;
    return html`<div class="row">
      <button type="button" class=${warning ? "" : "primary"} ?disabled=${isBusy} @click=${save}>Save the ${table}${warning ? " anyway" : ""}</button>
      ${task === "assign" ? keep : nothing}
    </div>`;
  }
}

define("watari-homework", HomeworkForm);

export type { HomeworkForm };
