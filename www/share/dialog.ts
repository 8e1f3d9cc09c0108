// <watari-share>: the Share dialog.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { html as staticHtml } from "lit/static-html.js";
import { keptWork } from "../aside.ts";
import { diagnose } from "../engine/problem.ts";
import { savePicture } from "../files.ts";
import type { Diagnostic } from "../generated/types.ts";
import "../homework/homework.ts";
import { fileName } from "../file-names.ts";
import type { HomeworkForm, Task } from "../homework/homework.ts";
import type { Page } from "../page.ts";
import type { Panel } from "../panel.ts";
import { button, checkbox, menu, segments, textField } from "../parts/controls.ts";
import { define, Part } from "../parts/part.ts";
import { problemBox } from "../status.ts";
import type { FullScenario } from "../store/scenario.ts";
import { tabOf } from "../tabs.ts";
import { copy, longLinkNotice, NOT_COPIED, selectable } from "./copy.ts";
import { isOneFile, isPrivate, publishedAt, setPublishedAt } from "./home.ts";
import { saveOfflinePage, saveScenario } from "./saving.ts";
import { type Embedding, FORMATS, framed, linkTo, trimmed } from "./snippets.ts";

type FormatName = keyof typeof FORMATS;

interface Choices {
  format: FormatName;
  /** Empty for the whole view. */
  figure: string;
  controls: string[];
  theme: Embedding["theme"];
  large: boolean;
  /** Whether a saved picture of curves marks the slider's value. */
  cursor: boolean;
  /** Whether a link to the whole view, and its offline page, hold the work that is set aside. */
  aside: boolean;
}

const TASKS = { share: "Link or embed", assign: "Set homework", grade: "Grade it" };
const THEMES = [
  ["", "Like the page"],
  ["light", "Light"],
  ["dark", "Dark"],
  ["auto", "Like the reader's system"],
] as const;
/** An embed's own foot and margins, and a reminder above it, in pixels. */
const SURROUND = 90;
/** What a frame in a 720 px column of notes leaves for a view, in pixels. */
const COLUMN = 700;
/** The size of type in pixels, and what large type multiplies it by; see base.css. */
const [TYPE_SIZE, LARGE] = [15, 1.4];
/** The figures that have a slider's cursor. */
const WITH_CURSOR = ["curves", "threshold"];

export class ShareDialog extends Part {
  @property({ attribute: false }) page!: Page;
  @state() private panel: Panel | undefined;
  @state() private choices: Choices = {
    format: "link",
    figure: "",
    controls: [],
    theme: "",
    large: false,
    cursor: false,
    aside: true,
  };
  @state() private task: Task | "share" = "share";
  @state() private height = 0;
  @state() private outcome = "";
  @state() private problem: Diagnostic | undefined;
  @query("dialog") private dialog!: HTMLDialogElement;
  private readonly sizes = new ResizeObserver(([entry]) => {
    this.height = entry?.contentRect.height ?? 0;
  });

  async open(panel: Panel): Promise<void> {
    this.panel = panel;
    const { figure } = this.choices;
    this.choose(figure in panel.figures() ? {} : { figure: "", controls: [] });
    await this.updateComplete;
    // Firefox has had <dialog> only since 98.
    if (this.dialog.showModal) this.dialog.showModal();
    else this.dialog.setAttribute("open", "");
  }

  override render(): TemplateResult {
    const take = (event: DragEvent | ClipboardEvent): void =>
      this.querySelector<HomeworkForm>("watari-homework")?.take(event);
    return html`<dialog aria-label="Share" class=${this.task === "share" && this.choices.figure ? "wide" : ""}
      @close=${this.close} @drop=${take} @paste=${take}>${this.panel ? this.content(this.panel) : nothing}</dialog>`;
  }

  /** A button in the preview can lead to another view, which has none of these figures. */
  protected override willUpdate(): void {
    if (!this.panel || (this.panel.isConnected && !this.panel.hasAttribute("inert"))) return;
    this.close();
  }

  private close(): void {
    this.panel = undefined;
    this.dialog.close?.();
    this.dialog.removeAttribute("open");
  }

  protected override updated(changed: PropertyValues): void {
    if (!["choices", "panel", "task"].some((name) => changed.has(name))) return;
    const measured = this.querySelector(".preview > *, .ruler > *");
    this.sizes.disconnect();
    if (measured) this.sizes.observe(measured);
  }

  private choose(patch: Partial<Choices>): void {
    this.choices = { ...this.choices, ...patch };
    this.outcome = "";
    this.problem = undefined;
  }

  private content(panel: Panel): TemplateResult {
    const { page, task } = this;
    const site = publishedAt(page.site);
    const choose = (task: Task | "share"): void => {
      this.choose({});
      this.task = task;
    };
    const homework = html`<watari-homework .page=${page} .task=${task} .site=${site} .address=${this.address(site, nothing)}></watari-homework>`;
    return html`
      <div class="row lead"><h2>Share</h2>${button("Close", () => this.close())}</div>
      <div class="tasks">${segments("What to share", TASKS, task, choose)}</div>
      ${task === "share" ? this.sharing(panel, site) : homework}`;
  }

  private address(site: string, offline: unknown): TemplateResult {
    const remedy = offline === nothing ? "" : ", or send the offline page";
    return html`${this.problem ? problemBox(this.problem, nothing) : nothing}
      <div class="rest quiet">
        ${textField("Watari is at", site, (typed) => this.setSite(typed), "example.org/watari")}
        ${isPrivate(site) ? html`<p>That address works only on this computer. Publish Watari and type its address${remedy}.</p>` : nothing}
        ${offline}
      </div>`;
  }

