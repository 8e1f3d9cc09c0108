// The form for one step, in a script or in a fork.

import { html, nothing, type TemplateResult } from "lit";
import { choices as allChoices } from "../../engine/choices.ts";
import type { ScriptStep } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { optionalNumberBox } from "../../parts/boxes.ts";
import { type Choice, menu, textField } from "../../parts/controls.ts";

export type SetStep = (step: ScriptStep) => void;

/** What a step may name. */
export interface Cast {
  processes: string[];
  ports: string[];
  hosts: Choice[];
  /** The first owner of the port at this position. */
  ownerOf(port: number): string | undefined;
}

/** A longer list is quicker to type into than to scroll. */
const LONGEST_MENU = 200;
const VERB_FIELDS = ["port", "to", "from", "site", "text", "size", "buffer"] as const;

const takes = (step: ScriptStep, field: string): boolean =>
  allChoices().verbs.some(({ verb, fields }) => verb === step.do && fields.includes(field));

export function hostChoices(page: Page): Choice[] {
  const { network, trace } = page.result.report;
  const aliases = new Map(trace?.labels);
  return network.hosts.map(({ id, label }, host) => [
    id,
    aliases.has(host) ? `${label} (${aliases.get(host)})` : label,
  ]);
}

/** A menu that keeps a value which is not among its choices, so that a faulty script shows as it is. */
export function choice(
  label: string,
  choices: Choice[],
  value: string,
  set: (value: string) => void,
): TemplateResult {
  if (choices.length > LONGEST_MENU) return textField(label, value, set);
  const known = choices.some(([other]) => other === value);
  return menu(label, known ? choices : [[value, `${value} (unknown)`], ...choices], value, set);
}

const nameChoice = (
  label: string,
  names: string[],
  value: string | null | undefined,
  set: (name: string) => void,
) =>
  names.length > LONGEST_MENU
    ? textField(label, value ?? "", set)
    : choice(
        label,
        names.map((name) => [name, name]),
        value ?? "",
        set,
      );

export function optionalNumber(...box: Parameters<typeof optionalNumberBox>): TemplateResult {
  return html`<span class="short">${optionalNumberBox(...box)}</span>`;
}

export function unusedName(stem: string, taken: string[]): string {
  const names = new Set(taken);
  let number = 1;
  while (names.has(`${stem}${number}`)) number += 1;
  return `${stem}${number}`;
}

/** The step without the fields that its verb refuses, and with a likely value for each that it needs. */
export function fitted(given: ScriptStep, cast: Cast): ScriptStep {
  const by = cast.processes.includes(given.by) ? given.by : (cast.processes[0] ?? "");
  const step = { ...given, by };
  for (const field of VERB_FIELDS) if (!takes(step, field)) delete step[field];
  const port = (own: boolean): string =>
    cast.ports.find((_, i) => (cast.ownerOf(i) === by) === own) ?? cast.ports[0] ?? "";
  if (takes(step, "port")) step.port ??= step.do === "unique" ? unusedName("U", cast.ports) : port(true);
  if (takes(step, "from")) step.from ??= port(false);
  if (takes(step, "to"))
    step.to ??= step.do === "give" ? (cast.processes.find((p) => p !== by) ?? by) : port(false);
  return step;
}

/** Who does what, with which ports. */
export function stepFields(step: ScriptStep, cast: Cast, set: SetStep): TemplateResult {
  const setter = (field: "by" | "port" | "to" | "from") => (name: string) => set({ ...step, [field]: name });
  const setVerb = (verb: ScriptStep["do"]): void => {
    const either = (other: string): boolean => verb === other || step.do === other;
    const peer = either("give") ? null : (step.to ?? step.from ?? null);
    set(
      fitted(
        { ...step, do: verb, port: either("unique") ? null : (step.port ?? null), to: peer, from: peer },
        cast,
      ),
    );
  };
  const verbs = allChoices().verbs.map(({ verb, name }) => [verb, name] as const);
  const port =
    step.do === "unique"
      ? textField("New port", step.port ?? "", setter("port"))
      : nameChoice("Port", cast.ports, step.port, setter("port"));
  return html`${nameChoice("Process", cast.processes, step.by, setter("by"))}${menu("Does", verbs, step.do, setVerb)}
    ${takes(step, "port") ? port : nothing}
    ${takes(step, "to") ? nameChoice("To", step.do === "give" ? cast.processes : cast.ports, step.to, setter("to")) : nothing}
    ${takes(step, "from") ? nameChoice("From", cast.ports, step.from, setter("from")) : nothing}`;
}

/** The fields that a step can do without. */
export function stepDetails(step: ScriptStep, cast: Cast, set: SetStep): unknown[] {
  const sites: Choice[] = [["", "the usual"], ...cast.hosts];
  const details = {
    site: choice("Meet at", sites, step.site ?? "", (site) => set({ ...step, site: site || null })),
    text: textField("Text", step.text ?? "", (text) => set({ ...step, text: text || null })),
    size: optionalNumber("Size", step.size, "amount", (size) => set({ ...step, size }), "1"),
    buffer: optionalNumber("Buffer", step.buffer, "amount", (buffer) => set({ ...step, buffer }), "any"),
  };
  return Object.entries(details).map(([field, control]) => (takes(step, field) ? control : nothing));
}
