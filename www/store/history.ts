// The scenario with its undo history, and the pure function from one such state to the next.

import type { Action, ActionOutcome, Diagnostic, Scenario, Show } from "../generated/types.ts";
import { apply } from "./actions.ts";
import { same } from "./same.ts";
import { type FullScenario, growth } from "./scenario.ts";

/** One thing that the user did. The parts that it has take effect in this order. */
export interface Change {
  travel?: "undo" | "redo";
  open?: FullScenario;
  action?: Action;
  patch?: Scenario;
  show?: Show;
  /** Changes that follow one another with the same gesture, such as a drag, make one step. */
  gesture?: object;
}

interface Step {
  before: FullScenario;
  after: FullScenario;
  gesture: object | undefined;
  growth: number;
}

export interface History {
  scenario: FullScenario;
  past: readonly Step[];
  future: readonly Step[];
  /** What there is to tell of the last change. */
  outcome?: ActionOutcome;
}

export const MOST_STEPS = 500;
/** The oldest steps go once all of them hold this many hosts, links and jobs. */
export const MOST_HELD = 2_000_000;

/** Scrubbing, playing and selecting change nothing but where the reader looks. */
export function isGlance({ show }: Change): boolean {
  return show !== undefined && Object.keys(show).every((field) => field === "moment" || field === "selected");
}

/** Like a glance, going to another tab is no step: it would put an end to Redo. */
export function isStep(change: Change): boolean {
  const { travel, action } = change;
  return !travel && !isGlance(change) && !(typeof action === "object" && "open_view" in action);
}

/** Throws a Diagnostic if the change is refused. */
export function act(history: History, change: Change): History {
  const { scenario: before, past, future } = history;
  if (change.travel) return travel(history, change.travel);
  const [acted, outcome] = change.action ? apply(before, change.action) : [change.open ?? before];
  const after = { ...acted, ...change.patch } as FullScenario;
  if (change.show) after.show = { ...after.show, ...change.show };
  if (isGlance(change)) return { ...history, scenario: after };
  if (!isStep(change) || same(before, after)) return { scenario: after, past, future, outcome };
  const { gesture } = change;
  const continued = gesture && past.at(-1)?.gesture === gesture;
  const steps = continued
    ? amended(past, after)
    : [...past, { before, after, gesture, growth: growth(before, after) }];
  return { scenario: after, past: bounded(steps), future: [], outcome };
}

/** Sets aside the work that the engine refused, as part of the change that led there. */
export function giveWay(history: History, { place, cause }: Diagnostic): History {
  const { past, outcome } = history;
  const [scenario, told] = apply(history.scenario, { give_way: [place, cause] });
  return {
    ...history,
    scenario,
    past: past.at(-1)?.after === history.scenario ? amended(past, scenario) : past,
    outcome: { ...told, ...outcome, said: `${outcome?.said ?? ""} ${told.said}`.trim() },
  };
}

function travel(history: History, way: "undo" | "redo"): History {
  const { past, future } = history;
  const step = (way === "undo" ? past : future).at(-1);
  if (!step) return history;
  return way === "undo"
    ? { scenario: step.before, past: past.slice(0, -1), future: [...future, step] }
    : { scenario: step.after, past: [...past, step], future: future.slice(0, -1) };
}

function amended(past: readonly Step[], after: FullScenario): Step[] {
  const last = past.slice(-1).map((step) => ({ ...step, after, growth: growth(step.before, after) }));
  return [...past.slice(0, -1), ...last];
}

function bounded(steps: Step[]): Step[] {
  const kept = steps.slice(-MOST_STEPS);
  let held = kept.reduce((sum, step) => sum + step.growth, 0);
  while (held > MOST_HELD && kept.length > 1) held -= kept.shift()?.growth ?? 0;
  return kept;
}
