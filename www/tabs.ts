// The views, and what each keeps to itself.

import { literal, type StaticValue } from "lit/static-html.js";
import type { FullScenario } from "./engine/session.ts";
import type { View } from "./generated/types.ts";
import "./panels/compare.ts";
import "./panels/failures.ts";
import "./panels/memory.ts";
import "./panels/messages.ts";
import "./panels/paper.ts";
import "./panels/plan.ts";

export interface Tab {
  view: View;
  name: string;
  tag: StaticValue;
  question: string;
  network: boolean;
}

const COMPARE: Tab = {
  view: "cost",
  name: "Compare",
  tag: literal`watari-compare`,
  question:
    "A job runs in stages. Each needs a program and data kept on other hosts, and everything sent costs size × distance.",
  network: true,
};

export const TABS: readonly Tab[] = [
  COMPARE,
  {
    view: "plan",
    name: "One job",
    tag: literal`watari-plan`,
    question: "Watch each strategy place the same job, stage by stage.",
    network: true,
  },
  {
    view: "failures",
    name: "Failures",
    tag: literal`watari-failures`,
    question: "Which host would be missed the most, and who takes over its work?",
    network: true,
  },
  {
    view: "rendezvous",
    name: "Messages",
    tag: literal`watari-messages`,
    question: "Before data can move, a sender and a receiver have to meet. This is how RFC 61 arranged it.",
    network: true,
  },
  {
    view: "memory",
    name: "Memory",
    tag: literal`watari-memory`,
    question: "The same question inside one machine room: local memory, or the slower shared pool?",
    network: false,
  },
  {
    view: "paper",
    name: "The paper",
    tag: literal`watari-paper`,
    question: "The 1979 study that asked the question, reproduced and checked.",
    network: false,
  },
];

export function tabOf(view: View): Tab {
  return TABS.find((tab) => tab.view === view) ?? COMPARE;
}

/** The fields that belong to one view, as they are before it is used. */
const UNUSED = {
  pipeline: null,
  attempt: null,
  strategy: null,
  mode: "distributed",
  preset: null,
  script: null,
  rule: null,
  cluster: null,
  jobs: null,
  show: {},
};

function hostsNamed({ pipeline, attempt, script }: FullScenario): string[] {
  const items = pipeline?.stages.flatMap(({ program, data = [] }) => [program, ...data]) ?? [];
  const sites = [...(script?.processes ?? []), ...(script?.labels ?? [])];
  return [
    ...items.flatMap(({ at }) => at),
    ...(attempt?.hosts ?? []),
    ...sites.map(({ site }) => site),
    ...(script?.centre ? [script.centre] : []),
  ];
}

/** Whether a network has every host that some work names. Another preset is taken not to. */
function fits(work: FullScenario, network: FullScenario["network"]): boolean {
  if (work.network === network) return true;
  const ids = new Set(typeof network === "string" ? [] : network.hosts.map(({ id }) => id));
  return hostsNamed(work).every((id) => ids.has(id));
}

/** Remembers each view's own fields while another is open, so that no work is lost and links stay short. */
export class Shelf {
  private readonly left = new Map<Tab, FullScenario>();
  /** Each view's last work that names hosts. It waits here while a network without them is in use. */
  private readonly written = new Map<Tab, FullScenario>();

  keep(scenario: FullScenario): void {
    const tab = tabOf(scenario.view);
    const written = this.written.get(tab);
    this.left.set(tab, scenario);
    if (hostsNamed(scenario).length > 0) this.written.set(tab, scenario);
    else if (written && fits(written, scenario.network)) this.written.delete(tab);
  }

  /** The scenario in another view, with that view's own fields as they were left, or else unused. */
  open(scenario: FullScenario, tab: Tab): FullScenario {
    const kept = [this.written.get(tab), this.left.get(tab)];
    const left: Record<string, unknown> = kept.find((work) => work && fits(work, scenario.network)) ?? UNUSED;
    const own = Object.fromEntries(Object.keys(UNUSED).map((field) => [field, left[field]]));
    return { ...scenario, ...own, view: tab.view };
  }
}
