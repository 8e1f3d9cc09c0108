// The views, as the page names them.

import { literal, type StaticValue } from "lit/static-html.js";
import type { Scenario, View } from "./generated/types.ts";
import "./panels/compare.ts";
import "./panels/copies.ts";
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
    "Shirai and colleagues asked this in 1979. A job starts and ends at your host, the terminal. Each stage needs data and a program of size k from other hosts, and sending costs size × distance.",
  network: true,
};

const TABS: readonly Tab[] = [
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
    view: "copies",
    name: "Copies",
    tag: literal`watari-copy-advice`,
    question: "Your job runs again and again. Would one more copy of its data pay for itself?",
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

/** Copies is offered only for a written job with named items, in use or waiting for its tab. */
export function offeredTabs(scenario: Scenario | undefined): Tab[] {
  const waiting = scenario?.aside?.find(
    ({ kind, waiting, home }) => kind === "job" && waiting && home == null,
  );
  const hasItems = Boolean((scenario?.pipeline ?? waiting?.work.pipeline)?.items);
  return TABS.filter(({ view }) => view !== "copies" || hasItems || scenario?.view === "copies");
}

/** A written job has sizes of its own, and no k. */
export function questionOf(tab: Tab, scenario: Scenario | undefined): string {
  if (tab.view === "plan" && scenario?.attempt?.homework)
    return "Pick a host for each stage, so that the whole job costs the least. It starts and ends at the terminal, and sending costs size × distance.";
  return tab === COMPARE && scenario?.pipeline
    ? "What does each strategy pay for this job, and how does that change with the size of its data?"
    : tab.question;
}
