// One scenario's way from text to Report: early Reports as answers come in, then the whole one.

import { type Order, type Pool, type Question, sharedPool } from "./pool.ts";
import { STOPPED, type WorkerClient } from "./worker-client.ts";

export interface Listener {
  report(pieces: Uint8Array, finished: boolean): Promise<void>;
  progress(share: number): void;
  fail(error: unknown): void;
}

export class Run implements Order {
  hosts = 0;
  bytes = 0;
  readonly wanted = new Map<string, Question>();
  /** The questions that each key answers. */
  private readonly indices = new Map<string, number[]>();
  /** The questions that the first Report waits for. */
  private readonly awaited = new Set<number>();
  private fresh: [number, Uint8Array][] = [];
  /** Whether there is one question, whose answer is the Report. */
  private undivided = false;
  private total = 0;
  private finished = 0;
  private reporting = false;
  private nextReport = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private over = false;

  /** `lead` checks the scenario and puts Reports together; the pool does the sums. */
  constructor(
    readonly scenario: string,
    readonly links: Uint8Array | undefined,
    private readonly lead: Pick<WorkerClient, "call" | "hold">,
    private readonly listener: Listener,
    private readonly pool: Pool = sharedPool,
  ) {
    this.start().catch((error: unknown) => this.fail(error));
  }

  cancel(): void {
    this.over = true;
    clearTimeout(this.timer);
    this.pool.withdraw(this);
  }

  receive(key: string, answer: Uint8Array): void {
    this.take(key, answer);
    this.progress();
    this.reportWhenDue();
  }

  progress(): void {
    this.listener.progress((this.finished + this.pool.underWay(this)) / this.total);
  }

  fail(error: unknown): void {
    if (this.over) return;
    this.cancel();
    if (error !== STOPPED) this.listener.fail(error);
  }

  private async start(): Promise<void> {
    this.lead.hold(this.links);
    const [agenda] = await Promise.all([this.lead.call("open", this.scenario), this.pool.prepare(this)]);
    if (this.over) return;
    [this.hosts, this.bytes, this.undivided] = [agenda.hosts, agenda.bytes, agenda.undivided];
    const questions = agenda.questions.map(({ key, draft }, index) => ({
      key: key ?? this.scenario,
      draft,
      index,
    }));
    for (const question of questions.slice(0, agenda.first)) this.awaited.add(question.index);
    const drafts = questions
      .filter((question) => question.draft)
      .map((question) => ({ ...question, key: draftKey(question.key) }));
    for (const question of [...drafts, ...questions.map((question) => ({ ...question, draft: false }))]) {
      this.wanted.set(question.key, question);
      this.indices.set(question.key, [...(this.indices.get(question.key) ?? []), question.index]);
    }
    this.total = questions.length;
    for (const key of this.wanted.keys()) {
      const answer = this.pool.recall(key);
      if (answer) this.take(key, answer);
    }
    this.pool.place(this);
    this.reportWhenDue();
  }

  private take(key: string, answer: Uint8Array): void {
    const indices = this.indices.get(key) ?? [];
    if (!this.wanted.get(key)?.draft) this.finished += indices.length;
    this.wanted.delete(key);
    this.wanted.delete(draftKey(key));
    for (const index of indices) {
      this.fresh.push([index, answer]);
      this.awaited.delete(index);
    }
  }

  private reportWhenDue(): void {
    if (this.over || this.reporting || this.awaited.size > 0) return;
    clearTimeout(this.timer);
    const wait = this.wanted.size === 0 ? 0 : this.nextReport - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.reportWhenDue(), wait);
    else this.report().catch((error: unknown) => this.fail(error));
  }

  private async report(): Promise<void> {
    const [finished, start] = [this.wanted.size === 0, performance.now()];
    this.reporting = true;
    const fresh = this.fresh.splice(0);
    const pieces = (this.undivided && fresh[0]?.[1]) || (await this.lead.call("report", fresh));
    if (this.over) return;
    if (finished) this.cancel();
    await this.listener.report(pieces, finished);
    this.reporting = false;
    // Early Reports get at most a small part of the time, however large they are.
    this.nextReport = performance.now() + 30 + 8 * (performance.now() - start) + pieces.length / 500;
    if (this.fresh.length > 0) this.reportWhenDue();
  }
}

function draftKey(key: string): string {
  return `draft ${key}`;
}
