import { expect, test } from "@playwright/test";
import { drop, expectNoSidewaysScroll, open, ready, reportOf, scenarioOf, view } from "./page.ts";

const GML = `graph [
  node [ id 1 label "Quito" lon -78 lat 0 ] node [ id 2 label "Macapá" lon -51 lat 0 ] node [ id 3 label "Relay" ]
  edge [ source 1 target 3 delay 4 ] edge [ source 3 target 2 delay 6 ] edge [ source 2 target 3 delay 9 ]
]`;

const lengthsOf = async (page) => (await scenarioOf(page)).network.links?.map((link) => link.length ?? 1);
const card = (page) => page.locator(".imported");
const preview = (page) => page.getByRole("region", { name: /^Import / });
const confirm = (page) => page.getByRole("button", { name: "Use this network" });

async function choose(page, name, buffer) {
  await page.getByRole("button", { name: "Import or edit" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import a file" }).click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

async function paste(page, text) {
  await view(page).evaluate((element, value) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", value);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("a dropped graph file runs at once, and says what it assumed", async ({ page }) => {
  await open(page);
  await drop(page, "equator.gml", GML);
  await expect(card(page)).toContainText("3 hosts and 2 links, read as GML");
  await ready(page);
  await expect(view(page)).toContainText("Merged 1 repeated link");
  expect((await reportOf(page)).network.hosts.map((host) => host.label)).toEqual([
    "Quito",
    "Macapá",
    "Relay",
  ]);
  expect(await lengthsOf(page)).toEqual([4, 6]);
});

test("a pasted matrix asks what its zeros mean, and replaces nothing until it is confirmed", async ({
  page,
}) => {
  await open(page);
  await paste(page, "\ta\tb\tc\r\na\t0\t2,5\t0\r\nb\t2,5\t0\t4\r\nc\t0\t4\t0\r\n");
  await expect(page.getByRole("alert")).toContainText(/line 2.*free link or no link/);
  await expect(confirm(page)).toBeDisabled();
  await page.getByRole("button", { name: "Zero means no link" }).dblclick();
  await expect(preview(page)).toContainText("3 hosts and 2 links");
  expect((await scenarioOf(page)).network).toBe("paper-a");
  await confirm(page).dblclick();
  await expect.poll(() => lengthsOf(page)).toEqual([2.5, 4]);
  await expect(preview(page)).toHaveCount(0);
  expect((await scenarioOf(page)).network.notes).toContain("Read 2 zeros off the diagonal as no link.");
});

test("columns are chosen in the preview, on a narrow screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page);
  await drop(page, "circuits.csv", "circuit,far end,near end,p,q\nc1,Oak,Elm,100,12\nc2,Elm,Ash,10,30\n");
  await preview(page).getByLabel("From").selectOption("near end");
  await expect(page.getByRole("alert")).toContainText("ends of links");
  await preview(page).getByRole("combobox", { name: "To", exact: true }).selectOption("far end");
  await page.getByRole("button", { name: "q", exact: true }).click();
  await expect(preview(page).getByRole("columnheader")).toHaveText(["Line", "", "To", "From", "", "Length"]);
  await expectNoSidewaysScroll(page);
  await confirm(page).press("Enter");
  await expect
    .poll(async () => (await scenarioOf(page)).network.links?.[0])
    .toMatchObject({ from: "Elm", to: "Oak", length: 12 });
});

test("a refused file loses nothing, and can be corrected", async ({ page }) => {
  await open(page, { network: "ring:5", terminals: ["3"] });
  const [scenario, report] = [await scenarioOf(page), await reportOf(page)];
  await drop(page, "deep.dot", `graph ${"{".repeat(100_000)}`);
  await expect(page.getByRole("alert")).toContainText("nested");
  await page.keyboard.press("Escape");
  await expect(preview(page)).toHaveCount(0);
  await drop(page, "prices.csv", "from,to,cost\na,b,1\nb,c,-2\n");
  await expect(page.getByRole("alert")).toContainText(/line 3:.*negative/);
  expect([await scenarioOf(page), await reportOf(page)]).toEqual([scenario, report]);

  await page.getByText("Edit the text").click();
  await page.getByLabel("The text to import").fill("from,to,cost\na,b,1\nb,c,2\n");
  await confirm(page).click();
  await expect.poll(() => lengthsOf(page)).toEqual([1, 2]);
});

test("a file in another encoding is read once that is chosen", async ({ page }) => {
  await open(page);
  await choose(page, "links.csv", Buffer.from("from,to\nZürich,Åre\n", "latin1"));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await preview(page).getByLabel("Encoding").selectOption("windows-1252");
  await confirm(page).click();
  await expect
    .poll(async () => (await scenarioOf(page)).network.links)
    .toEqual([{ from: "Zürich", to: "Åre" }]);
});

test("a scenario must be UTF-8", async ({ page }) => {
  await open(page);
  await choose(
    page,
    "work.json",
    Buffer.from('{"version": 1, "network": {"hosts": [{"id": "Åre"}]}}', "latin1"),
  );
  await preview(page).getByLabel("Encoding").selectOption("windows-1252");
  await expect(page.getByRole("alert")).toContainText("a scenario must be UTF-8");
  expect((await scenarioOf(page)).network).toBe("paper-a");
});

test("XML is read in the encoding that it declares", async ({ page }) => {
  await open(page);
  const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><graphml><graph><node id="Åre"/></graph></graphml>';
  await choose(page, "one.graphml", Buffer.from(xml, "latin1"));
  await expect.poll(async () => (await scenarioOf(page)).network.hosts).toEqual([{ id: "Åre" }]);
});

test("the picker takes UTF-16, and the text box takes typing; names stay text", async ({ page }) => {
  await open(page);
  await choose(
    page,
    "links.txt",
    Buffer.from("\ufefffrom\tto\nZu\u0308rich\t札幌\nZürich\t<b>x</b>\n", "utf16le"),
  );
  await expect(preview(page).getByRole("cell", { name: "<b>x</b>", exact: true })).toBeVisible();
  await confirm(page).click();
  await expect(card(page)).toContainText("3 hosts and 2 links");

  await page.getByText("Paste or type a network").click();
  await page.getByLabel("A network as text").fill("a b 3\nb c 7");
  await page.getByRole("button", { name: "Import this text" }).click();
  await confirm(page).click();
  await expect.poll(() => lengthsOf(page)).toEqual([3, 7]);
});
