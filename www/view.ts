// <watari-view>: the public element.

import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { property, query } from "lit/decorators.js";
import { release } from "./engine/pool.ts";
import { Session } from "./engine/session.ts";
import { download } from "./engine/wasm.ts";
import type { Report, Scenario, Theme } from "./generated/types.ts";
import type { Page } from "./page.ts";
import { define } from "./parts/part.ts";
import "./shell.ts";
import type { Shell } from "./shell.ts";
import styles from "./styles/all.css";
import { Shelf } from "./tabs.ts";
import { readTheme } from "./theme.ts";

let views = 0;

export class WatariView extends LitElement {
  static override styles = unsafeCSS(styles);

  /** The address of a scenario file. */
  @property() src: string | undefined;
  /** A Watari link, or just its fragment. */
  @property() link: string | undefined;
  /** Show the title and the tabs of all views. */
  @property({ type: Boolean }) tabs = false;

  @query("watari-shell") private shell!: Shell;
  private readonly shelf = new Shelf();
  private look: { theme: Theme; scale: number } | undefined;
  private page: Page | undefined;
  private assigned = false;
  private readonly session: Session = new Session((event) => {
    if (event === "scenario")
      this.dispatchEvent(new Event("watari-change", { bubbles: true, composed: true }));
    if (event === "finished") void this.announce();
    this.requestUpdate();
    if (this.session.busy) this.setAttribute("state", "busy");
  });

  constructor() {
    super();
    this.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    this.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.shell.receive(file);
    });
    this.addEventListener("paste", (event) => this.paste(event));
  }

  /** The scenario in hand, with its defaults filled in. */
  get scenario(): Scenario | undefined {
    return this.session.scenario;
  }

  set scenario(scenario: Scenario | undefined) {
    this.open(JSON.stringify(scenario ?? {}));
  }

  /** Opens a scenario's JSON text, or a link. */
  open(text: string): void {
    this.assigned = true;
    void this.session.load(text);
  }

  /** The last good Report. */
  get report(): Report | undefined {
    return this.session.result?.report;
  }

  /** The fragment, `#v1.…`, of a link to the scenario in hand. */
  fragment(): Promise<string> {
    return this.session.call("link", JSON.stringify(this.scenario ?? {}));
  }

  /** Takes pasted text or a pasted file, unless it is meant for a text box. */
  paste(event: ClipboardEvent): void {
    const target = event.composedPath()[0];
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (
      !source ||
      event.defaultPrevented ||
      target instanceof HTMLInputElement ||
      target instanceof HTMLTextAreaElement
    )
      return;
    event.preventDefault();
    void this.shell.receive(event.clipboardData?.getData("text") || source);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    views += 1;
    if (this.session.scenario) this.session.replace(this.session.scenario);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.free();
    views -= 1;
    if (views === 0) release();
  }

  override render(): TemplateResult {
    return html`<i class="probe" @transitionend=${this.restyle}></i>
      <watari-shell .session=${this.session} .shelf=${this.shelf} .page=${this.currentPage()} .whole=${this.tabs}></watari-shell>`;
  }

  protected override updated(changed: PropertyValues): void {
    const first = !this.look;
    if (first) this.restyle();
    if (changed.has("link") && this.link) void this.session.load(this.link);
    else if (changed.has("src") && this.src)
      void this.session.load(
        download(new URL(this.src, document.baseURI)).then((bytes) => new TextDecoder().decode(bytes)),
      );
    else if (first && !this.assigned) void this.session.load(this.childScenario());
    const { busy, problem } = this.session;
    this.setAttribute("state", busy ? "busy" : problem ? "error" : "ready");
  }

  /** The script may run before the parser has reached this element's children. */
  private async childScenario(): Promise<string> {
    if (document.readyState === "loading")
      await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
    return this.querySelector('script[type="application/json"]')?.textContent ?? "{}";
  }

  private restyle(): void {
    this.look = readTheme(this.renderRoot.querySelector(".probe") as Element);
    this.requestUpdate();
  }

  private async announce(): Promise<void> {
    await this.updateComplete;
    const view = this;
    // A large Report is parsed only if a listener looks at it.
    const detail = {
      scenario: this.scenario,
      get report() {
        return view.report;
      },
    };
    this.dispatchEvent(new CustomEvent("watari-result", { detail, bubbles: true, composed: true }));
  }

  private currentPage(): Page | undefined {
    const { session, look, page } = this;
    const { scenario, result } = session;
    if (!scenario || !result || !look) return undefined;
    if (page?.scenario === scenario && page.result === result && page.theme === look.theme) return page;
    this.page = {
      scenario,
      result,
      ...look,
      change: (patch) => {
        const now = session.scenario ?? scenario;
        if (patch.view && patch.view !== now.view) this.shelf.keep(now);
        session.replace({ ...now, ...patch } as typeof scenario);
      },
      show: (patch) => session.show(patch),
      open: (text) => void session.load(text).then(() => this.scrollIntoView({ block: "start" })),
      call: session.call,
      complain: (error) => session.complain(error),
      read: (file) => session.read(file),
    };
    return this.page;
  }
}

define("watari-view", WatariView);
