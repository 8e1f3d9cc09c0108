// Comparing scenarios, and letting each share what it can with the one before.

import type { Action, ActionOutcome, Job, Scenario } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";

/** A scenario with its defaults filled in. It is never changed in place. */
export type FullScenario = Required<Omit<Scenario, "$schema" | "job">> & { job: Required<Job> };

/** The fields that can be large. */
const BULKY = ["network", "pipeline", "zones", "prices", "draft", "script", "jobs"] as const;

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => same(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

/** Whether one Report serves both. */
export function sameRun(a: FullScenario, b: FullScenario): boolean {
  return Object.entries(a).every(
    ([field, value]) => field === "show" || field === "aside" || same(value, Reflect.get(b, field)),
  );
}

/** What the engine needs. Its notices depend on whether other views are set aside, and on no more. */
export function runText(scenario: FullScenario): string {
  const left = scenario.aside.find(({ kind }) => kind === "view");
  return JSON.stringify({ ...scenario, show: {}, aside: left ? [{ id: 0, kind: "view", work: {} }] : [] });
}

function parts(scenario: Scenario): Scenario[] {
  return [scenario, ...(scenario.aside ?? []).map(({ work }) => work)];
}

/** Throws a Diagnostic if the action is refused. */
export function apply(scenario: FullScenario, action: Action): [FullScenario, ActionOutcome] {
  const [next, outcome] = wasm.apply(scenario, action);
  const given: Scenario =
    typeof action === "object" && "set_network" in action ? { network: action.set_network } : {};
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
