import type { NetworkEdit } from "../generated/types.ts";
import type { NetworkHandle } from "../generated/watari.js";

/** What the editor gives its canvas and its table. */
export interface Editing {
  network: NetworkHandle;
  /** The key of the selected host or link; else empty. */
  selected: string;
  select(key: string): void;
  /** Makes an edit, or shows why it cannot be made. Says which. */
  edit(edit: NetworkEdit): boolean;
}
