import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import {
  clickSpot,
  drop,
  expectNoSidewaysScroll,
  open,
  picture,
  ready,
  reportOf,
  scenarioOf,
  spot,
} from "./page.ts";

const networkOf = async (page) => (await scenarioOf(page)).network;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const showHosts = (page) => page.getByRole("button", { name: /^Hosts \(/ }).click();

async function edit(page, scenario) {
  await open(page, scenario);
  await page.getByRole("button", { name: "Import or edit" }).click();
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function costOf(page) {
  await ready(page);
  return (await reportOf(page)).costs.migrate.mean;
}

test("lengths set in the table change the costs, and undo and redo follow", async ({ page }) => {
  await edit(page, { network: "line:2" });
  const before = await costOf(page);
  await type(page, "Length from 1 to 2", "2,5");
  expect((await networkOf(page)).links).toEqual([{ from: "1", to: "2", length: 2.5 }]);
  expect(await costOf(page)).toBeCloseTo(2.5 * before, 9);
  await type(page, "Length from 2 back to 1", "4");
  expect((await networkOf(page)).links[0].back).toBe(4);

  await type(page, "Length from 1 to 2", "-1");
  await expect(page.getByLabel("Length from 1 to 2")).toHaveAccessibleDescription(/negative/);
  await expect(page.getByLabel("Length from 1 to 2")).toHaveValue("-1");
  await page.keyboard.press("Control+z");
  await expect(page.getByLabel("Length from 1 to 2")).toHaveValue("2.5");

  await page.keyboard.press("Control+z");
  await press(page, "Undo");
  expect(await networkOf(page)).toBe("line:2");
  expect(await costOf(page)).toBe(before);
  await press(page, "Redo");
  await expect(page.getByLabel("Length from 1 to 2")).toHaveValue("2.5");
});

test("hosts and links are added, moved and deleted on the canvas", async ({ page }) => {
  await edit(page, { network: "line:3" });
  const at = (id) => spot(page, "map", `host:${id}`);
  const middle = await at(2);
  await drag(page, middle, { x: middle.x, y: middle.y - 60 });
  const [first, second] = (await networkOf(page)).hosts;
  expect(second.y).toBeLessThan(first.y);

  await press(page, "Add and link");
  await page.mouse.click(middle.x, middle.y + 100);
  await drag(page, await at(4), await at(1));
  await clickSpot(page, "map", "host:4");
  await clickSpot(page, "map", "host:3");
  const pairs = async () => (await networkOf(page)).links.map((link) => link.from + link.to);
  expect(await pairs()).toEqual(["12", "23", "41", "43"]);

  await press(page, "Select and move");
  await clickSpot(page, "map", "link:0-1");
  await page.keyboard.press("Delete");
  await clickSpot(page, "map", "host:4");
  await page.keyboard.press("Delete");
  expect(await pairs()).toEqual(["23"]);
  await ready(page);
  expect((await reportOf(page)).network.hosts).toHaveLength(3);
});

test("the keyboard alone adds, names and links a host", async ({ page }) => {
  await edit(page, { network: "line:2" });
  await showHosts(page);
  await press(page, "Add a host");
  await type(page, "Name of host 3", "Kyoto");
  await type(page, "y of host 3", "0.75");
  await page.getByRole("button", { name: /^Links \(/ }).click();
  await page.getByLabel("New link: from").fill("kyoto");
  await type(page, "New link: to", "9");
  await expect(page.getByRole("alert")).toContainText('there is no host "9"');
  await type(page, "New link: to", "2");
  const { hosts, links } = await networkOf(page);
  expect([hosts[2].label, hosts[2].y, links[1]]).toEqual(["Kyoto", 0.75, { from: "3", to: "2" }]);

  await picture(page, "map").locator("canvas").focus();
  for (const key of ["ArrowRight", "Enter", "Delete"]) await page.keyboard.press(key);
  expect((await networkOf(page)).hosts.map((host) => host.id)).toEqual(["2", "3"]);
});

test("deleting a host keeps the terminals, failures and pipeline valid", async ({ page }) => {
  const stages = [{ request: 1, program: { size: 2, at: ["4"] }, data: [{ size: 5, at: ["2", "4"] }] }];
  await edit(page, {
    view: "plan",
    network: "line:4",
    terminals: ["4", "1"],
    failed: ["4"],
    pipeline: { result: 1, stages },
  });
  const before = await scenarioOf(page);
  await showHosts(page);
  await press(page, "Delete host 4");
  await ready(page);
  const { terminals, failed, pipeline } = await scenarioOf(page);
  const [{ program, data }] = pipeline.stages;
  expect([terminals, failed, program.at, data[0].at]).toEqual([["1"], [], ["3"], ["2"]]);
  await press(page, "Undo");
  expect(await scenarioOf(page)).toEqual(before);
});

test("choosing a preset over edits can be undone", async ({ page }) => {
  await edit(page, { network: "line:2" });
  await type(page, "Length from 1 to 2", "7");
  await page.getByRole("combobox", { name: "Network" }).selectOption("Ring");
  await press(page, "Undo");
  expect((await networkOf(page)).links[0].length).toBe(7);
});

test("the table stays small on thousands of hosts, and finds one", async ({ page }) => {
  await edit(page);
  await drop(page, "tree.txt", Array.from({ length: 2000 }, (_, i) => `h${i + 1} h${i >> 1}`).join("\n"));
  await page.getByRole("button", { name: "Use this network" }).click();
  await expect(page.locator(".editor .pager")).toContainText("1–7 of 2,000");
  await page.getByLabel("Find a host").fill("h1999");
  await type(page, "Length from h1999 to h999", "3");
  expect((await networkOf(page)).links[1998].length).toBe(3);
});

test("it fits 360 px and has no accessibility violation", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await edit(page);
  await drop(page, "links.csv", "from,to,cost\nA very long name for one host,b,1\nb,c,2");
  await expect(page.getByRole("button", { name: "Use this network" })).toBeEnabled();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("button", { name: "Use this network" }).click();
  await expect(page.locator(".imported")).toBeVisible();
  await ready(page);
  await expectNoSidewaysScroll(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
