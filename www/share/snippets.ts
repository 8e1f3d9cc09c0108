// What a lecturer pastes into their notes.

import type { Show } from "../generated/types.ts";
import * as wasm from "../generated/watari.js";
import { apply } from "../store/actions.ts";
import { jsonOf } from "../store/json.ts";
import type { FullScenario } from "../store/scenario.ts";
import { isOneFile } from "./home.ts";

/** Chat apps cut links past about this many characters. */
export const LONG_LINK = 2000;

export interface Embedding {
  site: string;
  scenario: FullScenario;
  title: string;
  /** What the picture says, for its alternative text. */
  answer: string;
  pictureFile: string;
  height: number;
  /** Empty to follow the page around it. */
  theme: "" | "light" | "dark" | "auto";
  large: boolean;
}

/** The scenario as one figure with these controls or, with no figure, as its whole view. */
export function framed(scenario: FullScenario, figure?: string, controls: string[] = []): FullScenario {
  const only: Show = { figure, controls: figure && controls.length > 0 ? controls : undefined };
  return { ...scenario, show: { ...scenario.show, ...only } };
}

/** Only what the scenario's view needs, without the work that is set aside. */
export function trimmed(scenario: FullScenario): FullScenario {
  return apply({ ...scenario, aside: [] }, "trim")[0];
}

/** Made on this thread, because Safari lets a click write to the clipboard only at once. */
export function linkTo(page: string, scenario: FullScenario): string {
  return page + wasm.rewrite(jsonOf(scenario), "link");
}

/** JSON that no label can break out of a script element. */
export function scriptJson(scenario: FullScenario): string {
  return wasm.rewrite(jsonOf(scenario), "shortest").replaceAll("<", "\\u003c");
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function description({ title, answer }: Embedding): string {
  return `${title}. ${answer}`.replace(/\s+/g, " ").trim();
}

function iframe({ site, scenario, title, height, theme, large }: Embedding): string {
  // The one-file page is the whole tool, which by itself follows the system.
  const colours = theme || (isOneFile(site) ? "light" : "");
  const query = [colours && `theme=${colours}`, large && "large"].filter(Boolean).join("&");
  const page = `${site}${isOneFile(site) ? "" : "embed.html"}${query && `?${query}`}`;
  // Without data-external, Quarto and pandoc would copy the page in and lose the fragment.
  return `<iframe src="${escapeHtml(linkTo(page, scenario))}" title="${escapeHtml(title)}" width="100%" height="${height}" style="border: 0" allow="clipboard-write" data-external="1"></iframe>`;
}

function element({ site, scenario, theme, large }: Embedding): string {
  // Markdown leaves the inside of a div alone.
  return `<script defer src="${escapeHtml(site)}watari.js"></script>
<div><watari-view${theme && ` theme="${theme}"`}${large ? " large" : ""}>
  <script type="application/json">${scriptJson(scenario)}</script>
</watari-view></div>`;
}

function markdown(embedding: Embedding): string {
  const alt = description(embedding).replace(/[\\`*_[\]<>&$|]/g, "\\$&");
  return `[![${alt}](${embedding.pictureFile}.svg)](${linkTo(embedding.site, embedding.scenario)})`;
}

function image(embedding: Embedding): string {
  const href = escapeHtml(linkTo(embedding.site, embedding.scenario));
  return `<a href="${href}"><img src="${embedding.pictureFile}.png" alt="${escapeHtml(description(embedding))}" width="640"></a>`;
}

interface Format {
  name: string;
  use: string;
  write(embedding: Embedding): string;
  /** The kind of picture that the snippet names. */
  picture?: "svg" | "png";
  /** Whether it puts a live view in the page. */
  live?: boolean;
}

export const FORMATS = {
  link: {
    name: "Link",
    use: "The work is in the link itself. Nothing is stored on a server.",
    write: ({ site, scenario }) => linkTo(site, scenario),
  },
  iframe: {
    name: "Iframe",
    use: "For Quarto, reveal.js, Canvas, Moodle and any page that takes HTML. On another site it cannot see the page's colours, and is light unless you choose.",
    write: iframe,
    live: true,
  },
  element: {
    name: "Element",
    use: "For pages that allow scripts. It sets its own height and takes the page's colours. It cannot load in a page opened from a disk, unless Watari's host allows CORS: use the iframe there.",
    write: element,
    live: true,
  },
  markdown: {
    name: "Markdown",
    use: "A picture that links to the live view. Save the picture beside your notes.",
    write: markdown,
    picture: "svg",
  },
  image: {
    name: "Image",
    use: "A linked picture in HTML, for course sites that allow no frames. Upload the picture too.",
    write: image,
    picture: "png",
  },
} satisfies Record<string, Format> as Record<"link" | "iframe" | "element" | "markdown" | "image", Format>;
