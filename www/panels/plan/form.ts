import { html, type TemplateResult } from "lit";
import "../../job/editor.ts";
import type { Page } from "../../page.ts";

/** The form in which a job is written. */
export function pipelineForm(page: Page): TemplateResult {
  return html`<watari-job .page=${page}></watari-job>`;
}
