// One of the user's own strategies: its name, its formula, and how it scores.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { keptWork } from "../aside.ts";
import { choices } from "../engine/choices.ts";
import type { Diagnostic, Heuristic, Kept } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { button, textField } from "../parts/controls.ts";
import { draft, setDraft } from "../parts/drafts.ts";
import { define, Part } from "../parts/part.ts";

/** Text that the engine refused. It stays in the box while the formula that it would replace does. */
interface Refused {
  over: string;
  text: string;
  diagnostic: Diagnostic;
}

/** Typing with no longer a pause is one step of the history. */
const PAUSE_MS = 2000;

/** Whether the next box to appear was asked for, and so takes the focus. */
let isAdding = false;

class Formula extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ attribute: false }) heuristic!: Heuristic;
  private burst = { at: 0 };
  @state() private typed: string | undefined;

  private get box(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  private get refused(): Refused | null {
    const refused: Refused | null = JSON.parse(draft(`formula ${this.heuristic.name}`) ?? "null");
    return refused?.over === this.accepted ? refused : null;
  }

  private set refused(refused: Refused | null) {
    setDraft(`formula ${this.heuristic.name}`, refused && JSON.stringify(refused));
    this.requestUpdate();
  }

  /** As of the result on show, which is never for a refused formula. */
  private get accepted(): string {
    const { name, score } = this.heuristic;
    return this.page.result.scenario.heuristics.find((other) => other.name === name)?.score ?? score;
  }

  private write(): void {
    const [{ page, heuristic }, score, now] = [this, this.box.value, performance.now()];
    if (now - this.burst.at > PAUSE_MS) this.burst = { at: now };
    this.burst.at = now;
    const heuristics = page.scenario.heuristics.map((one) => (one === heuristic ? { ...one, score } : one));
    this.typed = score;
    const refused = (diagnostic: Diagnostic): void => {
      if (this.typed === score) this.refused = { over: this.accepted, text: score, diagnostic };
    };
    page.change({ heuristics }, { gesture: this.burst, refused });
  }

  private left(): void {
    [this.burst, this.typed] = [{ at: 0 }, undefined];
  }

  /** Puts a name where the cursor is, and adds it to the value before if there is one. */
  private insert(name: string): void {
    const { box } = this;
    const isAfterValue = /[\w.)]\s*$/.test(box.value.slice(0, box.selectionStart));
    const isReplacing = box.selectionEnd > box.selectionStart;
    box.setRangeText(
      isAfterValue && !isReplacing ? ` + ${name}` : name,
      box.selectionStart,
      box.selectionEnd,
      "end",
    );
    box.focus();
    this.write();
  }

  protected override willUpdate(): void {
    if (this.typed === this.accepted) setDraft(`formula ${this.heuristic.name}`, null);
  }

  protected override firstUpdated(): void {
    this.box.selectionStart = this.box.value.length;
    if (isAdding) this.box.focus();
    isAdding = false;
  }

  override render(): TemplateResult {
    const { page, refused } = this;
    const { name, score } = this.heuristic;
    const at = page.result.scenario.heuristics.findIndex((other) => other.name === name);
    const term = ([term, meaning]: string[]): TemplateResult =>
      html`<button type="button" title=${meaning ?? ""} @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => this.insert(term ?? "")}>${term}</button>`;
    const keyed = (event: KeyboardEvent): void => {
      if (event.key === "Enter") event.preventDefault();
    };
    return html`<div role="group" aria-label="Your strategy ${name}">
      <div class="row">
        ${textField("Name", name, (next) => page.act({ rename_heuristic: [name, next] }))}
        ${button("Delete", () => page.act({ delete_heuristic: name }))}
      </div>
      <textarea rows="2" aria-label="Score of ${name}" aria-invalid=${Boolean(refused)} spellcheck="false"
        autocapitalize="off" autocomplete="off" autocorrect="off" .value=${live(this.typed ?? refused?.text ?? score)}
        @input=${this.write} @keydown=${keyed} @blur=${this.left}></textarea>
      <div class="terms" role="group" aria-label="Names to insert">${choices().terms.map(term)}</div>
      <div class="score" aria-live="polite">${refused ? fault(refused) : (page.result.facts(page.scenario.show).scores[at] ?? nothing)}</div>
    </div>`;
  }
}

define("watari-formula", Formula);

/** The text with the word or sign at fault marked, and the reason. */
function fault({ text, diagnostic: { place, cause, hint } }: Refused): TemplateResult {
  const at = Number(/character (\d+)$/.exec(place)?.[1] ?? 0);
  const [before, rest] = [[...text].slice(0, at - 1).join(""), [...text].slice(at - 1).join("")];
  const marked = /^([\p{L}\d_.]+|.)/u.exec(rest)?.[0] ?? " ";
  const pointer = html`<code>${before}<mark>${marked}</mark>${rest.slice(marked.length)}</code>`;
  return html`${at ? pointer : nothing}<span class="refusal">${at ? `Character ${at}` : "Score"}: ${cause}. ${hint}</span>`;
}

export function formulas(page: Page): TemplateResult {
  const { heuristics } = page.scenario;
  const add = (): void => {
    isAdding = Boolean(page.act("add_heuristic"));
  };
  const back = ({ id, work }: Kept): TemplateResult =>
    button(`Bring back “${work.heuristics?.[0]?.name}”`, () => page.act({ restore: id }));
  const meaning = ([term, meaning]: string[]): TemplateResult => html`<dt>${term}</dt><dd>${meaning}</dd>`;
  return html`<p class="hint">Each stage runs on the host with the least score. Can you beat greedy?</p>
    ${heuristics.map((heuristic) => html`<watari-formula .page=${page} .heuristic=${heuristic}></watari-formula>`)}
    <div class="row">${button(heuristics.length > 0 ? "Add another" : "Start from greedy", add)}
      ${keptWork(page, "heuristic").map(back)}</div>
    ${
      heuristics.length > 0
        ? html`<dl class="meanings">${choices().terms.map(meaning)}</dl>
      <p class="hint">Join them with + − * /, min(a, b) and max(a, b). A comparison such as left > 2 is 1 or 0.</p>`
        : nothing
    }`;
}
