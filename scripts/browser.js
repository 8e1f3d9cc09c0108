import { find } from "./shell.js";

/** The system's Chromium or Chrome; the variable CHROMIUM overrides it. */
export function chromiumPath() {
  return process.env.CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome");
}

/** Playwright's launch options. With no system browser, Playwright uses its own. */
export const launchOptions = { executablePath: chromiumPath(), args: ["--disable-quic"] };
