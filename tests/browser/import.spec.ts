import { expect, test } from "@playwright/test";
import { drop, open, ready, reportOf, scenarioOf, view } from "./page.ts";

const GML = `graph [
  node [ id 1 label "Quito" lon -78 lat 0 ] node [ id 2 label "Macapá" lon -51 lat 0 ] node [ id 3 label "Relay" ]
  edge [ source 1 target 3 delay 4 ] edge [ source 3 target 2 delay 6 ] edge [ source 2 target 3 delay 9 ]
]`;

const lengthsOf = async (page) => (await scenarioOf(page)).network.links?.map((link) => link.length ?? 1);
const card = (page) => page.locator(".imported");

async function paste(page, text) {
  await view(page).evaluate((element, value) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", value);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("a dropped file runs, says what it assumed, and offers its other lengths", async ({ page }) => {
  await open(page);
  await drop(page, "equator.gml", GML);
  await expect(card(page)).toContainText("3 hosts and 2 links, read as GML");
  await expect(card(page)).toContainText("Merged 1 repeated link");
  await ready(page);
  expect((await reportOf(page)).network.hosts.map((host) => host.label)).toEqual([
    "Quito",
    "Macapá",
    "Relay",
  ]);
  expect(await lengthsOf(page)).toEqual([4, 6]);

  await card(page).getByLabel("Length").selectOption("Great-circle km");
  // Half of 27 degrees of the equator.
  await expect.poll(async () => (await lengthsOf(page)).map(Math.round)).toEqual([1501, 1501]);
  await page.getByRole("button", { name: "Import or edit" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => (await scenarioOf(page)).network).toBe("paper-a");
});

test("a pasted matrix asks what its zeros mean", async ({ page }) => {
  await open(page);
  await paste(page, "\ta\tb\tc\r\na\t0\t2,5\t0\r\nb\t2,5\t0\t4\r\nc\t0\t4\t0\r\n");
  await expect(page.getByRole("alert")).toContainText("line 2, column 4");
  expect((await scenarioOf(page)).network).toBe("paper-a");
  await page.getByRole("button", { name: "Zero means no link" }).click();
  await expect.poll(() => lengthsOf(page)).toEqual([2.5, 4]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a failed import loses nothing", async ({ page }) => {
  await open(page, { network: "ring:5", terminals: ["3"] });
  const [scenario, report] = [await scenarioOf(page), await reportOf(page)];
  await drop(page, "prices.csv", "from,to,cost\na,b,1\nb,c,-2\n");
  await expect(page.getByRole("alert")).toContainText(/prices.csv, line 3:.*negative/);
  await drop(page, "deep.dot", `graph ${"{".repeat(100_000)}`);
  await expect(page.getByRole("alert")).toContainText("nested");
  expect([await scenarioOf(page), await reportOf(page)]).toEqual([scenario, report]);
});

test("the picker takes UTF-16, and the text box takes typing; names stay text", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Import or edit" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import a file" }).click();
  const buffer = Buffer.from("\ufefffrom\tto\nZu\u0308rich\t札幌\nZürich\t<b>x</b>\n", "utf16le");
  await (await chooser).setFiles({ name: "links.txt", mimeType: "text/plain", buffer });
  await expect(card(page)).toContainText("3 hosts and 2 links");
  await expect(page.getByRole("cell", { name: "<b>x</b>", exact: true })).toBeVisible();

  await page.getByText("Paste or type a network").click();
  await page.getByLabel("A network as text").fill("a b 3\nb c 7");
  await page.getByRole("button", { name: "Import this text" }).click();
  await expect.poll(() => lengthsOf(page)).toEqual([3, 7]);
});
