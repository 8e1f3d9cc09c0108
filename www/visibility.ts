// A view starts when it is seen, and stands still when it is not.

interface Watcher {
  /** May be called more than once. */
  start(): void;
  shown(): void;
  hidden(): void;
}

const POLL_MS = 100;
/** How long the next view waits for a slow one. */
const TURN_MS = 1000;

const waiting = new Map<Element, Watcher>();
let turnAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function watchVisibility(view: Element, signal: AbortSignal, watcher: Watcher): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.at(-1)?.isIntersecting) return watcher.hidden();
      waiting.delete(view);
      watcher.start();
      watcher.shown();
    },
    { rootMargin: "300px" },
  );
  observer.observe(view);
  waiting.set(view, watcher);
  clearTimeout(timer);
  turnAt = performance.now();
  timer = setTimeout(takeTurn, POLL_MS);
  // reveal.js tells a frame when its slide is left.
  addEventListener("message", ({ data }) => data === "slide:stop" && watcher.hidden(), { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    waiting.delete(view);
  });
}

/** Printing cannot wait for a result, so views further down the page start by and by, one at a time. */
function takeTurn(): void {
  const next = [...waiting].find(([view]) => view.getClientRects().length > 0);
  timer = next && setTimeout(takeTurn, POLL_MS);
  const working = [...document.querySelectorAll('watari-view[state="busy"]')].some(
    (view) => !waiting.has(view),
  );
  if (!next || (working && performance.now() - turnAt < TURN_MS)) return;
  turnAt = performance.now();
  waiting.delete(next[0]);
  next[1].start();
}
