// <watari-shell>: the tabs, the toolbar and the panel of the view in hand.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { html as staticHtml } from "lit/static-html.js";
import { asideList, outcomeLine } from "./aside.ts";
import { correction } from "./correction.ts";
import type { Problem, Session } from "./engine/session.ts";
import "./network/editor.ts";
import { exampleCards, exampleGuide } from "./examples/slots.ts";
import "./import/importer.ts";
import type { Importer } from "./import/importer.ts";
import { lengthChoice } from "./network/lengths.ts";
import { networkPicker } from "./network/picker.ts";
import { fileButton } from "./network/sources.ts";
import type { Page } from "./page.ts";
import type { Panel } from "./panel.ts";
import { forgetPlace } from "./panels/bookmark.ts";
import { locality, reminders } from "./panels/reminders.ts";
import { button } from "./parts/controls.ts";
import { define, Part } from "./parts/part.ts";
import { asShown, hearRefusals, isInPlace } from "./refusal.ts";
import { copyLink } from "./share/copy.ts";
import "./share/dialog.ts";
import type { ShareDialog } from "./share/dialog.ts";
import { embedLinks } from "./share/foot.ts";
import { isOneFile } from "./share/home.ts";
import { saveReport, saveScenario } from "./share/saving.ts";
import { problemBox } from "./status.ts";
import { latest } from "./store/store.ts";
import { offeredTabs, questionOf, type Tab, tabOf } from "./tabs.ts";

const TRAVELS = {
  undo: { name: "Undo", keys: "Ctrl+Z", icon: "M7 1L3 5l4 4M3 5h9a4 4 0 010 8H8" },
  redo: { name: "Redo", keys: "Ctrl+Shift+Z", icon: "M13 1l4 4-4 4M17 5H8a4 4 0 000 8h4" },
};

export class Shell extends Part {
  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  /** Missing until there is a first result. */
  @property({ attribute: false }) page: Page | undefined;
  /** Whether to show the title and the other views. */
  @property({ type: Boolean }) whole = false;
  /** The address that links start with; empty if there is none. */
  @property() site = "";
  @property({ type: Boolean }) large = false;
  /** Whether the first result will be the one that the page's own markup shows meanwhile. */
  @property({ type: Boolean }) poster = false;
  @property({ attribute: false }) toggleLarge!: () => void;
  /** Fetches and opens again what the markup names. */
  @property({ attribute: false }) reload!: () => void;
  @state() private editing = false;
  @state() private noting = false;
  /** The outcome that the reader has closed. */
  @state() private closed: unknown;
  @query("watari-share") private share!: ShareDialog;
  @query(".panel") panel!: Panel | null;
  @query("watari-import") private importer!: Importer;

  constructor() {
    super();
    hearRefusals(this, () => this.session);
  }

  /** Takes what was dropped, pasted or chosen: a scenario, a link, a view's own data or a network. */
  receive(source: File | string): Promise<void> {
    return this.importer.receive(source, {
      openScenario: (text) => this.session.load(text, true),
      offerToPanel: (text, name) => this.panel?.receive(text, name) ?? false,
      showNetwork: () => {
        if (!tabOf(this.session.scenario?.view ?? "cost").network) this.openTab(tabOf("cost"));
      },
      complain: (error) => this.session.complain(error),
    });
  }

  override render(): TemplateResult {
    const { page, session } = this;
    const { problem } = session;
    const solo = Boolean(page?.scenario.show.figure);
    const tab = tabOf(page?.result.scenario.view ?? "cost");
    const editing = this.editing && tab.network && !solo;
    const waiting = page && tab !== tabOf(page.scenario.view);
    return html`
      ${this.whole && !solo ? this.header(tab) : nothing}
      ${problem && !isInPlace(problem) ? problemBox(asShown(problem), this.remedies(problem)) : nothing}
      <div class="told" role="status">${page && !editing && !problem ? this.outcome(page) : nothing}</div>
      ${page ? html`<p class="caution unlinked" role="status">This is too large for a link, so the address does not hold it and reloading would lose it. ${button("Save it as a file", () => saveScenario(page))}</p>` : nothing}
      ${session.stopped && session.scenario ? html`<p class="row" role="status">Stopped: the figures are unfinished or out of date. ${button("Carry on", () => session.retry())}</p>` : nothing}
      <watari-import .page=${page}></watari-import>
      ${page ? html`<watari-network .page=${page} .open=${editing}></watari-network>` : nothing}
      ${page && !solo && !waiting && tab.network ? exampleGuide(page) : nothing}
      ${page && !solo && !waiting ? reminders(page) : nothing}
      ${page ? staticHtml`<${tab.tag} class="panel ${waiting ? "waiting" : ""}" ?inert=${waiting} .page=${page}></${tab.tag}>` : nothing}
      ${!page && !problem ? html`<slot name=${this.poster ? "poster" : "none"}><p class="loading">Loading Watari…</p></slot>` : nothing}
      ${page && !solo ? asideList(page) : nothing}
      ${page ? (this.whole && !solo ? this.footer(page) : this.embedFooter(page)) : nothing}
      ${page && this.whole ? html`<watari-share .page=${page}></watari-share>` : nothing}
      ${this.whole && !solo && (this.canTravel("undo") || this.canTravel("redo")) ? html`<div class="at-hand">${this.travel()}</div>` : nothing}
      <watari-progress .session=${session} .busy=${session.busy && Boolean(session.scenario)}></watari-progress>`;
  }

