// <watari-view>: the public element.

import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { property, query } from "lit/decorators.js";
import { followAddress } from "./address.ts";
import type { WatariViewElement } from "./element.js";
import { release } from "./engine/pool.ts";
import { Session } from "./engine/session.ts";
import { download } from "./engine/wasm.ts";
import type { Diagnostic, Report, Scenario, Theme } from "./generated/types.ts";
import { keepOwnKeys } from "./keys.ts";
import { onNetwork } from "./network/picker.ts";
import type { Page } from "./page.ts";
import { define } from "./parts/part.ts";
import type { Scrubber } from "./parts/scrubber.ts";
import { home, siteAddress } from "./share/home.ts";
import "./shell.ts";
import type { Shell } from "./shell.ts";
import styles from "./styles/all.css";
import { Shelf } from "./tabs.ts";
import { readTheme } from "./theme.ts";
import { scenarioText } from "./verbs.ts";
import { watchVisibility } from "./visibility.ts";

let views = 0;

/** element.d.ts describes the public members. */
export class WatariView extends LitElement implements WatariViewElement {
  static override styles = unsafeCSS(styles);

  @property() src: string | undefined;
  @property() link: string | undefined;
  @property() site: string | undefined;
  @property({ reflect: true }) theme: WatariViewElement["theme"];
  @property({ type: Boolean, reflect: true }) large = false;
  @property({ type: Boolean }) tabs = false;

  @query("watari-shell") private shell!: Shell;
  private readonly shelf = new Shelf();
  private look: { theme: Theme; scale: number } | undefined;
  private page: Page | undefined;
  /** What was last asked for. Missing until the view has started. */
  private source: string | Promise<string> | undefined;
  private told: Diagnostic | undefined;
  private connection: AbortController | undefined;
  private readonly session: Session = new Session((event) => {
    if (event === "scenario") {
      this.tell("watari-change", { scenario: this.scenario });
      // A scenario can arrive after the view has left the page.
      queueMicrotask(() => this.isConnected || this.free());
    }
    if (event === "finished") void this.announce();
    this.requestUpdate();
    if (this.session.busy) this.setAttribute("state", "busy");
  });

  constructor() {
    super();
    keepOwnKeys(this);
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

  get scenario(): Scenario | undefined {
    return this.session.scenario;
  }

  set scenario(scenario: Scenario | undefined) {
    void this.open(scenario ?? {});
  }

  get report(): Report | undefined {
    return this.session.result?.report;
  }

  open(scenario: Scenario | string): Promise<void> {
    return this.load(scenarioText(scenario));
  }

  reset(): Promise<void> {
    return this.load(this.link || (this.src ? this.fetchScenario(this.src) : this.childScenario()));
  }

  pause(): void {
    for (const scrubber of this.renderRoot.querySelectorAll<Scrubber>("watari-scrubber")) scrubber.pause();
  }

  fragment(scenario = this.scenario): Promise<string> {
    return this.session.call("link", scenarioText(scenario ?? {}));
  }

  /** Takes pasted text or a pasted file, unless it is meant for a text box. */
  private paste(event: ClipboardEvent): void {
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
    const moved = this.connection !== undefined;
    this.connection = new AbortController();
    const { signal } = this.connection;
    // A page may set the scenario before this script has defined the element.
    if (Object.hasOwn(this, "scenario")) {
      const early = this.scenario;
      Reflect.deleteProperty(this, "scenario");
      this.scenario = early;
    } else if (this.session.scenario) this.session.replace(this.session.scenario);
    else if (moved && this.source) void this.load(this.source);
    if (this.hasAttribute("address")) {
      followAddress(this, signal);
      document.addEventListener("paste", (event) => this.paste(event), { signal });
    }
    const start = (): void => void (this.source ?? this.reset());
    if (this.getAttribute("loading") === "eager") start();
    watchVisibility(this, signal, { start, shown: () => this.restyle(), hidden: () => this.pause() });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    views -= 1;
    this.free();
  }

  override render(): TemplateResult {
    const toggleLarge = (): void => {
      this.large = !this.large;
    };
    return html`<i class="probe" @transitionend=${this.restyle}></i>
      <watari-shell .session=${this.session} .shelf=${this.shelf} .page=${this.currentPage()} .whole=${this.tabs}
        .site=${this.linkStart()} .large=${this.large} .toggleLarge=${toggleLarge}></watari-shell>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || !this.source) return;
    if (changed.has("link") && this.link) void this.load(this.link);
    else if (changed.has("src") && this.src) void this.load(this.fetchScenario(this.src));
  }

  protected override firstUpdated(): void {
    this.restyle();
  }

  protected override updated(): void {
    const { busy, problem } = this.session;
    this.setAttribute("state", busy || !this.source ? "busy" : problem ? "error" : "ready");
    if (problem && problem !== this.told) this.tell("watari-error", problem);
    this.told = problem;
  }

  private load(source: string | Promise<string>): Promise<void> {
    this.source = source;
    return this.session.load(source);
  }

  private free(): void {
    this.session.free();
    if (views === 0) release();
  }

  private async fetchScenario(src: string): Promise<string> {
    return this.session.read(new File([await download(new URL(src, document.baseURI))], src));
  }

  /** The script may run before the parser has reached this element's children. */
  private async childScenario(): Promise<string> {
    if (document.readyState === "loading")
      await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
    return this.querySelector('script[type="application/json"]')?.textContent ?? "{}";
  }

  private linkStart(): string {
    const isSite = this.tabs && this.hasAttribute("address");
    return siteAddress(
      this.site ? new URL(this.site, document.baseURI).href : isSite ? location.href : (home.folder ?? ""),
    );
  }

  private restyle(): void {
    const look = readTheme(this.renderRoot.querySelector(".probe") as Element);
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.requestUpdate();
  }

  private tell(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  private async announce(): Promise<void> {
    await this.updateComplete;
    const view = this;
    // A large Report is parsed only if a listener looks at it.
    this.tell("watari-result", {
      scenario: this.scenario,
      get report() {
        return view.report;
      },
    });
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
      setNetwork: (network) => this.page?.change({ ...onNetwork(network), locality: "uniform" }),
      receive: (source) => void this.shell.receive(source),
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
