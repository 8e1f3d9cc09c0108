// A scenario as a file.

import { download } from "../engine/wasm.ts";
import { save } from "../files.ts";
import * as wasm from "../generated/watari.js";
import type { Page } from "../page.ts";
import type { FullScenario } from "../store/scenario.ts";
import { home } from "./home.ts";
import { scriptJson } from "./snippets.ts";

/** Saves the accepted scenario, or else the one given. */
export function saveScenario(page: Page, given?: FullScenario): void {
  page.withAccepted((accepted) => {
    try {
      save("scenario.json", wasm.rewrite(JSON.stringify(given ?? accepted), "shortest"), "application/json");
    } catch (error) {
      page.complain(error);
    }
  });
}

/** Saves watari-offline.html, set to open on this scenario. */
export async function saveOfflinePage(site: string, scenario: FullScenario): Promise<void> {
  const source =
    home.offlinePage ??
    new TextDecoder().decode(
      await download(new URL(`${home.folder ?? site}watari-offline.html`, document.baseURI)),
    );
  const page = new DOMParser().parseFromString(source, "text/html");
  page.querySelector("watari-view > script")?.replaceChildren(scriptJson(scenario));
  save("watari-offline.html", `<!doctype html>\n${page.documentElement.outerHTML}`, "text/html");
}
