// The base of every view's panel.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Page } from "./page.ts";
import { Part } from "./parts/part.ts";

/** A figure or a control that can be embedded by itself. */
export interface Embeddable {
  /** Its name in the Share dialog. */
  title: string;
  render(): unknown;
}

export abstract class Panel extends Part {
  @property({ attribute: false }) page!: Page;

  /** By the name that `show.figure` and `watari plot --figure` take. Links depend on these names. */
  abstract figures(): Record<string, Embeddable>;

  /** By the name that `show.controls` takes. Links depend on these names. */
  abstract controls(): Record<string, Embeddable>;

  /** The whole view. */
  protected abstract layout(): unknown;

  /** Takes a dropped or pasted file that is no scenario. Return false to have it read as a network. */
  receive(_text: string, _name: string): boolean {
    return false;
  }

  protected figure(name: string): unknown {
    return this.figures()[name]?.render() ?? nothing;
  }

  protected control(name: string): unknown {
    return name === "answer" ? this.answer() : (this.controls()[name]?.render() ?? nothing);
  }

  /** The answer in words. Every view offers it as the control "answer". */
  protected answer(): TemplateResult {
    const { result, scenario } = this.page;
    return html`<p class="answer" aria-live="polite">${result.facts(scenario.show).headline}</p>`;
  }

  /** Once its tab is left, its Report is freed, though a search or a resize may still ask for an update. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** The stylesheets give a large network more of the page. */
  protected override update(changed: PropertyValues): void {
    const { result, scenario } = this.page;
    this.dataset.room = result.facts(scenario.show).room ?? "usual";
    super.update(changed);
  }

  override render(): unknown {
    const { figure, controls } = this.page.scenario.show;
    const { title } = this.page.result.scenario;
    if (!figure) return html`${title ? html`<h2 class="title">${title}</h2>` : nothing}${this.layout()}`;
    const fault =
      unknownName("figure", [figure], Object.keys(this.figures())) ??
      unknownName("controls", controls ?? [], [...Object.keys(this.controls()), "answer"]);
    if (fault) return fault;
    return html`<div class="solo">${this.figure(figure)}${controls?.map((name) => html`<div>${this.control(name)}</div>`)}</div>`;
  }
}

function unknownName(field: string, names: string[], known: string[]): TemplateResult | undefined {
  const name = names.find((name) => !known.includes(name));
  if (name === undefined) return undefined;
  return html`<p class="problem" role="alert">show.${field}: this view has no "${name}". Choose from ${known.join(", ")}.</p>`;
}
