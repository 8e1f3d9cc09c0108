// Firefox and WebKit behind one small interface, since Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browser.js";

export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Calls an async function in the page. Its argument and result must be JSON. */
  call(action: (argument: never) => Promise<unknown>, argument?: unknown): Promise<unknown>;
  close(): Promise<unknown>;
}

async function firefox(): Promise<Driver> {
  // The test's own time limit is the only one.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath(), timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    call: (action, argument) => page.evaluate(action, argument),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(): Promise<Driver> {
  const port = await freePort();
  const command = ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  // In a group of its own, so that the display and the driver can be ended together.
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const end = () => process.kill(-driver.pid);
  const send = async (method, path, body?) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 120_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 240_000 } } };
    const session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      reload: () => send("POST", `${session}/refresh`, {}),
      call: (action, argument = null) =>
        send("POST", `${session}/execute/sync`, {
          script: `return (${action})(arguments[0])`,
          args: [argument],
        }),
      close: () => send("DELETE", session).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };
