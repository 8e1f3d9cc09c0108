import { LitElement } from "lit";

/** An element inside `<watari-view>`. It has no shadow root of its own, so one stylesheet serves all. */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** Defines an element, unless another copy of the script on the page already has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** For a key that we acted on: the page around us, such as a slide show, must not act on it too. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
