// A scenario or its Report as a file.

import { download } from "../engine/wasm.ts";
import { fileName } from "../file-names.ts";
import { save } from "../files.ts";
import * as wasm from "../generated/watari.js";
import type { Page } from "../page.ts";
import { jsonOf } from "../store/json.ts";
import type { FullScenario } from "../store/scenario.ts";
import { home } from "./home.ts";
import { scriptJson } from "./snippets.ts";

/** The first such script is the view's own; `scriptJson` leaves no `<` in it. */
const SCENARIO = /(<script type="application\/json">)[^<]*/;

/** Saves the accepted scenario, or else the one given. */
export function saveScenario(page: Page, given?: FullScenario): void {
  page.withAccepted((accepted) => {
    try {
      const scenario = given ?? accepted;
      const json = wasm.rewrite(jsonOf(scenario), "shortest");
      save(`${fileName(scenario, "scenario")}.json`, json, "application/json");
    } catch (error) {
      page.complain(error);
    }
  });
}

export function saveReport({ scenario, result, call, complain }: Page): void {
  call("wholeReport", result.bytes)
    .then((json) => save(`${fileName(scenario, "report")}.json`, json, "application/json"))
    .catch(complain);
}

/** Saves watari-offline.html, set to open on this scenario. */
export async function saveOfflinePage(site: string, scenario: FullScenario): Promise<void> {
  const source =
    home.offlinePage ??
    new TextDecoder().decode(
      await download(new URL(`${home.folder ?? site}watari-offline.html`, document.baseURI)),
    );
  // Parsing the page would break a Content Security Policy, by its inline styles.
  const page = source.replace(SCENARIO, (_, tag) => tag + scriptJson(scenario));
  save(`${fileName(scenario, "offline")}.html`, page, "text/html");
}
