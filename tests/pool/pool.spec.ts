import { expect, test } from "@playwright/test";
import { fakePool } from "./fakes.ts";

test("drafts come first, then the questions in order, and a worker reads a scenario once", async () => {
  const { workers, start } = fakePool(1);
  const heard = await start("S", ["a", "b*", "c"]);
  for (const answer of ["draft", "A", "B", "C"]) await workers[0].reply(answer);
  expect(workers[0].calls).toEqual([
    "answer S 1 true",
    "answer  0 false",
    "answer  1 false",
    "answer  2 false",
  ]);
  expect(heard.reports[0]).toBe("report of A,draft");
  expect(heard.final).toBe("report of A,B,C");
});

test("the first Report waits for the questions that make it worth showing", async () => {
  const { workers, start } = fakePool(3);
  const heard = await start("S", ["a", "b", "c"], { first: 2 });
  await workers[0].reply("A");
  expect(heard.reports).toEqual([]);
  await workers[1].reply("B");
  expect([heard.reports, heard.final]).toEqual([["report of A,B"], undefined]);
});

test("progress counts the answers and the share of those under way", async () => {
  const { workers, start } = fakePool(1);
  const heard = await start("S", ["a", "b"]);
  workers[0].onProgress(0.5);
  await workers[0].reply("A");
  workers[0].onProgress(0.5);
  expect(heard.shares).toEqual([0.25, 0.5, 0.75]);
});

test("a question that was answered for another scenario is not asked again", async () => {
  const { workers, start } = fakePool(1);
  await start("S", ["a"]);
  await workers[0].reply("A");
  const heard = await start("T", ["b", "a"]);
  await workers[0].reply("B");
  expect(workers[0].calls).toEqual(["answer S 0 false", "answer T 0 false"]);
  expect(heard.final).toBe("report of B,A");
});

test("the cache forgets its oldest answers, and keeps none that would fill it", async () => {
  const { workers, start } = fakePool(1);
  for (const [key, length] of Object.entries({ a: 6e6, b: 6e6, c: 6e6, huge: 15e6 })) {
    await start(key, [key]);
    await workers[0].reply("x".repeat(length));
  }
  const remembered = [];
  for (const key of ["a", "b", "c", "huge"]) if ((await start(key, [key])).final) remembered.push(key);
  expect(remembered).toEqual(["b", "c"]);
});

test("two scenarios share one question, which goes on when the first is withdrawn", async () => {
  const { workers, start } = fakePool(2);
  const [first, second] = [await start("S", ["a"]), await start("T", ["a"])];
  first.run.cancel();
  // Once another withdrawn question is stopped, the shared one has outlasted its patience too.
  (await start("U", ["u"])).run.cancel();
  await expect.poll(() => workers[1].stops).toBe(1);
  await workers[0].reply("A");
  expect(workers.map((worker) => worker.calls)).toEqual([["answer S 0 false"], ["answer U 0 false"]]);
  expect([workers[0].stops, first.final, second.final]).toEqual([0, undefined, "report of A"]);
});

test("the newest scenario is served first", async () => {
  const { workers, start } = fakePool(1);
  await start("S", ["a", "b"]);
  await start("T", ["c"]);
  for (const answer of ["A", "C"]) await workers[0].reply(answer);
  expect(workers[0].calls).toEqual(["answer S 0 false", "answer T 0 false", "answer S 1 false"]);
});

test("a withdrawn question that ends soon is waited for and kept", async () => {
  const { workers, start } = fakePool(1);
  const heard = await start("S", ["a", "b"]);
  heard.run.cancel();
  await workers[0].reply("A");
  expect([workers[0].calls.length, workers[0].stops, heard.reports]).toEqual([1, 0, []]);
  expect((await start("T", ["a"])).final).toBe("report of A");
});

test("a withdrawn question that drags on ends its worker, and the next starts afresh", async () => {
  const { workers, start } = fakePool(1);
  const stale = await start("S", ["a"]);
  stale.run.cancel();
  await start("S", ["b"]);
  await expect.poll(() => workers[0].calls).toEqual(["answer S 0 false", "answer S 0 false"]);
  expect([workers[0].stops, stale.errors]).toEqual([1, []]);
});

test("a worker's failure reaches those who wait for it, once, and nobody else", async () => {
  const { workers, start } = fakePool(1);
  const runs = [await start("S", ["a", "b"]), await start("T", ["a"]), await start("U", ["c"])];
  await workers[0].refuse("out of memory");
  await workers[0].reply("C");
  expect(runs.map((heard) => heard.errors)).toEqual([["out of memory"], ["out of memory"], []]);
  expect([workers[0].calls.length, runs[2].final]).toEqual([2, "report of C"]);
});

test("a large network gets only the workers that its distances leave room for", async () => {
  const { workers, start } = fakePool(8);
  await start("S", ["a", "b", "c"], { bytes: 8 * 4000 ** 2 });
  expect(workers.length).toBe(2);
});

test("idle workers give their memory back for large work, and so does one whose answer was huge", async () => {
  const { workers, start } = fakePool(2);
  await start("S", ["a", "b"]);
  for (const worker of workers) await worker.reply("small");
  await start("T", ["c", "d"], { bytes: 2e8 });
  expect(workers.map((worker) => worker.stops)).toEqual([0, 1]);
  await workers[0].reply("x".repeat(2e7));
  expect([workers[0].stops, workers[0].calls.at(-1)]).toEqual([1, "answer T 1 false"]);
});

test("an undivided scenario's answer is its Report, remembered by the whole scenario", async () => {
  const { workers, start } = fakePool(1);
  const whole = (scenario: string) => start(scenario, [null], { undivided: true });
  const heard = await whole("S");
  await workers[0].reply("the Report");
  expect(heard.reports).toEqual(["the Report"]);
  expect([(await whole("S")).final, (await whole("T")).final]).toEqual(["the Report", undefined]);
});

test("a long scenario is read by a worker while the lead reads it", async () => {
  const { workers, start } = fakePool(1);
  await start("S".repeat(200_000), [null], { undivided: true });
  expect(workers[0].calls.map((call) => call.slice(0, 9))).toEqual(["open SSSS", "answer  0"]);
});
