import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define, Part } from "./part.ts";

class Fold extends Part {
  @property() label = "";
  @property({ attribute: false }) content: () => unknown = () => nothing;
  @property({ attribute: false }) startsOpen = false;
  @state() private open = false;

  protected override firstUpdated(): void {
    if (this.startsOpen) this.querySelector("details")?.toggleAttribute("open", true);
  }

  override render(): TemplateResult {
    const toggled = (event: Event): void => {
      this.open = (event.target as HTMLDetailsElement).open;
    };
    return html`<details @toggle=${toggled}>
      <summary>${this.label}</summary>
      ${this.open ? html`<div class="folded">${this.content()}</div>` : nothing}
    </details>`;
  }
}

define("watari-fold", Fold);

/** Opens the fold with this label, and brings it and the focus into view. */
export function reveal(root: ParentNode, label: string): void {
  const found = [...root.querySelectorAll<Fold>("watari-fold")].find((fold) => fold.label === label);
  const details = found?.querySelector("details");
  if (!details) return;
  details.open = true;
  details.querySelector("summary")?.focus({ preventScroll: true });
  // The page is long enough to scroll there only once the content is drawn.
  requestAnimationFrame(() => requestAnimationFrame(() => details.scrollIntoView({ block: "start" })));
}

/** Something folded away. Its content costs nothing until it is opened. */
export function fold(label: string, content: () => unknown, startsOpen = false): TemplateResult {
  return html`<watari-fold .label=${label} .content=${content} .startsOpen=${startsOpen}></watari-fold>`;
}
