// The checks that need other tools: other browsers, site generators and package managers.

import { defineConfig } from "@playwright/test";
import base from "../playwright.config.js";

export default defineConfig({
  ...base,
  testDir: ".",
  testIgnore: "browser/**",
  outputDir: "../test-results/slow",
  workers: 1,
  webServer: undefined,
});
