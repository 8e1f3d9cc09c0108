// An animation that has been given no moment waits at its start, ready to play.

import type { Show } from "../generated/types.ts";
import type { Page } from "../page.ts";

/** Figures repaint when their `show` is another object. */
const starts = new WeakMap<Show, Show>();

/** The page for the parts that play. The scenario keeps no moment, so links and files show the end. */
export function atStart(page: Page): Page {
  const { show } = page.scenario;
  const canPlay = !show.figure || show.controls?.includes("scrubber");
  if (show.moment != null || !canPlay || matchMedia("(prefers-reduced-motion: reduce)").matches) return page;
  const start = starts.get(show) ?? { ...show, moment: 0 };
  starts.set(show, start);
  return { ...page, scenario: { ...page.scenario, show: start }, finished: show };
}
