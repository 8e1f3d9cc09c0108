// The settings that the allocation views share.

import { html, type TemplateResult } from "lit";
import type { Job, Strategy } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import type { Page } from "../page.ts";
import { checkbox, menu, numberField, textField, typedNumber } from "../parts/controls.ts";
import { namesOf } from "./plan/hosts.ts";

const items = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);

export function changeJob(page: Page, patch: Job): void {
  page.change({ job: { ...page.scenario.job, ...patch } });
}

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** Sizes, stages and locality: what a drawn job looks like. */
export function jobSettings(page: Page): TemplateResult {
  const { job, locality } = page.scenario;
  const setLocality = (text: string): void =>
    page.change({ locality: text.trim() ? typedNumber(text) : "uniform" });
  return html`<div class="row">
    ${numberField("Stages", job.stages, (stages) => changeJob(page, { stages }), 1)}
    ${numberField("Request size", job.request, (request) => changeJob(page, { request }))}
    ${numberField("Program size", job.program, (program) => changeJob(page, { program }))}
    ${textField("Data sizes", job.data.join(" "), (text) => changeJob(page, { data: dataSizes(text) }), "none")}
    ${textField("Locality c", locality === "uniform" ? "" : String(locality), setLocality, "uniform")}
  </div>`;
}

/** "1,5" could be one size or two, so a comma parts sizes only with a space after it. */
function dataSizes(text: string): number[] {
  return text
    .split(/[,;]?\s+|;/)
    .filter(Boolean)
    .map(typedNumber);
}

/** Terminals and failed hosts, typed by id or by the name on the map. */
export function hostSettings(page: Page): TemplateResult {
  const { terminals, failed } = page.scenario;
  const names = namesOf(page.result.report.network.hosts);
  const byName = new Map([...names].map(([id, name]) => [name.toLowerCase(), id]));
  const ids = (text: string): string[] =>
    items(text).map((item) => (names.has(item) ? item : (byName.get(item.toLowerCase()) ?? item)));
  // A name is shown only if typing it would give the same host.
  const name = (id: string): string => (ids(names.get(id) ?? id).join() === id ? (names.get(id) ?? id) : id);
  const setTerminals = (text: string): void =>
    page.change({
      terminals: text.trim().toLowerCase() === "all" ? "all" : text.trim() ? ids(text) : null,
    });
  return html`<div class="row">
    ${textField("Terminals", terminals === "all" ? "all" : (terminals ?? []).map(name).join(", "), setTerminals, "hosts, or all")}
    ${textField("Failed hosts", failed.map(name).join(", "), (text) => page.change({ failed: ids(text) }), "none")}
  </div>`;
}

export function strategySettings(page: Page): TemplateResult {
  const chosen = page.scenario.strategies;
  const box = (name: Strategy): TemplateResult =>
    checkbox(name, chosen.includes(name), () => page.change({ strategies: toggled(chosen, name) }));
  return html`<div class="row" role="group" aria-label="Strategies">${wasm.choices().strategies.map(box)}</div>`;
}

export function samplingSettings(page: Page): TemplateResult {
  const { precision, seed } = page.scenario;
  const setPrecision = (text: string): void =>
    page.change({ precision: text.trim() ? typedNumber(text) : null });
  return html`<div class="row">
    ${textField("Precision, as a share of the mean", String(precision ?? ""), setPrecision, "automatic")}
    ${numberField("Seed", seed, (seed) => page.change({ seed }), 1)}
  </div>`;
}

export function allSettings(page: Page): TemplateResult {
  return html`${jobSettings(page)}${hostSettings(page)}${strategySettings(page)}${samplingSettings(page)}`;
}

/** Chooses the strategy in focus, among those in the Report. */
export function strategyMenu(page: Page, label: string): TemplateResult {
  const names = Object.keys(page.result.report.costs ?? {}) as Strategy[];
  const { focus } = page.result.facts(page.scenario.show);
  return menu(
    label,
    names.map((name) => [name, name] as const),
    focus,
    (strategy) => page.show({ strategy }),
  );
}
