// A list of hosts, typed in a box or picked on the network.

import { html, nothing, type TemplateResult } from "lit";
import type { Frame } from "../generated/types.ts";
import { isCrowded } from "../parts/figures.ts";
import { splitNames } from "../parts/names.ts";
import "../parts/picture.ts";
import type { PictureOptions } from "../parts/picture.ts";
import { textBox } from "./boxes.ts";
import type { Editing } from "./editing.ts";

export interface Hosts {
  label: string;
  /** Of hosts and zones. Missing if they vary. */
  names: string[] | null | undefined;
  /** What an empty box means. */
  blank: string;
  /** Whether a click picks a host in place of the others. */
  single?: boolean;
  /** Says whether they were accepted. */
  set(names: string[], how: "typed" | "picked"): boolean;
}

/** The box, and the button that shows its `picker`. */
export function hostsBox(editing: Editing, { label, names, blank, set }: Hosts): TemplateResult {
  const { page, form } = editing;
  const take = (text: string): boolean => {
    const known = [
      ...form.zones,
      ...page.result.report.network.hosts.flatMap(({ id, label }) => [id, label, `host ${id}`]),
    ];
    const isBlank = text.trim().toLowerCase() === blank && !known.includes(text.trim());
    return set(isBlank ? [] : splitNames(text, known), "typed");
  };
  const isOpen = editing.picking === label;
  return html`<span class="hosts">
    ${textBox(label, names?.join(", ") ?? "", take, { blank: names ? blank : "varies", list: "job-places" })}
    <button type="button" aria-label="Pick on the network: ${label}" aria-expanded=${isOpen}
      @click=${() => editing.pick(isOpen ? "" : label)}>Pick</button></span>`;
}

export function picker(editing: Editing, hosts: Hosts): unknown {
  if (editing.picking !== hosts.label) return nothing;
  const { job, page } = editing;
  const names = hosts.names ?? [];
  const toggle = (key: string): void => {
    hosts.set(job.toggled(hosts.single ? [] : names, key.slice("host:".length)), "picked");
  };
  const options: PictureOptions = {
    label: `The network, for picking: ${hosts.label}`,
    zoomable: isCrowded(page),
    onPick: toggle,
  };
  const handle = { picture: (frame: Frame) => job.picture(frame, names) };
  return html`<div class="picker">
    <watari-picture .style=${"--height: 19"} .figure=${"picker"} .options=${options} .handle=${handle}
      .theme=${page.theme} .scale=${page.scale}></watari-picture>
    <p class="hint">${hosts.single ? "Click a host." : "Click a host to add it, and again to take it out."}</p></div>`;
}

export function hostsField(editing: Editing, hosts: Hosts, more: unknown = nothing): TemplateResult {
  return html`<div class="item">${hostsBox(editing, hosts)}${more}</div>${picker(editing, hosts)}`;
}
