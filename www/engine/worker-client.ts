// A worker, started when first needed and again after it stops.

import type { Diagnostic } from "../generated/types.ts";
import { diagnose } from "./problem.ts";
import { loadWasm } from "./wasm.ts";
import type { Reply, Request, Verbs } from "./worker.ts";

export type Verb = {
  [N in keyof Verbs]: Verbs[N] extends (...args: never[]) => unknown ? N : never;
}[keyof Verbs];
export type Call = <N extends Verb>(name: N, ...args: Parameters<Verbs[N]>) => Promise<ReturnType<Verbs[N]>>;

/** What pending calls are rejected with when their worker is stopped on purpose. */
export const STOPPED = Symbol("stopped");

const BLOCKED: Diagnostic = {
  place: "page",
  cause: "the worker could not start",
  hint: "If the page has a Content Security Policy, add blob: to its worker-src.",
};

let script: string | undefined;

export class WorkerClient {
  onProgress: (share: number) => void = () => {};
  private worker: Worker | undefined;
  private held: Uint8Array | undefined;
  private pending: { request: Request; resolve(value: never): void; reject(reason: unknown): void }[] = [];

  /** One whose memory has grown past `mostBytes` ends when it is idle, which alone gives that back. */
  constructor(private readonly mostBytes = Number.POSITIVE_INFINITY) {}

  get busy(): boolean {
    return this.pending.length > 0;
  }

  readonly call: Call = (name, ...args) =>
    new Promise<never>((resolve, reject) => {
      const request = { name, args };
      this.pending.push({ request, resolve, reject });
      if (this.worker) this.worker.postMessage(request);
      else this.connect();
    });

  /** Gives it the links of the scenarios that follow, unless it has them. */
  hold(links: Uint8Array | undefined): void {
    if (links === this.held) return;
    this.held = links;
    // The next call meets the same fault.
    this.call("hold", links).catch(() => {});
  }

  /** Ends whatever it is doing, at once, and frees its memory. */
  stop(reason: unknown = STOPPED): void {
    this.worker?.terminate();
    this.worker = this.held = undefined;
    for (const call of this.pending.splice(0)) call.reject(reason);
  }

  /** Starts a worker and gives it every call that is not yet answered. */
  private connect(): void {
    loadWasm()
      .then((module) => {
        if (this.worker || !this.busy) return;
        this.worker = this.start();
        for (const request of [{ module }, ...this.pending.map((call) => call.request)])
          this.worker.postMessage(request);
      })
      .catch((error: unknown) => this.stop(error));
  }

  private start(): Worker {
    script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ("progress" in data) this.onProgress(data.progress);
      else if ("value" in data) this.pending.shift()?.resolve(data.value as never);
      else if (data.fatal) this.stop(data.error);
      else this.pending.shift()?.reject(data.error);
      if ("bytes" in data && data.bytes > this.mostBytes && !this.busy) this.stop();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message ? diagnose(event.message) : BLOCKED);
    };
    return worker;
  }
}
