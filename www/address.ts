// Keeps the page's address and a view's scenario the same.

import type { WatariViewElement } from "./element.js";
import type { Scenario } from "./generated/types.ts";

/** Safari throws after 100 history changes in 30 seconds. */
const PAUSE_MS = 350;

export function followAddress(view: WatariViewElement, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unwritten: Scenario | undefined;
  let lastView: string | undefined;
  /** How many times the address has been read, and how many of those are under way. */
  let [reads, reading] = [0, 0];

  const read = async (): Promise<void> => {
    unwritten = undefined;
    view.removeAttribute("unlinked");
    reads += 1;
    reading += 1;
    await (location.hash ? view.open(location.hash) : view.reset());
    reading -= 1;
  };

  const write = async (method: "pushState" | "replaceState"): Promise<void> => {
    const [scenario, read] = [unwritten, reads];
    unwritten = undefined;
    if (!scenario) return;
    // A scenario too large for a link must not leave an old link standing for it.
    const fragment = await view.fragment(scenario).catch(({ place }) => (place === "link" ? "#" : undefined));
    if (read !== reads || fragment === undefined) return;
    view.toggleAttribute("unlinked", fragment === "#");
    try {
      history[method](null, "", location.href.replace(/#.*|$/, fragment));
    } catch {
      // A sandboxed frame may have no history; Copy link does not need it.
    }
  };

  const changed = ({ detail: { scenario } }: CustomEvent<{ scenario: Scenario }>): void => {
    const moved = lastView !== undefined && scenario.view !== lastView;
    lastView = scenario.view;
    clearTimeout(timer);
    if (reading > 0) return;
    // The view being left keeps its last change, for Back.
    if (moved) void write("replaceState");
    unwritten = scenario;
    // A frame shares its history with the page around it, whose Back button is not ours.
    if (moved && window === top) void write("pushState");
    else timer = setTimeout(() => write("replaceState"), PAUSE_MS);
  };

  const query = new URLSearchParams(location.search);
  if (query.has("large")) view.large = true;
  if (query.has("theme")) view.setAttribute("theme", query.get("theme") ?? "");
  view.addEventListener("watari-change", changed, { signal });
  addEventListener("hashchange", read, { signal });
  void read();
}
