// The foot of an embed: the way from it to the whole product.

import { html, nothing, type TemplateResult } from "lit";
import type { Page } from "../page.ts";
import { copyLink } from "./copy.ts";
import { framed, linkTo } from "./snippets.ts";

export function embedLinks(page: Page): unknown {
  return page.site ? html`${copyLink(page)}${openInFull(page)}` : nothing;
}

function openInFull(page: Page): TemplateResult {
  // Packing a large network on every move of a slider would be waste, so it waits for the reader.
  const aim = (event: Event): void => {
    try {
      (event.currentTarget as HTMLAnchorElement).href = linkTo(page.site, framed(page.scenario));
    } catch (error) {
      if (event.type !== "click") return;
      event.preventDefault();
      page.complain(error);
    }
  };
  return html`<a href=${page.site} target="_blank" rel="noopener"
    @pointerenter=${aim} @pointerdown=${aim} @focus=${aim} @click=${aim}>Open in full</a>`;
}
