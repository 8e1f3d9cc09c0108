// Comparing scenarios, and letting each share what it can with the one before.

import type { Job, Scenario } from "../generated/types.ts";
import { packedOf } from "./links.ts";
import { same } from "./same.ts";

/** A scenario with its defaults filled in. It is never changed in place. */
export type FullScenario = Required<Omit<Scenario, "$schema" | "job">> & { job: Required<Job> };

/** The fields that can be large. */
const BULKY = ["network", "pipeline", "zones", "prices", "draft", "script", "jobs"] as const;
/** About how long a link is in JSON. */
const LINK_BYTES = 40;

/** Whether one Report serves both. */
export function sameRun(a: FullScenario, b: FullScenario): boolean {
  return Object.entries(a).every(
    ([field, value]) => field === "show" || field === "aside" || same(value, Reflect.get(b, field)),
  );
}

/** The work in use, and each piece that is set aside. */
export function parts(scenario: Scenario): Scenario[] {
  return [scenario, ...(scenario.aside ?? []).map(({ work }) => work)];
}

/** Has `next` use what is `known` in place of its own copies, so that the history holds one of each. */
export function reuse(next: Scenario, known: Scenario[]): void {
  for (const field of BULKY) {
    const olds = known.map((part) => part[field]);
    for (const part of parts(next).filter((part) => part[field]))
      Reflect.set(part, field, olds.find((old) => same(old, part[field])) ?? part[field]);
  }
}

/** About how many hosts, links, stages, steps and jobs `after` holds that it does not share with `before`. */
export function growth(before: Scenario, after: Scenario): number {
  const bulk = (scenario: Scenario): unknown[] =>
    parts(scenario).flatMap((part) => BULKY.map((field) => part[field]));
  const shared = new Set(bulk(before));
  return bulk(after).reduce<number>(
    (sum, value) => sum + (value && !shared.has(value) ? entries(value) : 0),
    0,
  );
}

function entries(value: object): number {
  const packed = packedOf(value);
  if (packed) return entries(packed.standIn) + packed.bytes.length / LINK_BYTES;
  const lists = Array.isArray(value) ? [value] : Object.values(value);
  return lists.reduce((sum, list) => sum + (Array.isArray(list) ? list.length : 0), 0);
}
