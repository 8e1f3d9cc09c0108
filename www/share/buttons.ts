// Copy link.

import { html, type TemplateResult } from "lit";
import type { Page } from "../page.ts";
import type { Panel } from "../panel.ts";
import { button } from "../parts/controls.ts";

export function shareButtons(page: Page, _panel: () => Panel | null): TemplateResult {
  const copy = async (): Promise<void> => {
    const fragment = await page.call("link", JSON.stringify(page.scenario));
    await navigator.clipboard.writeText(new URL(fragment, location.href).href);
  };
  return html`${button("Copy link", () => void copy().catch(page.complain))}`;
}
