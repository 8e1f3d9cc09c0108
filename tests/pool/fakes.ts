// Workers that answer only when a test tells them to.

import { Pool } from "../../www/engine/pool.ts";
import { Run } from "../../www/engine/run.ts";
import { STOPPED } from "../../www/engine/worker-client.ts";

export const settled = () => new Promise((done) => setTimeout(done));

class FakeWorker {
  onProgress = (_share: number) => {};
  /** Every call so far, as text. */
  calls: string[] = [];
  stops = 0;
  private pending: { resolve(value: unknown): void; reject(reason: unknown): void }[] = [];

  call = (name: string, ...args: unknown[]) => {
    this.calls.push([name, ...args].join(" "));
    return new Promise<never>((resolve, reject) => this.pending.push({ resolve, reject }));
  };

  hold(_links: Uint8Array | undefined) {}

  stop() {
    this.stops++;
    for (const call of this.pending.splice(0)) call.reject(STOPPED);
  }

  reply(value: unknown) {
    this.pending.shift().resolve(value);
    return settled();
  }

  refuse(error: unknown) {
    this.pending.shift().reject(error);
    return settled();
  }
}

export function fakePool(cores: number) {
  const workers: FakeWorker[] = [];
  const pool = new Pool(() => workers[workers.push(new FakeWorker()) - 1], cores);

  /** Runs a scenario that has these keys; a draft's ends in `*`. A Report lists its answers. */
  async function start(scenario: string, keys: (string | null)[], agenda = {}) {
    const answers: string[] = [];
    const questions = keys.map((key) => ({ key, draft: key?.endsWith("*") ?? false }));
    const lead = async (name: string, fresh: [number, string][]) => {
      if (name === "open") return { questions, first: 1, hosts: 8, bytes: 512, undivided: false, ...agenda };
      for (const [index, answer] of fresh) answers[index] = answer;
      return `report of ${answers}`;
    };
    const heard = { reports: [], final: undefined, shares: [], errors: [] };
    const listener = {
      async report(json: string, finished: boolean) {
        heard.reports.push(json);
        if (finished) heard.final = json;
      },
      progress: (share: number) => heard.shares.push(share),
      fail: (error: unknown) => heard.errors.push(error),
    };
    const run = new Run(scenario, undefined, { call: lead as never, hold() {} }, listener, pool);
    await settled();
    return Object.assign(heard, { run });
  }

  return { workers, start };
}
