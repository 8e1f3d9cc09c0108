// Running other programs.

import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Runs a program, and stops this script if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  const done = spawnSync(program, args, { stdio: ["ignore", 2, 2] });
  if (done.error) console.error(`Could not run ${program}: ${done.error.message}`);
  if (done.status !== 0) process.exit(done.status ?? 1);
}

/**
 * As `run`, but other work can go on meanwhile.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function start(program, args) {
  return new Promise((done) => {
    spawn(program, args, { stdio: ["ignore", 2, 2] }).on("exit", (status) =>
      status === 0 ? done() : process.exit(status ?? 1),
    );
  });
}

/**
 * What a program prints; this script stops if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const done = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 1 << 30,
    stdio: ["ignore", "pipe", 2],
  });
  if (done.error) console.error(`Could not run ${program}: ${done.error.message}`);
  if (done.status !== 0) process.exit(done.status ?? 1);
  return done.stdout;
}

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
