import { find } from "./shell.js";

/** The system's Chromium or Chrome; the variable CHROMIUM overrides it. */
export function chromiumPath() {
  return process.env.CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome");
}

/** Playwright's launch options. With no system browser, Playwright uses its own. */
export const launchOptions = { executablePath: chromiumPath(), args: ["--disable-quic"] };

/** The system's Firefox; the variable FIREFOX overrides it. */
export function firefoxPath() {
  return process.env.FIREFOX ?? find("firefox-esr", "firefox");
}
