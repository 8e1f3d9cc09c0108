"""The same work as baseline.js, vectorised in NumPy, and one pipeline with SciPy's shortest paths.

Reads a scenario on standard input. Prints its answers and the seconds that they took.
"""

import json
import sys
import time
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import shortest_path

STAGES = 10
Json = dict[str, Any]


def distances(network: Json) -> np.ndarray:
    index = {host["id"]: i for i, host in enumerate(network["hosts"])}
    links = network["links"]
    starts = [index[link["from"]] for link in links]
    ends = [index[link["to"]] for link in links]
    lengths = [link.get("length", 1) for link in links]
    backs = [link.get("back", length) for link, length in zip(links, lengths)]
    graph = csr_matrix((lengths + backs, (starts + ends, ends + starts)), shape=(len(index), len(index)))
    return shortest_path(graph, method="D")


def relax(d: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """costs is hosts x cases. One host at a time keeps the arrays in the cache."""
    best = d[:, :1] + costs[0]
    total = np.empty_like(best)
    for host in range(1, len(d)):
        np.minimum(best, np.add(d[:, host, None], costs[host], out=total), out=best)
    return best


def greedy(d: np.ndarray, k: float) -> Json:
    n = len(d)
    pairs = (d.T[:, :, None] + d.T[:, None, :]).reshape(n, -1)
    middle, last, moves = np.zeros(n), np.zeros(n), np.zeros((n, n))
    for programs in np.array_split(np.arange(n), max(1, n**4 // 200_000)):
        items = (k * d.T[:, programs, None] + pairs[:, None, :]).reshape(n, -1)
        best = relax(d, items)
        limit = best * (1 + 1e-10)
        tied = np.stack([d[:, host, None] + items[host] <= limit for host in range(n)])
        moves += np.einsum("hxw,xw->xh", tied, 1 / tied.sum(0, dtype=np.int16)) / n**3
        middle += best.sum(1) / n**3
        last += relax(d, items + d[:, :1]).sum(1) / n**3
    for _ in range(STAGES - 1):
        last = middle + moves @ last
    return {"mean": last[0], "error": 0}


def optimal(d: np.ndarray, k: float, precision: float) -> Json:
    n, random, costs = len(d), np.random.default_rng(), np.empty(0)
    batch, inward = max(128, 32768 // n), np.ascontiguousarray(d.T)
    while True:
        to_go = d[:, :1]
        for stage in range(STAGES):
            p, a, b = random.integers(n, size=(3, batch))
            total = to_go + k * inward.take(p, 1) + inward.take(a, 1) + inward.take(b, 1)
            to_go = relax(d, total) if stage < STAGES - 1 else (d[0, :, None] + total).min(0)
        costs = np.append(costs, to_go)
        error = 1.96 * costs.std(ddof=1) / np.sqrt(len(costs))
        if error <= precision * costs.mean():
            return {"mean": costs.mean(), "error": error}


def pipeline(scenario: Json) -> Json:
    d = distances(scenario["network"])
    index = {host["id"]: i for i, host in enumerate(scenario["network"]["hosts"])}
    to_go, work, choices = scenario["pipeline"]["result"] * d[:, 0], np.empty_like(d), []
    for stage in reversed(scenario["pipeline"]["stages"]):
        items = [stage["program"], *stage["data"]]
        total = to_go + sum(item["size"] * d[[index[at] for at in item["at"]]].min(0) for item in items)
        np.add(np.multiply(d, stage["request"], out=work), total, out=work)
        choices.append(work.argmin(1))
        to_go = work[np.arange(len(d)), choices[-1]]
    return {"mean": to_go[0], "error": 0}


def main() -> None:
    scenario = json.load(sys.stdin)
    if "pipeline" in scenario:
        start = time.process_time()
        answers = [pipeline(scenario)]
    else:
        d = distances(scenario["network"])
        start = time.process_time()
        values = scenario["sweep"]["values"] if "sweep" in scenario else [scenario["job"]["program"]]
        answers = [
            greedy(d, k) if strategy == "greedy" else optimal(d, k, scenario["precision"])
            for k in values
            for strategy in scenario["strategies"]
        ]
    json.dump({"answers": answers, "seconds": time.process_time() - start}, sys.stdout)


main()
