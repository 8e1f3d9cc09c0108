// The package in a browser, where the work is done in a worker.

import { WorkerClient } from "../engine/worker-client.ts";
import { inWorker, verbs } from "../verbs.ts";
import "./packed.ts";

export const { run, link, importText } = verbs(inWorker(new WorkerClient()));
