// One job: every strategy races on it, and a student may try to beat them.

import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keptWork } from "../aside.ts";
import type { PlanFacts, Strategy } from "../generated/types.ts";
import { randomSeed } from "../generated/watari.js";
import "../job/editor.ts";
import type { Page } from "../page.ts";
import { type Embeddable, Panel } from "../panel.ts";
import { button, menu } from "../parts/controls.ts";
import { isCrowded, picture, table } from "../parts/figures.ts";
import { fold } from "../parts/fold.ts";
import { define } from "../parts/part.ts";
import { type Scrubber, scrubber, wholeStep } from "../parts/scrubber.ts";
import { atStart } from "../parts/start.ts";
import { forEngine, jsonOf } from "../store/json.ts";
import { same } from "../store/same.ts";
import { sameRun } from "../store/scenario.ts";
import { attemptControls, challenge, instructions, place } from "./plan/attempt.ts";
import { JobGraph } from "./plan/graph.ts";
import { allSettings } from "./settings.ts";

class PlanPanel extends Panel {
  @state() private hunting = false;
  @state() private challenging = false;
  private facts!: PlanFacts;
  /** What the race shows. It waits at its start while the other figures show the finished plan. */
  private racing!: { page: Page; facts: PlanFacts };
  /** The page with its moment in whole stages, so that what shows only stages is not redrawn each frame. */
  private stepped!: Page;
  private hadFocus = false;
  private readonly jobGraph = new JobGraph(this);

  figures(): Record<string, Embeddable> {
    return {
      race: { title: "The race", render: () => this.race() },
      standings: { title: "Cost so far", render: () => this.standings() },
      chain: { title: "The job, stage by stage", render: () => this.chain() },
      choice: { title: "One stage's candidates", render: () => this.choice() },
      table: { title: "The optimum's table", render: () => this.programme() },
      graph: { title: "The job as a graph, with its hosts", render: () => this.graph() },
    };
  }

  controls(): Record<string, Embeddable> {
    return {
      scrubber: { title: "Play and step", render: () => this.scrubber() },
      follow: { title: "Choice of strategy", render: () => this.followMenu() },
      job: { title: "New job buttons", render: () => this.jobButtons() },
      candidates: { title: "Table of candidates", render: () => this.table("candidates", 8) },
      attempt: { title: "Beat the optimum", render: () => this.attempt() },
    };
  }

  protected override willUpdate(): void {
    const { page } = this;
    this.facts = page.result.facts(page.scenario.show).plan as PlanFacts;
    const race = page.result.scenario.attempt ? page : atStart(page);
    this.racing = { page: race, facts: page.result.facts(race.scenario.show).plan as PlanFacts };
    this.challenging &&= !page.result.scenario.attempt;
    this.hadFocus = this.matches(":focus-within");
    const { moment, stages } = this.facts;
    const show = {
      ...page.scenario.show,
      moment: moment <= stages || moment === stages + 1 ? Math.ceil(moment) : stages + 0.5,
    };
    const old = this.stepped?.scenario.show;
    const kept = old && same(old, show) ? old : show;
    this.stepped = { ...page, scenario: { ...page.scenario, show: kept } };
  }

  /** Starting or ending an attempt takes away the button that was pressed. */
  protected override updated(): void {
    if (this.hadFocus && !this.matches(":focus-within")) this.querySelector("canvas")?.focus();
  }

  /** A chain and a graph share one template, so that a form stays open when an edit turns one into the other. */
  protected layout(): TemplateResult {
    const { picking, answered, graph } = this.facts;
    const attempting = Boolean(this.page.result.scenario.attempt);
    const tables =
      (...names: string[]) =>
      (): unknown =>
        names.map((name) => this.table(name));
    const numbers = graph
      ? tables("standings", "hosts", "job")
      : tables("standings", "hosts", "transfers", "job");
    const isPlaced = graph && !picking;
    return html`
      ${instructions(this.page)}
      <div class="row lead">${this.answer()}${attempting ? nothing : this.jobButtons()}</div>
      ${attempting || this.challenging ? this.attempt() : nothing}
      ${isPlaced ? nothing : this.arena()}
      ${picking && !graph ? fold("The job’s stages, as a table", tables("job")) : nothing}
      ${this.chain()}
      ${!answered ? nothing : graph ? this.whyForced() : fold("Why this host?", () => this.why())}
      ${isPlaced ? fold("The bill", tables("bill", "transfers")) : nothing}
      ${isPlaced ? fold("Race the strategies", () => this.arena()) : nothing}
      ${attempting ? nothing : fold("Write your own job", () => html`<watari-job .page=${this.page}></watari-job>`)}
      ${attempting ? nothing : fold("Job, hosts and precision", () => this.settings())}
      ${fold("The numbers behind the figures", numbers)}`;
  }

