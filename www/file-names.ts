// What saved files are called.

import { code } from "./code.js";
import { briefJson } from "./store/json.ts";
import type { FullScenario } from "./store/scenario.ts";

const LONGEST_SUBJECT = 40;

/**
 * A name without its extension, such as `watari-ring-8-load-greedy-3fk2a`. `what` is a figure, a table
 * or a kind of file. The code at the end tells apart scenarios that the words do not.
 */
export function fileName(scenario: FullScenario, what: string): string {
  const { figure: _figure, controls: _controls, ...show } = scenario.show;
  const focus = (scenario.view === "memory" ? show.policy : (show.strategy ?? scenario.strategy)) ?? "";
  const about = [...subject(scenario)].slice(0, LONGEST_SUBJECT).join("");
  const words = `watari ${about} ${what} ${focus} ${code(briefJson({ ...scenario, show }))}`;
  return words.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
}

function subject({ title, view, preset, network }: FullScenario): string {
  if (title) return title;
  if (view === "paper") return view;
  if (view === "memory") return preset ?? view;
  if (view === "rendezvous" && preset) return preset;
  return typeof network === "string" ? network : `${network.hosts?.length} hosts`;
}