  private openTab(tab: Tab): void {
    if (tab.view === "paper") forgetPlace(this);
    this.session.change({ action: { open_view: tab.view } });
  }

  private header(shown: Tab): TemplateResult {
    const { page } = this;
    const current = tabOf(this.session.scenario?.view ?? "cost");
    const link = (tab: Tab): TemplateResult =>
      html`<button type="button" aria-current=${tab === current ? "page" : nothing} ?disabled=${!this.session.scenario}
        @click=${() => this.openTab(tab)}>${tab.name}</button>`;
    const edit = (): void => {
      this.editing = !this.editing;
    };
    // The row stays while an example is open, since it holds the focus and leads to the next.
    const hasCards =
      !this.editing && (shown.view === "cost" || (shown.view === "plan" && page?.result.scenario.title));
    // Any way out of a student's homework would change the problem or show its answer.
    const isFree = !(shown.view === "plan" && page?.result.scenario.attempt?.homework);
    const share = (): void => void (this.panel && this.share.open(this.panel));
    return html`
      <div class="masthead">
        <span class="brand">Watari${isFree ? "" : " homework"}</span>
        ${isFree ? html`<nav aria-label="Views">${offeredTabs(this.session.scenario).map(link)}</nav>` : nothing}
        <div class="row">
          ${this.site && !isOneFile(this.site) ? html`<a href="${this.site}lesson.html" target="_blank">Lesson</a>` : nothing}
          ${this.travel()}
          <button type="button" aria-label="Large type" title="Large type, for a projector" aria-pressed=${this.large} @click=${this.toggleLarge}>
            <svg class="icon" viewBox="0 0 20 14" aria-hidden="true"><path d="M1 13l3-7 3 7M2 11h4M9 13l5-12 5 12M10.5 9.5h7"/></svg></button>
          ${page && isFree ? html`${copyLink(page)}<button type="button" class="primary" ?disabled=${shown !== current} @click=${share}>Share</button>` : nothing}
        </div>
      </div>
      <div class="intro">
        <div><h1>Move the job, or move the data?</h1><p>${questionOf(shown, page?.result.scenario)}</p></div>
        ${
          page && shown.network && isFree
            ? html`<div class="row">${networkPicker(page)}${lengthChoice(page)}
              <button type="button" aria-expanded=${this.editing} @click=${edit}>Import or edit</button></div>`
            : nothing
        }
      </div>
      ${hasCards && isFree ? exampleCards((link, all) => void this.session.load(link, true, all)) : nothing}`;
  }

  private canTravel(way: keyof typeof TRAVELS): boolean {
    const { past = [], future = [] } = latest(this.session.store) ?? {};
    return way === "undo" ? isInPlace(this.session.problem) || past.length > 0 : future.length > 0;
  }

  private travel(): TemplateResult {
    const { session } = this;
    const arrow = (travel: keyof typeof TRAVELS): TemplateResult => {
      const { name, keys, icon } = TRAVELS[travel];
      return html`<button type="button" aria-label=${name} title="${name} (${keys})" ?disabled=${!this.canTravel(travel)} @click=${() => session.travel(travel)}>
        <svg class="icon" viewBox="0 0 20 14" aria-hidden="true"><path d=${icon}/></svg></button>`;
    };
    return html`<span class="segments travel">${arrow("undo")}${arrow("redo")}</span>`;
  }

  private outcome(page: Page): unknown {
    if (!page.outcome?.said || page.outcome === this.closed) return nothing;
    const close = (): void => {
      this.closed = page.outcome;
    };
    return html`<p class="row">${outcomeLine(page)}${button("OK", close)}</p>`;
  }

  private remedies(problem: Problem): unknown {
    const { session } = this;
    if (problem.interrupted) return button("Try again", () => session.retry());
    // Starting afresh would put an empty scenario in the place of the link that could not be loaded.
    const { source, diagnostic } = problem;
    if (!session.scenario && diagnostic.place === "page")
      return button("Try again", source === undefined ? this.reload : () => void session.load(source));
    // In an embed, it would put a whole view in the place of its author's figure.
    const afresh = this.whole ? button("Start afresh", () => void session.load("{}")) : nothing;
    return html`${correction(session, problem)}
      ${session.scenario ? button("Dismiss", () => session.dismiss()) : afresh}`;
  }

  private embedFooter(page: Page): TemplateResult {
    const notices = page.result.facts(page.scenario.show).notices;
    const toggle = (): void => {
      this.noting = !this.noting;
    };
    return html`<div class="row foot">
        ${notices.length > 0 ? html`<button type="button" aria-expanded=${this.noting} @click=${toggle}>Notes</button>` : nothing}
        ${page.scenario.show.figure ? locality(page) : this.travel()}
        ${embedLinks(page)}
      </div>
      ${this.noting ? noticeList(notices) : nothing}`;
  }

  private footer(page: Page): TemplateResult {
    return html`${noticeList(page.result.facts(page.scenario.show).notices)}<div class="row quiet files">
      ${fileButton(page.receive, "Open a file")}
      ${button("Save the scenario", () => saveScenario(page))}
      ${button("Save the Report", () => saveReport(page))}
      <span>Or drop a network or scenario file anywhere.</span>
    </div>`;
  }
}

function noticeList(notices: string[]): unknown {
  if (notices.length === 0) return nothing;
  return html`<ul class="notices" aria-label="Notices">${notices.map((notice) => html`<li>${notice}</li>`)}</ul>`;
}

define("watari-shell", Shell);
