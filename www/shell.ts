// <watari-shell>: the tabs, the toolbar and the panel of the view in hand.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { html as staticHtml } from "lit/static-html.js";
import type { Session } from "./engine/session.ts";
import "./network/editor.ts";
import { save } from "./files.ts";
import "./import/importer.ts";
import type { Importer } from "./import/importer.ts";
import { lengthChoice } from "./network/lengths.ts";
import { networkPicker } from "./network/picker.ts";
import type { Page } from "./page.ts";
import type { Panel } from "./panel.ts";
import { button } from "./parts/controls.ts";
import { define, Part } from "./parts/part.ts";
import { copyLink } from "./share/copy.ts";
import "./share/dialog.ts";
import type { ShareDialog } from "./share/dialog.ts";
import { embedLinks } from "./share/foot.ts";
import { isOneFile } from "./share/home.ts";
import { saveScenario } from "./share/saving.ts";
import { problemBox } from "./status.ts";
import { type Shelf, TABS, type Tab, tabOf } from "./tabs.ts";

export class Shell extends Part {
  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @property({ attribute: false }) shelf!: Shelf;
  /** Missing until there is a first result. */
  @property({ attribute: false }) page: Page | undefined;
  /** Whether to show the title and the other views. */
  @property({ type: Boolean }) whole = false;
  /** The address that links start with; empty if there is none. */
  @property() site = "";
  @property({ type: Boolean }) large = false;
  @property({ attribute: false }) toggleLarge!: () => void;
  @state() private editing = false;
  @state() private noting = false;
  @query("watari-share") private share!: ShareDialog;
  @query(".panel") panel!: Panel | null;
  @query("watari-import") private importer!: Importer;

  /** Takes what was dropped, pasted or chosen: a scenario, a link, a view's own data or a network. */
  receive(source: File | string): Promise<void> {
    return this.importer.receive(source, {
      openScenario: (text) => this.session.load(text),
      offerToPanel: (text, name) => this.panel?.receive(text, name) ?? false,
      showNetwork: () => {
        if (!tabOf(this.session.scenario?.view ?? "cost").network) this.openTab(tabOf("cost"));
      },
      complain: (error) => this.session.complain(error),
    });
  }

  override render(): TemplateResult {
    const { page, session } = this;
    const solo = Boolean(page?.scenario.show.figure);
    const tab = tabOf(page?.result.scenario.view ?? "cost");
    const waiting = page && tab !== tabOf(page.scenario.view);
    return html`
      ${this.whole && !solo ? this.header(tab) : nothing}
      ${session.problem ? problemBox(session.problem, this.remedies(Boolean(waiting))) : nothing}
      ${page ? html`<p class="caution unlinked" role="status">This is too large for a link, so the address does not hold it and reloading would lose it. ${button("Save it as a file", () => saveScenario(page))}</p>` : nothing}
      ${session.stopped && page ? html`<p class="row" role="status">Stopped: the figures are unfinished or out of date. ${this.retry("Carry on")}</p>` : nothing}
      <watari-import .page=${page}></watari-import>
      ${page ? html`<watari-network .page=${page} .open=${this.editing && tab.network && !solo}></watari-network>` : nothing}
      ${page ? staticHtml`<${tab.tag} class="panel ${waiting ? "waiting" : ""}" ?inert=${waiting} .page=${page}></${tab.tag}>` : nothing}
      ${!page && session.busy ? html`<p class="loading">Loading Watari…</p>` : nothing}
      ${page ? (this.whole && !solo ? this.footer(page) : this.embedFooter(page)) : nothing}
      ${page && this.whole ? html`<watari-share .page=${page} .site=${this.site}></watari-share>` : nothing}
      ${session.busy ? html`<watari-progress .session=${session}></watari-progress>` : nothing}`;
  }

  private openTab(tab: Tab): void {
    const { scenario } = this.session;
    if (!scenario) return void this.session.load(JSON.stringify({ view: tab.view }));
    this.shelf.keep(scenario);
    this.session.replace(this.shelf.open(scenario, tab));
  }

