// The checks that need other tools: other browsers, site generators and package managers.

import { defineConfig } from "@playwright/test";
import base from "../playwright.config.js";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: /\/tests\/(engines|install|recipes)\/.*\.spec\.ts$/,
  outputDir: "../test-results/slow",
  workers: 1,
  webServer: undefined,
});
