// The job's graph, whose height depends on the job and on the width that it gets.

import type { ReactiveController, ReactiveElement, TemplateResult } from "lit";
import type { Page } from "../../page.ts";
import { PIXELS_PER_REM, picture } from "../../parts/figures.ts";

export class JobGraph implements ReactiveController {
  private measured: { for: unknown[]; height: number } | undefined;
  private width = 0;
  private readonly host: ReactiveElement;
  private readonly sizes = new ResizeObserver(() => {
    if (this.measured && this.host.clientWidth !== this.width)
      requestAnimationFrame(() => this.host.requestUpdate());
  });

  /** The figure is as wide as `host`. */
  constructor(host: ReactiveElement) {
    this.host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.sizes.observe(this.host);
  }

  hostDisconnected(): void {
    this.sizes.disconnect();
  }

  render(page: Page, title: string, onPick: (key: string) => void, tools: unknown): TemplateResult {
    // Only a single figure can be given less room than it asks for.
    const zoomable = Boolean(page.scenario.show.figure);
    const label = "The job as a graph of stages, with their hosts on the network";
    return picture(page, "graph", title, { label, height: this.height(page), zoomable, onPick }, tools);
  }

  private height({ result: { handle }, scenario: { show }, scale }: Page): number {
    this.width = this.host.clientWidth;
    const inputs = [handle, show.strategy, this.width / scale];
    if (this.measured?.for.every((input, at) => input === inputs[at])) return this.measured.height;
    const blank = handle.picture({ figure: "graph/blank", width: this.width / scale, show });
    this.measured = { for: inputs, height: blank.height / PIXELS_PER_REM };
    blank.free();
    return this.measured.height;
  }
}
