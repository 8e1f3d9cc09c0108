// Copies: where one more copy of an item would lower the written job's cost most.

import { html, nothing, type TemplateResult } from "lit";
import { type Embeddable, Panel } from "../panel.ts";
import { button } from "../parts/controls.ts";
import { isCrowded, picture, table } from "../parts/figures.ts";
import { define } from "../parts/part.ts";

class Copies extends Panel {
  figures(): Record<string, Embeddable> {
    const { page } = this;
    const zoomable = isCrowded(page);
    const figure = (name: string, title: string, label: string): Embeddable => ({
      title,
      render: () => picture(page, name, title, { label, zoomable: zoomable && name === "place" }),
    });
    return {
      payback: figure(
        "payback",
        "Total cost against runs",
        "Two lines of total cost, with and without the copy",
      ),
      place: figure("place", "Where the copy goes", "The network, with the item's source and its new copy"),
    };
  }

  controls(): Record<string, Embeddable> {
    const { page } = this;
    const onPick = (selected: string): void => page.show({ selected });
    return {
      add: { title: "Button to add the copy", render: () => this.addButton() },
      table: { title: "Table of copies", render: () => table(page, "copies", { onPick }) },
    };
  }

  private addButton(): unknown {
    const { page } = this;
    const { copy } = page.result.facts(page.scenario.show);
    return copy ? button("Add this copy", () => page.act({ add_copy: [copy.item, copy.host] })) : nothing;
  }

  protected layout(): TemplateResult {
    const { result, scenario } = this.page;
    const advice = html`<div class="columns">${this.figure("place")}${this.figure("payback")}</div>${this.control("table")}`;
    return html`
      <div class="row lead">${this.answer()}${this.control("add")}</div>
      ${result.facts(scenario.show).copy ? advice : nothing}`;
  }
}

define("watari-copy-advice", Copies);
