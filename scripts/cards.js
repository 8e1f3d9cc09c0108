// The site's row of examples. Each card is a link to its scenario, with a picture drawn from it.

import { readFileSync } from "node:fs";
import { guideSlot } from "../www/examples/guide.js";

/** @typedef {{name: string, teaser: string, about: string, try: string, changes?: string}} Card */

const SIZE = { width: 280, height: 200 };
/** Labels would be too small to read. */
const LABEL = /<text\b.*?<\/text>\s*/gs;

/** @param {string} name */
const read = (name) => readFileSync(`www/examples/${name}.json`, "utf8");
/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Children for <watari-view>: the row, and for each example what to try once it is open.
 * @param {typeof import("../www/generated/watari.js")} wasm
 */
export function cards(wasm) {
  /** @type {Card[]} */
  const all = JSON.parse(read("cards"));
  const parts = all.map((card) => {
    const json = read(card.name);
    /** @type {string} */
    const title = JSON.parse(json).title;
    const picture = new wasm.ReportHandle(wasm.run(json)).picture({
      figure: "race",
      show: { strategy: "optimal" },
      ...SIZE,
    });
    // It is all greys, so the stylesheet can invert it for a dark page.
    const drawn = `<span aria-hidden="true">${picture.svg(false).replace(LABEL, "")}</span>`;
    const name = title.replace(/ \(illustrative.*/, "");
    const slot = guideSlot(JSON.parse(wasm.rewrite(json, "full")), card.changes ?? "nothing");
    return {
      link: `<a href="${wasm.rewrite(json, "link")}">${drawn}<p><strong>${escaped(name)}</strong> ${escaped(card.teaser)}</p></a>`,
      guide: `<p class="guide" slot="${slot}">${escaped(card.about)} <strong>Try this.</strong> ${escaped(card.try)}</p>`,
    };
  });
  const row = parts.map(({ link }) => link).join("");
  return `<nav slot="examples" aria-label="Examples">${row}</nav>${parts.map(({ guide }) => guide).join("")}`;
}
