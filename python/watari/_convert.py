"""Python's objects as the JSON and CSV that the engine reads.

NumPy, pandas and NetworkX are known by their methods, so none of them has to be installed.
"""

import json
import math
import os
from collections.abc import Container, Hashable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any, Protocol, runtime_checkable

from ._errors import Error


@runtime_checkable
class Graph(Protocol):
    """A NetworkX graph of any class."""

    @property
    def nodes(self) -> Any: ...
    @property
    def edges(self) -> Any: ...
    def is_directed(self) -> bool: ...


def host_id(node: Hashable) -> str:
    """`str(node)`, without the types that NumPy prints inside a tuple."""

    def bare(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(bare, part))
        return part.tolist() if hasattr(part, "tolist") else part

    return str(bare(node))


def plain(value: Any, hosts: Container[str] = ()) -> Any:
    """`value` in JSON's types. In a list, a tuple that is one of `hosts` stands for that host."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            # As text, the engine refuses it by its field's name, and the importer takes it as blank.
            return json.dumps(value)
        # pandas turns a column of counts into floats.
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    if hasattr(value, "columns"):
        return plain(value.to_dict("records"), hosts)
    if hasattr(value, "tolist"):
        return plain(value.tolist(), hosts)
    # A graph's nodes are both a mapping and a set.
    if isinstance(value, Mapping) and not isinstance(value, AbstractSet):
        return {host_id(key): plain(item, hosts) for key, item in value.items()}
    if isinstance(value, Iterable):
        # A set's order differs from one process to the next.
        items = sorted(value, key=str) if isinstance(value, (set, frozenset)) else value
        return [host_id(it) if _is_host(it, hosts) else plain(it, hosts) for it in items]
    return plain(float(value)) if hasattr(value, "__float__") else str(value)


def refuse_functions(value: Any, hosts: Container[str] = (), place: str = "") -> None:
    """The engine runs no Python, and `plain` would hand it only the function's `repr`."""
    if isinstance(value, dict):
        for key, item in value.items():
            refuse_functions(item, hosts, f"{place}.{key}" if place else str(key))
    elif isinstance(value, (list, tuple)):
        for index, item in enumerate(value):
            refuse_functions(item, hosts, f"{place}[{index}]")
    # A graph's nodes can be called too, and a node may be any object.
    elif callable(value) and not isinstance(value, Iterable) and host_id(value) not in hosts:
        hint = "Give a number, a text, a list or a dict."
        if place.startswith(("heuristics", "strateg")):
            hint = 'Write a formula as text: heuristics=[{"name": "mine", "score": "data + home"}].'
        raise Error(place, "Watari cannot call a Python function", hint)


def _is_host(item: Any, hosts: Container[str]) -> bool:
    return isinstance(item, (tuple, frozenset)) and host_id(item) in hosts


def as_file(source: Any) -> str | bytes | os.PathLike[str]:
    """A file's name, or what a file that held `source` would have in it."""
    if isinstance(source, (str, bytes, os.PathLike)):
        return source
    if isinstance(source, Graph):
        return json.dumps(_node_link(source))
    if hasattr(source, "to_csv"):
        return str(source.to_csv())
    if hasattr(source, "read"):
        return as_file(source.read())
    data = plain(source)
    if isinstance(data, list):
        # An error's line is then the item's number.
        return "[" + ",\n".join(map(json.dumps, data)) + "]"
    if isinstance(data, dict):
        return json.dumps(data)
    raise TypeError(f"expected a file, a text, a graph or a table, not {type(source).__name__}")


def _node_link(graph: Graph) -> dict[str, Any]:
    ids = {node: host_id(node) for node in graph.nodes}
    # The id comes first, and no attribute may take its place.
    nodes = [
        {"id": ids[node], **plain(data)} | {"id": ids[node]} for node, data in graph.nodes.items()
    ]
    links = [[ids[start], ids[end], plain(data)] for start, end, data in graph.edges(data=True)]
    return {"directed": graph.is_directed(), "nodes": nodes, "links": links}
