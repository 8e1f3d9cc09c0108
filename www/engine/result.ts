// A Report on the main thread. It comes in the pieces that src/report/pieces.rs describes.

import type { Facts, Report, Show } from "../generated/types.ts";
import { ReportHandle } from "../generated/watari.js";
import type { FullScenario } from "../store/scenario.ts";
import { pacer } from "./tasks.ts";

const [TAB, NEWLINE] = [9, 10];

const decoder = new TextDecoder();

export class Result {
  readonly handle: ReportHandle;
  private readonly head: string;
  /** The pieces that have been read, and where the next starts. */
  private readonly pieces: Uint8Array[] = [];
  private next = 0;
  private parsed: Report | undefined;
  private known: { show: Show; facts: Facts }[] = [];

  /** It is of use only after `read`. */
  constructor(
    readonly bytes: Uint8Array,
    readonly scenario: FullScenario,
    readonly finished: boolean,
  ) {
    this.head = decoder.decode(this.line());
    this.handle = new ReportHandle(this.head);
  }

  /** Reads the long lists, a few pieces to a task, for as long as they are wanted. */
  async read(isWanted: () => boolean): Promise<void> {
    const breathe = pacer();
    while (this.next < this.bytes.length && isWanted()) {
      const piece = this.line();
      this.handle.add(piece);
      this.pieces.push(piece);
      await breathe();
    }
  }

  /** Each long list is parsed only when it is first looked at. */
  get report(): Report {
    this.parsed ??= withLists(JSON.parse(this.head), this.pieces);
    return this.parsed;
  }

  /** Many parts of the page ask for these, of the moment shown and of an animation's start. */
  facts(show: Show): Facts {
    const known = this.known.find((known) => known.show === show) ?? { show, facts: this.handle.facts(show) };
    this.known = [known, ...this.known.filter((other) => other !== known).slice(0, 1)];
    return known.facts;
  }

  private line(): Uint8Array {
    const [start, end] = [this.next, this.bytes.indexOf(NEWLINE, this.next)];
    this.next = (end < 0 ? this.bytes.length : end) + 1;
    return this.bytes.subarray(start, this.next - 1);
  }
}

function withLists(report: Report, pieces: Uint8Array[]): Report {
  const lists = new Map<string, Uint8Array[]>();
  for (const piece of pieces) {
    const tab = piece.indexOf(TAB);
    const path = decoder.decode(piece.subarray(0, tab));
    lists.set(path, [...(lists.get(path) ?? []), piece.subarray(tab + 1)]);
  }
  for (const [path, parts] of lists) {
    const steps = JSON.parse(path) as string[];
    const owner = steps.slice(0, -1).reduce<object>((part, step) => Reflect.get(part, step), report);
    let list: unknown;
    Object.defineProperty(owner, steps.at(-1) ?? "", {
      enumerable: true,
      get: () => (list ??= joined(parts)),
    });
  }
  return report;
}

/** The parts of one array or object. */
function joined(parts: Uint8Array[]): unknown {
  const texts = parts.map((part) => decoder.decode(part));
  const [first = ""] = texts;
  return JSON.parse(`${first.at(0)}${texts.map((text) => text.slice(1, -1)).join()}${first.at(-1)}`);
}
