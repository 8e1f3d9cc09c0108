// What a user does on the page.

import { expect } from "@playwright/test";
import { fragmentOf, ready } from "./page.ts";

export const JOB = { stages: [{ program: { size: 3, at: ["3"] } }, { program: { size: 2, at: ["7"] } }] };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const unfold = (page, name) => page.locator("summary", { hasText: name }).first().click();

/** Presses a button, and waits for the result. */
export async function visit(page, name) {
  await button(page, name).click();
  await ready(page);
}

export async function choose(page, name, option) {
  await page.getByRole("combobox", { name, exact: true }).selectOption(option);
  await ready(page);
}

export async function type(box, text) {
  await box.fill(text);
  await box.press("Enter");
}

export async function reload(page) {
  const fragment = await fragmentOf(page);
  await expect.poll(() => page.url()).toContain(fragment);
  await page.reload();
  await ready(page);
}
