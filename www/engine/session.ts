// One view's state: the scenario being asked for, and the last result that was good.

import { readText } from "../files.ts";
import type { Diagnostic, Job, Report, Scenario, Show } from "../generated/types.ts";
import type { ReportHandle } from "../generated/watari.js";
import * as wasm from "../generated/watari.js";
import { errands } from "./pool.ts";
import { diagnose } from "./problem.ts";
import { Run } from "./run.ts";
import { type Call, STOPPED, WorkerClient } from "./worker-client.ts";

/** A scenario with its defaults filled in. */
export type FullScenario = Required<Omit<Scenario, "$schema" | "job">> & { job: Required<Job> };

export class Result {
  readonly handle: ReportHandle;
  private parsed: Report | undefined;

  constructor(
    readonly json: string,
    readonly scenario: FullScenario,
  ) {
    this.handle = new wasm.ReportHandle(json);
  }

  /** Parsed when first asked for, since it can be large. */
  get report(): Report {
    this.parsed ??= JSON.parse(this.json) as Report;
    return this.parsed;
  }

  /** Gives each step between a large Report's arrival and its painting a task of its own. */
  async digest(): Promise<void> {
    const pause = (): Promise<void> => new Promise((done) => setTimeout(done));
    await pause();
    // These two panels draw without the parsed Report.
    if (!["memory", "rendezvous"].includes(this.scenario.view)) void this.report;
    await pause();
  }
}

/** In characters of JSON. */
const HEAVY_REPORT = 100_000;

/** A run gets this long to show something before a newer scenario takes its place. */
const FIRST_LOOK_MS = 120;
/** How long a replaced run may keep the lead worker before that is restarted. */
const STALE_MS = 1500;

export class Session {
  scenario: FullScenario | undefined;
  result: Result | undefined;
  problem: Diagnostic | undefined;
  /** Whether the problem is with the scenario in hand, rather than with something it never became. */
  refused = false;
  busy = true;
  /** When the reader stopped the run, the result is only what had been reached. */
  stopped = false;
  progress = 0;
  startedAt = performance.now();

  private readonly lead = new WorkerClient();
  private run: Run | undefined;
  private showing = true;
  private queued = false;
  private loads = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly call: Call = errands.call;

  constructor(private readonly notify: (event: "scenario" | "result" | "finished" | "status") => void) {}

  /** Opens a scenario's JSON or a link. If it cannot be read, all else stays as it was. */
  async load(source: string | Promise<string>): Promise<void> {
    const load = ++this.loads;
    this.update({ busy: true, startedAt: performance.now(), progress: 0 });
    try {
      const scenario = JSON.parse(await this.call("complete", await source)) as FullScenario;
      if (load === this.loads) this.replace(scenario);
    } catch (error) {
      if (load !== this.loads) return;
      this.busy = this.run !== undefined;
      this.complain(error);
    }
  }

  replace(scenario: FullScenario): void {
    this.scenario = scenario;
    this.queued = true;
    this.update({ busy: true, stopped: false, problem: undefined, refused: false, progress: 0 });
    this.notify("scenario");
    if (this.showing || performance.now() - this.startedAt > FIRST_LOOK_MS) this.start();
  }

  /** Changes only how the result is shown, which needs no new run. */
  show(patch: Show): void {
    if (!this.scenario) return;
    this.scenario = { ...this.scenario, show: { ...this.scenario.show, ...patch } };
    this.notify("scenario");
  }

  async read(file: File): Promise<string> {
    await this.call("check_file_size", file.name, file.size);
    return readText(file);
  }

  complain(error: unknown): void {
    if (error !== STOPPED) this.update({ problem: diagnose(error) });
  }

  dismiss(): void {
    this.update({ problem: undefined });
  }

  stop(): void {
    this.endRun();
    this.queued = false;
    if (this.lead.busy) this.lead.stop();
    this.update({ busy: false, stopped: true });
  }

  free(): void {
    this.stop();
    this.lead.stop();
    this.result?.handle.free();
    this.result = undefined;
  }

  private update(state: Partial<Session>): void {
    Object.assign(this, state);
    this.notify("status");
  }

  private endRun(): void {
    clearTimeout(this.timer);
    this.run?.cancel();
    this.run = undefined;
    this.showing = true;
  }

  private start(): void {
    const scenario = this.scenario;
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
    const run: Run = new Run(JSON.stringify({ ...scenario, show: {} }), this.lead, {
      report: async (json, finished) => {
        const result = new Result(json, scenario);
        if (json.length > HEAVY_REPORT) await result.digest();
        if (this.run !== run) return result.handle.free();
        const old = this.result;
        this.result = result;
        old?.handle.free();
        this.settle(finished, "result");
        if (!this.busy) this.notify("finished");
      },
      progress: (progress) => {
        this.progress = progress;
      },
      fail: (error) => {
        if (!this.queued) Object.assign(this, { problem: diagnose(error), refused: true });
        this.settle(true, "status");
      },
    });
    this.run = run;
  }

  private settle(ended: boolean, event: "result" | "status"): void {
    this.showing = true;
    this.busy = this.queued || !ended;
    if (ended) this.run = undefined;
    this.notify(event);
    if (this.queued) this.start();
  }
}
