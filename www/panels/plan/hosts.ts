import type { Place } from "../../generated/types.ts";

/** Each host's id, with a name that no other host has. */
export type Names = Map<string, string>;

export function namesOf(hosts: Place[]): Names {
  const uses = new Map<string, number>();
  for (const { label } of hosts) uses.set(label, (uses.get(label) ?? 0) + 1);
  return new Map(hosts.map(({ id, label }) => [id, uses.get(label) === 1 ? label : `${label} (${id})`]));
}
