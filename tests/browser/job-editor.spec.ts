// Writing a job in the page.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import {
  clickSpot,
  expectNoSidewaysScroll,
  frames,
  open,
  ready,
  reportOf,
  scenarioOf,
  view,
} from "./page.ts";
import { button, reload, type, unfold, visit } from "./steps.ts";
import { unfold as unfoldAll } from "./views.ts";

const LABELS = { lis: "Lisbon", par: "Paris", nyc: "New York", tok: "Tokyo" };
const IDS = Object.keys(LABELS);
/** Four hosts in a line, a link apart. Jobs end in Lisbon. */
const CITIES = {
  view: "plan",
  network: {
    hosts: IDS.map((id) => ({ id, label: LABELS[id] })),
    links: IDS.slice(1).map((to, at) => ({ from: IDS[at], to })),
  },
};
const JOIN = {
  ...CITIES,
  zones: { eu: ["lis", "par"] },
  pipeline: {
    items: { orders: { size: 9, at: ["par"] } },
    stages: [
      { name: "mask", inputs: [], data: ["orders"], work: { cpu: 3 }, on: ["eu"] },
      { name: "join", inputs: [{ from: "mask", size: 4 }] },
    ],
  },
};

const form = (page) => page.locator("watari-job");
const box = (page, name) => form(page).getByLabel(name, { exact: true }).and(page.locator("input"));
const part = (page, name) =>
  form(page).getByRole("group", { name: "Part of the job" }).getByRole("button", { name }).click();
const row = (page, name) => form(page).locator("li button", { hasText: new RegExp(`^${name}\\b`) });

async function edit(page, scenario) {
  await open(page, scenario);
  await unfold(page, "Write your own job");
}

async function optimum(page) {
  await ready(page);
  return (await reportOf(page)).plans.optimal.cost;
}

/** Presses Tab until the control with this label has the focus. */
async function tabTo(page, name) {
  const focused = () =>
    form(page).evaluate((element) => {
      const control = element.getRootNode().activeElement;
      return control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent.trim();
    });
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press("Tab");
    if ((await focused()) === name) return;
  }
  throw new Error(`Tab does not reach ${name}`);
}

test("a six-step join is written from nothing with the keyboard alone", async ({ page }) => {
  await edit(page, CITIES);
  await button(page, "Start afresh").press("Enter");
  const stages = {
    mask: {
      "New item": "orders",
      "Size of item 1": "20",
      "Hosts of item 1": "paris",
      cpu: "4",
      "Runs on": "Lisbon Paris",
    },
    count: { "New item": "clicks", "Size of item 1": "80", "Hosts of item 1": "TOKYO" },
    sample: { "New input": "count", "Size of input 1": "30" },
    join: [
      ["New input", "mask"],
      ["Size of input 1", "6"],
      ["New input", "Sample"],
      ["Size of input 2", "1,5"],
    ],
    score: { "New input": "join", "Size of input 1": "7", cpu: "2" },
    report: { "New input": "score", "Size of input 1": "3", Result: "0.5" },
  };
  for (const [name, fields] of Object.entries(stages)) {
    await expect(box(page, "Name")).toBeFocused();
    await page.keyboard.type(name);
    for (const [label, text] of Array.isArray(fields) ? fields : Object.entries(fields)) {
      await tabTo(page, label);
      await page.keyboard.type(text);
    }
    await tabTo(page, "Add a stage");
    if (name !== "report") await page.keyboard.press("Enter");
  }
  // Count and sample run in Tokyo, and the rest in Paris: 1.5 cross two links, and 0.5 one.
  expect(await optimum(page)).toBe(3.5);

  await part(page, "Prices");
  await unfold(page, "Paste prices");
  await form(page).locator("textarea").fill("May\n\nHost;CPU;Zone\nLISBON;0,75 €;eu\nparis;1,25 €;eu");
  await visit(page, "Read this table");
  // The last stages stay in Paris, since going to Lisbon costs more than it saves: 3.5 + 6 × 1.25.
  expect(await optimum(page)).toBe(11);
  await type(box(page, "Title"), "Orders and clicks");
  await ready(page);
  await reload(page);
  expect(await reportOf(page)).toMatchObject({ title: "Orders and clicks", units: { cost: "€" } });
  expect((await reportOf(page)).plans.optimal.hosts).toEqual(["par", "tok", "tok", "par", "par", "par"]);
});

