"""The cheapest plan of a written job by HiGHS or toulbar2.

Usage: workflows.py SOLVER SECONDS, with a scenario from workflows-scenario.js on standard input.
Prints the plan's cost and the CPU seconds of the search. Distances and the model are free.
"""

import json
import sys
import time
from dataclasses import dataclass
from typing import Any

import numpy as np

Json = dict[str, Any]
# Each stage's choice among its allowed hosts, the search's seconds, and whether time ran out.
Answer = tuple[list[int] | None, float, bool]


@dataclass
class Problem:
    # For each stage, its own cost on each host that it is allowed.
    own: list[np.ndarray]
    # A sender, a receiver, and the cost for each pair of their hosts.
    sent: list[tuple[int, int, np.ndarray]]

    def cost(self, plan: list[int]) -> float:
        own = sum(costs[host] for costs, host in zip(self.own, plan, strict=True))
        return float(own + sum(costs[plan[a], plan[b]] for a, b, costs in self.sent))

    def scaled(self, total: float) -> "Problem":
        """The solvers' tolerances are absolute, so the optimum is brought near a known size."""
        plan = [int(costs.argmin()) for costs in self.own]
        scale = total / (sum(costs.min() for costs in self.own) or self.cost(plan) or 1)
        return Problem([scale * costs for costs in self.own], [(a, b, scale * costs) for a, b, costs in self.sent])


def pose(scenario: Json) -> Problem:
    index = {host["id"]: i for i, host in enumerate(scenario["network"]["hosts"])}
    d = np.where(np.eye(len(index)), 0.0, np.inf)
    for link in scenario["network"]["links"]:
        a, b = index[link["from"]], index[link["to"]]
        d[a, b], d[b, a] = link["length"], link.get("back", link["length"])
    for via in index.values():
        d = np.minimum(d, d[:, [via]] + d[via])

    prices = np.array([scenario["prices"]["cpu"][host] for host in index])
    items, stages = scenario["pipeline"]["items"], scenario["pipeline"]["stages"]
    own, allowed = [], []
    for stage in stages:
        costs = stage.get("work", {}).get("cpu", 0) * prices
        costs += stage.get("result", 0) * d[:, index[scenario["terminals"][0]]]
        for item in map(items.get, stage.get("data", [])):
            costs += item["size"] * d[[index[host] for host in item["at"]]].min(axis=0)
        hosts = [host for zone in stage.get("on", []) for host in scenario["zones"][zone]]
        allowed.append(sorted({index[host] for host in hosts or index}))
        own.append(costs[allowed[-1]])
    number = {stage["name"]: i for i, stage in enumerate(stages)}
    inputs = [(number[one["from"]], b, one["size"]) for b, stage in enumerate(stages) for one in stage["inputs"]]
    return Problem(own, [(a, b, size * d[np.ix_(allowed[a], allowed[b])]) for a, b, size in inputs if size > 0])


def highs(problem: Problem, limit: int) -> Answer:
    """SkyPilot's programme: a binary for each stage and host, and for each input and pair of hosts.

    A stage takes one host and an input one pair. An input's binaries add up to those of the stage at each end.
    """
    import highspy

    problem = problem.scaled(1e4)
    tables = problem.own + [costs for _, _, costs in problem.sent]
    starts = np.cumsum([0] + [table.size for table in tables])
    columns = [np.arange(start, start + table.size).reshape(table.shape) for start, table in zip(starts, tables)]
    # Each row has the columns that add up to 1, or to the column that it ends with.
    rows = [(choices, 1) for choices in columns[: len(problem.own)]]
    for (a, b, _), pairs in zip(problem.sent, columns[len(problem.own) :]):
        rows.append((pairs.ravel(), 1))
        for stage, lines in ((a, pairs), (b, pairs.T)):
            rows += [(np.append(line, choice), 0) for line, choice in zip(lines, columns[stage])]
    ends = np.cumsum([len(row) for row, _ in rows])
    totals = np.array([total for _, total in rows], dtype=float)
    values = np.ones(ends[-1])
    values[ends[totals == 0] - 1] = -1

    solver, count = highspy.Highs(), int(starts[-1])
    for option in {"output_flag": False, "threads": 1, "mip_rel_gap": 1e-6, "time_limit": float(limit)}.items():
        solver.setOptionValue(*option)
    every = np.arange(count, dtype=np.int32)
    solver.addVars(count, np.zeros(count), np.ones(count))
    solver.changeColsCost(count, every, np.concatenate([table.ravel() for table in tables]))
    solver.changeColsIntegrality(count, every, np.ones(count, dtype=np.uint8))
    indices = np.concatenate([row for row, _ in rows]).astype(np.int32)
    solver.addRows(len(rows), totals, totals, len(values), np.append(0, ends[:-1]).astype(np.int32), indices, values)

    start = time.process_time()
    solver.run()
    seconds = time.process_time() - start
    solution, status = solver.getSolution(), solver.getModelStatus()
    if status not in (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kTimeLimit):
        raise RuntimeError(f"HiGHS ended with {status}")
    chosen = np.array(solution.col_value)
    plan = [int(chosen[own].argmax()) for own in columns[: len(problem.own)]] if solution.value_valid else None
    return plan, seconds, status == highspy.HighsModelStatus.kTimeLimit


def toulbar2(problem: Problem, limit: int) -> Answer:
    import pytoulbar2

    # Its costs are whole numbers.
    problem, solver = problem.scaled(1e9), pytoulbar2.CFN()
    for stage, costs in enumerate(problem.own):
        solver.AddVariable(f"stage{stage}", range(len(costs)))
        solver.AddFunction([stage], costs.round().tolist())
    for a, b, costs in problem.sent:
        solver.AddFunction([a, b], costs.round().ravel().tolist())
    start = time.process_time()
    found = solver.Solve(timeLimit=limit)
    seconds = time.process_time() - start
    return found and found[0], seconds, not found or solver.GetDDualBound() < found[1]


if __name__ == "__main__":
    posed = pose(json.load(sys.stdin))
    plan, seconds, stopped = {"HiGHS": highs, "toulbar2": toulbar2}[sys.argv[1]](posed, int(sys.argv[2]))
    print(json.dumps({"cost": plan and posed.cost(plan), "seconds": seconds, "stopped": stopped}))
