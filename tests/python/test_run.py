"""Scenarios in every form, and the errors that they raise."""

import json
import math
import pickle
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import watari

ROOT = Path(__file__).parents[2]
JOIN = json.loads((ROOT / "www/examples/join.json").read_text("utf-8"))
PAIR = {"network": "line:2", "job": {"program": 3}}
# Ten stages each fetch 3 + 2 units, half of them from the other host.
PAIR_COST = 25


def fetch(*scenario, **fields):
    return watari.run(*scenario, **fields)["costs"]["fetch"]["mean"]


@pytest.mark.parametrize(
    "scenario",
    [
        {"network": "random:30", "locality": 0.3, "precision": 0.02, "seed": 7},
        {"view": "sweep", "network": "paper-c", "sweep": {"values": [0.1, 1 / 3, 0]}},
        {"view": "failures", "network": "ring:5", "precision": 0.02},
        {"network": "ring:5", "heuristics": [{"name": "near", "score": "data + spread"}]},
        {"view": "rendezvous"},
        {"view": "memory"},
        JOIN,
        {**JOIN, "view": "copies"},
    ],
    ids=lambda scenario: scenario.get("view", "cost"),
)
def test_the_report_is_the_command_lines(scenario, cli):
    expected = json.loads(cli("run", "-", "--json", given=json.dumps(scenario)))
    # Unlike ==, repr tells 1 from 1.0 and 0.0 from -0.0.
    assert repr(watari.run(scenario)) == repr(expected)


def test_a_scenario_is_a_dict_a_text_a_link_or_a_file(tmp_path):
    file = tmp_path / "pair [1].json"
    file.write_text(json.dumps(PAIR), "utf-16")
    link = watari.link(PAIR, base="https://example.org/w/#old")
    assert link.startswith("https://example.org/w/#v1.")
    forms = [PAIR, json.dumps(PAIR), link, f"See\n> {link}", file, str(file), file.read_bytes()]
    assert [fetch(form) for form in forms] == [PAIR_COST] * len(forms)
    assert watari.read(link) == watari.read(file) == {"version": 1, **PAIR}


def test_keywords_replace_fields_and_change_no_argument():
    assert fetch(**PAIR) == PAIR_COST
    assert fetch(watari.link(PAIR), job={"program": 8}) == fetch(PAIR, job={"program": 8}) == 50
    assert PAIR == {"network": "line:2", "job": {"program": 3}}


@pytest.mark.parametrize(
    "fields",
    [
        {"job": {"program": np.float32(3), "stages": np.int64(10), "data": np.ones(2)}},
        {"job": {"program": Decimal(3), "stages": 10.0, "data": (Fraction(1, 2), 1.5)}},
        {"terminals": range(1, 3), "strategies": {"fetch"}, "seed": np.uint8(3)},
        {"terminals": pd.Index([1, 2]), "network": np.str_("line:2")},
    ],
)
def test_numbers_and_lists_may_be_of_any_type(fields):
    assert fetch(PAIR, **fields) == PAIR_COST


def test_a_frame_in_a_scenario_is_its_records():
    jobs = [{"memory": 4, "local_time": 10, "pooled_time": 12.5}] * 3
    assert watari.run(view="memory", jobs=pd.DataFrame(jobs)) == watari.run(
        view="memory", jobs=jobs
    )


@pytest.mark.parametrize(
    ("scenario", "place", "words"),
    [
        ({"netwrok": "abilene"}, "netwrok", 'Did you mean "network"?'),
        ({"network": "abilen"}, "network", 'Did you mean "abilene"?'),
        ({"network": {"hosts": 3}}, "network.hosts", "a list"),
        ({"network": 8}, "network", "does not fit"),
        ({"job": {"data": [1, math.nan]}}, "job.data[1]", "NaN"),
        ({"precision": np.float32("inf")}, "precision", "Infinity"),
        ({"job": {"stages": 1001}}, "job.stages", "1,000 stages"),
        ({"job": {"program": 1j}}, "job.program", "1j"),
        ({"heuristics": [{"name": "a", "score": lambda _: 1}]}, "heuristics[0].score", "as text"),
        ({"network": "ring:4", "strategies": ["fetch", min]}, "strategies[1]", "as text"),
        ({"locality": math.exp}, "locality", "cannot call a Python function"),
        ({"failed": [object()]}, "failed[0]", "there is no host"),
        ('{\n"job": {},\n}', "line 3, column 1", "trailing comma"),
        ("#v1.eJw", "link", "cut short"),
        ("missing.json", "missing.json", "Check the file's name"),
        ('{"workflow": {"specification": {"tasks": [{"id": "a"}]}}}', "scenario", "watari.read"),
    ],
)
@pytest.mark.parametrize("verb", [watari.run, watari.link, watari.plot, watari.table])
def test_an_error_has_a_place_a_cause_and_a_hint(verb, scenario, place, words):
    with pytest.raises(watari.Error) as caught:
        verb(scenario)
    error = caught.value
    assert error.place == place
    assert str(error) == f"{place}: {error.cause}\n  hint: {error.hint}"
    assert words in str(error)
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


def test_a_link_is_the_command_lines_and_warns_when_long(cli):
    assert watari.link(JOIN) == cli("link", "-", given=json.dumps(JOIN)).strip()
    with pytest.warns(watari.Note, match="2,000 characters"):
        watari.link(view="sweep", sweep={"values": np.random.default_rng(1).random(400)})
