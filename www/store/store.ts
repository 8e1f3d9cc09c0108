// The store: the accepted history, and the changes that wait for the engine's verdict.

import type { Diagnostic } from "../generated/types.ts";
import { act, type Change, giveWay, type History } from "./history.ts";

interface Proposal {
  change: Change;
  /** As it will be if the change is accepted. */
  history: History;
}

export interface Store {
  /** Missing until a first scenario is accepted. */
  accepted?: History;
  /** Judged in order, the oldest first. */
  proposed: readonly Proposal[];
}

/** What the controls show: the history as it will be if all is accepted. */
export function latest({ accepted, proposed }: Store): History | undefined {
  return proposed.at(-1)?.history ?? accepted;
}

/** Throws a Diagnostic if the change is refused at once. */
export function propose(store: Store, change: Change): Store {
  const now = latest(store);
  const history = now ? act(now, change) : change.open && { scenario: change.open, past: [], future: [] };
  if (!history) return store;
  // A slider's earlier values need no verdict.
  const overtakes = change.gesture && store.proposed.at(-1)?.change.gesture === change.gesture;
  return {
    ...store,
    proposed: [...store.proposed.slice(0, overtakes ? -1 : undefined), { change, history }],
  };
}

export function accept({ accepted, proposed: [first, ...proposed] }: Store): Store {
  return { accepted: first?.history ?? accepted, proposed };
}

/**
 * The engine refused the first proposal. If the fault is in other work than the change was about,
 * that work is set aside and the change is proposed again. Otherwise the change is dropped.
 */
export function refuse(store: Store, problem: Diagnostic): { store: Store; dropped?: Change } {
  const [first, ...later] = store.proposed;
  if (!first) return { store };
  const { change } = first;
  const history = isAbout(change, problem.place, store.accepted)
    ? undefined
    : unlessRefused(() => giveWay(first.history, problem));
  let next: Store = { ...store, proposed: history ? [{ change, history }] : [] };
  for (const { change } of later) next = unlessRefused(() => propose(next, change)) ?? next;
  return { store: next, dropped: history ? undefined : change };
}

function isAbout({ travel, open, action, patch = {} }: Change, place: string, before?: History): boolean {
  if (travel || open) return true;
  if (typeof action === "object") {
    if ("open" in action || "open_example" in action || "move_here" in action) return true;
    if ("restore" in action)
      return before?.scenario.aside.find(({ id }) => id === action.restore)?.kind !== "network";
    if ("fork" in action || "run_preset" in action) return place === "preset" || "fork" in action;
  }
  // The form for a script passes its forks on, but it is not about them.
  return !place.startsWith("script.forks") && (place.split(/[.[]/)[0] ?? "") in patch;
}

function unlessRefused<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}
