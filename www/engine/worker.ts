// The worker: does one request at a time, in order.

import type { Agenda, ImportOptions, ImportReading } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import type { LongLinks } from "../store/links.ts";
import { diagnose } from "./problem.ts";

export type Request = { module: WebAssembly.Module } | { name: string; args: unknown[] };
export type Reply =
  | { value: unknown; bytes: number }
  | { progress: number }
  | { error: unknown; fatal: boolean; bytes: number };
export type Verbs = typeof wasm & typeof workVerbs;

let work: wasm.WorkHandle;
let links: Uint8Array | undefined;
let memory: WebAssembly.Memory;
let verbs: Record<string, unknown>;
const decoder = new TextDecoder();
const reply = (message: Reply, ...transfer: Transferable[]): void => postMessage(message, { transfer });

const workVerbs = {
  /** In full, with its long lists of links apart. */
  readScenario(text: string): { json: string; links: LongLinks } {
    const links: LongLinks = new Map();
    return { json: wasm.rewrite(text, "full", links), links };
  },
  readFile(text: string, options: ImportOptions): { reading: ImportReading; links: LongLinks } {
    const links: LongLinks = new Map();
    return { reading: wasm.readNetwork(text, options, links), links };
  },
  hold(given: Uint8Array | undefined): void {
    links = given;
  },
  open(scenario: string): Agenda {
    return work.open(scenario, links);
  },
  /** `scenario` is empty if it is the one already open. */
  answer(scenario: string, index: number, draft: boolean): Uint8Array {
    if (scenario) work.open(scenario, links);
    let heard = performance.now();
    return work.answer(index, draft, (progress: number) => {
      if (performance.now() - heard < 100) return;
      heard = performance.now();
      reply({ progress });
    });
  },
  report(answers: [number, Uint8Array][]): Uint8Array {
    const indices = Uint32Array.from(answers, ([index]) => index);
    return work.report(
      indices,
      answers.map(([, answer]) => decoder.decode(answer)),
    );
  },
  /** A Report's pieces as plain JSON. */
  wholeReport(pieces: Uint8Array): string {
    const handle = new wasm.ReportHandle(decoder.decode(pieces));
    const json = handle.json();
    handle.free();
    return json;
  },
};

/** Bytes are handed over, not copied. */
function buffersIn(value: unknown): Transferable[] {
  if (value instanceof Uint8Array) return [value.buffer];
  const { links } = (value ?? {}) as { links?: unknown };
  return links instanceof Map ? [...links.values()].flatMap(buffersIn) : [];
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    memory = wasm.initSync(data).memory;
    [work, verbs] = [new wasm.WorkHandle(), { ...wasm, ...workVerbs }];
    return;
  }
  try {
    const verb = verbs[data.name] as (...args: unknown[]) => unknown;
    const value = verb(...data.args);
    reply({ value, bytes: memory.buffer.byteLength }, ...buffersIn(value));
  } catch (thrown) {
    // After a trap the module's memory cannot be trusted.
    reply({ error: diagnose(thrown), fatal: thrown instanceof Error, bytes: memory.buffer.byteLength });
  }
});
