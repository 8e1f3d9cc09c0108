// What a user does on the page.

import { addressed, frames, ready } from "./page.ts";

export const JOB = { stages: [{ program: { size: 3, at: ["3"] } }, { program: { size: 2, at: ["7"] } }] };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function unfold(page, name) {
  await page.locator("summary", { hasText: name }).first().click();
  await frames(page);
}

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
  await addressed(page);
  await page.reload();
  await ready(page);
}
