import type { Choices } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";

let known: Choices | undefined;

/** What menus offer. It never changes, so it crosses the boundary once. */
export function choices(): Choices {
  known ??= wasm.choices();
  return known;
}
