// What a careful JavaScript programmer would write from the paper: typed arrays, and no
// allocation in any loop. The job is the paper's: 10 stages, two data items, sizes 1 and k.

const STAGES = 10;

/**
 * All shortest distances, row by row. The baselines are given these for free.
 * @param {import("./cases.js").Listing} network
 */
export function distances({ hosts, links }) {
  const n = hosts.length;
  const index = new Map(hosts.map((host, i) => [host.id, i]));
  const d = new Float64Array(n * n).fill(Number.POSITIVE_INFINITY);
  for (let i = 0; i < n; i++) d[i * n + i] = 0;
  for (const { from, to, length = 1, back = length } of links) {
    d[index.get(from) * n + index.get(to)] = length;
    d[index.get(to) * n + index.get(from)] = back;
  }
  for (let via = 0; via < n; via++) {
    for (let a = 0; a < n; a++) {
      const first = d[a * n + via];
      for (let b = 0; b < n; b++) d[a * n + b] = Math.min(d[a * n + b], first + d[via * n + b]);
    }
  }
  return d;
}

/**
 * Greedy's exact mean from host 0, by listing every placement of one stage.
 * @param {Float64Array} d
 * @param {number} n
 * @param {number} k
 */
export function greedy(d, n, k) {
  const [items, homeward, middle, last] = [0, 1, 2, 3].map(() => new Float64Array(n));
  const moves = new Float64Array(n * n);
  const tied = new Int32Array(n);
  const chance = 1 / n ** 3;
  for (let draw = 0; draw < n ** 3; draw++) {
    const p = (draw % n) * n;
    const a = (Math.floor(draw / n) % n) * n;
    const b = Math.floor(draw / n / n) * n;
    for (let h = 0; h < n; h++) {
      items[h] = k * d[p + h] + d[a + h] + d[b + h];
      homeward[h] = items[h] + d[h * n];
    }
    for (let x = 0; x < n; x++) {
      let best = Number.POSITIVE_INFINITY;
      let limit = best;
      let bestLast = best;
      let ties = 0;
      for (let h = 0; h < n; h++) {
        const request = d[x * n + h];
        const cost = request + items[h];
        if (cost <= limit) {
          if (cost < best * (1 - 1e-10)) {
            best = cost;
            limit = cost * (1 + 1e-10);
            ties = 0;
          }
          tied[ties++] = h;
        }
        if (request + homeward[h] < bestLast) bestLast = request + homeward[h];
      }
      for (let i = 0; i < ties; i++) moves[x * n + tied[i]] += chance / ties;
      middle[x] += chance * best;
      last[x] += chance * bestLast;
    }
  }
  for (let stage = 1; stage < STAGES; stage++) {
    items.set(middle);
    for (let x = 0; x < n; x++) for (let h = 0; h < n; h++) items[x] += moves[x * n + h] * last[h];
    last.set(items);
  }
  return { mean: last[0], error: 0 };
}

/**
 * The optimum's mean from host 0: the dense DP on random jobs until the precision is met.
 * @param {Float64Array} d
 * @param {number} n
 * @param {number} k
 * @param {number} precision
 */
export function optimal(d, n, k, precision) {
  const [toGo, total] = [new Float64Array(n), new Float64Array(n)];
  let [jobs, sum, squares] = [0, 0, 0];
  for (;;) {
    for (let h = 0; h < n; h++) toGo[h] = d[h * n];
    for (let stage = 0; stage < STAGES; stage++) {
      const p = Math.floor(Math.random() * n) * n;
      const a = Math.floor(Math.random() * n) * n;
      const b = Math.floor(Math.random() * n) * n;
      for (let h = 0; h < n; h++) total[h] = toGo[h] + k * d[p + h] + d[a + h] + d[b + h];
      // The first stage starts only from the terminal.
      for (let x = 0, rows = stage === STAGES - 1 ? 1 : n; x < rows; x++) {
        let best = Number.POSITIVE_INFINITY;
        for (let h = 0; h < n; h++) {
          const cost = d[x * n + h] + total[h];
          if (cost < best) best = cost;
        }
        toGo[x] = best;
      }
    }
    jobs++;
    sum += toGo[0];
    squares += toGo[0] * toGo[0];
    if (jobs % 64 > 0) continue;
    const mean = sum / jobs;
    const error = 1.96 * Math.sqrt((squares - sum * mean) / (jobs - 1) / jobs);
    if (error <= precision * mean) return { mean, error };
  }
}
