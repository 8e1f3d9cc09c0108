// The page's names for the places that the engine gives as paths, such as `pipeline.stages[3].request`.

/** Fields that only hold others, and what each is called when it is itself at fault. */
const ROOTS: Record<string, string> = {
  aside: "set aside",
  attempt: "your attempt",
  cluster: "cluster",
  heuristics: "your strategies",
  job: "job",
  network: "network",
  pipeline: "your job",
  rule: "rule",
  script: "your exchange",
  show: "figure",
  sweep: "curves",
};

/** By path, with `[]` for any position. Each is a control's label, where there is one. */
const NAMES: Record<string, string> = {
  "cluster.bandwidth": "accesses a node serves",
  "cluster.local": "GB a node",
  "cluster.pool": "GB in the pool",
  "cluster.pool_share": "pool’s share of a pooled job",
  "cluster.slots": "slots a node",
  "failed[]": "failed hosts",
  "heuristics[].name": "name",
  "job.data": "data sizes",
  "job.data[]": "data sizes",
  "job.program": "program size",
  "job.request": "request size",
  "network.measure": "lengths",
  "network.spare": "lengths",
  "pipeline.result": "result size",
  "rule.access": "access threshold",
  "rule.ratio": "ratio threshold",
  "script.capacity": "table size",
  "script.centre": "controller at",
  "script.timeout": "time-out",
  "terminals[]": "terminals",
  failed: "failed hosts",
  from: "new link, from",
  jobs: "jobs",
  length: "length",
  locality: "locality c",
  precision: "precision",
  preset: "exchange",
  strategies: "strategies",
  terminals: "terminals",
  to: "new link, to",
  units: "units",
};

/** Fields inside a list's entry, and the entries of lists whose name is no plain plural. */
const PARTS: Record<string, string> = {
  after: "after steps",
  after_failure: "after failed step",
  at: "hosts",
  by: "process",
  data: "data",
  processes: "process",
  site: "host",
};

/** A place that is no path in a Scenario, such as a line of a file, stays as it is. */
export function placeName(place: string): string {
  const [root = "", ...rest] = place.split(".");
  const field = root.replace(/\[\d+\]$/, "");
  if (!/^[a-z_.[\]\d]+$/.test(place) || !(Object.hasOwn(ROOTS, field) || Object.hasOwn(NAMES, field)))
    return place;
  const name = NAMES[place.replace(/\[\d+\]/g, "[]")] ?? ROOTS[place] ?? spelt(root, rest);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function spelt(root: string, rest: string[]): string {
  const [list = "", ...inside] = rest;
  // The cause itself says which fork or step it is.
  if (list.startsWith("forks[")) return "your changes to the run";
  if (list.startsWith("steps[") && root === "script") return inside.map(partName).join(", ") || "steps";
  return (root in ROOTS ? rest : [root, ...rest]).map(partName).join(", ");
}

/** People count from 1. A list that is typed in one box has no positions. */
function partName(part: string): string {
  const [field = "", index] = part.split(/[[\]]/);
  const words = field.replaceAll("_", " ");
  if (index === undefined || field === "at" || field === "ports") return PARTS[field] ?? words;
  return `${PARTS[field] ?? words.replace(/s$/, "")} ${Number(index) + 1}`;
}