test("a refusal stands beside its box, by name, and keeps the text", async ({ page }) => {
  await edit(page, JOIN);
  const before = await scenarioOf(page);
  for (const [label, text, told] of [
    ["New input", "join", "mask → join → mask"],
    ["New input", "jion", 'there is no stage "jion" to send to "mask". Did you mean "join"?'],
    ["Runs on", "Pariss", 'Runs on: there is no host or zone "Pariss". Did you mean "Paris"?'],
    ["Name", "join", 'Name: "join" is taken'],
    ["Size of item 1", "lots", '"lots" is not a number'],
  ]) {
    await type(box(page, label), text);
    await expect(form(page).getByRole("alert")).toContainText(told);
    await expect(form(page).getByRole("alert")).not.toContainText("pipeline");
    await expect(box(page, label)).toHaveValue(text);
    await visit(page, "Undo");
  }
  await part(page, "Prices");
  await unfold(page, "Paste prices");
  await form(page).locator("textarea").fill("host,cpu\npar,1\nTokio,2");
  await button(page, "Read this table").click();
  await expect(form(page).getByRole("alert")).toContainText('line 3, column 1: there is no host "Tokio"');
  await expect(form(page).locator("textarea")).toHaveValue(/Tokio/);
  expect(await scenarioOf(page)).toEqual(before);
});

test("a first price that leaves a stage nowhere to run is kept until the next mends that", async ({
  page,
}) => {
  await edit(page, JOIN);
  await part(page, "Prices");
  await type(box(page, "cpu price on Tokyo"), "0,5");
  await expect(form(page).getByRole("status")).toContainText('"mask" has nowhere to run');
  await expect(page.locator(".reminder")).toContainText("The figures show the last version that ran");
  expect(await optimum(page)).toBe(1);

  await visit(page, "Memory");
  await reload(page);
  await visit(page, "One job");
  await unfold(page, "Write your own job");
  await part(page, "Prices");
  await expect(box(page, "cpu price on Tokyo")).toHaveValue("0.5");
  await type(box(page, "cpu price on Paris"), "2");
  expect(await optimum(page)).toBe(7);
  await expect(page.locator(".reminder")).toHaveCount(0);
  await visit(page, "Undo");
  expect((await scenarioOf(page)).draft.prices).toEqual({ cpu: { tok: 0.5 } });
});

test("a size set in Compare reaches the draft too", async ({ page }) => {
  const { zones, pipeline } = JOIN;
  await open(page, { ...JOIN, view: "cost", draft: { zones, pipeline, prices: { cpu: { tok: 1 } } } });
  await type(page.getByLabel("Size of orders, typed"), "5");
  await expect.poll(async () => (await scenarioOf(page)).draft.pipeline.items.orders.size).toBe(5);
  expect((await scenarioOf(page)).pipeline.items.orders.size).toBe(5);
});

test("a long item name fits Compare on a phone", async ({ page }) => {
  const name = "genome_fasta_primary_assembly_filtered_include_regions.bed";
  await page.setViewportSize({ width: 360, height: 800 });
  const pipeline = { items: { [name]: { size: 9 } }, stages: [{ inputs: [], data: [name] }] };
  await open(page, { ...CITIES, view: "cost", pipeline });
  await expectNoSidewaysScroll(page);
});

test("zones and prices are picked on the network", async ({ page }) => {
  await edit(page, JOIN);
  await part(page, "Zones");
  await button(page, "Pick on the network: Hosts").click();
  for (const id of ["nyc", "par"]) await clickSpot(page, "picker", `host:${id}`);
  await expect(box(page, "Hosts")).toHaveValue("Lisbon, New York");
  expect(await optimum(page)).toBe(9);

  await part(page, "Prices");
  await type(box(page, "cpu"), "5");
  await ready(page);
  await button(page, "Pick on the network: Hosts to price").click();
  await clickSpot(page, "picker", "host:nyc");
  await type(box(page, "cpu"), "1");
  // In New York: the orders cross one link, and the result two.
  expect(await optimum(page)).toBe(9 + 3 + 2);
  expect((await scenarioOf(page)).prices.cpu).toEqual({ lis: 5, par: 5, nyc: 1, tok: 5 });
});

