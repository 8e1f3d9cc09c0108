// The workers that answer questions, shared by every view on the page, and their recent answers.

import { STOPPED, WorkerClient } from "./worker-client.ts";

export interface Piece {
  index: number;
  key: string;
  draft: boolean;
}

/** One scenario's claim on the pool. */
export interface Order {
  scenario: string;
  hosts: number;
  /** What is still wanted, by key, the most urgent first. */
  wanted: Map<string, Piece>;
  receive(key: string, answer: string): void;
  progress(): void;
  fail(error: unknown): void;
}

interface Seat {
  worker: WorkerClient;
  scenario?: string;
  task?: { key: string; share: number; patience: number };
  timer?: ReturnType<typeof setTimeout>;
}

const CACHE_CHARACTERS = 16e6;
/** Each worker holds its own distances, 8 bytes for each pair of hosts. */
const DISTANCE_BYTES = 3e8;

/** For imports and links, which should not wait for a long run. */
export const errands = new WorkerClient();

const seats: Seat[] = [];
const orders: Order[] = [];
const cache = new Map<string, string>();
let cached = 0;

export function recall(key: string): string | undefined {
  return cache.get(key);
}

export function place(order: Order): void {
  orders.unshift(order);
  dispatch();
}

export function withdraw(order: Order): void {
  if (!orders.includes(order)) return;
  orders.splice(orders.indexOf(order), 1);
  for (const seat of seats) {
    // A piece that ends soon is cheaper to wait for than a new worker with new distances.
    if (seat.task) seat.timer ??= setTimeout(() => stopIfStale(seat), seat.task.patience);
  }
}

/** How much of an order's running pieces is done, in pieces. */
export function underWay(order: Order): number {
  return seats.reduce((sum, { task }) => sum + (task && order.wanted.has(task.key) ? task.share : 0), 0);
}

/** Frees everything, for when the page's last view is gone. */
export function release(): void {
  for (const seat of seats.splice(0)) seat.worker.stop();
  errands.stop();
  cache.clear();
  cached = 0;
}

function stopIfStale(seat: Seat): void {
  seat.timer = undefined;
  const key = seat.task?.key;
  if (key && !orders.some((order) => order.wanted.has(key))) seat.worker.stop();
}

function dispatch(): void {
  for (const order of orders) {
    const affordable = Math.floor(DISTANCE_BYTES / (8 * order.hosts ** 2));
    const count = Math.max(1, Math.min(navigator.hardwareConcurrency, 8, affordable));
    while (seats.length < count) seats.push({ worker: new WorkerClient() });
    const free = seats.slice(0, count).filter((seat) => !seat.task);
    for (const piece of order.wanted.values()) {
      if (seats.some((seat) => seat.task?.key === piece.key)) continue;
      const seat = free.shift();
      if (!seat) break;
      void work(seat, order, piece);
    }
  }
}

async function work(seat: Seat, order: Order, { key, index, draft }: Piece): Promise<void> {
  const task = { key, share: 0, patience: 100 + order.hosts ** 2 / 2e4 };
  const scenario = seat.scenario === order.scenario ? "" : order.scenario;
  const waiting = (): Order[] => orders.filter((other) => other.wanted.has(key));
  Object.assign(seat, { task, scenario: order.scenario });
  seat.worker.onProgress = (share) => {
    task.share = draft ? 0 : share;
    for (const other of waiting()) other.progress();
  };
  try {
    const answer = await seat.worker.call("answer", scenario, index, draft);
    remember(key, answer);
    for (const other of waiting()) other.receive(key, answer);
  } catch (error) {
    seat.scenario = undefined;
    if (error !== STOPPED) for (const other of waiting()) other.fail(error);
  }
  clearTimeout(seat.timer);
  Object.assign(seat, { task: undefined, timer: undefined });
  dispatch();
}

function remember(key: string, answer: string): void {
  cache.set(key, answer);
  cached += key.length + answer.length;
  for (const [oldKey, oldAnswer] of cache) {
    if (cached <= CACHE_CHARACTERS) break;
    cache.delete(oldKey);
    cached -= oldKey.length + oldAnswer.length;
  }
}
