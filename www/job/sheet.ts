// Pasting prices and zones from a sheet.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../parts/controls.ts";
import { draft, setDraft } from "../parts/drafts.ts";
import { fold } from "../parts/fold.ts";
import { judge } from "../refusal.ts";
import { apply } from "../store/actions.ts";
import type { Editing } from "./editing.ts";

export function sheetBox(editing: Editing): TemplateResult {
  const read = (event: Event): void => {
    const box = (event.target as Element).closest(".folded")?.querySelector("textarea");
    if (!box) return;
    judge(box as unknown as HTMLInputElement, () => {
      // A refusal is thrown here, to be shown beside the text.
      apply(editing.page.scenario, { edit_job: { paste: box.value } });
      editing.edit({ paste: box.value });
    });
  };
  const typed = (event: Event): void => setDraft("prices", (event.target as HTMLTextAreaElement).value);
  const content = (): TemplateResult => {
    const [first, second = first] = editing.page.result.report.network.hosts;
    const example = `host,cpu,gpu,zone\n${first?.id},0.05,2.4,ours\n${second?.id},0.04,,rented`;
    return html`<textarea rows="5" spellcheck="false" aria-label="Prices and zones as a table" placeholder=${example}
        .value=${live(draft("prices") ?? "")} @input=${typed}></textarea>
      <div class="row">${button("Read this table", read as () => void)}
        <span class="hint">It changes only the hosts and the columns that it lists.</span></div>`;
  };
  return fold("Paste prices and zones from a sheet", content);
}