  private arena(): TemplateResult {
    const { picking, tiled, narration } = this.racing.facts;
    return html`
      <div class="arena ${tiled ? "tiled" : ""} ${picking ? "picking" : ""}">
        ${this.race()}${picking ? this.table("candidates", 8) : html`${this.scrubber()}${this.standings()}`}
      </div>
      <p class="commentary">${narration}</p>`;
  }

  /** Acts on a spot's or a cell's key. An id may hold any character, so it always comes last. */
  private readonly pick = (key: string): void => {
    const { page } = this;
    const [kind, first = "", ...rest] = key.split(":");
    const id = [first, ...rest].join(":");
    if (kind === "follow") page.show({ strategy: id || null });
    else if (kind === "stage") this.stopAt(Number(first));
    else if (kind === "cell") this.stopAt(Number(first), rest.join(":"));
    else if (kind === "why") this.ask(id);
    else if (kind === "host" && this.facts.picking) place(page, id);
    else if (kind === "host" || kind === "listed") this.select(id);
  };

  private select(id: string): void {
    this.page.show({ selected: this.page.scenario.show.selected === id ? null : id });
  }

  private stopAt(moment: number, selected: string | null = null): void {
    const { page } = this;
    this.querySelector<Scrubber>("watari-scrubber")?.pause();
    if (page.scenario.why) page.change({ why: null, show: { ...page.scenario.show, moment, selected } });
    else page.show({ moment, selected });
  }

  /** Has the stage of this name forced onto each host, and puts the race back to rest. */
  private ask(why: string | null): void {
    this.querySelector<Scrubber>("watari-scrubber")?.pause();
    this.page.change({ why, show: { ...this.page.scenario.show, moment: null } });
  }

  /** On the job's graph a host is only selected, even while an attempt picks hosts. */
  private readonly pickOnGraph = (key: string): void => {
    this.pick(key.replace(/^host:/, "listed:"));
    if (key.startsWith("why:")) this.querySelector(".why > summary")?.scrollIntoView({ block: "nearest" });
  };

  private table(name: string, rows = 12): TemplateResult {
    return table(name === "standings" ? this.page : this.stepped, name, { rows, onPick: this.pick });
  }

  private get hasOwnPlan(): boolean {
    const { attempt } = this.page.result.scenario;
    return Boolean(attempt && !attempt.gave_up);
  }

  private race(): TemplateResult {
    const { picking, answered, tiled } = this.facts;
    const options = {
      label: picking ? "The network, on which to pick a host" : "The job travelling over the network",
      height: this.page.result.facts(this.page.scenario.show).hosts > 60 ? 27 : 21,
      zoomable: isCrowded(this.page) && !tiled,
      onPick: this.pick,
    };
    const title = picking ? "Click a host to run the next stage there" : answered ? "The race" : "Your plan";
    return picture(this.racing.page, "race", title, options, answered ? this.followMenu() : nothing);
  }

  private standings(): TemplateResult {
    const options = { label: "Each plan's cost so far", height: 21, onPick: this.pick };
    return picture(
      this.racing.page,
      "standings",
      `Cost so far${this.facts.answered ? ", and the gap" : ""}`,
      options,
    );
  }

  private graph(): TemplateResult {
    const { picking, answered, whose } = this.facts;
    const title = picking ? "The job, as you have placed it so far" : `The job, as ${whose} runs it`;
    const own = this.hasOwnPlan ? [["", "your plan"] as const] : [];
    const choices = [...own, ...this.facts.strategies.map((name) => [name, name] as const)];
    const plans = menu<string>("Plan", choices, this.facts.focus ?? "", this.follow);
    return this.jobGraph.render(this.stepped, title, this.pickOnGraph, answered ? plans : nothing);
  }

  private chain(): TemplateResult {
    if (this.facts.graph) return this.graph();
    const options = { label: "The job as a chain of stages", height: 9.5, onPick: this.pick };
    return picture(this.stepped, "chain", `The job, as ${this.facts.whose} runs it`, options);
  }

  private choice(): TemplateResult {
    const options = {
      label: "The network, with each candidate's total",
      height: this.facts.graph ? 21 : 17,
      zoomable: isCrowded(this.page),
    };
    const title = `The candidates for ${this.facts.stage_name}`;
    return picture(this.stepped, "choice", title, { ...options, onPick: this.pick });
  }

