"""NetworkX graphs, tables and files."""

import io
import json
import math

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import watari

# One stage that fetches one unit costs the mean distance from a host to the terminal.
ONE_FETCH = {"job": {"stages": 1, "program": 1, "data": []}, "strategies": ["fetch"]}


def weighted(graph):
    random = np.random.default_rng(1)
    for *_, data in graph.edges(data=True):
        data["weight"] = random.uniform(1, 9)
    return graph


def links(scenario):
    return [(it["from"], it["to"], it.get("length")) for it in scenario["network"]["links"]]


@pytest.mark.filterwarnings("ignore::watari.Note")
@pytest.mark.parametrize(
    "graph",
    [
        nx.petersen_graph(),
        nx.karate_club_graph(),
        nx.les_miserables_graph(),
        nx.empty_graph(1),
        weighted(nx.grid_2d_graph(3, 4)),
        weighted(nx.grid_2d_graph(np.arange(2), np.arange(3))),
        weighted(nx.relabel_nodes(nx.path_graph(4), {0: 3, 1: 0, 2: 1, 3: 2})),
        weighted(
            nx.Graph([("東京", 'a"b'), ('a"b', 2.5), (2.5, frozenset([1])), (2.5, (1, (2, "x")))])
        ),
        weighted(nx.Graph([(1.0, 2.0), (2.0, -1), (-1, True + 6)])),
        weighted(nx.cycle_graph(5, nx.DiGraph)),
        weighted(nx.complete_graph(4, nx.DiGraph)),
        weighted(nx.MultiGraph([(0, 1), (0, 1), (1, 0), (1, 2), (2, 2)])),
        weighted(nx.MultiDiGraph([(0, 1), (0, 1), (1, 2), (2, 0)])),
    ],
    ids=str,
)
def test_distances_are_those_that_networkx_finds(graph):
    for terminal in list(graph)[-2:]:
        distances = nx.shortest_path_length(graph, target=terminal, weight="weight")
        report = watari.run(ONE_FETCH, network=graph, terminals=[terminal])
        assert report["costs"]["fetch"]["mean"] == pytest.approx(
            sum(distances.values()) / len(graph), rel=1e-12
        )
        assert report["terminals"] == [list(graph).index(terminal)]


def test_a_graph_reads_like_its_file(tmp_path, cli):
    graph = weighted(nx.wheel_graph(6))
    nx.write_graphml(graph, file := tmp_path / "wheel.graphml")
    assert watari.read(graph) == watari.read(file) == json.loads(cli("import", file))
    assert watari.run(graph) == watari.run(network=file) == watari.run(network=str(file))


def test_tuples_name_hosts_only_where_hosts_are_listed():
    grid = watari.read(nx.grid_2d_graph(2, 2))
    report = watari.run(grid, failed={(1, 1)}, job={"data": (1, 1)})
    assert [report["network"]["hosts"][at]["id"] for at in report["failed"]] == ["(1, 1)"]
    assert report["job"]["data"] == [1, 1]


def test_coordinates_and_labels_are_kept():
    graph = nx.path_graph(3)
    graph.add_node(0, label="Null Island", lon=0, lat=np.float64(0))
    graph.add_node(1, Longitude=90, Latitude=0, id="other")
    graph.add_node(2, lon=math.nan, lat=math.nan, shape=object())
    with pytest.warns(watari.Note, match="1 host without usable coordinates"):
        network = watari.read(graph, length="geo")["network"]
    assert network["hosts"] == [
        {"id": "0", "label": "Null Island", "lon": 0, "lat": 0},
        {"id": "1", "lon": 90, "lat": 0},
        {"id": "2"},
    ]
    assert network["links"][0]["length"] == pytest.approx(6371 * math.pi / 2, rel=1e-3)

    graph = nx.path_graph(2)
    nx.set_node_attributes(graph, {0: np.array([0.25, 1e-7]), 1: (1, -2)}, "pos")
    hosts = watari.read(graph)["network"]["hosts"]
    assert [(host["x"], host["y"]) for host in hosts] == [(0.25, -1e-7), (1, 2)]


def test_no_attribute_is_taken_for_an_end():
    graph = nx.Graph()
    graph.add_edge("a", "b", weight=1.125, source="survey", target=3, **{"from": "x", "to": "y"})
    graph.add_edge("b", "c", weight=980)
    assert links(watari.read(graph)) == [("a", "b", 1.125), ("b", "c", 980)]


