// The foot of an embed: the way from it to the whole product.

import { html, nothing, type TemplateResult } from "lit";
import type { Diagnostic } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { act, type Change } from "../store/history.ts";
import { copyLink } from "./copy.ts";
import { framed, linkTo } from "./snippets.ts";

const NO_SITE: Diagnostic = {
  place: "site",
  cause: "this opens in the full tool, and the page does not say where that is",
  hint: "Its author can give <watari-view> a site attribute.",
};

export function embedLinks(page: Page): unknown {
  return page.site ? html`${copyLink(page)}${openInFull(page)}` : nothing;
}

/** A change that would turn a single figure into a whole view opens that beside it. Says whether this is one. */
export function leaveFigure(page: Page, change: Change): boolean {
  if (!change.action) return false;
  try {
    const { scenario } = act({ scenario: page.scenario, past: [], future: [] }, change);
    if (scenario.show.figure) return false;
    if (!page.site) throw NO_SITE;
    window.open(linkTo(page.site, scenario), "_blank", "noopener");
  } catch (error) {
    page.complain(error);
  }
  return true;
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
