// The handles on a scenario's job and network, each made again only when its part changes.

import type { Result } from "../engine/result.ts";
import type { Scenario } from "../generated/types.ts";
import { JobHandle, type NetworkHandle } from "../generated/watari.js";
import { networkHandle, releaseNetwork } from "../network/handle.ts";
import { same } from "../store/same.ts";
import type { FullScenario } from "../store/scenario.ts";

const NETWORK = ["network", "terminals", "failed"] as const;
const JOB = ["pipeline", "zones", "prices", "units", "title", "draft"] as const;

type Fields = readonly (keyof FullScenario)[];

const part = (scenario: FullScenario, fields: Fields): Scenario =>
  Object.fromEntries(fields.map((field) => [field, scenario[field]]));

export class HeldJob {
  /** Missing if no job is written. */
  job: JobHandle | undefined;
  private network: NetworkHandle | undefined;
  private scenario: FullScenario | undefined;

  /** Says whether anything changed. Throws a Diagnostic for a network that is unsound. */
  follow(scenario: FullScenario, result: Result): boolean {
    const differs = (fields: Fields): boolean =>
      !this.scenario || !same(part(scenario, fields), part(this.scenario, fields));
    if (!differs(NETWORK) && !differs(JOB)) return false;
    const kept = differs(NETWORK) ? undefined : this.network;
    // A large network is dear to read, and only a written job needs it.
    const network =
      kept ?? (scenario.pipeline || scenario.draft ? networkHandle(scenario, result) : undefined);
    const job = network && JobHandle.of(network, part(scenario, JOB));
    if (kept) this.network = undefined;
    this.release();
    Object.assign(this, { scenario, network, job });
    return true;
  }

  release(): void {
    const { job, network } = this;
    Object.assign(this, { scenario: undefined, network: undefined, job: undefined });
    // A picker may paint once more before it is given the new ones.
    setTimeout(() => job?.free());
    releaseNetwork(network);
  }
}
