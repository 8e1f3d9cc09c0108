import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

// Workers read this file again and inherit the variable, so all agree on the port.
process.env.PORT ??= String(20000 + (process.pid % 10000));
const baseURL = `http://127.0.0.1:${process.env.PORT}/`;

export default defineConfig({
  testDir: "tests",
  testMatch: /\/tests\/(browser|pool|unit)\/.*\.spec\.ts$/,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { baseURL, launchOptions, viewport: { width: 1280, height: 900 } },
  webServer: { command: "node scripts/serve.js", url: baseURL },
});
