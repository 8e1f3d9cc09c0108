// The controls of the rule and the cluster.

import { html, nothing, type TemplateResult } from "lit";
import type { MemoryCluster, MemoryFacts, MemoryRule } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { numberBox, type Takes } from "../../parts/boxes.ts";
import { checkbox, menu, slider } from "../../parts/controls.ts";

export function changeRule(page: Page, patch: MemoryRule): void {
  page.change({ rule: { ...page.scenario.rule, ...patch } });
}

/** A control shows what was asked for, even while its result is on the way or was refused. */
function asked<T extends object>(inForce: T, given: { [K in keyof T]?: T[K] | null } | null): T {
  const set = Object.entries(given ?? {}).filter(([, value]) => value != null);
  return { ...inForce, ...Object.fromEntries(set) };
}

export function ratioSlider(page: Page, facts: MemoryFacts): TemplateResult {
  const [min, max, step] = facts.ratio_range;
  const { ratio } = asked(facts.rule, page.scenario.rule);
  return html`<div>${slider("Ratio threshold", ratio, { min, max, step }, (ratio) => changeRule(page, { ratio }))}
    <p class="quiet">${facts.tolerance}</p></div>`;
}

export function accessSlider(page: Page, facts: MemoryFacts): TemplateResult {
  const [min, max, step] = facts.access_range;
  const { access, access_override } = asked(facts.rule, page.scenario.rule);
  return html`<div>${slider("Access threshold", access, { min, max, step }, (access) => changeRule(page, { access }))}
    <p class="quiet">${access_override ? "Claim 5 pools a job that is at least this busy." : "Claim 5 is switched off."}</p></div>`;
}

const READINGS = [
  ["reversed", "claim 3 reversed"],
  ["inverse", "ratio inverted"],
  ["off", "off"],
] as const;

function point(claimed: boolean, text: string, control: unknown = nothing): TemplateResult {
  return html`<li><span class="badge ${claimed ? "good" : ""}">${claimed ? "claimed" : "our assumption"}</span>
    <div>${text}<div class="row">${control}</div></div></li>`;
}

export function ruleSettings(page: Page, facts: MemoryFacts): TemplateResult {
  const rule = asked(facts.rule, page.scenario.rule);
  const change = (patch: MemoryRule): void => changeRule(page, patch);
  return html`<p class="prose">The source is JP 2024-163686, a published patent application. We had its claims and
    opening paragraphs, but not its embodiments or drawings.</p>
    <ul class="points">
      ${point(true, "Claims 1, 2, 6 and 7: look up a job’s stored run times on local memory and on a slower group that may include pooled memory, and choose by how far they differ.")}
      ${point(true, "Claim 3: if local time ÷ pooled time is below a threshold, run locally; otherwise use the pool.")}
      ${point(
        true,
        "Claim 4: for a job on several memory groups, the other way round. The claim gives no formula, so its ratio may be meant inverted.",
        menu("Claim 4", READINGS, rule.several, (several) => change({ several })),
      )}
      ${point(
        true,
        "Claim 5: a job chosen for local memory goes to the pool after all if it accesses memory often enough.",
        checkbox("Apply claim 5", rule.access_override, (access_override) => change({ access_override })),
      )}
      ${point(
        false,
        "Unless its times are given, a new type of job is tried on each group until both times are in.",
        checkbox("Times already known", rule.times_known, (times_known) => change({ times_known })),
      )}
      ${point(false, "The threshold values; applying claim 5 after 3 or 4; waiting in arrival order for the chosen memory; the cluster, contention and the other four policies.")}
    </ul>`;
}

export function clusterSettings(page: Page, facts: MemoryFacts): TemplateResult {
  const cluster = asked(facts.cluster, page.scenario.cluster);
  const change = (patch: MemoryCluster): void =>
    page.change({ cluster: { ...page.scenario.cluster, ...patch } });
  const field = (
    label: string,
    name: Exclude<keyof MemoryCluster, "contention">,
    takes: Takes,
    step?: number,
  ): TemplateResult => numberBox(label, cluster[name], takes, (value) => change({ [name]: value }), step);
  return html`
    <div class="row">${field("Nodes", "nodes", "cluster count")}${field("Slots a node", "slots", "cluster count")}${field("GB a node", "local", "amount")}
      ${field("GB in the pool", "pool", "amount")}${field("Pool’s share of a pooled job", "pool_share", "share", 0.05)}</div>
    <div class="row">${checkbox("Jobs contend for bandwidth", cluster.contention, (contention) => change({ contention }))}
      ${cluster.contention ? field("Accesses a node serves", "bandwidth", "positive") : nothing}</div>`;
}
