import type { Result } from "./engine/result.ts";
import type { Typing } from "./engine/session.ts";
import type { Call } from "./engine/worker-client.ts";
import type { Action, ActionOutcome, NetworkSpec, Scenario, Show, Theme } from "./generated/types.ts";
import type { FullScenario } from "./store/scenario.ts";

/** What `<watari-view>` gives the elements inside it. A new one is made whenever any of it changes. */
export interface Page {
  /** The latest scenario. Its result may be on the way; if it is refused, the one before returns. */
  scenario: FullScenario;
  /** The last good result, with the scenario that gave it. */
  result: Result;
  /** While an animation waits at its start, the `show` that its figures are saved and printed with. */
  finished?: Show;
  /** What there is to tell of the last change. */
  outcome: ActionOutcome | undefined;
  theme: Theme;
  scale: number;
  /** The address that links start with; empty if there is none. */
  site: string;
  /** Replaces these fields and runs the scenario. `null` clears an optional one. */
  change(patch: Scenario, typing?: Typing): void;
  /** Does an action and then a `change`, as one step. Gives nothing if the action is refused. */
  act(action: Action, patch?: Scenario): ActionOutcome | undefined;
  /** Puts the scenario on another network, with as much of the work as fits it. */
  setNetwork(network: NetworkSpec): void;
  /** Takes what was dropped, pasted or chosen: a scenario, a link, a view's own data or a network. */
  receive(source: File | string): void;
  /** Changes how the result is shown, with no new run. */
  show(patch: Show): void;
  /** Hands over the accepted scenario: at once, unless a change still waits for its verdict. */
  withAccepted(use: (scenario: FullScenario) => void): void;
  /** Calls one of the module's exports in a worker. It rejects with a Diagnostic. */
  call: Call;
  /** Shows what was thrown as a message with place and hint. */
  complain(error: unknown): void;
}
