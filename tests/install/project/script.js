import { createRequire } from "node:module";
import { link, run } from "watari";

const report = await run(await link({ network: "line:2", job: { program: 3 } }));
const error = await run({ job: { stages: -1 } }).catch((thrown) => thrown);
const schema = createRequire(import.meta.url)("watari/scenario.schema.json");

console.log(
  JSON.stringify({
    cost: report.costs.fetch.mean,
    error: { isError: error instanceof Error, place: error.place },
    fields: Object.keys(schema.properties),
  }),
);
