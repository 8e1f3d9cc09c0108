// The worker: does one request at a time, in order.

import * as first from "../generated/first/watari.js";
import * as whole from "../generated/watari.js";
import { diagnose } from "./problem.ts";
import type { Loaded } from "./wasm.ts";

export interface Agenda {
  pieces: { index: number; key: string; draft: boolean }[];
  first: number;
  hosts: number;
}

export type Request = Loaded | { name: string; args: unknown[] };
export type Reply =
  { value: unknown } | { progress: number } | { needsWhole: true } | { error: unknown; fatal: boolean };
export type Verbs = typeof whole & typeof deskVerbs;

/** The place of the first module's error for what it leaves out; see src/edition.rs. */
const LEFT_OUT = "all-views";

let desk: first.Desk;
let verbs: Record<string, unknown>;
const reply = (message: Reply): void => postMessage(message);

const deskVerbs = {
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
    const wasm = data.whole ? whole : first;
    wasm.initSync(data);
    [desk, verbs] = [new wasm.Desk(), { ...wasm, ...deskVerbs }];
    return;
  }
  try {
    const verb = verbs[data.name] as ((...args: unknown[]) => unknown) | undefined;
    reply(verb ? { value: verb(...data.args) } : { needsWhole: true });
  } catch (thrown) {
    const error = diagnose(thrown);
    // After a trap the module's memory cannot be trusted.
    reply(error.place === LEFT_OUT ? { needsWhole: true } : { error, fatal: thrown instanceof Error });
  }
});
