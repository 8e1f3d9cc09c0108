// Long work on the main thread, a little to each task.

const SLICE_MS = 8;

/** Gives a function to await between steps. It leaves the task once that has had its share of time. */
export function pacer(): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE_MS) return;
    await nextTask();
    start = performance.now();
  };
}

/** Does each step in a task of its own, and resolves in one more. */
export async function inTurn(...steps: (() => unknown)[]): Promise<void> {
  for (const step of steps) await nextTask().then(step);
  await nextTask();
}

/** Resolves in a task of its own. A timer would do, but a hidden tab slows those to a crawl. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((done) => {
    port1.onmessage = () => {
      port1.close();
      done();
    };
    port2.postMessage(null);
  });
}
