// <watari-network>: import and editing. It is always present, so that it can take a dropped file
// and remember earlier networks; the tools show when it is `open`.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { diagnose } from "../engine/problem.ts";
import type { Diagnostic, Scenario } from "../generated/types.ts";
import { type Change, type Shown, Sketch } from "../generated/watari.js";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import { consume, define, Part } from "../parts/part.ts";
import type { Bench } from "./bench.ts";
import "./canvas.ts";
import { differs, editable, History } from "./history.ts";
import "./importer.ts";
import type { Importer } from "./importer.ts";
import { onNetwork } from "./picker.ts";
import "./rows.ts";
import { fileButton, pasteBox } from "./sources.ts";

export class NetworkEditor extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ type: Boolean }) open = false;
  @state() private selected = "";
  /** What the last edit did, or why it was not made. */
  @state() private outcome: string | Diagnostic = "";
  @query("watari-import") private importer!: Importer;
  private readonly history = new History();
  private held: { scenario: Scenario; sketch: Sketch; shown: Shown } | undefined;
  /** The network that the last edit or step made, to which the selection and the outcome belong. */
  private made: Scenario["network"];

  /** Takes a dropped, pasted or chosen file that is no scenario. */
  receive(text: string, name: string): void {
    // An accent may be typed as part of its letter or after it; both spell the same host.
    void this.importer.read({ text: text.normalize(), name, options: {} });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.release();
  }

  protected override willUpdate(): void {
    const { scenario, result } = this.page;
    this.history.see(scenario);
    if (this.made !== scenario.network) [this.made, this.selected, this.outcome] = [scenario.network, "", ""];
    try {
      if (this.open) this.hold(scenario);
      else if (this.held) this.release();
    } catch {
      // The shell is already saying what is wrong with this scenario.
      this.hold(result.scenario);
    }
  }

  override render(): TemplateResult {
    return html`<watari-import .page=${this.page}></watari-import>
      ${this.held ? this.tools(this.held.sketch, this.held.shown) : nothing}`;
  }

  private tools(sketch: Sketch, shown: Shown): TemplateResult {
    const { page, history, outcome } = this;
    const select = (key: string): void => {
      this.selected = key;
    };
    const bench: Bench = { sketch, selected: this.selected, select, edit: (make) => this.edit(make) };
    const take = (source: File | string): void => void this.take(source).catch(page.complain);
    const clear = (): void => page.change(onNetwork({ hosts: [{ id: "1", x: 0, y: 0 }], links: [] }));
    return html`<section class="editor" aria-label="Network editor" @keydown=${this.keyed}>
      <div class="row lead">
        <span class="row">${fileButton(take)}${button("Start from one host", clear)}
          <span class="hint">Or drop or paste a file anywhere.</span></span>
        <span class="row">${button("Undo", () => this.step("undo"), !history.can("undo"))}
          ${button("Redo", () => this.step("redo"), !history.can("redo"))}</span>
      </div>
      <div class="columns">
        <watari-network-canvas .page=${page} .bench=${bench} .shown=${shown}></watari-network-canvas>
        <watari-network-rows .bench=${bench}></watari-network-rows>
      </div>
      <p class="outcome" role="status">${
        typeof outcome === "string"
          ? outcome
          : html`<span class="bad"><strong>${outcome.place}:</strong> ${outcome.cause}. ${outcome.hint}</span>`
      }</p>
      ${pasteBox(this, take)}
    </section>`;
  }

  private async take(source: File | string): Promise<void> {
    const { page } = this;
    const text = typeof source === "string" ? source : await page.read(source);
    if (await page.call("is_scenario", text)) page.open(text);
    else this.receive(text, typeof source === "string" ? "pasted text" : source.name);
  }

  private edit(make: (sketch: Sketch) => Change): boolean {
    const { held } = this;
    if (!held) return false;
    try {
      const change = make(held.sketch);
      const [edited, said, added] = [JSON.parse(change.scenario) as Scenario, change.said, change.added];
      change.free();
      const changed = (field: keyof Scenario): boolean =>
        field === "network" || JSON.stringify(edited[field]) !== JSON.stringify(held.scenario[field]);
      this.apply(editable(edited, changed), said, added || this.selected);
      return true;
    } catch (error) {
      this.outcome = diagnose(error);
      return false;
    }
  }

  private step(way: "undo" | "redo"): void {
    const patch = this.history.take(way);
    if (patch) this.apply(patch, way === "undo" ? "Undone." : "Redone.", "");
  }

  private apply(patch: Scenario, said: string, selected: string): void {
    this.page.change(patch);
    // The page comes back through the shell a little later than this element would render.
    this.page = { ...this.page, scenario: { ...this.page.scenario, ...patch } as Page["scenario"] };
    [this.made, this.outcome, this.selected] = [patch.network, said, selected];
  }

  private keyed(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    // A text box has its own undo, except for a cell whose text is already in the network.
    const typing = (event.target as Element).matches("textarea, input:not(td > *)");
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    consume(event);
    this.step(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  private hold(scenario: Scenario): void {
    if (this.held && !differs(this.held.scenario, scenario)) return;
    const sketch = new Sketch(JSON.stringify(editable(scenario)));
    this.release();
    this.held = { scenario, sketch, shown: sketch.shown() };
  }

  private release(): void {
    const { held } = this;
    this.held = undefined;
    // The canvas may paint once more before it is given the new ones.
    setTimeout(() => {
      held?.sketch.free();
      held?.shown.free();
    });
  }
}

define("watari-network", NetworkEditor);
