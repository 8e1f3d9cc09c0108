// <watari-view>: the public element.

import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { property, query } from "lit/decorators.js";
import { followAddress } from "./address.ts";
import type { WatariViewElement } from "./element.js";
import { errands, release } from "./engine/pool.ts";
import { type Problem, Session } from "./engine/session.ts";
import { download } from "./engine/wasm.ts";
import { decode } from "./files.ts";
import type { ActionOutcome, Report, Scenario, Theme } from "./generated/types.ts";
import { Gestures } from "./gestures.ts";
import { keepOwnKeys } from "./keys.ts";
import { fitStyles } from "./older.ts";
import type { Page } from "./page.ts";
import { renderingTime } from "./parts/paint-queue.ts";
import { consume, define } from "./parts/part.ts";
import type { Scrubber } from "./parts/scrubber.ts";
import { markRefused } from "./refusal.ts";
import { leaveFigure } from "./share/foot.ts";
import { home, siteAddress } from "./share/home.ts";
import "./shell.ts";
import type { Shell } from "./shell.ts";
import type { Change } from "./store/history.ts";
import { latest } from "./store/store.ts";
import styles from "./styles/all.css";
import { readTheme, suitPage, watchColours } from "./theme.ts";
import { scenarioText } from "./verbs.ts";
import { watchVisibility } from "./visibility.ts";

let views = 0;

/** element.d.ts describes the public members. */
export class WatariView extends LitElement implements WatariViewElement {
  static override styles = unsafeCSS(fitStyles(styles));

  @property() src: string | undefined;
  @property() link: string | undefined;
  @property() site: string | undefined;
  @property({ reflect: true }) theme: WatariViewElement["theme"];
  @property({ type: Boolean, reflect: true }) large = false;
  @property({ type: Boolean }) tabs = false;

  @query("watari-shell") private shell!: Shell;
  private readonly gestures = new Gestures(this);
  private look: { theme: Theme; scale: number } | undefined;
  private page: Page | undefined;
  /** What was last asked for. Missing until the view has started. */
  private source: string | Promise<string> | undefined;
  private told: Problem | undefined;
  private unmark: (() => void) | undefined;
  private connection: AbortController | undefined;
  private readonly session: Session = new Session((event) => {
    if (event === "accepted") this.tell("watari-change", { scenario: this.session.store.accepted?.scenario });
    if (this.session.problem !== this.told) this.showProblem(this.session.problem);
    if (event === "finished") void this.announce();
    this.requestUpdate();
    if (this.session.busy) this.setAttribute("state", "busy");
  });

