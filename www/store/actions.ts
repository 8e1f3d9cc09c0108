// Having Rust apply an action.

import type { Action, ActionOutcome, Diagnostic, NetworkSpec, Scenario } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import { same } from "./same.ts";
import { type FullScenario, parts, reuse } from "./scenario.ts";
import { StandIns } from "./stand-ins.ts";

/** The networks that editors hold. An edit of one need not read it, or lay it out, again. */
export const heldNetworks = new Map<wasm.NetworkHandle, NetworkSpec | undefined>();

/** Throws a Diagnostic if the action is refused. The links with the `needed` marks get no stand-in. */
export function apply(
  scenario: FullScenario,
  action: Action,
  needed: string[] = [],
): [FullScenario, ActionOutcome] {
  const standIns = new StandIns(action, needed);
  const [held] = [...heldNetworks].find(([, network]) => same(network, scenario.network)) ?? [];
  const given = [standIns.shrunk(scenario), standIns.shrunkIn(action), standIns.links] as const;
  try {
    const [next, outcome] = held ? held.apply(...given) : wasm.apply(...given);
    for (const part of parts(next)) standIns.restore(part);
    const brought: Scenario =
      typeof action === "object" && "set_network" in action ? { network: action.set_network } : {};
    reuse(next, [brought, ...parts(scenario)]);
    return [next as FullScenario, outcome];
  } catch (refusal) {
    // The few actions that do read the links find that a stand-in's ends are no hosts.
    const mark = [...standIns.links.keys()].find((mark) => `${(refusal as Diagnostic).cause}`.includes(mark));
    if (!mark) throw refusal;
    return apply(scenario, action, [...needed, mark]);
  }
}
