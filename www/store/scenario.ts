// Comparing scenarios, and letting each share what it can with the one before.

import { nextTask } from "../engine/tasks.ts";
import type { Action, ActionOutcome, Job, Scenario } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import { same } from "./same.ts";
import { StandIns } from "./stand-ins.ts";

export { same };

/** A scenario with its defaults filled in. It is never changed in place. */
export type FullScenario = Required<Omit<Scenario, "$schema" | "job">> & { job: Required<Job> };

/** The fields that can be large. */
const BULKY = ["network", "pipeline", "zones", "prices", "draft", "script", "jobs"] as const;

/** Whether one Report serves both. */
export function sameRun(a: FullScenario, b: FullScenario): boolean {
  return Object.entries(a).every(
    ([field, value]) => field === "show" || field === "aside" || same(value, Reflect.get(b, field)),
  );
}

/** The JSON of each field's latest value, since a slider changes one field and the others may be large. */
const texts = new Map<string, WeakMap<object, string>>();

function fieldText(field: string, value: unknown): string {
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const text = texts.get(field)?.get(value) ?? JSON.stringify(value);
  texts.set(field, new WeakMap([[value, text]]));
  return text;
}

export function jsonOf(scenario: Scenario): string {
  const fields = Object.entries(scenario).filter(([, value]) => value !== undefined);
  return `{${fields.map(([field, value]) => `"${field}":${fieldText(field, value)}`)}}`;
}

/** Writes the JSON of work that has just arrived in a task of its own, between its reading and its use. */
export async function writeAhead(work: Scenario): Promise<void> {
  await nextTask();
  jsonOf(work);
  await nextTask();
}

/** What the engine needs. Its notices depend on whether other views are set aside, and on no more. */
export function runText(scenario: FullScenario): string {
  const left = scenario.aside.find(({ kind }) => kind === "view");
  return jsonOf({ ...scenario, show: {}, aside: left ? [{ id: 0, kind: "view", work: {} }] : [] });
}

function parts(scenario: Scenario): Scenario[] {
  return [scenario, ...(scenario.aside ?? []).map(({ work }) => work)];
}

/** Throws a Diagnostic if the action is refused. */
export function apply(scenario: FullScenario, action: Action): [FullScenario, ActionOutcome] {
  const given: Scenario =
    typeof action === "object" && "set_network" in action ? { network: action.set_network } : {};
  const standIns = new StandIns(action);
  const { network } = standIns.shrunk(given);
  const [next, outcome] = wasm.apply(standIns.shrunk(scenario), network ? { set_network: network } : action);
  for (const part of parts(next)) standIns.restore(part);
  // The history then holds one copy of a network, however often it is set aside and brought back.
  for (const field of BULKY) {
    const known = [given, ...parts(scenario)].map((part) => part[field]);
    for (const part of parts(next).filter((part) => part[field]))
      Reflect.set(part, field, known.find((old) => same(old, part[field])) ?? part[field]);
  }
  return [next as FullScenario, outcome];
}

/** How many hosts, links, stages, steps and jobs `after` holds that it does not share with `before`. */
export function growth(before: Scenario, after: Scenario): number {
  const bulk = (scenario: Scenario): unknown[] =>
    parts(scenario).flatMap((part) => BULKY.map((field) => part[field]));
  const shared = new Set(bulk(before));
  const fresh = bulk(after).filter((value) => value && !shared.has(value));
  const lists = fresh.flatMap((value) => (Array.isArray(value) ? [value] : Object.values(value as object)));
  return lists.reduce((sum, list) => sum + (Array.isArray(list) ? list.length : 0), 0);
}