  constructor() {
    super();
    keepOwnKeys(this);
    this.addEventListener("keydown", (event) => this.keyed(event));
    this.addEventListener(
      "dragover",
      (event) => !this.single && event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    this.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || this.single) return;
      event.preventDefault();
      void this.shell.receive(file);
    });
    this.addEventListener("paste", (event) => this.paste(event));
    this.addEventListener("click", (event) => this.deferSaving(event), { capture: true });
  }

  /** Pressing a save button also submits the box that was being typed in. The file is to hold that change. */
  private deferSaving(event: Event): void {
    const [button] = event.composedPath();
    const isSaver = button instanceof HTMLElement && button.matches(".saves > button");
    if (!isSaver || this.session.store.proposed.length === 0) return;
    event.stopPropagation();
    void this.session.settled(true).then(() => requestAnimationFrame(() => button.click()));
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
    return errands.call("rewrite", scenarioText(scenario ?? {}), "link");
  }

  /** Whether it shows one figure, which its author chose and its reader cannot replace. */
  private get single(): boolean {
    return Boolean(this.session.scenario?.show.figure);
  }

  private change(change: Change): ActionOutcome | undefined {
    if (this.single && this.page && leaveFigure(this.page, change)) return undefined;
    return this.session.change(this.gestures.explain(change));
  }

  private keyed(event: KeyboardEvent): void {
    const travel = this.gestures.travel(event);
    if (!travel) return;
    consume(event);
    this.session.travel(travel);
  }

  private showProblem(problem: Problem | undefined): void {
    this.unmark?.();
    [this.told, this.unmark] = [problem, undefined];
    // A select that shows a refused choice needs drawing again.
    this.page = undefined;
    if (!problem) return;
    this.tell("watari-error", problem.diagnostic);
    // By then the controls have gone back to the accepted scenario.
    requestAnimationFrame(() => {
      if (this.told !== problem) return;
      this.unmark = markRefused(problem);
      this.requestUpdate();
    });
  }

  /** Takes pasted text or a pasted file, unless it is meant for a text box. An embed takes neither. */
  private paste(event: ClipboardEvent): void {
    const target = event.composedPath()[0];
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (
      !source ||
      !this.tabs ||
      this.single ||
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
    } else if (this.session.scenario) this.session.retry();
    else if (moved && this.source) void this.load(this.source);
    if (this.hasAttribute("address")) {
      followAddress(this, this.session, signal);
      document.addEventListener("keydown", (event) => event.target === document.body && this.keyed(event), {
        signal,
      });
      document.addEventListener("paste", (event) => this.paste(event), { signal });
    }
    const start = (): void => void (this.source ?? this.reset());
    if (this.getAttribute("loading") === "eager") start();
    watchColours(signal, () => this.restyle());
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
    const linked = this.link || this.src || (this.hasAttribute("address") && location.hash);
    return html`<i class="probe" @transitionend=${this.restyle}></i><i class="page-probe" @transitionend=${this.restyle}></i>
      <watari-shell class=${this.single ? "single" : ""} .session=${this.session} .page=${this.currentPage()} .whole=${this.tabs} .poster=${!linked}
        .site=${this.linkStart()} .large=${this.large} .toggleLarge=${toggleLarge} .reload=${() => void this.reset()}></watari-shell>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    renderingTime();
    if (!this.hasUpdated || !this.source) return;
    if (changed.has("link") && this.link) void this.load(this.link);
    else if (changed.has("src") && this.src) void this.load(this.fetchScenario(this.src));
  }

  protected override firstUpdated(): void {
    this.gestures.watch(this.renderRoot);
    // Reading colours lays the page out. This is soon enough, and keeps that out of the script's own task.
    requestAnimationFrame(() => this.restyle());
  }

  protected override updated(changed: PropertyValues): void {
    const { busy, problem, scenario } = this.session;
    // A page that is out of sight gets no frames.
    if (changed.has("theme") || (scenario && !this.look)) this.restyle();
    this.setAttribute("state", busy || !this.source ? "busy" : problem ? "error" : "ready");
  }

  private async load(source: string | Promise<string>): Promise<void> {
    this.source = source;
    await this.session.load(source);
    // A scenario can arrive after the view has left the page.
    if (!this.isConnected) this.free();
  }

  private free(): void {
    this.session.free();
    if (views === 0) release();
  }

  private async fetchScenario(src: string): Promise<string> {
    return decode(new Uint8Array(await download(new URL(src, document.baseURI))), "utf-8");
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
    const probe = this.renderRoot.querySelector<HTMLElement>(".probe");
    if (!probe) return;
    suitPage(this, probe);
    const look = readTheme(probe);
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
    const site = this.linkStart();
    if (
      page?.scenario === scenario &&
      page.result === result &&
      page.theme === look.theme &&
      page.site === site
    )
      return page;
    this.page = {
      scenario,
      result,
      outcome: latest(session.store)?.outcome,
      ...look,
      site,
      change: (patch, typing) => this.change({ patch, ...typing }),
      act: (action, patch) => this.change({ action, patch }),
      setNetwork: (network) => this.change({ action: { set_network: network } }),
      receive: (source) => void this.shell.receive(source),
      show: (show) => this.change({ show }),
      withAccepted: (use) => {
        const hand = (): void => use(session.store.accepted?.scenario ?? scenario);
        if (session.store.proposed.length === 0) hand();
        else void session.settled().then(hand);
      },
      call: errands.call,
      complain: (error) => session.complain(error),
    };
    return this.page;
  }
}

define("watari-view", WatariView);
