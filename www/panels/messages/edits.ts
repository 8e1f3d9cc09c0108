// Changes to a script that keep its names and step numbers in agreement.

import type { Diagnostic, Script, ScriptProcess, ScriptStep } from "../../generated/types.ts";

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

/** Replaces a process, or removes it. A site that it leaves loses its label. Throws a Diagnostic if a step would be left naming nothing. */
export function withProcess(script: Script, index: number, process: ScriptProcess | undefined): Script {
  const all = script.processes ?? [];
  const old = all[index];
  if (!old) return script;
  const processes = all.flatMap((other, i) => (i === index ? (process ?? []) : other));
  const labels = (script.labels ?? []).filter(
    ({ site }) => site !== old.site || processes.some((other) => other.site === site),
  );
  const renames = {
    process: new Map([[old.name, process?.name]]),
    port: portRenames(old.ports ?? [], process?.ports ?? []),
  };
  return renamed({ ...script, processes, labels }, renames, process ? "Ports" : `Process ${old.name}`);
}

/** Replaces a step. If that renames the port which it makes, the other steps follow. */
export function withStep(script: Script, index: number, step: ScriptStep): Script {
  const old = script.steps?.[index];
  const port = new Map<string, string>();
  if (old?.do === "unique" && step.do === "unique" && old.port && step.port) port.set(old.port, step.port);
  const followed = renamed(script, { process: new Map(), port }, "New port");
  return { ...followed, steps: followed.steps?.map((other, i) => (i === index ? step : other)) };
}

/** From old names to new ones, or to nothing for those that are removed. */
type Renames = Record<"process" | "port", Map<string, string | undefined>>;

/** The names that went are paired, in order, with those that came. */
function portRenames(was: string[], now: string[]): Renames["port"] {
  const fresh = now.filter((name) => !was.includes(name));
  return new Map(was.filter((name) => !now.includes(name)).map((name, i) => [name, fresh[i]]));
}

/** Visits every name in the script's steps, and in those that its forks add. */
function renamed(script: Script, renames: Renames, place: string): Script {
  const follow = (step: ScriptStep, user: string): ScriptStep => {
    const name = (kind: keyof Renames, old: string): string => {
      const now = renames[kind].has(old) ? renames[kind].get(old) : old;
      if (now !== undefined) return now;
      const hint = "Change or remove that first.";
      throw { place, cause: `${user} still needs the ${kind} ${old}`, hint } satisfies Diagnostic;
    };
    const { by, port, from, to } = step;
    return {
      ...step,
      by: name("process", by),
      port: port && name("port", port),
      from: from && name("port", from),
      to: to && name(step.do === "give" ? "process" : "port", to),
    };
  };
  const steps = (script.steps ?? []).map((step, i) => follow(step, `step ${i + 1}`));
  const forks = script.forks?.map((fork) =>
    fork.add ? { ...fork, add: follow(fork.add, `your change after event ${fork.moment}`) } : fork,
  );
  return { ...script, steps, ...(forks && { forks }) };
}
