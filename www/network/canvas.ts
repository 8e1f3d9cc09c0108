// <watari-network-canvas>: editing on the drawing.

import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Page } from "../page.ts";
import { segments } from "../parts/controls.ts";
import { define, Part } from "../parts/part.ts";
import "../parts/picture.ts";
import type { Drag, PictureOptions } from "../parts/picture.ts";
import type { Editing } from "./editing.ts";

const TOOLS = { move: "Select and move", link: "Add and link" };
const HINTS = {
  move: "Drag a host. Click a host, or a link's dot, to find its row; Delete removes it.",
  link: "Click an empty place to add a host. Drag between two hosts, or click each, to link them.",
};

const idOf = (key: string | undefined): string | undefined => key?.match(/^host:(.*)$/s)?.[1];

class NetworkCanvas extends Part {
  @property({ attribute: false }) page!: Page;
  @property({ attribute: false }) editing!: Editing;
  @state() private tool: keyof typeof TOOLS = "move";
  /** Where a drag has reached. */
  @state() private reached: [number, number] | undefined;
  /** The host that was clicked as a link's first end. */
  private start: string | undefined;

  override render(): TemplateResult {
    const { page, editing, tool, reached } = this;
    const choose = (choice: typeof tool): void => {
      [this.tool, this.start] = [choice, undefined];
      editing.select("");
    };
    const options: PictureOptions = {
      label: "The network, for editing",
      zoomable: true,
      onPick: (key) => this.picked(key),
      onBlank: (at) => this.pickedBlank(at),
      onDrag: (drag) => this.dragged(drag),
      grips: (key) => idOf(key) !== undefined,
      onKey: (event, key) => this.keyed(event, key),
    };
    return html`${segments("Tool", TOOLS, tool, choose)}
      <watari-picture .style=${"--height: 19"} .figure=${reached ? ["map", tool, ...reached].join("/") : "map"}
        .options=${options} .handle=${editing.network} .show=${{ selected: editing.selected }}
        .theme=${page.theme} .scale=${page.scale} @pointercancel=${this.dropDrag}></watari-picture>
      <p class="hint">${HINTS[tool]}</p>`;
  }

  private picked(key: string): void {
    const start = this.start === this.editing.selected ? this.start : undefined;
    this.start = undefined;
    if (this.tool === "link" && this.link(start, key)) return;
    this.start = start === key ? undefined : key;
    this.editing.select(this.start ?? "");
  }

  private pickedBlank([x, y]: [number, number]): void {
    this.start = undefined;
    if (this.tool === "link") this.editing.edit({ add_host: [x, y] });
    else this.editing.select("");
  }

  /** Links two spots if they are two hosts. */
  private link(start: string | undefined, end: string | undefined): boolean {
    const [from, to] = [idOf(start), idOf(end)];
    if (from === undefined || to === undefined || from === to) return false;
    return this.editing.edit({ add_link: [from, to, ""] });
  }

  private dragged({ phase, key, over, at }: Drag): boolean {
    if (key === undefined || idOf(key) === undefined) return false;
    if (phase === "start") this.editing.select(key);
    this.reached = phase === "end" ? undefined : at;
    if (phase !== "end") return true;
    if (this.tool === "link") this.link(key, over);
    // With an exponent, no number can be taken for one with a thousands mark.
    else this.editing.edit({ move_host: [key, at[0].toExponential(), at[1].toExponential()] });
    return true;
  }

  private dropDrag(): void {
    this.reached = undefined;
  }

  private keyed(event: KeyboardEvent, focused: string | undefined): boolean {
    const key = this.editing.selected || focused;
    if (!key || !["Delete", "Backspace"].includes(event.key)) return false;
    if (this.editing.edit({ remove: key })) this.editing.select("");
    return true;
  }
}

define("watari-network-canvas", NetworkCanvas);
