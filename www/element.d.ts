// The types of `import "watari/element"`. The package ships this file as it is.

import type { Diagnostic, Report, Scenario } from "./generated/types.js";

export interface WatariViewElement extends HTMLElement {
  /** The address of a scenario file. */
  src: string | undefined;
  /** A Watari link, or just its fragment. */
  link: string | undefined;
  /** The address of a published Watari, for links. The default is the folder of `watari.js`. */
  site: string | undefined;
  /** The default follows the colours of the page around it; `auto` follows the system. */
  theme: "light" | "dark" | "auto" | undefined;
  /** Large type, for a projector. */
  large: boolean;
  /** Shows the title and the tabs of all views. */
  tabs: boolean;
  /** The scenario in hand, with its defaults filled in. Setting it is the same as `open`. */
  scenario: Scenario | undefined;
  /** The last good Report. */
  readonly report: Report | undefined;
  /** Opens a scenario, its JSON text or a link. Resolves once it is read; the result follows. */
  open(scenario: Scenario | string): Promise<void>;
  /** Goes back to the scenario that the markup gives. */
  reset(): Promise<void>;
  /** Stops any animation. */
  pause(): void;
  /** The fragment, `#v1.…`, of a link to a scenario: by default, the one in hand. */
  fragment(scenario?: Scenario): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "watari-view": WatariViewElement;
  }
  interface GlobalEventHandlersEventMap {
    "watari-change": CustomEvent<{ scenario: Scenario }>;
    "watari-result": CustomEvent<{ scenario: Scenario; report: Report }>;
    "watari-error": CustomEvent<Diagnostic>;
  }
}