test("taking out a stage's last host on the network does not free it", async ({ page }) => {
  await edit(page, JOIN);
  await button(page, "Pick on the network: Runs on").click();
  for (const id of ["lis", "par"]) await clickSpot(page, "picker", `host:${id}`);
  await expect(form(page).locator(".unfinished")).toContainText("nowhere to run");
  await visit(page, "Anywhere");
  expect((await scenarioOf(page)).pipeline.stages[0].on).toBeUndefined();
});

test("the drawn job is a starting point, and ids may hold any characters", async ({ page }) => {
  const ids = ["home", " a, b: <i>\n", "東京"];
  const hosts = ids.map((id, i) => ({ id, label: ["home", "odd, <b>", "far"][i] }));
  const links = ids.slice(1).map((to, at) => ({ from: ids[at], to }));
  await edit(page, { view: "plan", network: { hosts, links }, job: { stages: 2, data: [1] } });
  const drawn = await optimum(page);
  await visit(page, "Start from the job on show");
  expect(await optimum(page)).toBe(drawn);
  await type(box(page, "Hosts of item 1"), "odd, <b>, far");
  await ready(page);
  expect((await scenarioOf(page)).pipeline.items["stage 1 data"].at).toEqual(ids.slice(1));

  const written = (await scenarioOf(page)).pipeline;
  await visit(page, "Start afresh");
  await unfold(page, "Set aside (1)");
  await visit(page, "Bring back");
  expect((await scenarioOf(page)).pipeline).toEqual(written);
});

const WORKFLOW = {
  ...CITIES,
  pipeline: {
    result: 0,
    stages: [
      ...Array.from({ length: 300 }, (_, at) => ({ name: `t${at}`, kind: "map", inputs: [], data: [{}] })),
      { name: "merge", inputs: Array.from({ length: 300 }, (_, at) => ({ from: `t${at}`, size: 0 })) },
    ],
  },
};

test("a kind is edited as one, and any of its stages can be reached", async ({ page }) => {
  await edit(page, WORKFLOW);
  await row(page, "merge").click();
  expect(await form(page).locator("input").count()).toBeLessThan(40);
  await row(page, "map").click();
  await type(box(page, "Hosts of the items read"), "Tokyo");
  await type(box(page, "Runs on"), "Paris, Lisbon");
  expect(await optimum(page)).toBe(600);
  await type(box(page, "Find a stage"), "t299");
  await type(box(page, "Size of item 1"), "11");
  expect(await optimum(page)).toBe(620);
});

test("every part fits the smallest phone with doubled type", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await edit(page, JOIN);
  await view(page).evaluate((element) => element.style.setProperty("--watari-size", "30px"));
  for (const name of ["Stages", "Items", "Zones", "Prices"]) {
    await part(page, name);
    await frames(page);
    const protruding = await form(page).evaluate((element) => {
      const isOut = (part) => part.getBoundingClientRect().right > element.getBoundingClientRect().right + 1;
      const parts = [...element.querySelectorAll(":not(.scrolls *, li *)")];
      return parts.filter(isOut).map((part) => `${part.localName}.${part.className}`);
    });
    expect(protruding).toEqual([]);
  }
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
] as const) {
  test(`every part fits and is accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await edit(page, { ...JOIN, prices: { cpu: { par: 1 }, gpu: { tok: 2 } } });
    for (const name of ["Stages", "Items", "Zones", "Prices"]) {
      await part(page, name);
      await unfoldAll(page, form(page));
      await form(page).locator(".card").getByRole("button", { name: "Pick" }).first().click();
      await expectNoSidewaysScroll(page);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}
