// Where the site's examples go. They are children of its <watari-view>, so an embed has none.

import { html, nothing, type TemplateResult } from "lit";
import type { Page } from "../page.ts";
import { CHANGES, guideSlot } from "./guide.js";

/** No example has more, so a large job need not be looked through. */
const MOST_STAGES = 30;

/** The row of cards, which open beside the reader's work. */
export function exampleCards(open: (link: string, all: string[]) => void): TemplateResult {
  const clicked = (event: MouseEvent): void => {
    const card = (event.target as Element).closest("a");
    // With a key held, the link opens in another tab or window.
    if (!card || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const all = card.closest("nav")?.querySelectorAll("a") ?? [];
    open(
      card.hash,
      [...all].map(({ hash }) => hash),
    );
  };
  return html`<slot name="examples" @click=${clicked}></slot>`;
}

/** What to try, for as long as the job on show is an example's, or changed only as its guide says. */
export function exampleGuide({ result: { scenario } }: Page): unknown {
  const { title, pipeline, attempt } = scenario;
  if (!title || !pipeline?.stages || pipeline.stages.length > MOST_STAGES || attempt?.homework)
    return nothing;
  return CHANGES.map((changes) => html`<slot name=${guideSlot(scenario, changes)}></slot>`);
}