  private sharing(panel: Panel, site: string): TemplateResult {
    const { page, choices } = this;
    const scenario = framed(page.scenario, choices.figure || undefined, choices.controls);
    const offered = Object.entries(FORMATS).filter(([name]) => name !== "element" || !isOneFile(site));
    const names = Object.fromEntries(offered.map(([name, format]) => [name, format.name]));
    const format = choices.format in names ? choices.format : "iframe";
    const isWhole = format === "link" && !choices.figure;
    const kept = isWhole ? keptWork(page).length : 0;
    const keep = (aside: boolean): void => this.choose({ aside });
    const whole = kept > 0 && !choices.aside ? trimmed(scenario) : scenario;
    const saveOffline = (): void => void saveOfflinePage(site, whole).catch(this.complain);
    const offline = html`<div class="row">${button("Save an offline page", saveOffline)}<span>One file that opens on this, with no network.</span></div>`;
    return html`
      <div class=${choices.figure ? "sides" : ""}>
        <div class="choices">
          ${this.contents(panel)}
          ${segments<string>("Format", names, format, (format) => this.choose({ format: format as FormatName }))}
          ${kept > 0 ? checkbox(`Include what is set aside (${kept})`, choices.aside, keep) : nothing}
          ${this.output(panel, format, site, isWhole ? whole : trimmed(scenario))}
          ${this.address(site, offline)}
        </div>
        ${choices.figure ? this.preview(scenario) : nothing}
      </div>
      ${!choices.figure && format === "iframe" ? this.ruler(scenario) : nothing}`;
  }

  private setSite(typed: string): void {
    this.choose({});
    try {
      setPublishedAt(this.page.site, typed);
    } catch (error) {
      this.complain(error);
    }
  }

  private readonly complain = (error: unknown): void => {
    this.problem = diagnose(error);
  };

  private contents(panel: Panel): TemplateResult {
    const { figure, controls } = this.choices;
    const figures = Object.entries(panel.figures()).map(([name, { title }]) => [name, title] as const);
    const offered = Object.entries({ ...panel.controls(), answer: { title: "The answer in words" } });
    const box = ([name, { title }]: (typeof offered)[number]): TemplateResult =>
      checkbox(title, controls.includes(name), (on) =>
        this.choose({ controls: [...controls.filter((other) => other !== name), ...(on ? [name] : [])] }),
      );
    return html`${menu("Show", [["", "The whole view"], ...figures], figure, (figure) => this.choose({ figure }))}
      ${figure ? html`<div class="ticks" role="group" aria-label="Controls to go with it">${offered.map(box)}</div>` : nothing}`;
  }

  private output(panel: Panel, name: FormatName, site: string, scenario: FullScenario): TemplateResult {
    const { page, choices } = this;
    const { use, write, picture, live } = FORMATS[name];
    const figures = panel.figures();
    const figure = choices.figure || (Object.keys(figures)[0] ?? "");
    const hasCursor = picture && WITH_CURSOR.includes(figure);
    const show = { ...page.scenario.show, ...(hasCursor && choices.cursor && { cursor: true }) };
    const pictureFile = fileName({ ...page.scenario, show }, figure);
    const embedding: Embedding = {
      ...choices,
      site,
      scenario,
      title:
        (choices.figure || picture ? figures[figure]?.title : undefined) ??
        `Watari: ${tabOf(scenario.view).name}`,
      answer: page.result.facts(scenario.show).headline,
      pictureFile,
      height: 10 * Math.ceil(((this.height / page.scale + SURROUND) * (choices.large ? LARGE : 1)) / 10),
    };
    const saveFile = (): void => saveScenario(page, scenario);
    let text: string;
    try {
      text = write(embedding);
    } catch (error) {
      return problemBox(diagnose(error), button("Save the file", saveFile));
    }
    const copyText = async (): Promise<void> => {
      const copied = await copy(text);
      this.outcome = copied ? "Copied" : NOT_COPIED;
      if (!copied) this.querySelector("textarea")?.focus();
    };
    const saveIt = (kind: "svg" | "png"): void =>
      void savePicture(page.result.handle, { figure, show }, pictureFile, kind).catch(this.complain);
    return html`
      <p class="quiet">${use}</p>
      ${selectable("Text to paste", text)}
      <div class="row">
        <button type="button" class="primary" @click=${copyText}>Copy</button>
        ${picture ? button("Save the picture", () => saveIt(picture)) : nothing}
        ${hasCursor ? checkbox("Mark the slider's value", choices.cursor, (cursor) => this.choose({ cursor })) : nothing}
        ${live ? this.looks() : nothing}
        <span class="quiet" role="status">${this.outcome}</span>
      </div>
      ${live ? nothing : longLinkNotice(linkTo(site, scenario), saveFile)}`;
  }

  private looks(): TemplateResult {
    const { theme, large } = this.choices;
    return html`${menu("Colours", THEMES, theme, (theme) => this.choose({ theme }))}
      ${checkbox("Large type", large, (large) => this.choose({ large }))}`;
  }

  /** What is changed here is what gets shared. */
  private preview(scenario: FullScenario): TemplateResult {
    return html`<div class="preview" role="group" aria-label="Preview">${this.copyOfPanel(scenario)}</div>`;
  }

  /** A view is taller in a column of notes than on this page, so it is measured at that width. */
  private ruler(scenario: FullScenario): TemplateResult {
    const width = COLUMN / TYPE_SIZE / (this.choices.large ? LARGE : 1);
    return html`<div class="ruler" .style=${`width: ${width}em`}>${this.copyOfPanel(scenario)}</div>`;
  }

  private copyOfPanel(scenario: FullScenario): TemplateResult {
    const { tag } = tabOf(this.page.result.scenario.view);
    return staticHtml`<${tag} .page=${{ ...this.page, scenario }}></${tag}>`;
  }
}

define("watari-share", ShareDialog);
