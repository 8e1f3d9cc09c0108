// `run`, `link` and `importText` for JavaScript, wherever the module happens to be.

import type * as Api from "./api.js";
import { diagnose } from "./engine/problem.ts";
import type { WorkerClient } from "./engine/worker-client.ts";
import type { Diagnostic, Imported, ImportOptions, ImportReading, Scenario } from "./generated/types.ts";

/** JSON would turn NaN into null, which means "the default". As text, it is refused by name. */
export function scenarioText(scenario: Scenario | string): string {
  if (typeof scenario === "string") return scenario;
  return JSON.stringify(scenario, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
}

type Engine = Record<"run" | "link", (scenario: string) => Promise<string>> & {
  read(text: string, options: ImportOptions): Promise<ImportReading>;
};

/** The verbs, done in a worker of their own. */
export function inWorker({ call }: WorkerClient): Engine {
  return {
    run: (scenario) => call("run", scenario),
    link: (scenario) => call("rewrite", scenario, "link"),
    read: (text, options) => call("readNetwork", text, options),
  };
}

function failure({ place, cause, hint }: Diagnostic): Api.WatariError {
  return Object.assign(new Error(`${place}: ${cause}. ${hint}`), { place, cause, hint });
}

function rethrow(thrown: unknown): never {
  throw failure(diagnose(thrown));
}

export function verbs(engine: Engine): typeof Api {
  return {
    run: async (scenario = {}) => JSON.parse(await engine.run(scenarioText(scenario)).catch(rethrow)),
    link: async (scenario = {}) => engine.link(scenarioText(scenario)).catch(rethrow),
    async importText(text, options = {}) {
      const { imported, job, refusal } = await engine.read(text.normalize(), options).catch(rethrow);
      if (refusal) throw Object.assign(failure(refusal.problem), { answers: refusal.answers });
      if (job) return { scenario: job.scenario, notes: job.notes };
      const { network } = imported as Imported;
      return { scenario: { version: 1, network }, notes: network.notes ?? [] };
    },
  };
}
