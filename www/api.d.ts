// The types of `import { run } from "watari"`. The package ships this file as it is.

import type { Diagnostic, ImportAnswer, ImportOptions, Report, Scenario } from "./generated/types.js";

export type { Diagnostic, ImportOptions, Report, Scenario, Show, Strategy, View } from "./generated/types.js";

/** What a call rejects with. An import's question has `answers`: options that get past it. */
export type WatariError = Error & Diagnostic & { answers?: ImportAnswer[] };

/** The Report of a scenario, given as an object, as JSON text or as a link. */
export function run(scenario?: Scenario | string): Promise<Report>;

/** The fragment, `#v1.…`, of a link that holds the scenario. */
export function link(scenario?: Scenario | string): Promise<string>;

/** A network file, a workflow or, with `as: "job"`, a job's graph as a scenario, and what was assumed. */
export function importText(
  text: string,
  options?: ImportOptions,
): Promise<{ scenario: Scenario; notes: string[] }>;
