import { expect, test } from "@playwright/test";
import { placeName } from "../../www/places.ts";

test("a path is named as the page names it, counting from 1", () => {
  const names = {
    "pipeline.stages[3]": "Stage 4",
    "pipeline.stages[0].data[1].at[2]": "Stage 1, data 2, hosts",
    "script.processes[1].ports[0]": "Process 2, ports",
    "script.steps[2].after": "After steps",
    "script.capacity": "Table size",
    "job.data[16]": "Data sizes",
    "jobs[4].local_time": "Job 5, local time",
    "network.links[0].length": "Link 1, length",
    network: "Network",
    "line 3, local_time": "line 3, local_time",
    "network.gml, line 2": "network.gml, line 2",
    constructor: "constructor",
  };
  expect(Object.keys(names).map(placeName)).toEqual(Object.values(names));
});
