"""Figures, tables, the example and the manual."""

import io
import json
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pandas as pd
import pytest

import watari

ROOT = Path(__file__).parents[2]
JOIN = json.loads((ROOT / "www/examples/join.json").read_text("utf-8"))
SMALL = {"network": "ring:4", "precision": 0.02, "heuristics": [{"name": "my", "score": "data"}]}
TABLES = [
    ({**SMALL, "view": "sweep"}, "costs points load"),
    ({**SMALL, "view": "failures"}, "failures"),
    ({**JOIN, "view": "copies"}, "copies"),
    ({**SMALL, "view": "plan"}, "standings hosts candidates bill transfers job table"),
    (JOIN, "standings hosts bill transfers job"),
    ({"view": "rendezvous"}, "modes events messages waiting fields"),
    ({"view": "memory"}, "policies decisions records threshold pace schedule"),
]


@pytest.mark.parametrize(("scenario", "names"), TABLES, ids=[names for _, names in TABLES])
def test_records_hold_what_csv_does(scenario, names, cli):
    report = watari.run(scenario)
    assert watari.table(scenario) == watari.table(scenario, names.split()[0])
    for name in names.split():
        text = cli("run", "-", "--csv", name, given=json.dumps(scenario))
        saved = pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False).to_numpy()
        records = watari.table(report, name, show=scenario.get("show", {}))
        assert [len(record) for record in records] == [len(row) for row in saved], name
        for record, row in zip(records, saved):
            for value, field in zip(record.values(), row):
                is_number = isinstance(value, float)
                assert (value or 0) == (float(field) if is_number else field.lstrip("'") or 0)


def test_pandas_takes_the_records_and_labels_stay_as_they_are():
    load = pd.DataFrame(watari.table(nx.path_graph(["=a", "<b>"]), "load")).set_index("Host")
    assert list(load.index) == ["=a", "<b>"]
    assert list(load["fetch (%)"]) == [100, 0]


def test_a_figure_is_the_command_lines(cli, tmp_path):
    figure = watari.plot(SMALL, "load", width=500, height=300, dark=True)
    flags = ["--figure", "load", "--width", "500", "--height", "300", "--dark"]
    assert figure._repr_svg_() == cli("plot", "-", *flags, given=json.dumps(SMALL))
    figure.save(tmp_path / "load.svg")
    assert ElementTree.parse(tmp_path / "load.svg").getroot().get("width") == "500"
    figure.save(tmp_path / "load.pdf")
    cli("plot", "-", *flags, "-o", tmp_path / "command.pdf", given=json.dumps(SMALL))
    assert (tmp_path / "load.pdf").read_bytes() == (tmp_path / "command.pdf").read_bytes()
    for name in ["load.docx", "missing/load.svg"]:
        with pytest.raises(watari.Error, match="load"):
            figure.save(tmp_path / name)


def test_a_report_draws_like_its_scenario():
    sweep = {**SMALL, "view": "sweep", "show": {"relative": True}}
    drawn = watari.plot(watari.run(sweep), show=sweep["show"])
    assert drawn.svg() == watari.plot(sweep).svg() != watari.plot(sweep, show={}).svg()
    # A Report of the view `cost` has no curves.
    assert watari.plot(watari.run(SMALL)).svg() == watari.plot(watari.run(SMALL), "load").svg()


def test_a_report_cannot_be_changed():
    report = watari.run(SMALL)
    with pytest.raises(watari.Error, match="^seed: "):
        watari.table(report, seed=2)
    for change in [{"costs": 3}, {"network": {**report["network"], "hosts": []}}]:
        with pytest.raises(watari.Error, match="^report: "):
            watari.plot({**report, **change}, "load")


@pytest.mark.filterwarnings("ignore::watari.Note")
def test_the_example_compares_a_folder(tmp_path, monkeypatch, capsys):
    nx.write_gml(nx.cycle_graph(6), tmp_path / "ring.gml")
    nx.write_graphml(nx.star_graph(4), tmp_path / "star.graphml")
    (tmp_path / "pair.csv").write_text("from,to,km\na,b,7\n")
    (tmp_path / "notes.txt").write_text("These are the networks of my second chapter.\n")
    monkeypatch.setattr("sys.argv", ["compare_networks.py", str(tmp_path)])
    runpy.run_path(ROOT / "python/examples/compare_networks.py", run_name="__main__")
    printed = capsys.readouterr()
    assert printed.err.startswith("Skipped notes.txt.")
    ratios = pd.read_csv(io.StringIO(printed.out), sep=r"\s+")
    assert list(ratios.index) == ["pair.csv", "ring.gml", "star.graphml"]
    assert (ratios >= 1).all(axis=None)
    ring = watari.run(network="ring:6", job={"program": 2})["costs"]
    expected = ring["fetch"]["mean"] / ring["optimal"]["mean"]
    assert ratios.loc["ring.gml", "fetch"] == pytest.approx(expected, rel=0.005)


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL
    )
    Path("manual.py").write_text("\n".join(blocks), "utf-8")
    names = runpy.run_path("manual.py")
    assert names["report"]["costs"] and list(tmp_path.glob("abilene.*"))
