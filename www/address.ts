// Keeps the page's address and a view's accepted scenario the same.

import type { WatariViewElement } from "./element.js";
import { errands } from "./engine/pool.ts";
import type { Session } from "./engine/session.ts";
import type { Scenario, View } from "./generated/types.ts";
import { jsonLength, jsonOf } from "./store/json.ts";

/** Safari throws after 100 history changes in 30 seconds. */
const PAUSE_MS = 350;
/** The places that the limits on a link and on a file name. */
const TOO_LARGE = ["link", "scenario"];

/** So far past the limit on a link that reading it to find out would only take memory. */
const HOPELESS_CHARACTERS = 16e6;

/** It is `#` for a scenario that is too large, and missing if the worker failed. */
async function fragmentOf(scenario: Scenario): Promise<string | undefined> {
  if (jsonLength(scenario) > HOPELESS_CHARACTERS) return "#";
  return errands
    .call("rewrite", jsonOf(scenario), "link")
    .catch(({ place }) => (TOO_LARGE.includes(place) ? "#" : undefined));
}

/** What each of our entries in the browser's history holds. */
interface Entry {
  /** The same for all entries of one piece of work. */
  work: number;
  view: View | undefined;
}

export function followAddress(view: WatariViewElement, session: Session, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let changedAt = -Infinity;
  let shown: Entry | undefined;
  /** How many times the address has been read, and how many of those are under way. */
  let [reads, reading] = [0, 0];

  const record = (method: "pushState" | "replaceState", entry: Entry | undefined, url?: string): void => {
    try {
      history[method](entry, "", url);
    } catch {
      // A sandboxed frame may have no history; Copy link does not need it.
    }
  };

  const write = async (method: "pushState" | "replaceState"): Promise<void> => {
    const [scenario, entry, read] = [session.store.accepted?.scenario, shown, reads];
    if (!scenario) return;
    // A scenario too large for a link must not leave an old link standing for it.
    const fragment = await fragmentOf(scenario);
    if (read !== reads || fragment === undefined) return;
    view.toggleAttribute("unlinked", fragment === "#");
    record(method, entry, location.href.replace(/#.*|$/, fragment));
  };

  const read = async (): Promise<void> => {
    const entry = history.state as Entry | null;
    clearTimeout(timer);
    reads += 1;
    reading += 1;
    // Back and Forward within one piece of work change the tab, and keep what was done since.
    const tab = entry?.work === shown?.work ? entry?.view : undefined;
    view.removeAttribute("unlinked");
    if (tab) session.change({ action: { open_view: tab } });
    else await (location.hash ? view.open(location.hash) : view.reset());
    const opened = session.scenario;
    await session.settled();
    reading -= 1;
    const accepted = session.store.accepted?.scenario;
    shown = { work: entry?.work ?? Math.random(), view: accepted?.view };
    record("replaceState", shown);
    if (tab || session.problem || accepted !== opened) await write("replaceState");
  };

  const changed = (): void => {
    if (reading > 0 || !shown) return;
    const [left, now] = [shown.view, performance.now()];
    shown = { ...shown, view: session.store.accepted?.scenario.view };
    clearTimeout(timer);
    // A frame shares its history with the page around it, whose Back button is not ours.
    if (left && left !== shown.view && window === top) void write("pushState");
    else timer = setTimeout(() => write("replaceState"), now - changedAt < PAUSE_MS ? PAUSE_MS : 0);
    changedAt = now;
  };

  const query = new URLSearchParams(location.search);
  if (query.has("large")) view.large = true;
  if (query.has("theme")) view.setAttribute("theme", query.get("theme") ?? "");
  view.addEventListener("watari-change", changed, { signal });
  addEventListener("popstate", read, { signal });
  void read();
}
