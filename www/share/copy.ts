// Copying, and what to say when that is refused or the link is long.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Page } from "../page.ts";
import { button } from "../parts/controls.ts";
import { grouped } from "../parts/grouped.ts";
import { define, Part } from "../parts/part.ts";
import type { FullScenario } from "../store/scenario.ts";
import { publishedAt } from "./home.ts";
import { saveScenario } from "./saving.ts";
import { framed, LONG_LINK, linkTo } from "./snippets.ts";

/** Whether the text reached the clipboard. A frame or a plain http page may have no access to it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const NOT_COPIED = "This page may not use the clipboard. Copy the selected text.";

export function selectable(label: string, text: string): TemplateResult {
  const all = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea class="snippet" readonly rows="4" aria-label=${label} .value=${text} @focus=${all}></textarea>`;
}

export function longLinkNotice(link: string, save: () => void): unknown {
  if (link.length <= LONG_LINK) return nothing;
  return html`<p class="caution">This link has ${grouped(link.length)} characters, and chat apps may cut one
    past ${grouped(LONG_LINK)}. Send the file too. ${button("Save the file", save)}</p>`;
}

type Choose = (scenario: FullScenario) => FullScenario;

const SHOWN_MS = 2000;

class CopyLink extends Part {
  @property({ attribute: false }) page!: Page;
  /** What of the scenario goes into the link. */
  @property({ attribute: false, hasChanged: () => false }) choose!: Choose;
  /** Makes it the main thing to do, under this name. */
  @property() label = "";
  @state() private made: { link: string; copied: boolean; scenario: unknown } | undefined;

  override render(): TemplateResult {
    // A link made for an earlier state is withdrawn.
    const made = this.made?.scenario === this.page.scenario ? this.made : undefined;
    const close = (): void => {
      this.made = undefined;
      this.querySelector("button")?.focus();
    };
    const note =
      made && (!made.copied || made.link.length > LONG_LINK)
        ? html`<div class="note">
          ${made.copied ? nothing : html`<p>${NOT_COPIED}</p>${selectable("Link", made.link)}`}
          ${longLinkNotice(made.link, () => saveScenario(this.page))}${button("Close", close)}</div>`
        : nothing;
    const act = (): void =>
      this.page.withAccepted((scenario) => this.copy(scenario).catch(this.page.complain));
    return html`<button type="button" class=${this.label ? "primary" : nothing} @click=${act}>${this.label || "Copy link"}</button>
      <div role="status">${made?.copied && note === nothing ? html`<span class="note brief">Copied</span>` : note}</div>`;
  }

  private async copy(scenario: FullScenario): Promise<void> {
    const link = linkTo(publishedAt(this.page.site), this.choose(scenario));
    const made = { link, scenario, copied: await copy(link) };
    this.made = made;
    await this.updateComplete;
    this.querySelector("textarea")?.focus();
    if (!this.querySelector(".brief")) return;
    setTimeout(() => {
      if (this.made === made) this.made = undefined;
    }, SHOWN_MS);
  }
}

define("watari-copy-link", CopyLink);

export function copyLink(page: Page, choose: Choose = framed, label = ""): TemplateResult {
  return html`<watari-copy-link .page=${page} .choose=${choose} .label=${label}></watari-copy-link>`;
}
