// The ways to bring in a network besides dropping it on the page.

import { html, type TemplateResult } from "lit";
import { button } from "../parts/controls.ts";
import { draft, setDraft } from "../parts/drafts.ts";
import { fold } from "../parts/fold.ts";

const EXAMPLE = "from,to,latency\nTokyo,Seoul,17\nSeoul,Singapore,36";

/** Without a label, it is the main way to import. */
export function fileButton(take: (file: File) => void, label?: string): TemplateResult {
  const choose = (event: Event): void =>
    ((event.target as Element).nextElementSibling as HTMLInputElement).click();
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return html`<button type="button" class=${label ? "" : "primary"} @click=${choose}>${label ?? "Import a file"}</button><input type="file" hidden @change=${chosen}>`;
}

export function pasteBox(take: (text: string) => void): TemplateResult {
  const read = (): void => take(draft("network") ?? "");
  const typed = (event: Event): void => setDraft("network", (event.target as HTMLTextAreaElement).value);
  return fold(
    "Paste or type a network",
    () => html`<textarea rows="5" spellcheck="false" aria-label="A network as text" placeholder=${EXAMPLE}
        .value=${draft("network") ?? ""} @input=${typed}></textarea>
      <div class="row">${button("Import this text", read)}
        <span class="hint">GML, GraphML, DOT, node-link JSON, an edge list, or a matrix from a spreadsheet.</span></div>`,
  );
}
