// Which job an example's guide is true of. The build and the page must agree on it.

import { code } from "../code.js";

/** The fields that a guide may ask the reader to change. */
export const CHANGES = ["nothing", "on", "prices", "size"];

/**
 * The name of the guide's slot. It changes with any edit of the job, but for one to `changes`.
 * @param {import("../generated/types.ts").Scenario} scenario
 * @param {string} changes
 */
export function guideSlot({ title, terminals, failed, zones, prices, pipeline }, changes) {
  const job = { title, terminals, failed, zones, prices, pipeline };
  const text = JSON.stringify(job, (key, value) => (key === changes ? undefined : (value ?? undefined)));
  return `guide ${code(text)} ${changes}`;
}