  private programme(): TemplateResult {
    return picture(
      this.stepped,
      "table",
      "The optimum's table: the least cost to finish, from each stage on each host",
      {
        label: "The dynamic programme's table, with the best route traced",
        height: 3.4 + 1.55 * this.facts.table_rows,
        onPick: this.pick,
      },
    );
  }

  private scrubber(): TemplateResult {
    return scrubber({
      moment: this.racing.facts.moment,
      end: this.facts.stages + 1,
      rate: 0.6 * this.facts.stride,
      step: wholeStep,
      reading: this.racing.facts.reading,
      seek: (moment) => this.page.show({ moment }),
    });
  }

  private followMenu(): TemplateResult {
    const rest = this.hasOwnPlan ? "your plan" : "all strategies";
    const choices = [["", rest] as const, ...this.facts.strategies.map((name) => [name, name] as const)];
    return menu<string>("Follow", choices, this.page.scenario.show.strategy ?? "", this.follow);
  }

  private readonly follow = (name: string): void => this.pick(`follow:${name}`);

  private why(): TemplateResult {
    const { neighbours, reason } = this.facts;
    const turn = (label: string, key?: string | null): unknown =>
      button(label, () => this.pick(key ?? ""), !key);
    const programme = (): unknown =>
      html`${this.programme()}${fold("That stage of the table, as text", () => this.table("table", 16))}`;
    return html`
      <div class="row">${turn("Stage before", neighbours[0])}${turn("Stage after", neighbours[1])}</div>
      <p class="prose reason">${reason}</p>
      <div class="columns">${this.choice()}${this.table("candidates", 8)}</div>
      ${this.facts.graph ? nothing : programme()}`;
  }

  /** It takes a search for each host, so it is open exactly while the scenario asks for those. */
  private whyForced(): TemplateResult {
    const { why } = this.page.scenario;
    const toggle = (event: Event): void => {
      event.preventDefault();
      if (why) this.ask(null);
      else this.pick(this.facts.stage_key);
    };
    const waiting = html`<p class="hint">The job is not yet placed afresh for each host.</p>`;
    return html`<details class="why" .open=${Boolean(why)}>
      <summary @click=${toggle}>Why this host?</summary>
      ${why ? html`<div class="folded">${this.page.result.scenario.why ? this.why() : waiting}</div>` : nothing}
    </details>`;
  }

  private attempt(): TemplateResult {
    const { page } = this;
    if (!page.result.scenario.attempt) return challenge(page);
    return attemptControls(page, this.facts.picking, () => page.act({ draw_job: randomSeed() }));
  }

  private jobButtons(): TemplateResult {
    const { page } = this;
    if (page.scenario.attempt?.homework) return html``;
    const { focus, picking, graph } = this.facts;
    const strategy = focus ?? "greedy";
    const back = (kind: "job" | "attempt", label: string): unknown => {
      const [kept] = keptWork(page, kind);
      return kept ? button(label, () => page.act({ restore: kept.id })) : nothing;
    };
    const hunt = html`<button type="button" aria-disabled=${this.hunting} @click=${() => this.hunt(strategy)}>Find a bad job for ${strategy}</button>`;
    const toggle = (): void => {
      this.challenging = !this.challenging;
    };
    const beat = html`<button type="button" class="primary" aria-expanded=${this.challenging} @click=${toggle}>Beat the optimum</button>`;
    return html`<div class="row job-buttons">
      ${page.scenario.show.figure ? nothing : beat}
      ${button("New random job", () => page.act({ draw_job: randomSeed() }))}
      ${strategy === "optimal" || graph ? nothing : hunt}
      ${picking ? nothing : button("Show the messages", () => page.act({ run_job: strategy }))}
      ${page.scenario.pipeline ? nothing : back("job", "Back to the written job")}
      ${back("attempt", "Back to your attempt")}
    </div>`;
  }

  private async hunt(strategy: Strategy): Promise<void> {
    if (this.hunting) return;
    const { page } = this;
    this.hunting = true;
    try {
      const job = await page.call("hardJob", jsonOf(forEngine(page.scenario)), strategy);
      // The reader may have moved on to another job or view meanwhile.
      if (this.isConnected && sameRun(this.page.scenario, page.scenario)) page.act({ draw_hard_job: job });
    } catch (error) {
      page.complain(error);
    } finally {
      this.hunting = false;
    }
  }

  private settings(): TemplateResult {
    const note = html`<p class="hint">The written job has its own stages and sizes; those here are for random jobs.</p>`;
    return html`${this.page.scenario.pipeline ? note : nothing}${allSettings(this.page)}`;
  }
}

define("watari-plan", PlanPanel);
