// What the whole job has: a title, units and a terminal.

import { html, type TemplateResult } from "lit";
import { textField } from "../parts/controls.ts";
import type { Editing } from "./editing.ts";
import { type Hosts, hostsBox, picker } from "./hosts.ts";

export function labels(editing: Editing): TemplateResult {
  const { page, job, edit } = editing;
  const { title, units } = page.scenario.draft ?? page.scenario;
  const { network, terminals, units: given } = page.result.report;
  const { terminals: asked } = page.scenario;
  const id = (Array.isArray(asked) ? asked[0] : undefined) ?? network.hosts[terminals[0] ?? 0]?.id ?? "";
  const terminal: Hosts = {
    label: "Terminal",
    names: job.toggled([], id),
    blank: "the first host",
    single: true,
    set: (names) => {
      const ids = job.ids(names);
      page.change({ terminals: ids.length > 0 ? ids : null });
      return true;
    },
  };
  return html`<div class="row labels">
      ${textField("Title", title ?? "", (text) => edit({ title: text }))}
      ${textField("Sizes in", units?.size ?? "", (text) => edit({ size_unit: text }), given?.size ?? "e.g. GB")}
      ${textField("Costs in", units?.cost ?? "", (text) => edit({ cost_unit: text }), given?.cost ?? "e.g. $")}
      <span class="field"><span>Terminal</span>${hostsBox(editing, terminal)}</span>
    </div>${picker(editing, terminal)}`;
}
