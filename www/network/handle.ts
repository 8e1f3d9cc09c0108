// A handle on a scenario's network, for its editor and the job's.

import type { Result } from "../engine/result.ts";
import type { Scenario } from "../generated/types.ts";
import { NetworkHandle } from "../generated/watari.js";
import type { Page } from "../page.ts";
import { heldNetworks } from "../store/actions.ts";
import { packedOf } from "../store/links.ts";
import { same } from "../store/same.ts";

/** Laying out more hosts than this takes a task too long. */
const QUICK_HOSTS = 500;
/** So does reading more JSON than this: about 25,000 links. */
const QUICK_BYTES = 1e6;

/** It takes the drawing from the result, if that is of the same network. Throws a Diagnostic if it is unsound. */
export function networkHandle({ network, terminals, failed }: Scenario, result: Result): NetworkHandle {
  const packed = packedOf(network);
  const handle = new NetworkHandle({ network: packed?.standIn ?? network, terminals, failed }, packed?.bytes);
  if (same(network, result.scenario.network)) handle.drawAs(result.handle);
  heldNetworks.set(handle, network);
  return handle;
}

/** A canvas may paint once more before it is given the next. */
export function releaseNetwork(handle: NetworkHandle | undefined): void {
  if (handle && heldNetworks.delete(handle)) setTimeout(() => handle.free());
}

/** Whether an edit, and then reading what it made, would be too much for one task. */
export function isLarge({ result, scenario }: Page): boolean {
  const stages = (scenario.draft ?? scenario).pipeline?.stages.length ?? 0;
  return Math.max(result.facts(scenario.show).hosts, stages) > QUICK_HOSTS;
}

/** Whether the network is better left unread by someone who may only want to import another. */
export function isHeavy({ network }: Scenario): boolean {
  return (packedOf(network)?.bytes.length ?? 0) > QUICK_BYTES;
}

/** Whether the network is better left undrawn until a worker has laid it out. */
export function awaitsLayout({ network }: Scenario, result: Result): boolean {
  if (typeof network !== "object" || same(network, result.scenario.network)) return false;
  return network.hosts.filter(({ x, lon }) => (x ?? lon) == null).length > QUICK_HOSTS;
}
