// The paper: its figures and tables, computed live.

import { html, nothing, type TemplateResult } from "lit";
import type { PaperClaim, PaperPanel } from "../generated/types.ts";
import { type Embeddable, Panel } from "../panel.ts";
import { picture, table } from "../parts/figures.ts";
import { fold } from "../parts/fold.ts";
import { define } from "../parts/part.ts";
import { markPlace, returnToPlace } from "./bookmark.ts";

const NETWORKS = { a: "ladder", b: "star", c: "braced ladder", d: "ring with a hub" };

class PaperPanels extends Panel {
  constructor() {
    super();
    this.addEventListener("click", (event) => markPlace(this, event.target as Element), { capture: true });
  }

  protected override updated(): void {
    if (this.page.result.finished) returnToPlace(this);
  }

  figures(): Record<string, Embeddable> {
    const figures: Record<string, Embeddable> = {};
    const add = (name: string, number: string, title: string, height: number, scenario: string): void => {
      const open = html`<button type="button" class="plain opens" aria-label="Open in Compare: Figure ${number}, ${title}"
        @click=${() => this.visit(scenario)}>Open in Compare</button>`;
      const label = `Figure ${number}, ${title}`;
      figures[name] = {
        title: label,
        render: () => html`<div>${picture(this.page, name, title, { label, height })}${open}</div>`,
      };
    };
    for (const [letter, shape] of Object.entries(NETWORKS)) {
      add(
        `network/${letter}`,
        "2",
        `(${letter}) ${shape}`,
        13,
        JSON.stringify({ network: `paper-${letter}` }),
      );
    }
    for (const { name, title, scenario } of this.panels)
      add(`panel/${name}`, name.charAt(0), title, 17, scenario);
    add(
      "weight",
      "4",
      "The chance of finding an item",
      17,
      JSON.stringify({ sweep: { over: "c" }, locality: 1 }),
    );
    return figures;
  }

  controls(): Record<string, Embeddable> {
    return {};
  }

  private visit(scenario: string): void {
    (this.getRootNode() as ShadowRoot).host.scrollIntoView({ block: "start" });
    this.page.act({ visit: JSON.parse(scenario) });
  }

  private get panels(): PaperPanel[] {
    return this.page.result.report.paper?.panels ?? [];
  }

  protected layout(): TemplateResult {
    const figures = Object.entries(this.figures());
    const gallery = (start: string): TemplateResult =>
      html`<div class="gallery">${figures.filter(([name]) => name.startsWith(start)).map(([, figure]) => figure.render())}</div>`;
    const printed = (name: string): TemplateResult =>
      table(this.page, name, { rows: 16, onPick: (key) => this.visit(key.replace("open:", "")) });
    return html`
      ${this.answer()}
      <p class="prose">Shirai, Inoue, Nakanishi, Sanada and Tezuka, “On Job Allocation Algorithms in Distributed Processing
        Networks of Several Topologies”, IECE technical report, August 1979. Everything below is computed as you read. A job has
        ten stages; each needs the last one's output, a program of size k and two data items. The paper gives whole
        percentages, so its “at most 46%” is taken to hold below 47%.</p>
      ${this.section(
        "Figure 2",
        "Four networks",
        html`
        <p class="prose"><strong>These networks are reconstructed.</strong> Our copy of the paper has its tables but no figures.
          We found (a) and (b) by inspection and (c) and (d) by a search over link sets, in which the runner-up fitted the tables
          over 20 times worse. Where no length is shown, it is 1.</p>${gallery("network/")}`,
      )}
      ${this.section("Figure 3", "Cost against program size", gallery("panel/3"))}
      ${this.section("Table 1", "Where greedy runs its stages", printed("table-1"))}
      ${this.section(
        "Table 2",
        "One failed host",
        html`${printed("table-2")}
        <p class="prose"><strong>Misprints.</strong> In (b), the two costs with no failure do not fit the other 16 cells of their
          rows, and the paper's own “46%” is 57.92 over our 39.51, not over its 43.57. The second row is printed as terminal 6,
          but it is terminal 2's: turning the ladder by 180° gives terminal 6 the same numbers in another order.</p>`,
      )}
      ${this.section(
        "Table 3",
        "Where host 6's load goes",
        html`${printed("table-3")}
        <p class="prose"><strong>Misprint.</strong> With 6.39 for hosts 2 and 4, row (b) adds up to 98.4%. With 7.19 it adds up
          to 100%.</p>`,
      )}
      ${this.section("Figure 4", "Items near the terminal", gallery("weight"))}
      ${this.section("Figure 5", "Locality on a ladder of 10 hosts", gallery("panel/5"))}
      ${this.section("Figure 6", "Locality on a ladder of 14 hosts", gallery("panel/6"))}
      ${this.section("Figure 7", "Grids", gallery("panel/7"))}
      ${fold("The numbers behind the figures", () => table(this.page, "curves", { rows: 22 }))}`;
  }

  private section(source: string, title: string, body: TemplateResult): TemplateResult {
    const claims = this.page.result.report.paper?.claims.filter((claim) => claim.source === source) ?? [];
    const item = ({ claim, holds, finding }: PaperClaim): TemplateResult =>
      html`<li><span class="badge ${holds ? "good" : "bad"}">${holds ? "Holds" : "Does not hold"}</span>
        <span>${claim} <span class="quiet">${finding}</span></span></li>`;
    return html`<section><h2>${source}. ${title}</h2>${body}
      ${claims.length > 0 ? html`<ul class="claims">${claims.map(item)}</ul>` : nothing}</section>`;
  }
}

define("watari-paper", PaperPanels);
