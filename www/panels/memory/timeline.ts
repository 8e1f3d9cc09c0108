// The Memory view's timeline and its scrubber.

import { html, type TemplateResult } from "lit";
import type { MemoryFacts } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { PIXELS_PER_REM, picture } from "../../parts/figures.ts";
import { scrubber } from "../../parts/scrubber.ts";

/** At normal speed, playing takes a second for this many jobs, and a short run takes a few seconds. */
const JOBS_A_SECOND = 8;
const SHORTEST_PLAY = 6;

export function timeline(page: Page, facts: MemoryFacts): TemplateResult {
  const [first, last] = facts.span;
  const seek = ([time]: [number, number]): void =>
    page.show({ moment: Math.max(first, Math.min(last, time)) });
  return picture(page, "timeline", "Nodes, pool and queue", {
    label: `The jobs on each node over time, under ${facts.policy}`,
    height: facts.timeline_height / PIXELS_PER_REM,
    onPick: (key) => page.show({ selected: key === page.scenario.show.selected ? null : key }),
    onBlank: seek,
    onDrag: ({ at }) => {
      seek(at);
      return true;
    },
  });
}

/** The scrubber counts from 0, and the timeline from the first arrival. */
export function timeScrubber(page: Page, facts: MemoryFacts): TemplateResult {
  const [first, last] = facts.span;
  // Adding `first` back to an offset can miss an event by a rounding error, so the last one is kept.
  let event = facts.moment;
  const absolute = (offset: number): number => (offset === event - first ? event : first + offset);
  const step = (offset: number, direction: 1 | -1): number => {
    const from = absolute(offset);
    event =
      page.result.handle.snap(page.scenario.show, direction > 0 ? { after: from } : { before: from }) ?? from;
    return event - first;
  };
  return html`${scrubber({
    moment: facts.moment - first,
    end: last - first,
    rate: (last - first) / Math.max(SHORTEST_PLAY, facts.jobs / JOBS_A_SECOND),
    step,
    reading: facts.clock,
    seek: (offset) => page.show({ moment: absolute(offset) }),
  })}<p class="quiet narration">${facts.narration}</p>`;
}
