// <watari-network>: the tools for importing and editing, which show when it is `open`.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { outcomeLine } from "../aside.ts";
import { inTurn, nextTask } from "../engine/tasks.ts";
import type { NetworkEdit, Scenario } from "../generated/types.ts";
import type { NetworkHandle } from "../generated/watari.js";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import { define, Part } from "../parts/part.ts";
import { same } from "../store/same.ts";
import type { Editing } from "./editing.ts";
import "./canvas.ts";
import { awaitsLayout, isHeavy, isLarge, networkHandle, releaseNetwork } from "./handle.ts";
import "./rows.ts";
import { fileButton, pasteBox } from "./sources.ts";

class NetworkEditor extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ type: Boolean }) open = false;
  @state() private selected = "";
  /** Whether the reader has asked to edit a network, however heavy. */
  @state() private insisted = false;
  private held: { drawn: Scenario; network: NetworkHandle } | undefined;
  /** Whether the next network is our own edit, in which the selection still means the same. */
  private edited = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.release();
  }

  /** A large network is edited, read and first shown in separate tasks. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.open && !this.held) await inTurn(() => this.willUpdate());
    else if (this.open && this.isConnected && isLarge(this.page)) await nextTask();
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const { scenario, result } = this.page;
    const isWanted = this.open && this.isConnected && (this.insisted || !isHeavy(scenario));
    try {
      if (isWanted && !awaitsLayout(scenario, result)) this.hold(scenario);
      else if (this.held) this.release();
    } catch {
      // This scenario is about to be refused.
      this.hold(result.scenario);
    }
  }

  override render(): unknown {
    return this.open ? this.tools() : nothing;
  }

  private tools(): TemplateResult {
    const { page, held } = this;
    const clear = (): void => page.setNetwork({ hosts: [{ id: "1", x: 0, y: 0 }], links: [] });
    return html`<section class="editor" aria-label="Network editor">
      <div class="row">${fileButton(page.receive)}${button("Start from one host", clear)}
        <span class="hint">Or drop or paste a file anywhere.</span></div>
      ${held ? this.drawing(held.network) : this.whyNoDrawing()}
      <p class="row outcome" role="status">${outcomeLine(page)}</p>
      ${pasteBox(page.receive)}
    </section>`;
  }

  private whyNoDrawing(): TemplateResult {
    if (this.insisted || !isHeavy(this.page.scenario))
      return html`<p class="hint">The network is not laid out yet.</p>`;
    const insist = (): void => {
      this.insisted = true;
    };
    return html`<p class="row"><span class="hint">With so many links, each edit takes a while.</span>${button("Edit the network", insist)}</p>`;
  }

  private drawing(network: NetworkHandle): TemplateResult {
    const select = (key: string): void => {
      this.selected = key;
    };
    const editing: Editing = { network, selected: this.selected, select, edit: (edit) => this.edit(edit) };
    return html`<div class="columns">
      <watari-network-canvas .page=${this.page} .editing=${editing}></watari-network-canvas>
      <watari-network-rows .editing=${editing}></watari-network-rows>
    </div>`;
  }

  private edit(edit: NetworkEdit): boolean {
    const outcome = this.page.act({ edit });
    this.edited = outcome !== undefined;
    this.selected = outcome?.added || this.selected;
    return this.edited;
  }

  private hold({ network, terminals, failed }: Scenario): void {
    const drawn = { network, terminals, failed };
    if (same(drawn, this.held?.drawn)) return;
    const handle = networkHandle(drawn, this.page.result);
    this.release();
    if (!this.edited) this.selected = "";
    [this.held, this.edited] = [{ drawn, network: handle }, false];
  }

  private release(): void {
    releaseNetwork(this.held?.network);
    this.held = undefined;
  }
}

define("watari-network", NetworkEditor);
