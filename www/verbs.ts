// `run` and `link` for JavaScript, wherever the module happens to be.

import type * as Api from "./api.js";
import { diagnose } from "./engine/problem.ts";
import type { WorkerClient } from "./engine/worker-client.ts";
import type { Scenario } from "./generated/types.ts";

/** JSON would turn NaN into null, which means "the default". As text, it is refused by name. */
export function scenarioText(scenario: Scenario | string): string {
  if (typeof scenario === "string") return scenario;
  return JSON.stringify(scenario, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
}

type Engine = Record<"run" | "link", (scenario: string) => Promise<string>>;

/** The verbs, done in a worker of their own. */
export function inWorker({ call }: WorkerClient): Engine {
  return { run: (scenario) => call("run", scenario), link: (scenario) => call("rewrite", scenario, "link") };
}

export function verbs(engine: Engine): typeof Api {
  const ask = async (verb: keyof Engine, scenario: Scenario | string = {}): Promise<string> =>
    engine[verb](scenarioText(scenario)).catch((thrown: unknown) => {
      const { place, cause, hint } = diagnose(thrown);
      throw Object.assign(new Error(`${place}: ${cause}. ${hint}`), { place, cause, hint });
    });
  return {
    run: async (scenario) => JSON.parse(await ask("run", scenario)),
    link: (scenario) => ask("link", scenario),
  };
}
