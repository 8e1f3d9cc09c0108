// <watari-forker>: drop a message, stop a site or add an operation, at the moment shown.

import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Fork, ScriptStep, Trace } from "../../generated/types.ts";
import type { Page } from "../../page.ts";
import { button, type Choice, menu } from "../../parts/controls.ts";
import { define, Part } from "../../parts/part.ts";
import { addFork, messageFacts } from "./forks.ts";
import { type Cast, fitted, hostChoices, stepDetails, stepFields } from "./step.ts";

class Forker extends Part {
  @property({ attribute: false }) page!: Page;
  @state() private site = "";
  @state() private step: ScriptStep | undefined;

  override render(): unknown {
    const { trace } = this.page.result.report;
    if (!trace) return undefined;
    const moment = Math.floor(messageFacts(this.page).moment);
    const stopped = trace.forks
      .filter((event) => event < moment && trace.events.what[event] === "stopped")
      .map((event) => trace.events.site[event]);
    const running = (site: number | undefined): boolean => !stopped.includes(site);
    return html`
      <p class="quiet">Events up to number ${moment} stay as they are, and the rest is run again.</p>
      ${this.dropper()}${this.stopper(trace, running)}${this.adder(trace, running)}`;
  }

  private fork(change: Omit<Fork, "moment">): void {
    this.dispatchEvent(new Event("watari-fork", { bubbles: true }));
    addFork(this.page, change);
  }

  private dropper(): TemplateResult {
    const { flying, selected } = messageFacts(this.page);
    const [chosen] = flying.find(([number]) => number === selected) ?? flying[0] ?? [];
    const choices = flying.map(([number, text]): Choice => [String(number), text]);
    const select = (number: string): void => this.page.show({ selected: `message:${number}` });
    return html`<div class="row">
      ${menu("Message", chosen ? choices : [["", "none is on its way"]], String(chosen ?? ""), select)}
      ${button("Drop the message", () => this.fork({ drop: chosen ?? null }), !chosen)}
    </div>`;
  }

  private stopper(trace: Trace, running: (site: number) => boolean): TemplateResult {
    const hosts = hostChoices(this.page);
    // No host's id can stand for the centre, so the menu's values are positions.
    const sites = trace.sites
      .filter(running)
      .map((site): Choice => [String(site), hosts[site]?.[1] ?? "the centre"]);
    const [chosen] = sites.find(([site]) => site === this.site) ?? sites[0] ?? [];
    const id = hosts[Number(chosen)]?.[0];
    const choose = (site: string): void => {
      this.site = site;
    };
    return html`<div class="row">
      ${menu("Site", sites, chosen, choose)}
      ${button("Stop the site", () => this.fork(id === undefined ? { stop_centre: true } : { stop: id }), !chosen)}
    </div>`;
  }

  private adder(trace: Trace, running: (site: number | undefined) => boolean): TemplateResult {
    const cast: Cast = {
      processes: trace.processes.filter((_, process) => running(trace.homes[process])),
      ports: trace.ports,
      hosts: hostChoices(this.page),
      ownerOf: (port) => trace.processes[trace.owners[port] ?? -1],
    };
    const step = fitted(this.step ?? { by: "", do: "send" }, cast);
    const set = (changed: ScriptStep): void => {
      this.step = changed;
    };
    const add = (): void => {
      // The step still holds the value from before the refused one.
      const refused = this.querySelector<HTMLElement>("[aria-invalid]");
      refused?.focus();
      if (refused) return;
      this.fork({ add: step });
      this.step = undefined;
    };
    return html`<div class="row" role="group" aria-label="A new operation">
      ${stepFields(step, cast, set)}${stepDetails(step, cast, set)}
      ${button("Add the operation", add, cast.processes.length === 0)}
    </div>`;
  }
}

define("watari-forker", Forker);
