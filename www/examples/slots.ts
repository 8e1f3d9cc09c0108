// Where the site's examples go. They are children of its <watari-view>, so an embed has none.

import { html, nothing, type TemplateResult } from "lit";
import type { Page } from "../page.ts";

/** The row of cards, which open beside the reader's work. */
export function exampleCards(open: (link: string) => void): TemplateResult {
  const clicked = (event: MouseEvent): void => {
    const card = (event.target as Element).closest("a");
    // With a key held, the link opens in another tab or window.
    if (!card || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open(card.hash);
  };
  return html`<slot name="examples" @click=${clicked}></slot>`;
}

/** What to try, for as long as the job on show has an example's title. */
export function exampleGuide({ result: { scenario } }: Page): unknown {
  if (scenario.attempt?.homework) return nothing;
  return scenario.title && scenario.pipeline ? html`<slot name="guide: ${scenario.title}"></slot>` : nothing;
}
