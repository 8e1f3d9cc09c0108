// Failures: what losing each host costs, and where its load goes.

import { html, nothing, type TemplateResult } from "lit";
import { type Embeddable, Panel } from "../panel.ts";
import { isCrowded, picture, table } from "../parts/figures.ts";
import { fold } from "../parts/fold.ts";
import { define } from "../parts/part.ts";
import { settingsFold, strategyMenu } from "./settings.ts";

class Failures extends Panel {
  private readonly onPick = (key: string): void => this.page.show({ selected: key.replace("host:", "") });

  figures(): Record<string, Embeddable> {
    const { page, onPick } = this;
    const zoomable = isCrowded(page);
    const figure = (name: string, title: string, label: string): Embeddable => ({
      title,
      render: () => picture(page, name, title, { label, onPick, zoomable: zoomable && name === "shift" }),
    });
    return {
      ranking: figure("ranking", "The most costly failures", "Bars of the rise in cost for each failed host"),
      shift: figure(
        "shift",
        "Where the load goes",
        "The network, shaded by the load that each host takes over",
      ),
    };
  }

  controls(): Record<string, Embeddable> {
    const { page } = this;
    return {
      strategy: { title: "Choice of strategy", render: () => strategyMenu(page, "Strategy") },
      table: { title: "Table of failures", render: () => this.table() },
      settings: {
        title: "Job settings",
        render: () => settingsFold(page),
      },
    };
  }

  private table(): TemplateResult {
    const { page, onPick } = this;
    const { remark } = page.result.facts(page.scenario.show);
    return html`${table(page, "failures", { onPick })}${remark ? html`<p class="quiet">${remark}</p>` : nothing}`;
  }

  protected layout(): TemplateResult {
    return html`
      <div class="row lead">${this.answer()}${this.control("strategy")}</div>
      <div class="columns">${this.figure("shift")}${this.figure("ranking")}</div>
      ${this.control("table")}
      ${this.control("settings")}
      ${fold("The numbers behind the figures", () => table(this.page, "failure-costs", { onPick: this.onPick }))}`;
  }
}

define("watari-failures", Failures);
