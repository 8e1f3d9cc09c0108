// The workers that answer questions, shared by every view on the page, and their recent answers.

import { nextTask } from "./tasks.ts";
import { STOPPED, WorkerClient } from "./worker-client.ts";

export interface Question {
  index: number;
  key: string;
  draft: boolean;
}

/** One scenario's claim on the pool. */
export interface Order {
  scenario: string;
  /** The links for which the scenario has a stand-in. */
  links: Uint8Array | undefined;
  hosts: number;
  /** The memory that each of its workers needs, besides that of the scenario. */
  bytes: number;
  /** What is still wanted, by key, the most urgent first. */
  wanted: Map<string, Question>;
  receive(key: string, answer: Uint8Array): void;
  progress(): void;
  fail(error: unknown): void;
}

type PoolWorker = Pick<WorkerClient, "call" | "hold" | "stop" | "onProgress">;

interface Seat {
  worker: PoolWorker;
  scenario?: string;
  task?: { key: string; share: number; patience: number };
  timer?: ReturnType<typeof setTimeout>;
}

const CACHE_BYTES = 16e6;
/** Workers share no memory, so large work gets fewer of them. */
const WORKERS_BYTES = 3e8;
/** What a character of a scenario comes to in a worker that has read it. */
const READ_BYTES = 8;
/** A scenario of this many characters takes a while to read. */
const LONG_SCENARIO = 100_000;

const lengthOf = ({ scenario, links }: Order): number => scenario.length + (links?.length ?? 0);

export class Pool {
  private readonly seats: Seat[] = [];
  private readonly orders: Order[] = [];
  private readonly cache = new Map<string, Uint8Array>();
  private cached = 0;

  constructor(
    private readonly newWorker: () => PoolWorker,
    private readonly cores: number,
  ) {}

  recall(key: string): Uint8Array | undefined {
    return this.cache.get(key);
  }

  /** Has a free worker read a long scenario now, while the lead does too, instead of after it. */
  async prepare(order: Order): Promise<void> {
    if (lengthOf(order) <= LONG_SCENARIO) return;
    const { scenario, links } = order;
    // Each worker gets a copy, and the lead's is enough for one task.
    if (links) await nextTask();
    const [seat] = this.freeSeats(1);
    if (!seat || seat.scenario === scenario) return;
    seat.scenario = scenario;
    seat.worker.hold(links);
    // The lead meets the same fault, and reports it.
    seat.worker.call("open", scenario).catch(() => {
      seat.scenario = undefined;
    });
  }

  place(order: Order): void {
    this.orders.unshift(order);
    this.dispatch();
  }

  withdraw(order: Order): void {
    if (!this.orders.includes(order)) return;
    this.orders.splice(this.orders.indexOf(order), 1);
    for (const seat of this.seats) {
      // A question that ends soon is cheaper to wait for than a new worker with new distances.
      if (seat.task) seat.timer ??= setTimeout(() => this.stopIfStale(seat), seat.task.patience);
    }
  }

  /** How much of an order's running questions is done, in questions. */
  underWay({ wanted }: Order): number {
    return this.seats.reduce((sum, { task }) => sum + (task && wanted.has(task.key) ? task.share : 0), 0);
  }

  release(): void {
    for (const seat of this.seats.splice(0)) seat.worker.stop();
    this.cache.clear();
    this.cached = 0;
  }

  private waitingFor(key: string): Order[] {
    return this.orders.filter((order) => order.wanted.has(key));
  }

  private stopIfStale(seat: Seat): void {
    seat.timer = undefined;
    if (seat.task && this.waitingFor(seat.task.key).length === 0) seat.worker.stop();
  }

  /** A worker gives memory back only by ending. */
  private vacate(seat: Seat): void {
    if (seat.scenario === undefined) return;
    seat.scenario = undefined;
    seat.worker.stop();
  }

  /** Those of the first `count` that have no task. */
  private freeSeats(count: number): Seat[] {
    while (this.seats.length < count) this.seats.push({ worker: this.newWorker() });
    return this.seats.slice(0, count).filter((seat) => !seat.task);
  }

  private dispatch(): void {
    for (const order of this.orders) {
      const bytes = order.bytes + READ_BYTES * lengthOf(order);
      const affordable = Math.max(1, Math.floor(WORKERS_BYTES / bytes));
      const free = this.freeSeats(Math.min(this.cores, 8, affordable));
      for (const seat of this.seats.slice(affordable)) if (!seat.task) this.vacate(seat);
      for (const question of order.wanted.values()) {
        if (this.seats.some((seat) => seat.task?.key === question.key)) continue;
        const seat = free.shift();
        if (!seat) break;
        void this.work(seat, order, question);
      }
    }
  }

  private async work(seat: Seat, order: Order, { key, index, draft }: Question): Promise<void> {
    const task = { key, share: 0, patience: 100 + order.hosts ** 2 / 2e4 };
    const scenario = seat.scenario === order.scenario ? "" : order.scenario;
    Object.assign(seat, { task, scenario: order.scenario });
    seat.worker.onProgress = (share) => {
      task.share = draft ? 0 : share;
      for (const other of this.waitingFor(key)) other.progress();
    };
    try {
      seat.worker.hold(order.links);
      const answer = await seat.worker.call("answer", scenario, index, draft);
      // One huge answer would push all the others out.
      if (key.length + answer.length <= CACHE_BYTES / 2) this.remember(key, answer);
      // Making it took several times its size.
      if (answer.length > CACHE_BYTES) this.vacate(seat);
      for (const other of this.waitingFor(key)) other.receive(key, answer);
    } catch (error) {
      seat.scenario = undefined;
      if (error !== STOPPED) for (const other of this.waitingFor(key)) other.fail(error);
    }
    clearTimeout(seat.timer);
    Object.assign(seat, { task: undefined, timer: undefined });
    this.dispatch();
  }

  private remember(key: string, answer: Uint8Array): void {
    this.cache.set(key, answer);
    this.cached += key.length + answer.length;
    for (const [oldKey, oldAnswer] of this.cache) {
      if (this.cached <= CACHE_BYTES) break;
      this.cache.delete(oldKey);
      this.cached -= oldKey.length + oldAnswer.length;
    }
  }
}

export const sharedPool = new Pool(() => new WorkerClient(), globalThis.navigator?.hardwareConcurrency ?? 1);

/** For imports and links, which should not wait for a long run. */
export const errands = new WorkerClient(WORKERS_BYTES / 4);

/** Frees everything, for when the page's last view is gone. */
export function release(): void {
  sharedPool.release();
  errands.stop();
}
