// An action costs the time to write a scenario, read it in Rust and get it back. Most only move the largest
// work about, or compare it, so something small stands in for that meanwhile.

import type { Action, Scenario } from "../generated/types.ts";
import { type LongLinks, packedOf, restoreLinks } from "./links.ts";
import { same } from "./same.ts";

/** No user's text holds this. */
const MARK = `stand-in ${Math.random()} `;
const LONG = 1000;

type Field = "jobs" | "pipeline";

/** Each gives a value of its field that holds `name`, if the real one is long. */
const SMALLER: { [F in Field]: (work: Scenario, name: string) => Scenario[F] | false } = {
  jobs: ({ jobs }, name) => (jobs?.length ?? 0) > LONG && jobs?.slice(0, 1).map((job) => ({ ...job, name })),
  pipeline: ({ pipeline }, name) => (pipeline?.stages.length ?? 0) > LONG && { stages: [{ name }] },
};

function markOf({ jobs, pipeline }: Scenario, field: Field): string | null | undefined {
  return field === "jobs" ? jobs?.[0]?.name : pipeline?.stages[0]?.name;
}

/** Other actions may look into it: a job has its hosts looked up when one is deleted, or the network replaced. */
function ignoresJob(action: Action): boolean {
  if (typeof action !== "object") return false;
  if ("edit" in action) return !("remove" in action.edit && action.edit.remove.startsWith("host:"));
  return "open_view" in action;
}

export class StandIns {
  /** The links that have stand-ins. Rust adds those of the networks that it makes. */
  readonly links: LongLinks = new Map();
  private readonly fields: Field[] = ["jobs"];
  private readonly real: unknown[] = [];

  /** The lists of links with the `needed` marks go as they are. */
  constructor(
    action: Action,
    private readonly needed: string[],
  ) {
    if (ignoresJob(action)) this.fields.push("pipeline");
  }

  /** Equal work gets equal stand-ins. */
  shrunk(work: Scenario): Scenario {
    const small = { ...work };
    const links = packedOf(work.network);
    if (links && !this.needed.includes(links.mark)) {
      this.links.set(links.mark, links.bytes);
      small.network = links.standIn;
    }
    for (const field of this.fields) {
      const known = this.real.findIndex((real) => same(real, work[field]));
      const standIn = SMALLER[field](work, MARK + (known < 0 ? this.real.length : known));
      if (standIn && known < 0) this.real.push(work[field]);
      if (standIn) Reflect.set(small, field, standIn);
    }
    if (work.aside) small.aside = work.aside.map((kept) => ({ ...kept, work: this.shrunk(kept.work) }));
    return small;
  }

  /** The action, with the same done to any work that it brings. */
  shrunkIn(action: Action): Action {
    if (typeof action !== "object") return action;
    if ("open" in action) return { open: this.shrunk(action.open) };
    if ("open_example" in action)
      return { open_example: [this.shrunk(action.open_example[0]), action.open_example[1]] };
    const { network } = "set_network" in action ? this.shrunk({ network: action.set_network }) : {};
    return network ? { set_network: network } : action;
  }

  restore(work: Scenario): void {
    restoreLinks(work, this.links);
    for (const field of this.fields) {
      const [, index] = markOf(work, field)?.split(MARK) ?? [];
      if (index) Reflect.set(work, field, this.real[Number(index)]);
    }
  }
}