@pytest.mark.parametrize("weight", [math.nan, None, -1, math.inf, "far"])
def test_a_bad_weight_names_its_link(weight):
    graph = nx.Graph([("a", "b", {"weight": 1}), ("b", "c", {"weight": weight})])
    with pytest.raises(watari.Error, match='^graph: .*the link from "b" to "c"') as caught:
        watari.run(graph)
    assert links(watari.read(graph, **caught.value.answers[-1]))[1] == ("b", "c", None)


def test_a_question_carries_its_answers():
    graph = nx.Graph([("a", "b", {"min_rtt": 1, "max_rtt": 2})])
    with pytest.raises(watari.Error, match=r'read\(length="hops"\)') as caught:
        watari.run(network=graph)
    lengths = [links(watari.read(graph, **answer))[0][2] for answer in caught.value.answers]
    assert lengths == [1, 2, None]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("circuit,far,near,km\nc1,a,b,1\nc2,b,c,2", {}),
        ("from,to,p,q\na,b,1,2", {"as_": "job"}),
        (",a,b,c\na,0,0,2\nb,0,0,3\nc,2,3,0", {}),
        ("from;to;km\na;b;1.150\nb;c;980", {}),
    ],
)
@pytest.mark.filterwarnings("ignore::watari.Note")
def test_answers_lead_to_a_scenario(text, options):
    with pytest.raises(watari.Error) as caught:
        watari.read(text, **options)
    answers = {name: value for it in caught.value.answers for name, value in it.items()}
    if "from_" in answers:
        answers = {"from_": "near", "to": "far"}
    assert watari.run(watari.read(text, **options, **answers))["network"]["hosts"]


def test_what_was_assumed_is_a_warning_at_the_callers_line():
    graph = nx.MultiGraph([(0, 1, {"weight": 2, "km": 5}), (0, 1, {"weight": 1, "km": 7})])
    with pytest.warns(watari.Note) as notes:
        watari.plot(network=graph, figure="map")
    assert [note.filename for note in notes] == [__file__] * 2
    assert 'are "weight"' in str(notes[0].message) and "km" in str(notes[0].message)
    assert "Merged 1 repeated link" in str(notes[1].message)


@pytest.mark.filterwarnings("ignore::watari.Note")
def test_tables_in_any_form():
    graph = nx.Graph([("a", "b", {"weight": 1.125}), ("b", "c", {"weight": 980})])
    edges = nx.to_pandas_edgelist(graph)
    text = edges.to_csv(index=False)
    forms = [edges, edges.to_dict("records"), text, text.encode(), io.StringIO(text)]
    forms += [graph.edges(data=True), nx.to_dict_of_dicts(graph)]
    for form in forms:
        assert links(watari.read(form)) == [("a", "b", 1.125), ("b", "c", 980)], form
    matrix = watari.read(nx.to_pandas_adjacency(graph), zeros="absent")
    assert links(matrix) == [("a", "b", 1.125), ("b", "c", 980)]
    array = watari.read(nx.to_numpy_array(graph, nonedge=math.inf))
    assert [length for *_, length in links(array)] == [1.125, 980]


@pytest.mark.filterwarnings("ignore::watari.Note")
def test_a_frames_numbered_headings_are_no_link():
    rows = [("0", "1", 2), ("1", "2", 3), ("2", "3", 9)]
    assert links(watari.read(pd.DataFrame(rows))) == rows
    rows = [("a", "b", 2), ("b", "c", 3)]
    assert links(watari.read(pd.DataFrame(rows, columns=[0, 1, 2]))) == rows


def test_a_graph_as_a_job():
    graph = nx.DiGraph([("mask", "join", {"size": 600}), ("count", "join", {"size": 900})])
    stages = {it["name"]: it for it in watari.read(graph, as_="job")["pipeline"]["stages"]}
    assert stages["join"]["inputs"] == [
        {"from": "mask", "size": 600},
        {"from": "count", "size": 900},
    ]


@pytest.mark.filterwarnings("ignore::watari.Note")
def test_memory_jobs(cli):
    jobs = pd.DataFrame({"memory": [4, 8], "local_time": [10, 20], "slowdown": [1.5, 1.25]})
    scenario = watari.read(jobs, as_="memory")
    assert [job["pooled_time"] for job in scenario["jobs"]] == [15, 25]
    assert scenario["jobs"] == json.loads(cli("jobs", "-", given=jobs.to_csv(index=False)))["jobs"]


def test_bytes_are_decoded_only_as_told():
    data = "graph { Åre -- b }".encode("latin1")
    with pytest.raises(watari.Error, match='encoding="windows-1252"'):
        watari.read(data)
    assert links(watari.read(data, encoding="latin1")) == [("Åre", "b", None)]
