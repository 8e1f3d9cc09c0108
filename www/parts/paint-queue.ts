// Pictures are painted at once while that is quick. The rest wait, one to a task, so that the page keeps answering.

import { nextTask } from "../engine/tasks.ts";

/** The browser then takes about as long again to fill in the pixels. */
const AT_ONCE_MS = 10;

const waiting = new Set<() => void>();
/** When this task first painted. */
let began: number | undefined;

export function paintSoon(paint: () => void): void {
  if (began === undefined) {
    began = performance.now();
    void nextTask().then(() => {
      began = undefined;
    });
  }
  if (performance.now() - began > AT_ONCE_MS) paintLater(paint);
  else paint();
}

export function paintLater(paint: () => void): void {
  if (waiting.size === 0) void nextTask().then(next);
  waiting.add(paint);
}

function next(): void {
  const [paint] = waiting;
  if (!paint) return;
  waiting.delete(paint);
  if (waiting.size > 0) void nextTask().then(next);
  paint();
}
