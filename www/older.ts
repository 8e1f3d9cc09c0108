// What the oldest supported browsers lack. scripts/bundle.js lowers the syntax; older.css has the rest.

import type { Diagnostic } from "./generated/types.ts";

/** `(module (type (func (param v128 externref))))`: the two newest things that our module uses. */
const PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0);

/** Throws the reason if this browser cannot run the module. */
export function checkBrowser(): void {
  if (typeof WebAssembly === "undefined") {
    throw {
      place: "page",
      cause: "this browser has no WebAssembly, or has it switched off",
      hint: "Allow it for this site. Safari's Lockdown Mode switches it off.",
    } satisfies Diagnostic;
  }
  if (!WebAssembly.validate(PROBE)) {
    throw {
      place: "page",
      cause: "this browser lacks WebAssembly SIMD or reference types",
      hint: "Watari needs Safari 16.4, Firefox 89, Chrome 96 or later.",
    } satisfies Diagnostic;
  }
}

/** Where there are no container queries, the window's width stands in for the view's. */
export function fitStyles(styles: string): string {
  if (CSS.supports("container-type", "inline-size")) return styles;
  return styles
    .replace(/@container ?\(width ?< ?([\d.]+em)\)/g, "@media (max-width: $1)")
    .replace(/@container ?\(width ?>= ?([\d.]+em)\)/g, "@media (min-width: $1)")
    .replace(/(\d)cqw/g, "$1vw");
}

type List = unknown[];

/** What arrays gained in ES2022 and ES2023, the newest that tsconfig.json allows. */
const ARRAY_METHODS = {
  at(this: List, index: number): unknown {
    return this[index < 0 ? this.length + index : index];
  },
  with(this: List, index: number, value: unknown): List {
    return this.toSpliced(index, 1, value);
  },
  toSpliced(this: List, ...change: Parameters<List["splice"]>): List {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  toSorted(this: List, compare?: (a: unknown, b: unknown) => number): List {
    return [...this].sort(compare);
  },
  toReversed(this: List): List {
    return [...this].reverse();
  },
  findLastIndex(this: List, test: (value: unknown, index: number, list: List) => unknown): number {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index -= 1;
    return index;
  },
  findLast(this: List, test: (value: unknown, index: number, list: List) => unknown): unknown {
    return this[this.findLastIndex(test)];
  },
};

function fillIn(target: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

fillIn(Array.prototype, ARRAY_METHODS);
fillIn(Object, {
  hasOwn: (object: object, key: PropertyKey) => Object.getOwnPropertyDescriptor(object, key) !== undefined,
});
