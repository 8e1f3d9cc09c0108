import type { Change, NetworkHandle } from "../generated/watari.js";

/** What the editor gives its canvas and its table. */
export interface Editing {
  network: NetworkHandle;
  /** The key of the selected host or link; else empty. */
  selected: string;
  select(key: string): void;
  /** Makes an edit, or shows why it cannot be made. Says which. */
  edit(make: (network: NetworkHandle) => Change): boolean;
}
