// The recipes of docs/embedding.md, from the very blocks printed there.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "@playwright/test";

export const section = (heading) =>
  readFileSync("docs/embedding.md", "utf8").split(`### ${heading}\n`)[1].split(/^##+ /m)[0];

/** Makes a folder of the blocks under a heading, each after a line that ends with its `file name`: */
export function project(heading) {
  const folder = test.info().outputPath("project");
  for (const [, name, text] of section(heading).matchAll(/`([\w./]+)`:\n\n```\w+\n(.*?)```/gs)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
