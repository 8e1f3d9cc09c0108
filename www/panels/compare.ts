// Compare: the strategies' mean costs, against k or c, or a written job's plans, against an item's size.

import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { type Embeddable, Panel } from "../panel.ts";
import { checkbox, segments, slider } from "../parts/controls.ts";
import { isCrowded, picture, table } from "../parts/figures.ts";
import { fold } from "../parts/fold.ts";
import { define } from "../parts/part.ts";
import type { Drag } from "../parts/picture.ts";
import { formulas } from "./formula.ts";
import { changeJob, settingsFold, strategyMenu, toggled } from "./settings.ts";
import { isWritten, itemMenu, resizeItem, sweptItem } from "./written.ts";

class Compare extends Panel {
  @state() private action: "terminal" | "fail" = "terminal";
  /** Where the curves' axis ended when a drag on them began. */
  private draggedEnd = 0;

  figures(): Record<string, Embeddable> {
    return {
      curves: { title: "Cost curves", render: () => this.curves() },
      load: { title: "Network shaded by load", render: () => this.network() },
    };
  }

  controls(): Record<string, Embeddable> {
    const { page } = this;
    const pick = (key: string): void => page.show({ strategy: key.replace("strategy:", "") });
    return {
      k: isWritten(page)
        ? { title: "The size slider", render: () => this.sizeSlider() }
        : { title: "The k slider", render: () => this.kSlider() },
      c: { title: "The c slider", render: () => (isWritten(page) ? nothing : this.cSlider()) },
      axes: { title: "Choice of axes", render: () => this.axes() },
      strategy: { title: "Choice of strategy", render: () => strategyMenu(page, "Shade by") },
      hosts: { title: "Terminal or failure switch", render: () => this.hostAction() },
      table: { title: "Table of means", render: () => table(page, "costs", { onPick: pick }) },
      formula: { title: "Write your own strategy", render: () => formulas(page) },
      settings: {
        title: "Job settings",
        render: () => settingsFold(page),
      },
    };
  }

  protected layout(): TemplateResult {
    const { sweep, locality, heuristics } = this.page.scenario;
    const hasC = sweep.over === "c" || locality !== "uniform";
    return html`
      <div class="columns">
        <div>${this.figure("load")}<div class="row quiet">${this.control("hosts")}${this.control("strategy")}</div></div>
        <div>${this.figure("curves")}${this.control("axes")}</div>
      </div>
      <div class="columns verdict">
        <div>${this.control("k")}${hasC ? this.control("c") : nothing}${this.answer()}
          ${fold("Write your own strategy", () => this.control("formula"), heuristics.length > 0)}</div>
        ${this.control("table")}
      </div>
      ${this.control("settings")}
      ${fold("The numbers behind the figures", () => html`${this.swept.length > 0 ? table(this.page, "points") : nothing}${table(this.page, "load")}`)}`;
  }

  private get swept(): number[] {
    return this.page.result.report.points?.map((point) => point.at) ?? [];
  }

  private setSwept(value: number): void {
    if (isWritten(this.page)) resizeItem(this.page, value);
    else if (this.page.result.report.over === "c") this.page.change({ locality: value });
    else changeJob(this.page, { program: value });
  }

  private curves(): TemplateResult {
    const { over = "k", item } = this.page.result.report;
    if (isWritten(this.page) && !item)
      return picture(this.page, "curves", "What each plan costs", { label: "A bar for each plan's cost" });
    const drawn = over === "c" ? "locality" : "program size";
    const title = `Cost against ${item ? `the size of ${item.name}` : drawn}`;
    return picture(this.page, "curves", title, {
      label: `${title}, a curve for each strategy`,
      onPick: (key) => this.setSwept(Number(key.replace("at:", ""))),
      onDrag: (drag) => this.dragCursor(drag),
    });
  }

  /** The k axis follows k, so a drag is read against the axis that it began on. */
  private dragCursor({ phase, over }: Drag): boolean {
    const end = Math.max(...this.swept);
    if (phase === "start") this.draggedEnd = end;
    if (!over) return true;
    const at = Number(over.replace("at:", ""));
    this.setSwept(end === this.draggedEnd ? at : Number(((at * this.draggedEnd) / end).toPrecision(6)));
    return true;
  }

  private network(): TemplateResult {
    return picture(this.page, "load", "Where the stages run", {
      label: "The network, shaded by load",
      zoomable: isCrowded(this.page),
      onPick: (key, adding) => this.pickHost(key.replace("host:", ""), adding),
    });
  }

  private pickHost(id: string, adding: boolean): void {
    const { page } = this;
    const { terminals, network } = page.result.report;
    const now = adding ? terminals.map((host) => network.hosts[host]?.id ?? "") : [];
    const next = toggled(now, id);
    if (this.action === "fail") page.change({ failed: toggled(page.scenario.failed, id) });
    else if (next.length > 0) page.change({ terminals: next });
  }

  private hostAction(): TemplateResult {
    const choices = { terminal: "sets the terminal", fail: "fails a host" };
    return html`<span class="field"><span>A click</span>${segments(
      "What a click on a host does",
      choices,
      this.action,
      (action) => {
        this.action = action;
      },
    )}</span>`;
  }

  private kSlider(): TemplateResult {
    const { program } = this.page.scenario.job;
    const set = (program: number): void => changeJob(this.page, { program });
    return slider("Program size k", program, this.range("k", program), set);
  }

  private sizeSlider(): unknown {
    const [item, unit] = [sweptItem(this.page), this.page.result.report.units?.size];
    if (!item) return nothing;
    const label = `Size of ${item.name}${unit ? ` (${unit})` : ""}`;
    return slider(label, item.size, this.range("size", item.size), (size) => resizeItem(this.page, size));
  }

  /** A slider spans the curves' axis, if that is what they vary. */
  private range(over: "k" | "size", value: number): { min: number; max: number; step: number } {
    const swept = this.page.result.report.over === over ? this.swept : [];
    const [min, max] = swept.length > 1 ? [Math.min(...swept), Math.max(...swept)] : [0, Math.max(4, value)];
    return { min, max, step: Number(((max - min) / 200).toPrecision(2)) || 1 };
  }

  /** Steps through values that suit the network, and ends at a uniform spread. */
  private cSlider(): TemplateResult {
    const { locality } = this.page.scenario;
    const stops = this.page.result.facts(this.page.scenario.show).localities;
    const above = locality === "uniform" ? -1 : stops.findIndex((stop) => stop >= locality);
    const range = { min: 0, max: stops.length, step: 1 };
    const set = (index: number): void => this.page.change({ locality: stops[index] ?? "uniform" });
    return slider("Locality c", above < 0 ? stops.length : above, range, set, String(locality));
  }

  private axes(): unknown {
    const { page } = this;
    if (isWritten(page) && !page.result.report.item) return nothing;
    const choices = { k: "program size k", c: "locality c" };
    const over = page.scenario.sweep.over === "c" ? "c" : "k";
    const parameter = html`<span class="field"><span>Against</span>
      ${segments("Plot against", choices, over, (over) => page.change({ sweep: { over } }))}</span>`;
    return html`<div class="row quiet">
      ${isWritten(page) ? itemMenu(page) : parameter}
      ${checkbox("Divide by the optimum", page.scenario.show.relative ?? false, (relative) => page.show({ relative: relative || null }))}
    </div>`;
  }
}

define("watari-compare", Compare);
