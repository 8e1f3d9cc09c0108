// What saved files are called.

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
  const words = `watari ${about} ${what} ${focus} ${code(JSON.stringify({ ...scenario, show }))}`;
  return words.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
}

function subject({ title, view, preset, network }: FullScenario): string {
  if (title) return title;
  if (view === "paper") return view;
  if (view === "memory") return preset ?? view;
  if (view === "rendezvous" && preset) return preset;
  return typeof network === "string" ? network : `${network.hosts?.length} hosts`;
}

/** Five letters and digits, by the FNV-1a hash. */
function code(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36).padStart(5, "0").slice(-5);
}
