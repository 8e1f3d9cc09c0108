// Scenarios for the tests that cover every view.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { frames, settled, view } from "./page.ts";

export const VIEWS = ["cost", "plan", "failures", "rendezvous", "memory", "paper"];

/** The names of the figures and controls that the view in hand offers to an embed. */
export const piecesOf = (page) =>
  view(page)
    .locator(".panel")
    .evaluate((panel) => ({
      figures: Object.keys(panel.figures()),
      controls: Object.keys(panel.controls()),
    }));

/** Two hosts one unit apart. A job fetches 10 × (k + 2) items, half of them from the other host. */
export const pair = (k) => ({ network: "line:2", job: { program: k } });
export const fetchCost = (k) => 5 * (k + 2);

/** A scenario's cost for fetch, from a view or a frame that shows it. */
export const fetchCostIn = (scope) => view(scope).evaluate((element) => element.report?.costs.fetch.mean);

/** A tree of `count` hosts whose names and lengths do not compress. */
export function bulky(count) {
  const name = (index) => (((index + 1) * 2654435761) % 2 ** 32).toString(36);
  const links = Array.from({ length: count - 1 }, (_, index) => ({
    from: name(index + 1),
    to: name(index >> 1),
    length: 1 + (index % 7),
  }));
  const hosts = Array.from({ length: count }, (_, index) => ({ id: name(index) }));
  return { network: { hosts, links }, strategies: ["fetch"] };
}

export const HOSTILE = ["<b>", "a&b", "=1+1", '</script>"'];

/** A view's scenario in which everything that a user can name has a hostile name. */
export function hostile(name) {
  if (name === "memory") {
    const job = (name, index) => ({ name, memory: 10, local_time: 100, pooled_time: 102 + 30 * index });
    return { view: name, jobs: HOSTILE.map(job) };
  }
  const links = HOSTILE.map((from, index) => ({ from, to: HOSTILE[(index + 1) % HOSTILE.length] }));
  const network = { hosts: HOSTILE.map((id) => ({ id })), links };
  return name === "rendezvous" ? { view: name, network, strategy: "migrate" } : { view: name, network };
}

/** Opens everything that is folded away. */
export async function unfold(page, scope = view(page)) {
  const closed = scope.locator("details:not([open]) > summary");
  await settled(page);
  while ((await closed.count()) > 0) {
    await closed.first().click();
    // A fold's content, and any fold in that, comes later.
    await settled(page);
  }
}

export async function expectAccessible(page) {
  await settled(page);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await frames(page);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect.soft(found, colorScheme).toEqual([]);
  }
}
