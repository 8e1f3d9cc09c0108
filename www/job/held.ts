// The handles on a scenario's job and network, each made again only when its part changes.

import type { Result } from "../engine/result.ts";
import type { Scenario } from "../generated/types.ts";
import { JobHandle, type NetworkHandle } from "../generated/watari.js";
import { networkHandle, releaseNetwork } from "../network/handle.ts";
import { briefJson } from "../store/json.ts";
import { same } from "../store/same.ts";
import type { FullScenario } from "../store/scenario.ts";

export class HeldJob {
  /** Missing if no job is written. */
  job: JobHandle | undefined;
  private network: NetworkHandle | undefined;
  /** What each handle was made from. */
  private from: { network?: Scenario; job?: Scenario } = {};

  /** Throws a Diagnostic for a network that is unsound. */
  followNetwork({ network, terminals, failed, pipeline, draft }: FullScenario, result: Result): void {
    const part = { network, terminals, failed };
    if (!same(part, this.from.network)) this.release();
    // A large network is dear to read, and only a written job needs it.
    if (pipeline || draft) this.network ??= networkHandle(part, result);
    this.from.network = part;
  }

  /** The same for the job too. Says whether anything changed. */
  follow(scenario: FullScenario, result: Result): boolean {
    this.followNetwork(scenario, result);
    const { pipeline, zones, prices, units, title, draft } = scenario;
    const part = { pipeline, zones, prices, units, title, draft };
    if (same(part, this.from.job)) return false;
    this.replaceJob(this.network && JobHandle.of(this.network, briefJson(part)));
    this.from.job = part;
    return true;
  }

  release(): void {
    this.replaceJob(undefined);
    releaseNetwork(this.network);
    [this.network, this.from] = [undefined, {}];
  }

  private replaceJob(next: JobHandle | undefined): void {
    const { job } = this;
    this.job = next;
    // A picker may paint once more before it is given the new one.
    setTimeout(() => job?.free());
  }
}
