import { expect, test } from "@playwright/test";
import { expectNoSidewaysScroll, open, picture, ready, reportOf, scenarioOf, spot } from "./page.ts";

const clouds = { network: "clouds-2022", strategies: ["fetch"] };

test("a large map takes most of the width, and a small network half", async ({ page }) => {
  const width = async (figure) => (await picture(page, figure).boundingBox()).width;
  await open(page);
  expect(await width("load")).toBeCloseTo(await width("curves"), 0);
  await open(page, clouds);
  await expect.poll(async () => (await width("load")) / (await width("curves"))).toBeGreaterThan(1.6);
  await page.setViewportSize({ width: 360, height: 800 });
  await expectNoSidewaysScroll(page);
});

test("a host dragged on a map moves to that longitude and latitude", async ({ page }) => {
  await open(page, { network: "abilene" });
  await page.getByRole("button", { name: "Import or edit" }).click();
  const from = await spot(page, "map", "host:denver");
  const to = { x: from.x + 20, y: from.y - 45 };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await ready(page);

  const denver = (await scenarioOf(page)).network.hosts.find((host) => host.id === "denver");
  expect(denver.lat).toBeGreaterThan(42);
  expect(denver.lon).toBeGreaterThan(-105);
  expect((await reportOf(page)).network.on_earth).toBe(true);
  await expect(page.getByLabel("Latitude of host denver")).toHaveValue(String(denver.lat));
  const landed = await spot(page, "map", "host:denver");
  expect(Math.hypot(landed.x - to.x, landed.y - to.y)).toBeLessThan(1.5);
});
