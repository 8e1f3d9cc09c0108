import type { Change, Sketch } from "../generated/watari.js";

/** What the editor gives its canvas and its table. */
export interface Bench {
  sketch: Sketch;
  /** The key of the selected host or link; else empty. */
  selected: string;
  select(key: string): void;
  /** Makes an edit, or shows why it cannot be made. Says which. */
  edit(make: (sketch: Sketch) => Change): boolean;
}
