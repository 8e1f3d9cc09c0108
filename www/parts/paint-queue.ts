// Pictures are painted at once while that is quick. The rest wait, one to a task, so that the page keeps answering.

import { nextTask } from "../engine/tasks.ts";

/** The browser then takes about as long again to fill in the pixels. */
const AT_ONCE_MS = 10;

const waiting = new Set<() => void>();
/** When this task began to render. */
let began: number | undefined;

/** How long this task has rendered for. The first call in a task starts its clock. */
export function renderingTime(): number {
  if (began === undefined) {
    began = performance.now();
    void nextTask().then(() => {
      began = undefined;
    });
  }
  return performance.now() - began;
}

/** Asking whether a picture is in sight lays the page out, so that waits too. */
export function paintSoon(paint: () => void, isInSight: () => boolean): void {
  if (renderingTime() <= AT_ONCE_MS && isInSight()) paint();
  else paintLater(paint);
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
