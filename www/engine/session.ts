// One view's store at work: it runs what is proposed, and keeps the last result that was good.

import type { Action, ActionOutcome, Diagnostic } from "../generated/types.ts";
import { type Change, isGlance } from "../store/history.ts";
import { briefJson, forEngine, writeAhead } from "../store/json.ts";
import { packedOf, restoreLinks } from "../store/links.ts";
import { type FullScenario, parts, sameRun } from "../store/scenario.ts";
import { accept, latest, propose, refuse, type Store } from "../store/store.ts";
import { errands } from "./pool.ts";
import { diagnose } from "./problem.ts";
import { Result } from "./result.ts";
import { Run } from "./run.ts";
import { STOPPED, WorkerClient } from "./worker-client.ts";

/** Where a change was written, so that it can be corrected there. */
export interface Origin {
  /** The box that it was typed in, and what was typed. */
  typed?: { box: HTMLInputElement; text: string };
  /** The JSON or the link that was opened. */
  source?: string;
}

/** For a box whose changes follow the typing. It shows its own refusals. */
export interface Typing {
  gesture: object;
  refused(diagnostic: Diagnostic): void;
}

export interface Problem extends Origin {
  diagnostic: Diagnostic;
  /** The scenario in hand has no result, and running it again may help. */
  interrupted?: boolean;
}

/** A run gets this long to show something before a newer scenario takes its place. */
const FIRST_LOOK_MS = 120;
/** How long a replaced run may keep the lead worker before that is restarted. */
const STALE_MS = 1500;
/** Refusals come quickly. A change that has run this long is sound but slow, and holds up no other. */
const VERDICT_MS = 3000;

export class Session {
  store: Store = { proposed: [] };
  result: Result | undefined;
  problem: Problem | undefined;
  /** When the reader stopped the run, the result is only what had been reached. */
  stopped = false;
  progress = 0;
  startedAt = performance.now();

