// The smallest phones, with type of the usual size, large and doubled.

import { expect, test } from "@playwright/test";
import { expectNoSidewaysScroll, frames, open, view } from "./page.ts";
import { button } from "./steps.ts";
import { unfold, VIEWS } from "./views.ts";

/** What sticks out of the view, other than inside something that scrolls or clips by itself. */
const protruding = (page) =>
  view(page).evaluate((element) => {
    const { right } = element.getBoundingClientRect();
    const all = [...element.shadowRoot.querySelectorAll("watari-shell *")];
    const out = all.filter(
      (part) => part.getBoundingClientRect().right > right + 1 && !part.closest(".scrolls"),
    );
    return out.map((part) => `${part.localName}.${part.className} ${part.textContent.trim().slice(0, 30)}`);
  });

for (const name of VIEWS) {
  test(`${name} fits, with all unfolded, and its sliders are wide`, async ({ page }) => {
    test.slow();
    await open(page, { view: name, ...(name === "cost" && { network: "grid:2x3", locality: 1 }) });
    if (name === "cost") await button(page, "Import or edit").click();
    await unfold(page);
    for (const width of [320, 360]) {
      for (const size of [15, 21, 30]) {
        await test.step(`${width} px, type of ${size} px`, async () => {
          await page.setViewportSize({ width, height: 640 });
          await view(page).evaluate(
            (element, size) => element.style.setProperty("--watari-size", `${size}px`),
            size,
          );
          await expect(page.locator("watari-shell")).toHaveCSS("font-size", `${size}px`);
          await frames(page);
          expect.soft(await protruding(page)).toEqual([]);
          await expectNoSidewaysScroll(page);
          // A figure is laid out at its width over its scale, and needs about 240 px.
          const scale = () =>
            page
              .locator("figure watari-picture")
              .first()
              .evaluate((picture) => picture.scale);
          await expect.poll(scale).toBeLessThan(width / 260);
          for (const slider of await page.getByRole("slider").all())
            expect((await slider.boundingBox()).width).toBeGreaterThan(180);
        });
      }
    }
  });
}
