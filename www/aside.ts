// The work that is set aside, as the page offers it.

import { html, nothing, type TemplateResult } from "lit";
import type { Kept, KeptKind, NetworkSpec, Scenario } from "./generated/types.ts";
import { PRESETS } from "./network/presets.ts";
import type { Page } from "./page.ts";
import { button, type Choice, menu } from "./parts/controls.ts";
import { fold } from "./parts/fold.ts";
import { grouped } from "./parts/grouped.ts";

export const counted = (list: unknown[] | null | undefined, noun: string): string =>
  `${grouped(list?.length ?? 0)} ${noun}${list?.length === 1 ? "" : "s"}`;

function networkName(network: NetworkSpec = "paper-a"): string {
  if (typeof network === "string")
    return PRESETS.find(([name]) => name === network && !name.includes(":"))?.[1] ?? network;
  const names = network.hosts.slice(0, 2).map(({ id, label }) => (label ?? id).slice(0, 12));
  return `${counted(network.hosts, "host")} (${names.join(", ")}${network.hosts.length > 2 ? "…" : ""})`;
}

function describe({ kind, work }: Kept): string {
  const { network, attempt, script, preset, jobs } = work;
  if (kind === "network") return `Your network of ${networkName(network)}`;
  if (kind === "job") {
    const { title, pipeline } = work.draft ?? work;
    return `Your written job${title ? ` “${title.length > 80 ? `${title.slice(0, 80)}…` : title}”` : ""} of ${counted(pipeline?.stages, "stage")}`;
  }
  if (kind === "attempt") return `Your attempt, with ${counted(attempt?.hosts, "stage")} placed`;
  if (kind === "forks") return `${counted(script?.forks, "change")} to a run of messages`;
  if (kind === "workload")
    return jobs ? `Your table of ${counted(jobs, "memory job")}` : "Your stored run times";
  if (kind === "heuristic")
    return `Your strategy “${work.heuristics?.[0]?.name}”: ${work.heuristics?.[0]?.score}`;
  if (kind === "settings") return "Your earlier terminals, failed hosts and job sizes";
  const cast = script?.processes?.slice(0, 3).map(({ name }) => name.slice(0, 12));
  return script?.steps
    ? `Your exchange of ${counted(script.steps, "step")} (${cast?.join(", ") ?? ""})`
    : `Your changes to the exchange “${preset ?? "a whole job"}”`;
}

/** What is kept, newest first, but for what comes back by itself with a tab or a preset network. */
export function keptWork({ scenario }: Page, only?: KeptKind): Kept[] {
  const isOffered = ({ kind, work, waiting, home }: Kept): boolean =>
    kind === "network" ? typeof work.network === "object" : kind !== "view" && !(waiting && home == null);
  return scenario.aside.filter((kept) => isOffered(kept) && (only ?? kept.kind) === kept.kind);
}

/**
 * A menu of ready-made things, followed by the user's own. The one in use, or else the newest, has `own.value`.
 * Those with the same name are numbered.
 */
export function menuWithOwn(
  page: Page,
  label: string,
  presets: readonly Choice[],
  own: { value: string; name: (work: Scenario) => string; kept: Kept[] },
  chosen: string | undefined,
  choose: (preset: string) => void,
): TemplateResult {
  const all: Partial<Kept>[] = [...(chosen === own.value ? [{ work: page.scenario }] : []), ...own.kept];
  const names = all.map(({ work = {} }) => own.name(work));
  const choices = names.map((name, index): Choice => {
    const alike = names.slice(0, index).filter((other) => other === name).length;
    return [index === 0 ? own.value : `kept:${all[index]?.id}`, alike > 0 ? `${name} (${alike + 1})` : name];
  });
  const chose = (value: string): void => {
    const id = all[choices.findIndex(([other]) => other === value)]?.id;
    if (id !== undefined) page.act({ restore: id });
    else if (value !== chosen) choose(value);
  };
  return menu(label, [...presets, ...choices], chosen, chose);
}

export function asideList(page: Page): unknown {
  const all = keptWork(page);
  const names = all.map((kept) => {
    const home = page.scenario.aside.find(({ id }) => id === kept.home);
    return `${describe(kept)}${home ? `, on ${networkName(home.work.network)}` : ""}`;
  });
  const row = (kept: Kept, index: number): TemplateResult => {
    // Newest first, and numbered as the menus number them.
    const alike = names.slice(0, index).filter((other) => other === names[index]).length;
    const name = `${names[index]}${alike > 0 ? ` (${alike + 1}, older)` : ""}`;
    const hasWork = all.some((other) => other.home === kept.id);
    return html`<div class="row kept" role="group" aria-label=${name}><span>${name}</span>
      ${button("Bring back", () => page.act({ restore: kept.id }))}
      ${button(hasWork ? "Delete with its work" : "Delete", () => page.act({ delete: kept.id }))}</div>`;
  };
  return all.length > 0 ? fold(`Set aside (${all.length})`, () => all.map(row)) : nothing;
}

/** What the last change did besides the obvious, with the offer to move what it left behind. */
export function outcomeLine(page: Page): unknown {
  const { said = "", stranded = [] } = page.outcome ?? {};
  const offer = ({ id, kind }: Kept): TemplateResult =>
    button(kind === "job" ? "Move the job’s items here" : "Move the exchange here", () =>
      page.act({ move_here: id }),
    );
  return said
    ? html`<span>${said}</span>${keptWork(page)
        .filter(({ id }) => stranded.includes(id))
        .map(offer)}`
    : nothing;
}
