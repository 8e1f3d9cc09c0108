// Keeps the page's address and a view's scenario the same.

import type { WatariView } from "./view.ts";

/** Safari throws after 100 history changes in 30 seconds. */
const PAUSE_MS = 350;

export function followAddress(view: WatariView): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastView: string | undefined;
  let arriving = true;

  const read = (): void => {
    clearTimeout(timer);
    arriving = true;
    if (location.hash) view.open(location.hash);
    else if (lastView) view.open("{}");
  };

  const write = async (): Promise<void> => {
    const scenario = view.scenario;
    // A scenario that no link can hold must not leave an old link standing for it.
    const fragment = await view
      .fragment()
      .catch(() => (view.getAttribute("state") === "error" ? location.hash : "#"));
    if (scenario !== view.scenario && arriving) return;
    const moved = scenario?.view !== lastView;
    lastView = scenario?.view;
    try {
      history[moved ? "pushState" : "replaceState"](null, "", location.href.replace(/#.*|$/, fragment));
    } catch {
      // A sandboxed frame may have no history; Copy link does not need it.
    }
  };

  view.addEventListener("watari-change", () => {
    clearTimeout(timer);
    if (arriving) lastView = view.scenario?.view;
    else timer = setTimeout(write, view.scenario?.view === lastView ? PAUSE_MS : 0);
    arriving = false;
  });
  addEventListener("hashchange", read);
  document.addEventListener("paste", (event) => view.paste(event));
  read();
}