  private header(shown: Tab): TemplateResult {
    const { page } = this;
    const current = tabOf(this.session.scenario?.view ?? "cost");
    const link = (tab: Tab): TemplateResult =>
      html`<button type="button" aria-current=${tab === current ? "page" : nothing} @click=${() => this.openTab(tab)}>${tab.name}</button>`;
    const edit = (): void => {
      this.editing = !this.editing;
    };
    const share = (): void => void (this.panel && this.share.open(this.panel));
    return html`
      <div class="masthead">
        <span class="brand">Watari</span>
        <nav aria-label="Views">${TABS.map(link)}</nav>
        <div class="row">
          ${this.site && !isOneFile(this.site) ? html`<a href="${this.site}lesson.html">Lesson</a>` : nothing}
          <button type="button" aria-label="Large type" title="Large type, for a projector" aria-pressed=${this.large} @click=${this.toggleLarge}>
            <svg class="icon" viewBox="0 0 20 14" aria-hidden="true"><path d="M1 13l3-7 3 7M2 11h4M9 13l5-12 5 12M10.5 9.5h7"/></svg></button>
          ${page ? html`${copyLink(page, this.site)}<button type="button" class="primary" ?disabled=${shown !== current || this.session.refused} @click=${share}>Share</button>` : nothing}
        </div>
      </div>
      <div class="intro">
        <div><h1>Move the job, or move the data?</h1><p>${shown.question}</p></div>
        ${
          page && shown.network
            ? html`<div class="row">${networkPicker(page)}${lengthChoice(page)}
              <button type="button" aria-expanded=${this.editing} @click=${edit}>Import or edit</button></div>`
            : nothing
        }
      </div>`;
  }

  private retry(label: string): TemplateResult {
    return button(label, () => this.session.scenario && this.session.replace(this.session.scenario));
  }

  private remedies(inOtherView: boolean): unknown {
    const { session } = this;
    const { scenario, result, problem } = session;
    if (!result) return button("Start afresh", () => void session.load("{}"));
    if (!session.refused || !scenario) return button("Dismiss", () => session.dismiss());
    // Any field may be the one at fault, so only a sound network is carried over.
    const network = problem?.place.startsWith("network") ? undefined : scenario.network;
    const afresh = (): void => void session.load(JSON.stringify({ view: scenario.view, network }));
    return html`${problem?.place === "engine" ? this.retry("Try again") : nothing}
      ${button("Undo the change", () => session.replace({ ...result.scenario, show: inOtherView ? result.scenario.show : scenario.show }))}
      ${inOtherView ? button("Open that view afresh", afresh) : nothing}
      <span class="hint">The last good result is still shown.</span>`;
  }

  private embedFooter(page: Page): TemplateResult {
    const notices = page.result.handle.notices();
    const toggle = (): void => {
      this.noting = !this.noting;
    };
    return html`<div class="row foot">
        ${notices.length > 0 ? html`<button type="button" aria-expanded=${this.noting} @click=${toggle}>Notes</button>` : nothing}
        ${embedLinks(page, this.site)}
      </div>
      ${this.noting ? noticeList(notices) : nothing}`;
  }

  private footer(page: Page): TemplateResult {
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) void this.receive(input.files[0]);
      input.value = "";
    };
    return html`${noticeList(page.result.handle.notices())}<div class="row quiet files">
      ${button("Open a file", () => this.querySelector<HTMLInputElement>(".files input")?.click())}
      <input type="file" hidden @change=${chosen}>
      ${button("Save the scenario", () => saveScenario(page))}
      ${button("Save the Report", () => save("report.json", page.result.json, "application/json"))}
      <span>Or drop a network or scenario file anywhere.</span>
    </div>`;
  }
}

function noticeList(notices: string[]): unknown {
  if (notices.length === 0) return nothing;
  return html`<ul class="notices" aria-label="Notices">${notices.map((notice) => html`<li>${notice}</li>`)}</ul>`;
}

define("watari-shell", Shell);
