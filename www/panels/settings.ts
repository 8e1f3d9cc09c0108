// The settings that the allocation views share.

import { html, type TemplateResult } from "lit";
import { choices } from "../engine/choices.ts";
import type { Job, Strategy } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { namesBox, numberBox, numbersBox, optionalNumberBox } from "../parts/boxes.ts";
import { checkbox, menu } from "../parts/controls.ts";
import { fold } from "../parts/fold.ts";
import { splitNames } from "../parts/names.ts";
import { isWritten } from "./written.ts";

export function changeJob(page: Page, patch: Job): void {
  page.change({ job: { ...page.scenario.job, ...patch } });
}

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** Sizes, stages and locality: what a drawn job looks like. */
function jobSettings(page: Page): TemplateResult {
  const { job, locality } = page.scenario;
  const setLocality = (c: number | null): void => page.change({ locality: c ?? "uniform" });
  return html`<div class="row">
    ${numberBox("Stages", job.stages, "stages", (stages) => changeJob(page, { stages }))}
    ${numberBox("Request size", job.request, "amount", (request) => changeJob(page, { request }))}
    ${numberBox("Program size", job.program, "amount", (program) => changeJob(page, { program }))}
    ${numbersBox("Data sizes", job.data, "amount", (data) => changeJob(page, { data }), "none")}
    ${optionalNumberBox("Locality c", locality === "uniform" ? null : locality, "amount", setLocality, "uniform")}
  </div>`;
}

/** Terminals and failed hosts, typed by id or by the name on the map. */
function hostSettings(page: Page): TemplateResult {
  const { terminals, failed } = page.scenario;
  const names = new Map(page.result.report.network.hosts.map(({ id, label }) => [id, label]));
  const byName = new Map([...names.keys()].map((id) => [`host ${id}`.toLowerCase(), id]));
  for (const [id, name] of names) byName.set(name.toLowerCase(), id);
  const known = [...names.keys(), ...byName.keys()];
  const idOf = (typed: string): string =>
    names.has(typed) ? typed : (byName.get(typed.toLowerCase()) ?? typed);
  // A name is shown only if typing it would give the same host.
  const nameOf = (id: string): string => {
    const name = names.get(id) ?? id;
    return splitNames(name, [name]).map(idOf).join() === id ? name : id;
  };
  const setTerminals = (typed: string[]): void => {
    if (typed.join().toLowerCase() === "all") page.change({ terminals: "all" });
    else page.change({ terminals: typed.length > 0 ? typed.map(idOf) : null });
  };
  return html`<div class="row">
    ${namesBox("Terminals", terminals === "all" ? ["all"] : (terminals ?? []).map(nameOf), known, setTerminals, "hosts, or all")}
    ${namesBox("Failed hosts", failed.map(nameOf), known, (typed) => page.change({ failed: typed.map(idOf) }), "none")}
  </div>`;
}

function strategySettings(page: Page): TemplateResult {
  const chosen = page.scenario.strategies;
  const toggle = (name: Strategy): void => {
    const strategies = toggled(chosen, name);
    if (strategies.length > 0) page.change({ strategies });
    else
      page.complain({ place: "strategies", cause: `${name} is the last one`, hint: "Tick another first." });
  };
  const box = (name: Strategy): TemplateResult => checkbox(name, chosen.includes(name), () => toggle(name));
  // The Report leaves out a strategy that cannot place the job.
  const { scenario, report } = page.result;
  const isAble = (name: Strategy): boolean =>
    !report.costs || name in report.costs || !scenario.strategies.includes(name);
  return html`<div class="row" role="group" aria-label="Strategies">${choices().strategies.filter(isAble).map(box)}</div>`;
}

function seedBox(page: Page): TemplateResult {
  return numberBox("Seed", page.scenario.seed, "seed", (seed) => page.change({ seed }));
}

function samplingSettings(page: Page): TemplateResult {
  const { precision } = page.scenario;
  const setPrecision = (precision: number | null): void => page.change({ precision });
  return html`<div class="row">
    ${optionalNumberBox("Precision, as a share of the mean", precision, "positive share", setPrecision, "automatic")}
    ${seedBox(page)}
  </div>`;
}

export function allSettings(page: Page): TemplateResult {
  return html`${jobSettings(page)}${hostSettings(page)}${strategySettings(page)}${samplingSettings(page)}`;
}

/** A written job has its own sizes, and nothing of it is sampled; the seed still breaks its ties. */
export function settingsFold(page: Page): unknown {
  if (!isWritten(page)) return fold("Job, hosts and precision", () => allSettings(page));
  return fold(
    "Hosts and strategies",
    () => html`${hostSettings(page)}${strategySettings(page)}<div class="row">${seedBox(page)}</div>`,
  );
}

/** Chooses the strategy in focus, among those in the Report. */
export function strategyMenu(page: Page, label: string): TemplateResult {
  const names = Object.keys(page.result.report.costs ?? {});
  const { focus } = page.result.facts(page.scenario.show);
  return menu(
    label,
    names.map((name) => [name, name] as const),
    focus,
    (strategy) => page.show({ strategy }),
  );
}
