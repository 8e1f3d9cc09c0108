// Messages: an exchange over RFC 61's protocol, to play, rewind and change.

import { html, nothing, type TemplateResult } from "lit";
import { keptWork, menuWithOwn } from "../aside.ts";
import { choices as allChoices } from "../engine/choices.ts";
import { type Embeddable, Panel } from "../panel.ts";
import { button, menu, segments } from "../parts/controls.ts";
import { isCrowded, picture, table } from "../parts/figures.ts";
import { fold } from "../parts/fold.ts";
import { grouped } from "../parts/grouped.ts";
import { define } from "../parts/part.ts";
import { type Scrubber, scrubber, wholeStep } from "../parts/scrubber.ts";
import { atStart } from "../parts/start.ts";
import "./messages/editor.ts";
import { forkList, messageFacts, switchMode } from "./messages/forks.ts";
import "./messages/forker.ts";

/** At normal speed a run plays this many events a second, or more if it would outlast `LONGEST_PLAY` seconds. */
const EVENTS_A_SECOND = 0.9;
const LONGEST_PLAY = 150;

class MessagesPanel extends Panel {
  constructor() {
    super();
    this.addEventListener("watari-fork", () => this.pause());
  }

  figures(): Record<string, Embeddable> {
    const onPick = (key: string): void => this.pick(key);
    const figure = (name: string, title: string, label: string, zoomable = false): Embeddable => ({
      title,
      render: () => picture(atStart(this.page), name, title, { label, height: 27, zoomable, onPick }),
    });
    return {
      sequence: figure("sequence", "Sequence diagram", "The events in order, with an arrow for each message"),
      sites: figure(
        "sites",
        "Sites and their tables",
        "The network, its messages and each site's table",
        isCrowded(this.page),
      ),
    };
  }

  controls(): Record<string, Embeddable> {
    const { page } = this;
    const modes = { distributed: "Distributed", star: "Central controller" };
    const forker = () => html`<watari-forker .page=${page}></watari-forker>`;
    const editor = () => html`<watari-script .page=${page}></watari-script>`;
    return {
      preset: { title: "Choice of exchange", render: () => this.chooser() },
      mode: {
        title: "Choice of mode",
        render: () => segments("Mode", modes, page.scenario.mode, (mode) => switchMode(page, mode)),
      },
      scrubber: { title: "Play and scrub", render: () => this.scrubber() },
      narration: { title: "Narration", render: () => this.narration() },
      fields: { title: "The selected message", render: () => this.fields() },
      table: { title: "The two modes compared", render: () => table(page, "modes") },
      fork: {
        title: "Changes from a moment",
        render: () => html`${forkList(page)}${fold("Change what happens from this moment", forker)}`,
      },
      script: { title: "Script form", render: () => fold("Write your own exchange", editor) },
    };
  }

  protected layout(): TemplateResult {
    const onPick = (key: string): void => this.pick(key);
    const tables = () =>
      ["waiting", "events", "messages"].map((name) => table(atStart(this.page), name, { onPick }));
    // A job is run for its cost, so that comes first; an exchange is run for its story.
    const story = html`<p class="quiet">${this.story()}</p>`;
    const [lead, verdict] = this.source === "job" ? [this.answer(), story] : [story, this.answer()];
    return html`
      <div class="row">${this.control("preset")}${this.control("mode")}</div>
      ${lead}
      ${this.control("scrubber")}${this.control("narration")}
      <div class="columns">${this.figure("sites")}${this.figure("sequence")}</div>
      ${this.control("fields")}${this.control("fork")}
      <div class="columns verdict">${verdict}${this.control("table")}</div>
      ${this.control("script")}${fold("Every event and message", tables)}`;
  }

  /** A preset's name, `script` or `job`, as the engine decides between them. */
  private get source(): string {
    const { script, preset, pipeline, strategy } = this.page.scenario;
    return script?.steps ? "script" : (preset ?? (pipeline || strategy ? "job" : "walden"));
  }

  private story(): string {
    if (this.source === "job")
      return "Every request, program, data item and result is one SEND and one RECEIVE. A stage runs when all its inputs have come.";
    const story =
      allChoices().exchanges.find(({ name }) => name === this.source)?.story ??
      "Your own processes and steps.";
    return this.page.scenario.mode === "star"
      ? `${story} With a controller, all of this meets at the centre instead.`
      : story;
  }

  private chooser(): TemplateResult {
    const { page, source } = this;
    const choices = [
      ...allChoices().exchanges.map(({ name, title }) => [name, title] as const),
      ["job", "A whole job"] as const,
    ];
    const kept = keptWork(page, "exchange").filter(({ work }) => work.script?.steps);
    const own = { value: "script", name: () => "Your own exchange", kept };
    const choose = (name: string): void =>
      void page.act(name === "job" ? { run_job: "optimal" } : { run_preset: name });
    const { planners } = messageFacts(page);
    const names = planners.map((name) => [name, name] as const);
    const planner = menu("Planned by", names, page.scenario.strategy ?? "optimal", (run_job) =>
      page.act({ run_job }),
    );
    return html`<span class="row" @change=${this.pause}>${menuWithOwn(page, "Exchange", choices, own, source, choose)}
      ${source === "job" ? planner : nothing}</span>`;
  }

  private scrubber(): TemplateResult {
    const { events: end, latest } = messageFacts(this.page);
    const [event = "0", tick = "0"] = latest;
    return scrubber({
      moment: messageFacts(this.page).moment,
      end,
      rate: Math.max(EVENTS_A_SECOND, end / LONGEST_PLAY),
      step: wholeStep,
      reading: `event ${event} of ${grouped(end)}, tick ${tick}`,
      seek: (moment) => this.page.show({ moment: Math.round(moment * 1000) / 1000 }),
    });
  }

  private narration(): TemplateResult {
    return html`<p class="narration" aria-live="polite">${messageFacts(this.page).latest[2] ?? "Nothing has happened yet."}</p>`;
  }

  private fields(): unknown {
    if (messageFacts(this.page).selected == null) return nothing;
    const close = button("Close", () => this.page.show({ selected: null }));
    return html`<div class="fields">${table(this.page, "fields")}${close}</div>`;
  }

  private pick(key: string): void {
    const [kind, number] = key.split(":");
    if (kind === "message")
      this.page.show({ selected: key === this.page.scenario.show.selected ? null : key });
    if (kind !== "event") return;
    this.pause();
    this.page.show({ moment: Number(number) });
  }

  private pause(): void {
    this.querySelector<Scrubber>("watari-scrubber")?.pause();
  }
}

define("watari-messages", MessagesPanel);
