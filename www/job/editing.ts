import type { JobEdit, JobForm, JobList, JobQuery } from "../generated/types.ts";
import type { JobHandle } from "../generated/watari.js";
import type { Page } from "../page.ts";

/** What the job's editor gives its parts. */
export interface Editing {
  page: Page;
  job: JobHandle;
  query: JobQuery;
  form: JobForm;
  /** The kinds of work to offer: the job's, and those that are named but not used yet. */
  works: string[];
  /** The unit of sizes, or nothing. */
  unit: string;
  /** The label of the box whose hosts are being picked on the network; else empty. */
  picking: string;
  /** Makes an edit, or shows why it cannot be made. Says which. */
  edit(edit: JobEdit): boolean;
  /** The same for an edit that adds something, whose card then opens for its name. */
  add(edit: JobEdit): void;
  look(query: Partial<JobQuery>): void;
  pick(label: string): void;
  offerWork(name: string): void;
}

export const LISTS: Record<JobList, string> = {
  stages: "Stages",
  items: "Items",
  zones: "Zones",
  prices: "Prices",
};
