import type { Diagnostic } from "../generated/types.ts";

/** Rust throws Diagnostics. Anything else that is thrown is a fault of ours, or a lack of memory. */
export function diagnose(thrown: unknown): Diagnostic {
  if (typeof thrown === "object" && thrown !== null && "place" in thrown && "hint" in thrown) {
    return thrown as Diagnostic;
  }
  return {
    place: "engine",
    cause: `it stopped unexpectedly (${thrown instanceof Error ? thrown.message : String(thrown)})`,
    hint: "Your scenario is intact. Try again, or try a smaller one.",
  };
}