  private readonly lead = new WorkerClient();
  private run: Run | undefined;
  /** The scenario that is running, or is `queued` to. */
  private wanted: FullScenario | undefined;
  private showing = true;
  private queued = false;
  private loading: object | undefined;
  private readonly waiters: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly notify: (event: "accepted" | "finished" | "status") => void) {}

  /** The latest scenario, whose verdict may be on the way. */
  get scenario(): FullScenario | undefined {
    return latest(this.store)?.scenario;
  }

  get busy(): boolean {
    return Boolean(this.loading || this.queued || this.run);
  }

  /** Waits until every change so far is accepted or refused, or until its whole result has come. */
  async settled(wholly = false): Promise<void> {
    while (this.busy && (wholly || this.store.proposed.length > 0))
      await new Promise<void>((wake) => this.waiters.push(wake));
  }

  /**
   * Opens a scenario's JSON or a link. If it is refused, all else stays as it was.
   * What the user opens by hand comes `beside` their work; what the page or its address opens replaces it.
   * An example comes with the links to all the `examples`.
   */
  async load(given: string | Promise<string>, beside = false, examples?: string[]): Promise<void> {
    const loading = {};
    let source: string | undefined;
    Object.assign(this, { loading, startedAt: performance.now(), progress: 0 });
    this.notify("status");
    try {
      source = await given;
      const { json, links } = await errands.call("readScenario", source);
      const open = JSON.parse(json) as FullScenario;
      for (const part of parts(open)) restoreLinks(part, links);
      await writeAhead(open);
      if (loading !== this.loading) return;
      this.loading = undefined;
      const action: Action = examples ? { open_example: [open, examples] } : { open };
      this.change(beside && this.scenario ? { action, source } : { open, source });
    } catch (error) {
      if (loading !== this.loading) return;
      this.loading = undefined;
      this.complain(error, { source });
    }
  }

  /** Gives the outcome of the change's action, unless that is refused at once. */
  change(change: Change & Origin): ActionOutcome | undefined {
    let store: Store;
    try {
      store = propose(this.store, change);
    } catch (error) {
      this.complain(error, change);
      return undefined;
    }
    if (!isGlance(change)) this.problem = undefined;
    this.advance(store);
    return latest(store)?.outcome;
  }

  /** A refused value never entered the history, so taking it back is only clearing it. */
  travel(way: "undo" | "redo"): void {
    if (way === "undo" && this.problem?.typed) this.dismiss();
    else this.change({ travel: way });
  }

  /** Runs the scenario in hand again, after a stop or a failure. */
  retry(): void {
    [this.wanted, this.problem] = [undefined, undefined];
    this.advance(this.store);
  }

  complain(error: unknown, { typed, source }: Origin = {}): void {
    if (error !== STOPPED) this.problem = { diagnostic: diagnose(error), typed, source };
    this.notify("status");
  }

  dismiss(): void {
    this.problem = undefined;
    this.notify("status");
  }

  /** What has run for long enough to be stopped was not refused. */
  stop(): void {
    this.halt();
    this.loading = undefined;
    [this.stopped, this.wanted] = [true, this.scenario];
    this.advance({ accepted: latest(this.store), proposed: [] });
  }

  free(): void {
    this.halt();
    this.lead.stop();
    this.result?.handle.free();
    this.result = undefined;
    this.notify("status");
  }

  /** Takes on a new state of the store, and sees that the right scenario is running. */
  private advance(given: Store): void {
    let store = given;
    const next = (): FullScenario | undefined => store.proposed[0]?.history.scenario;
    for (
      let first = next();
      first && store.accepted && sameRun(first, store.accepted.scenario);
      first = next()
    )
      store = accept(store);
    const before = this.store.accepted?.scenario;
    this.store = store;
    const wanted = next() ?? store.accepted?.scenario;
    if (wanted && !(this.wanted && sameRun(wanted, this.wanted))) this.want(wanted);
    clearTimeout(this.patience);
    if (store.proposed.length > 1) {
      const left = this.queued ? VERDICT_MS : VERDICT_MS - (performance.now() - this.startedAt);
      this.patience = setTimeout(() => this.advance(accept(this.store)), left);
    }
    if (store.accepted?.scenario !== before) this.notify("accepted");
    this.notify("status");
    for (const wake of this.waiters.splice(0)) wake();
  }

  private want(scenario: FullScenario): void {
    Object.assign(this, { wanted: scenario, stopped: false, progress: 0 });
    // After a refusal, the result on show is still the right one.
    const { busy, result, store } = this;
    if (!busy && store.proposed.length === 0 && result?.finished && sameRun(scenario, result.scenario))
      return;
    this.queued = true;
    if (this.showing || performance.now() - this.startedAt > FIRST_LOOK_MS) this.start();
  }

  private halt(): void {
    this.endRun();
    this.queued = false;
    clearTimeout(this.patience);
    if (this.lead.busy) this.lead.stop();
  }

  private endRun(): void {
    clearTimeout(this.timer);
    this.run?.cancel();
    this.run = undefined;
    this.showing = true;
  }

  private start(): void {
    const scenario = this.wanted;
    if (!scenario) return;
    if (!this.showing && this.lead.busy) {
      // The lead cannot be interrupted, only replaced. Queueing more behind it would pile up.
      const left = STALE_MS - (performance.now() - this.startedAt);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.start(), Math.min(left, FIRST_LOOK_MS));
      if (left > 0) return;
      this.lead.stop();
    }
    this.endRun();
    Object.assign(this, { queued: false, showing: false, startedAt: performance.now() });
    this.timer = setTimeout(() => this.queued && this.start(), FIRST_LOOK_MS);
    const run: Run = new Run(briefJson(forEngine(scenario)), packedOf(scenario.network)?.bytes, this.lead, {
      report: async (pieces, finished) => {
        const result = new Result(pieces, scenario, finished);
        await result.read(() => this.run === run);
        if (this.run !== run) return result.handle.free();
        this.result?.handle.free();
        this.result = result;
        this.settle(finished, this.judges(scenario) ? accept(this.store) : this.store);
        if (!this.busy) this.notify("finished");
      },
      progress: (progress) => {
        this.progress = progress;
      },
      fail: (error) => this.settle(true, this.queued ? this.store : this.failed(scenario, diagnose(error))),
    });
    this.run = run;
  }

  private judges(ran: FullScenario): boolean {
    const first = this.store.proposed[0];
    return first !== undefined && sameRun(first.history.scenario, ran);
  }

  private failed(ran: FullScenario, diagnostic: Diagnostic): Store {
    if (["engine", "page"].includes(diagnostic.place) || !this.judges(ran)) {
      this.problem = { diagnostic, interrupted: true };
      return this.store;
    }
    const { store, dropped } = refuse(this.store, diagnostic);
    const { typed, source, refused } = (dropped ?? {}) as Origin & Partial<Typing>;
    if (refused) refused(diagnostic);
    else if (dropped) this.problem = { diagnostic, typed, source };
    // What is next needs a verdict of its own, even if it repeats the fault.
    this.wanted = undefined;
    return store;
  }

  private settle(ended: boolean, store: Store): void {
    this.showing = true;
    if (ended) this.run = undefined;
    this.advance(store);
    if (this.queued) this.start();
  }
}
