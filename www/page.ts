import type { FullScenario, Result } from "./engine/session.ts";
import type { Call } from "./engine/worker-client.ts";
import type { NetworkSpec, Scenario, Show, Theme } from "./generated/types.ts";

/** What `<watari-view>` gives the elements inside it. A new one is made whenever any of it changes. */
export interface Page {
  /** The latest scenario. Its result may be on the way, or it may have been refused. */
  scenario: FullScenario;
  /** The last good result, with the scenario that gave it. */
  result: Result;
  theme: Theme;
  scale: number;
  /** Replaces these fields and runs the scenario. `null` clears an optional one. */
  change(patch: Scenario): void;
  /** Puts the scenario on another network, with as much of the work as fits it. */
  setNetwork(network: NetworkSpec): void;
  /** Takes what was dropped, pasted or chosen: a scenario, a link, a view's own data or a network. */
  receive(source: File | string): void;
  /** Changes how the result is shown, with no new run. */
  show(patch: Show): void;
  /** Opens a scenario's JSON or a link. */
  open(scenario: string): void;
  /** Calls one of the module's exports in a worker. It rejects with a Diagnostic. */
  call: Call;
  /** Shows what was thrown as a message with place and hint. */
  complain(error: unknown): void;
  /** A dropped or chosen file's text. It rejects with a Diagnostic. */
  read(file: File): Promise<string>;
}
