// Where this copy of Watari lives. The entry points fill it in.

export const home: {
  /** The published site's address. A bundled element has none. */
  folder?: string;
  /** In watari-offline.html, the page's own source. */
  offlinePage?: string;
} = {};

/** An address as people type it, made into a folder ending in / or a page ending in .html. */
export function siteAddress(typed: string): string {
  const path = typed
    .trim()
    .replace(/[?#].*/, "")
    .replace(/(^|\/)(index\.html|embed\.html|lesson\.html|watari\.js)$/, "$1")
    .replace(/[\s"<>()]/g, (mark) =>
      mark === "(" ? "%28" : mark === ")" ? "%29" : encodeURIComponent(mark),
    );
  return path === "" || /(\/|\.html?)$/i.test(path) ? path : `${path}/`;
}

/** Whether the site is one file, such as watari-offline.html, with no embed.html or watari.js beside it. */
export function isOneFile(site: string): boolean {
  return /\.html?$/i.test(site);
}

export function isPrivate(site: string): boolean {
  return /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(site);
}
