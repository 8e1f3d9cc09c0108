// Memory: local or pooled memory for each job, by the claimed rule and four other policies.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query } from "lit/decorators.js";
import type { MemoryFacts, Show } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { type Embeddable, Panel } from "../panel.ts";
import { button, menu } from "../parts/controls.ts";
import { picture, table } from "../parts/figures.ts";
import { fold } from "../parts/fold.ts";
import { define } from "../parts/part.ts";
import { accessSlider, changeRule, clusterSettings, ratioSlider, ruleSettings } from "./memory/settings.ts";
import { timeline, timeScrubber } from "./memory/timeline.ts";
import "./memory/workload.ts";
import type { Workload } from "./memory/workload.ts";

const NETWORK_FILE = /\.(gml|graphml|dot|gv|edgelist|json)$/i;

class Memory extends Panel {
  @query("watari-workload") private workload!: Workload | null;
  private facts!: MemoryFacts;
  /** `show` without the moment. It stays the same object during a scrub, so only the timeline repaints. */
  private timeless: Show = {};

  figures(): Record<string, Embeddable> {
    return {
      decisions: { title: "Jobs and thresholds", render: () => this.decisions() },
      threshold: { title: "Turnaround against the threshold", render: () => this.threshold() },
      policies: { title: "The policies compared", render: () => this.policies() },
      timeline: { title: "Timeline", render: () => timeline(this.page, this.facts) },
      pace: { title: "Turnaround against the pace of arrivals", render: () => this.pace() },
    };
  }

  controls(): Record<string, Embeddable> {
    const { page, facts } = this;
    const policies = facts.policies.map((name) => [name, name] as const);
    return {
      workload: {
        title: "Choice of jobs",
        render: () => html`<watari-workload .page=${page} .facts=${facts}></watari-workload>`,
      },
      ratio: { title: "The ratio slider", render: () => ratioSlider(page, facts) },
      access: { title: "The access slider", render: () => accessSlider(page, facts) },
      policy: {
        title: "Choice of policy",
        render: () => menu("Policy", policies, facts.policy, (policy) => page.show({ policy })),
      },
      scrubber: { title: "Scrubber", render: () => timeScrubber(page, facts) },
      table: { title: "Table of policies", render: () => table(this.still, "policies") },
      settings: {
        title: "Rule and cluster settings",
        render:
          () => html`${fold("The rule: what is claimed, and what we assume", () => ruleSettings(page, facts))}
          ${fold("The cluster", () => clusterSettings(page, facts))}`,
      },
    };
  }

  override receive(text: string, name: string): boolean {
    if (!this.workload || NETWORK_FILE.test(name)) return false;
    void this.workload.receive(text);
    return true;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { result, scenario } = this.page;
    const before = changed.get("page");
    if (before?.result === result && before.scenario.show === scenario.show) return;
    this.facts = result.facts(scenario.show).memory as MemoryFacts;
    const { policy, selected } = scenario.show;
    if (policy !== this.timeless.policy || selected !== this.timeless.selected)
      this.timeless = { policy, selected };
  }

  protected layout(): TemplateResult {
    const { page, facts, still } = this;
    const pick = { onPick: (key: string) => this.select(key) };
    const better = facts.better_ratio;
    return html`
      <p class="prose">A published patent application claims a rule: send a job to the CXL pool if its past run times
        say that it hardly minds. Its plain rival, first-fit, takes whichever memory is free.</p>
      ${this.control("workload")}
      ${this.answer()}
      <div class="columns">
        <div>${this.figure("decisions")}
          <p class="quiet" role="status">${facts.selection ?? "Drag either line. Choose a job to see which claims placed it."}</p></div>
        <div>${this.figure("threshold")}
          <p class="quiet">${facts.best} ${better == null ? nothing : button(`Use ${better}`, () => changeRule(page, { ratio: better }))}</p></div>
      </div>
      <div class="columns">${this.control("ratio")}${this.control("access")}</div>
      <h2>When does the rule win?</h2>
      <p class="prose">${facts.balance}</p>
      ${this.figure("policies")}
      ${facts.paced ? this.figure("pace") : nothing}
      <div class="row lead"><h2>Inside the machine room</h2>${this.control("policy")}</div>
      ${this.figure("timeline")}${this.control("scrubber")}
      ${this.control("settings")}
      ${fold("Each decision, and the stored run times", () => html`${table(still, "decisions", pick)}${table(still, "records")}`)}
      ${fold(
        "The numbers behind the figures",
        () => html`${this.control("table")}${table(still, "threshold")}
          ${facts.paced ? table(still, "pace") : nothing}${table(still, "schedule", pick)}`,
      )}`;
  }

  private get still(): Page {
    return { ...this.page, scenario: { ...this.page.scenario, show: this.timeless } };
  }

  private select(key: string): void {
    if (key.startsWith("job:")) this.page.show({ selected: key === this.timeless.selected ? null : key });
  }

  private drag(threshold: "ratio" | "access", at: [number, number]): void {
    const { result, scenario } = this.page;
    const value = result.handle.snap({}, threshold === "ratio" ? { ratio: at[0] } : { access: at[1] });
    if (value !== scenario.rule?.[threshold]) changeRule(this.page, { [threshold]: value });
  }

  private decisions(): TemplateResult {
    return picture(this.still, "decisions", "What the claimed rule decides", {
      label: "Jobs by their ratio of run times and their access frequency, with the two thresholds",
      height: 21,
      onPick: (key) => this.select(key),
      onBlank: () => this.page.show({ selected: null }),
      onDrag: ({ key, at }) => {
        if (!key?.startsWith("threshold:")) return false;
        this.drag(key === "threshold:ratio" ? "ratio" : "access", at);
        return true;
      },
    });
  }

  private threshold(): TemplateResult {
    return picture(this.still, "threshold", "Turnaround by threshold", {
      label: "Mean turnaround against the ratio threshold, with the best threshold marked",
      height: 21,
      onPick: (key) => changeRule(this.page, { ratio: Number(key.replace("ratio:", "")) }),
      onBlank: (at) => this.drag("ratio", at),
      onDrag: ({ at }) => {
        this.drag("ratio", at);
        return true;
      },
    });
  }

  private policies(): TemplateResult {
    return picture(this.still, "policies", "Five policies on the same jobs", {
      label: "Turnaround, wait, slowdown, pool use and rejections under each policy",
      onPick: (key) => this.page.show({ policy: key.split(":")[1] }),
    });
  }

  private pace(): TemplateResult {
    return picture(this.still, "pace", "If the jobs came faster or slower", {
      label: "Each policy's mean turnaround as a multiple of first-fit's, against the pace of arrivals",
      height: 20,
    });
  }
}

define("watari-memory", Memory);
