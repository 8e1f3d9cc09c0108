// An action costs the time to write a scenario, read it in Rust and get it back. The commonest two only move
// the largest work about, or compare it, so something small stands in for that meanwhile.

import type { Action, Scenario } from "../generated/types.ts";
import { same } from "./same.ts";

/** No user's text holds this. */
const MARK = `stand-in ${Math.random()} `;
const LONG = 1000;

type Field = "network" | "jobs" | "pipeline";

/** Each gives a value of its field that holds `name`, if the real one is long. */
const SMALLER: { [F in Field]: (work: Scenario, name: string) => Scenario[F] | false } = {
  network: ({ network }, name) =>
    typeof network === "object" &&
    (network.links?.length ?? 0) > LONG && { hosts: network.hosts, links: [], notes: [name] },
  jobs: ({ jobs }, name) => (jobs?.length ?? 0) > LONG && jobs?.slice(0, 1).map((job) => ({ ...job, name })),
  pipeline: ({ pipeline }, name) => (pipeline?.stages.length ?? 0) > LONG && { stages: [{ name }] },
};

function markOf({ network, jobs, pipeline }: Scenario, field: Field): string | null | undefined {
  if (field === "network") return typeof network === "object" ? network.notes?.[0] : undefined;
  return field === "jobs" ? jobs?.[0]?.name : pipeline?.stages[0]?.name;
}

export class StandIns {
  private readonly fields: Field[] = [];
  private readonly real: unknown[] = [];

  /** A job that follows to another network has its hosts looked up there. */
  constructor(action: Action) {
    if (typeof action !== "object") return;
    if ("open_view" in action) this.fields = ["network", "jobs", "pipeline"];
    if ("set_network" in action) this.fields = ["network", "jobs"];
  }

  /** Equal work gets equal stand-ins. */
  shrunk(work: Scenario): Scenario {
    const small = { ...work };
    for (const field of this.fields) {
      const known = this.real.findIndex((real) => same(real, work[field]));
      const standIn = SMALLER[field](work, MARK + (known < 0 ? this.real.length : known));
      if (standIn && known < 0) this.real.push(work[field]);
      if (standIn) Reflect.set(small, field, standIn);
    }
    if (work.aside) small.aside = work.aside.map((kept) => ({ ...kept, work: this.shrunk(kept.work) }));
    return small;
  }

  restore(work: Scenario): void {
    for (const field of this.fields) {
      const [, index] = markOf(work, field)?.split(MARK) ?? [];
      if (index) Reflect.set(work, field, this.real[Number(index)]);
    }
  }
}
