// Where this copy of Watari lives, and where its owner has published it.

import type { Diagnostic } from "../generated/types.ts";

/** The entry points fill this in. */
export const home: {
  /** The published site's address. A bundled element has none. */
  folder?: string;
  /** In watari-offline.html, the page's own source. */
  offlinePage?: string;
} = {};

const THIS_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])([:/]|$)/i;
/** A name with a dot or a port in it, which no relative path starts with. */
const HOST = /^[\p{L}\d-]+((\.[\p{L}\d-]+)+(:\d+)?|:\d+)([/?#]|$)/u;

/** A page's or a script's address, made into a folder ending in / or a page ending in .html. */
export function siteAddress(address: string): string {
  const path = address
    .replace(/[?#].*/, "")
    .replace(/\/(index\.html|embed\.html|lesson\.html|watari\.js)$/, "/")
    .replace(/\(/g, "%28")
    .replace(/\)/g, "%29");
  return path === "" || /(\/|\.html?)$/i.test(path) ? path : `${path}/`;
}

/** An address as people type it. Throws a Diagnostic unless it would lead there from any page. */
function typedAddress(typed: string): string {
  const bare = typed.replace(/^\/\//, "");
  const scheme = THIS_COMPUTER.test(bare) ? "http://" : HOST.test(bare) ? "https://" : "";
  try {
    const { protocol, href } = new URL(scheme + bare);
    if (["https:", "http:", "file:"].includes(protocol)) return siteAddress(href);
  } catch {
    // It is refused below.
  }
  throw {
    place: "Watari is at",
    cause: `“${typed}” is not a web address`,
    hint: "Type all of it, as in example.org/watari.",
  } satisfies Diagnostic;
}

/** What was typed on this page, for where storage is refused, as it is in a sandboxed frame. */
const typedHere = new Map<string, string>();
const storageKey = (site: string): string => `watari: ${site} is published at`;

/** The address that shared links start with: `site`, unless its owner has typed another. */
export function publishedAt(site: string): string {
  try {
    return (typedHere.get(site) ?? localStorage.getItem(storageKey(site))) || site;
  } catch {
    return site;
  }
}

/** Remembers where `site` is published; an empty text forgets it. Throws a Diagnostic for a bad address. */
export function setPublishedAt(site: string, typed: string): void {
  const address = typed.trim() && typedAddress(typed.trim());
  try {
    localStorage.setItem(storageKey(site), address);
  } catch {
    typedHere.set(site, address);
  }
}

/** Whether the site is one file, such as watari-offline.html, with no embed.html or watari.js beside it. */
export function isOneFile(site: string): boolean {
  return /\.html?$/i.test(site);
}

export function isPrivate(site: string): boolean {
  return site.startsWith("file:") || THIS_COMPUTER.test(site.replace(/^https?:\/\//, ""));
}
