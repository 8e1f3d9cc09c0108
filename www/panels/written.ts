// The controls that Compare and Failures have for a written job.

import { html, nothing } from "lit";
import { keptWork } from "../aside.ts";
import type { Pipeline } from "../generated/types.ts";
import type { Page } from "../page.ts";
import { button, menu } from "../parts/controls.ts";

/** Whether the result on show is a written job's. */
export function isWritten(page: Page): boolean {
  return Boolean(page.result.report.written);
}

/** The named item whose size the curves vary, as the latest scenario has it. */
export function sweptItem({ scenario, result }: Page): { name: string; size: number } | undefined {
  const name = scenario.sweep.item ?? result.report.item?.name ?? "";
  const item = scenario.pipeline?.items?.[name];
  return item && { name, size: item.size ?? 1 };
}

export function resizeItem(page: Page, size: number): void {
  const { pipeline, sweep, draft } = page.scenario;
  const name = sweptItem(page)?.name;
  if (!pipeline || name === undefined) return;
  const resized = (job: Pipeline): Pipeline => ({
    ...job,
    items: { ...job.items, [name]: { ...job.items?.[name], size } },
  });
  // A draft takes the job's place once it can run, so it needs the size too.
  const drafted = draft?.pipeline?.items?.[name]
    ? { draft: { ...draft, pipeline: resized(draft.pipeline) } }
    : {};
  // Unless it is named, the item is the largest, and would change during a drag.
  const values = sweep.over === "size" ? sweep.values : undefined;
  page.change({ ...drafted, pipeline: resized(pipeline), sweep: { over: "size", item: name, values } });
}

export function itemMenu(page: Page): unknown {
  const names = Object.keys(page.scenario.pipeline?.items ?? {}).map((name) => [name, name] as const);
  const choose = (item: string): void => page.change({ sweep: { over: "size", item } });
  return names.length > 1 ? menu("Against the size of", names, sweptItem(page)?.name, choose) : nothing;
}

/** Says which kind of job the costs are for, where there are two, and goes to the other. */
export function jobSwitch(page: Page): unknown {
  const { pipeline, title } = page.scenario;
  const line = (text: string, other: unknown): unknown =>
    html`<p class="row quiet reminder"><span>${text}</span>${other}</p>`;
  if (pipeline) {
    const leave = (): void => void page.act({ set_aside: "job" });
    return line(
      `These costs are for your job${title ? `, “${title}”` : ""}.`,
      button("Show random jobs", leave),
    );
  }
  const [kept] = keptWork(page, "job");
  if (!kept) return nothing;
  const back = button("Back to the written job", () => page.act({ restore: kept.id }));
  return line("These are means over random jobs.", back);
}
