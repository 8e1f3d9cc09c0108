// A lecturer's web server: their own pages, with dist/ copied in beside them.

import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const COURSE = "/~user/course/";
export const SCRIPT = '<script defer src="watari/watari.js"></script>';

export const json = (scenario) => `<script type="application/json">${JSON.stringify(scenario)}</script>`;
export const element = (scenario, attributes = "") =>
  `<watari-view ${attributes}>${json(scenario)}</watari-view>`;
export const notes = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Notes</title><link rel="icon" href="data:,">${body}`;

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((started) => server.listen(0, "127.0.0.1", () => started(undefined)));
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/**
 * `host(files, options)` starts a server with these files under COURSE, and `folder` (dist/ by default) at
 * `at` inside it. It gives the course's address, the folder's, and the paths asked for.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const servers = [];
    await use(async (files = {}, { headers = {}, folder = "dist", at = "watari/", wasmType = "" } = {}) => {
      const setHeaders = (reply, path) =>
        wasmType && path.endsWith(".wasm.xz") && reply.setHeader("Content-Type", wasmType);
      const copied = sirv(folder, { dev: true, setHeaders });
      const asked = [];
      const { server, origin } = await listen((request, reply) => {
        const name = request.url.replace(/\?.*/, "").replace(COURSE, "");
        asked.push(name);
        for (const [header, value] of Object.entries(headers)) reply.setHeader(header, value);
        const own = files[name || "index.html"];
        if (own !== undefined) {
          const type = { js: "text/javascript", json: "application/json" }[name.split(".").at(-1)];
          reply.setHeader("Content-Type", type ?? "text/html");
          reply.end(own);
        } else if (request.url.startsWith(COURSE + at)) {
          request.url = `/${name.slice(at.length)}`;
          copied(request, reply);
        } else reply.writeHead(404).end();
      });
      servers.push(server);
      return { url: origin + COURSE, site: origin + COURSE + at, asked, files };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export const CORS = { headers: { "Access-Control-Allow-Origin": "*" } };

/** How many of a canvas's pixels have ink on them. */
export const inkOn = (canvas) =>
  canvas.evaluate(
    (element) =>
      element
        .getContext("2d")
        .getImageData(0, 0, element.width, element.height)
        .data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length,
  );

export async function expectDrawn(scope) {
  await expect.poll(() => inkOn(scope.locator("canvas").first())).toBeGreaterThan(200);
}

/** The file that an action saves. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  // Chromium silently drops a page's downloads past ten in a second.
  await page.waitForTimeout(150);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString("utf8"), download };
}
