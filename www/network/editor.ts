// <watari-network>: import and editing. It is always present, so that it can take a dropped file
// and remember earlier networks; the tools show when it is `open`.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { diagnose } from "../engine/problem.ts";
import type { Diagnostic, Scenario } from "../generated/types.ts";
import { type Change, NetworkHandle, type ReportHandle } from "../generated/watari.js";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import { consume, define, Part } from "../parts/part.ts";
import type { Editing } from "./editing.ts";
import "./canvas.ts";
import { differs, editable, History } from "./history.ts";
import { onNetwork } from "./picker.ts";
import "./rows.ts";
import { fileButton, pasteBox } from "./sources.ts";

export class NetworkEditor extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ type: Boolean }) open = false;
  @state() private selected = "";
  /** What the last edit did, or why it was not made. */
  @state() private outcome: string | Diagnostic = "";
  private readonly history = new History();
  private held: { scenario: Scenario; network: NetworkHandle; handle: ReportHandle } | undefined;
  /** The network that the last edit or step made, to which the selection and the outcome belong. */
  private made: Scenario["network"];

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

  override render(): unknown {
    return this.held ? this.tools(this.held.network, this.held.handle) : nothing;
  }

  private tools(network: NetworkHandle, handle: ReportHandle): TemplateResult {
    const { page, history, outcome } = this;
    const select = (key: string): void => {
      this.selected = key;
    };
    const editing: Editing = { network, selected: this.selected, select, edit: (make) => this.edit(make) };
    const clear = (): void => page.change(onNetwork({ hosts: [{ id: "1", x: 0, y: 0 }], links: [] }));
    return html`<section class="editor" aria-label="Network editor" @keydown=${this.keyed}>
      <div class="row lead">
        <span class="row">${fileButton(page.receive)}${button("Start from one host", clear)}
          <span class="hint">Or drop or paste a file anywhere.</span></span>
        <span class="row">${button("Undo", () => this.step("undo"), !history.can("undo"))}
          ${button("Redo", () => this.step("redo"), !history.can("redo"))}</span>
      </div>
      <div class="columns">
        <watari-network-canvas .page=${page} .editing=${editing} .handle=${handle}></watari-network-canvas>
        <watari-network-rows .editing=${editing}></watari-network-rows>
      </div>
      <p class="outcome" role="status">${
        typeof outcome === "string"
          ? outcome
          : html`<span class="bad"><strong>${outcome.place}:</strong> ${outcome.cause}. ${outcome.hint}</span>`
      }</p>
      ${pasteBox(this, page.receive)}
    </section>`;
  }

  private edit(make: (network: NetworkHandle) => Change): boolean {
    const { held } = this;
    if (!held) return false;
    try {
      const change = make(held.network);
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
    const network = new NetworkHandle(JSON.stringify(editable(scenario)));
    this.release();
    this.held = { scenario, network, handle: network.report() };
  }

  private release(): void {
    const { held } = this;
    this.held = undefined;
    // The canvas may paint once more before it is given the new ones.
    setTimeout(() => {
      held?.network.free();
      held?.handle.free();
    });
  }
}

define("watari-network", NetworkEditor);
