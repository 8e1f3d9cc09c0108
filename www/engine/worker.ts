// The worker: does one request at a time, in order.

import * as wasm from "../generated/watari.js";
import { diagnose } from "./problem.ts";

export interface Agenda {
  pieces: { index: number; key: string; draft: boolean }[];
  first: number;
  hosts: number;
}

export type Request = { module: WebAssembly.Module } | { name: string; args: unknown[] };
export type Reply = { value: unknown } | { progress: number } | { error: unknown; fatal: boolean };
export type Verbs = typeof verbs;

let desk: wasm.Desk;
const reply = (message: Reply): void => postMessage(message);

const verbs = {
  ...wasm,
  open(scenario: string): Agenda {
    desk.open(scenario);
    return desk.agenda();
  },
  /** `scenario` is empty if it is the one already open. */
  answer(scenario: string, index: number, draft: boolean): string {
    if (scenario) desk.open(scenario);
    let heard = performance.now();
    return desk.answer(index, draft, (progress: number) => {
      if (performance.now() - heard < 100) return;
      heard = performance.now();
      reply({ progress });
    });
  },
  report(answers: [number, string][]): string {
    for (const [index, answer] of answers) desk.accept(index, answer);
    return desk.report();
  },
};

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    wasm.initSync(data);
    desk = new wasm.Desk();
    return;
  }
  try {
    const verb = verbs[data.name as keyof Verbs] as (...args: unknown[]) => unknown;
    reply({ value: verb(...data.args) });
  } catch (thrown) {
    // After a trap the module's memory cannot be trusted.
    reply({ error: diagnose(thrown), fatal: thrown instanceof Error });
  }
});
