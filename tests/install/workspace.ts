// A folder outside the checkout, with a git repository of the checkout's files as they are now.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "@playwright/test";

/** Builds from a copy share compiled dependencies, but never touch the checkout's own target/. */
export const QUICK_BUILD = { CARGO_TARGET_DIR: resolve(".cache/target"), WATARI_DEV: "1" };

export function sh(cwd, [program, ...args], { env = {}, input = "" } = {}) {
  return execFileSync(program, args, {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: "pipe",
  });
}

export function workspace() {
  const made = { root: "", gitUrl: "" };
  test.describe.configure({ timeout: 30 * 60_000 });
  test.beforeAll(() => {
    made.root = mkdtempSync(join(tmpdir(), "watari-install-"));
    const repository = join(made.root, "repository");
    mkdirSync(repository);
    const files = sh(".", ["git", "ls-files", "-z"]).split("\0");
    for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
    sh(repository, ["git", "init"]);
    sh(repository, ["git", "add", "."]);
    sh(repository, [
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "-m",
      "Copy",
    ]);
    made.gitUrl = pathToFileURL(repository).href;
  });
  test.afterAll(() => rmSync(made.root, { recursive: true }));
  return made;
}
