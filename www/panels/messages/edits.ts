// Changes to a script that keep its names and step numbers in agreement.

import type { Script, ScriptProcess, ScriptStep } from "../../generated/types.ts";

/** Steps that waited for the removed one no longer do, and later numbers move down. */
export function withoutStep(script: Script, index: number): Script {
  const renumbered = (numbers: number[]): number[] =>
    numbers.filter((number) => number !== index + 1).map((number) => (number > index ? number - 1 : number));
  const kept = (step: ScriptStep): ScriptStep => ({
    ...step,
    after: renumbered(step.after ?? []),
    after_failure: renumbered(step.after_failure ? [step.after_failure] : [])[0] ?? null,
  });
  return { ...script, steps: (script.steps ?? []).filter((_, i) => i !== index).map(kept) };
}

/** Replaces a process, or removes it. Steps follow its new name and its ports', and a site that it leaves loses its label. */
export function withProcess(script: Script, index: number, process: ScriptProcess | undefined): Script {
  const all = script.processes ?? [];
  const old = all[index];
  const processes = all.flatMap((other, i) => (i === index ? (process ?? []) : other));
  // A name that two processes share says nothing about whose step it was.
  const clear = (name: string | undefined, among: ScriptProcess[]): boolean =>
    among.filter((other) => other.name === name).length === 1;
  const follows = process && old && clear(old.name, all) && clear(process.name, processes);
  const renamed = (name: string): string => (follows && name === old.name ? process.name : name);
  const [was, now] = [old?.ports ?? [], process?.ports ?? []];
  const port = (name: string | null | undefined): string | null | undefined =>
    name && was.length === now.length && !now.includes(name) ? (now[was.indexOf(name)] ?? name) : name;
  const steps = (script.steps ?? []).map((step) => ({
    ...step,
    port: port(step.port),
    from: port(step.from),
    by: renamed(step.by),
    to: step.do === "give" && step.to ? renamed(step.to) : port(step.to),
  }));
  const labels = (script.labels ?? []).filter(
    ({ site }) => site !== old?.site || processes.some((other) => other.site === site),
  );
  return { ...script, processes, steps, labels };
}
