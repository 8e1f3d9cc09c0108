// The types of `import { run } from "watari"`. The package ships this file as it is.

import type { Diagnostic, Report, Scenario } from "./generated/types.js";

export type { Diagnostic, Report, Scenario, Show, Strategy, View } from "./generated/types.js";

/** What `run` and `link` reject with. */
export type WatariError = Error & Diagnostic;

/** The Report of a scenario, given as an object, as JSON text or as a link. */
export function run(scenario?: Scenario | string): Promise<Report>;

/** The fragment, `#v1.…`, of a link that holds the scenario. */
export function link(scenario?: Scenario | string): Promise<string>;
