// Undo and redo. It watches the scenario, so it also covers imports and the choice of a preset.

import type { FullScenario } from "../engine/session.ts";
import type { Scenario } from "../generated/types.ts";

/** The fields that name a network's hosts. */
const FIELDS = ["network", "terminals", "failed", "pipeline", "attempt", "script"] as const;
type Field = (typeof FIELDS)[number];

/** Each step holds a whole network, so the oldest go once they hold this many hosts and links. */
const MOST_HELD = 2_000_000;
const MOST_STEPS = 500;

/** The part of a scenario that editing reads or changes; or, of that, the fields that pass. */
export function editable(scenario: Scenario, keep: (field: Field) => boolean = () => true): Scenario {
  return Object.fromEntries(FIELDS.filter(keep).map((field) => [field, scenario[field]]));
}

export function differs(a: Scenario, b: Scenario): boolean {
  return FIELDS.some((field) => a[field] !== b[field]);
}

export class History {
  private readonly steps: Record<"undo" | "redo", Scenario[]> = { undo: [], redo: [] };
  private now: Scenario | undefined;

  /** Notes a step if the network is no longer the one last seen. */
  see(scenario: FullScenario): void {
    const before = this.now;
    this.now = scenario;
    if (!before || before.network === scenario.network) return;
    // A pipeline that the step left alone may be written on later, and that is not to be undone.
    const touched = (field: Field): boolean =>
      field === "terminals" || field === "failed" || before[field] !== scenario[field];
    const { undo, redo } = this.steps;
    undo.push(editable(before, touched));
    redo.length = 0;
    const held = (): number => undo.reduce((sum, step) => sum + sizeOf(step), 0);
    while (undo.length > MOST_STEPS || (undo.length > 1 && held() > MOST_HELD)) undo.shift();
  }

  can(way: "undo" | "redo"): boolean {
    return this.steps[way].length > 0;
  }

  /** The change that takes one step back or forward. */
  take(way: "undo" | "redo"): Scenario | undefined {
    const step = this.steps[way].pop();
    if (!step || !this.now) return undefined;
    this.steps[way === "undo" ? "redo" : "undo"].push(editable(this.now, (field) => field in step));
    this.now = { ...this.now, ...step };
    return step;
  }
}

function sizeOf({ network }: Scenario): number {
  return typeof network === "object" ? network.hosts.length + (network.links?.length ?? 0) : 1;
}
