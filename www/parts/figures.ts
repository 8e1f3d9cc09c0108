// A Report's figures and tables, as templates.

import { html, nothing, type TemplateResult } from "lit";
import { fileName } from "../file-names.ts";
import type { PictureKind } from "../files.ts";
import type { Page } from "../page.ts";
import "./picture.ts";
import type { PictureElement, PictureOptions } from "./picture.ts";
import "./table.ts";
import type { TableOptions } from "./table.ts";

function pictureOf(event: Event): PictureElement | null | undefined {
  return (event.target as Element).closest("figure")?.querySelector<PictureElement>("watari-picture");
}

/** A part that waits at its start is saved finished, and named so. */
function savedName({ scenario, finished }: Page, what: string): string {
  return fileName({ ...scenario, show: finished ?? scenario.show }, what);
}

/** What a figure's height is measured in. */
export const PIXELS_PER_REM = 16;

/** Whether the network has enough hosts to offer pan and zoom. */
export function isCrowded({ result, scenario }: Page): boolean {
  return result.facts(scenario.show).hosts > 12;
}

/** A captioned figure with its exports. `tools` go beside the title. */
export function picture(
  page: Page,
  figure: string,
  title: string,
  options: PictureOptions,
  tools: unknown = nothing,
): TemplateResult {
  const saver = (kind: PictureKind): TemplateResult => {
    const act = (event: Event): void =>
      void pictureOf(event)?.saveAs(savedName(page, figure), kind).catch(page.complain);
    return html`<button type="button" aria-label="Save as ${kind.toUpperCase()}: ${title}" @click=${act}>${kind.toUpperCase()}</button>`;
  };
  const transcribe = (event: Event): void => {
    const element = pictureOf(event);
    if (!element) return;
    element.transcribed = !element.transcribed;
    (event.target as Element).setAttribute("aria-pressed", String(element.transcribed));
  };
  const asText = html`<button type="button" aria-label="Text: ${title}" aria-pressed="false" @click=${transcribe}>Text</button>`;
  return html`<figure>
    <div class="caption"><span>${title}</span>${tools}<span class="saves">${asText}${saver("svg")}${saver("pdf")}${saver("png")}</span></div>
    <watari-picture .style=${`--height: ${options.height ?? 20}`} .figure=${figure} .options=${options} .handle=${page.result.handle}
      .show=${page.scenario.show} .finished=${page.finished} .theme=${page.theme} .scale=${page.scale}></watari-picture>
  </figure>`;
}

export function table(page: Page, name: string, options: TableOptions = {}): TemplateResult {
  return html`<watari-table .name=${name} .options=${options} .handle=${page.result.handle} .show=${page.scenario.show}
    .theme=${page.theme} .fileName=${() => savedName(page, name)}></watari-table>`;
}
