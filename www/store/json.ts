// A scenario as JSON, written quickly.

import { inTurn } from "../engine/tasks.ts";
import type { Scenario } from "../generated/types.ts";
import { packedOf, spliceLinks } from "./links.ts";
import { type FullScenario, parts } from "./scenario.ts";

/** The JSON of each field's latest value, since a slider changes one field and the others may be large. */
const texts = new Map<string, WeakMap<object, string>>();

function withStandIn(work: Scenario): Scenario {
  return { ...work, network: packedOf(work.network)?.standIn ?? work.network };
}

function fieldText(scenario: Scenario, field: keyof Scenario): string {
  const value = scenario[field];
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const aside = (): unknown => scenario.aside?.map((kept) => ({ ...kept, work: withStandIn(kept.work) }));
  const text = texts.get(field)?.get(value) ?? JSON.stringify(field === "aside" ? aside() : value);
  texts.set(field, new WeakMap([[value, text]]));
  return text;
}

/** With stand-ins for its long lists of links. */
export function briefJson(scenario: Scenario): string {
  const brief = withStandIn(scenario);
  const fields = (Object.keys(brief) as (keyof Scenario)[]).filter((field) => brief[field] !== undefined);
  return `{${fields.map((field) => `"${field}":${fieldText(brief, field)}`)}}`;
}

const longLinks = (scenario: Scenario) => parts(scenario).flatMap(({ network }) => packedOf(network) ?? []);

export function jsonOf(scenario: Scenario): string {
  return longLinks(scenario).reduce(spliceLinks, briefJson(scenario));
}

/** About how long `jsonOf` would be. */
export function jsonLength(scenario: Scenario): number {
  return longLinks(scenario).reduce((sum, { bytes }) => sum + bytes.length, briefJson(scenario).length);
}

/** Writes the JSON of work that has just arrived in a task of its own, between its reading and its use. */
export function writeAhead(work: Scenario): Promise<void> {
  return inTurn(() => briefJson(work));
}

/** What the engine needs. Its notices depend on whether other views are set aside, and on no more. */
export function forEngine(scenario: FullScenario): Scenario {
  const left = scenario.aside.find(({ kind }) => kind === "view");
  return { ...scenario, show: {}, aside: left ? [{ id: 0, kind: "view", work: {} }] : [] };
}
