import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests",
  testMatch: /\/tests\/(browser|pool|unit)\/.*\.spec\.ts$/,
  reporter: "list",
  // These only end a test that hangs, so they leave room for a slow and busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions, viewport: { width: 1280, height: 900 } },
  webServer: {
    command: "node scripts/serve.js",
    // The system picks a free port. The group's name makes the printed address the tests' baseURL.
    env: { PORT: "0" },
    wait: { stdout: /(?<playwright_test_base_url>http:\S+\/)\n/ },
  },
});
