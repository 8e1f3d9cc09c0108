// A long list of links stays as the bytes of its JSON until someone looks at it: as objects, a million
// would stop the page and fill its memory. Rust is given the stand-in that src/wasm/links.rs made for it.

import type { Listing, NetworkSpec } from "../generated/types.ts";

/** The bytes of each list, by the mark that its stand-in holds. */
export type LongLinks = Map<string, Uint8Array>;

interface Packed {
  mark: string;
  bytes: Uint8Array;
  /** The network with the stand-in for its links. */
  standIn: Listing;
}

const packed = new WeakMap<object, Packed>();
const decoder = new TextDecoder();

/** Missing unless this is a network with a long list of links. */
export function packedOf(network: unknown): Packed | undefined {
  return packed.get(network as object);
}

/** Gives the owner's network its links back, if it has a stand-in for some of these. */
export function restoreLinks(owner: { network?: NetworkSpec }, long: LongLinks): void {
  const standIn = owner.network;
  if (typeof standIn !== "object") return;
  const mark = standIn.links?.[0]?.from ?? "";
  const bytes = long.get(mark);
  if (!bytes) return;
  let links: Listing["links"];
  owner.network = {
    ...standIn,
    get links() {
      links ??= JSON.parse(decoder.decode(bytes));
      return links;
    },
    // An embedding page may change a scenario that it has read, and then open it.
    set links(given) {
      links = given;
    },
  };
  packed.set(owner.network, { mark, bytes, standIn });
}

/** The same for JSON that holds this network's stand-in. */
export function spliceLinks(json: string, { standIn, bytes }: Packed): string {
  return json.replace(JSON.stringify(standIn.links), () => decoder.decode(bytes));
}
