// A refused scenario file or link, as text to correct.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Problem, Session } from "./engine/session.ts";
import * as wasm from "./generated/watari.js";
import { LONGEST_TEXT } from "./parts/controls.ts";

export function correction(session: Session, problem: Problem): unknown {
  const { source, diagnostic } = problem;
  if (source === undefined || diagnostic.place === "page") return nothing;
  const text = wasm.rewrite(source, "unpacked");
  if (text.length > LONGEST_TEXT) return nothing;
  const open = (event: Event): void =>
    void session.load(((event.target as Element).previousElementSibling as HTMLTextAreaElement).value, true);
  return keyed(
    problem,
    html`<textarea class="snippet" rows="6" spellcheck="false" aria-label="The refused scenario" .value=${text}></textarea>
      <button type="button" @click=${open}>Open the corrected scenario</button>`,
  );
}
