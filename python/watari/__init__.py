"""Move the job, or move the data? A scenario goes in, and a Report comes out.

>>> import watari
>>> watari.run(network="line:2", job={"program": 3})["costs"]["fetch"]["mean"]
25.0

A scenario is a dict, JSON text, a link or a file's name. Keywords replace its fields.
"""

import json
import os
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from . import _core
from ._convert import Graph, as_file, plain, refuse_functions
from ._core import Figure
from ._errors import Error, Note, warn

__all__ = ["Error", "Figure", "Note", "link", "plot", "read", "run", "table"]
__version__ = _core.VERSION

Source: TypeAlias = Mapping[str, Any] | str | bytes | os.PathLike[str] | Graph | None


def run(scenario: Source = None, /, **fields: Any) -> dict[str, Any]:
    """The scenario's Report, as `watari run --json` prints it.

    `network` may be a NetworkX graph, or a file or table that `read` takes.
    """
    report: dict[str, Any] = json.loads(_core.run(_scenario(scenario, fields)))
    return report


def table(
    source: Source = None, /, name: str | None = None, **fields: Any
) -> list[dict[str, str | float | None]]:
    """One table of a Report or a scenario, as records for `pandas.DataFrame`.

    With no `name`, it is the view's first.
    """
    head, rows = _core.table(*_scenario_and_report(source, fields), name)
    return [dict(zip(head, row)) for row in rows]


def plot(
    source: Source = None,
    /,
    figure: str | None = None,
    *,
    width: float | None = None,
    height: float | None = None,
    dark: bool = False,
    **fields: Any,
) -> Figure:
    """One figure of a Report or a scenario, at a size in pixels.

    With no `figure`, it is `show.figure`, or else the view's main one.
    """
    return _core.plot(*_scenario_and_report(source, fields), figure, (width, height), dark)


def link(scenario: Source = None, /, base: str = "", **fields: Any) -> str:
    """The link that holds the scenario: `base`, the address of a Watari page, and a fragment."""
    address, note = _core.link(_scenario(scenario, fields), base)
    if note:
        warn(note)
    return address


def read(
    source: Any,
    /,
    *,
    as_: Literal["network", "job", "memory"] | None = None,
    length: str | int | None = None,
    size: str | int | None = None,
    from_: str | int | None = None,
    to: str | int | None = None,
    direction: Literal["both", "one-way"] | None = None,
    table: Literal["links", "matrix"] | None = None,
    zeros: Literal["absent", "free"] | None = None,
    header: int | str | None = None,
    separator: str | None = None,
    decimal: Literal["point", "comma"] | None = None,
    encoding: str | None = None,
) -> dict[str, Any]:
    """The scenario that holds a network, a job or a table of memory jobs.

    `source` is a file, its text or bytes, a NetworkX graph, a DataFrame, an array, a list or a
    dict. The keywords are the options of `watari import`, and answer its questions. What it
    assumes comes as `Note` warnings. A scenario file or a link gives its own scenario.
    """
    if isinstance(source, Graph):
        # An edge's attributes may be called "from" and "to" as well.
        from_, to = from_ or "source", to or "target"
    elif hasattr(getattr(source, "columns", None), "step"):
        # A frame with no headings has a range in their place, which would pass for hosts.
        source = source.to_numpy()
    elif hasattr(source, "to_csv") and header is None:
        header = 1
    options = {
        "as": as_,
        "length": size if length is None else length,
        "from": from_,
        "to": to,
        "direction": direction,
        "table": table,
        "zeros": zeros,
        "separator": separator,
        "decimal": decimal,
    }
    given = {name: str(value) for name, value in options.items() if value is not None}
    line = None if header is None else int(header)
    if line is not None and line < 0:
        raise Error("header", f"there is no line {line}", "Count from 1, or give 0 for none.")
    try:
        text, notes = _core.read(as_file(source), json.dumps({**given, "header": line}), encoding)
    except Error as error:
        if not (isinstance(source, Graph) and error.place.startswith(("line", "file"))):
            raise
        # The caller has never seen the JSON whose line the place names.
        raise Error("graph", error.cause, error.hint, error.answers) from None
    for note in notes:
        warn(note)
    scenario: dict[str, Any] = json.loads(text)
    return scenario


def _scenario(source: Source, fields: Mapping[str, Any]) -> str:
    """The JSON of `source`, with `fields` in place of its own."""
    if source is None:
        scenario = {}
    elif isinstance(source, Graph):
        scenario = {"network": source}
    elif isinstance(source, Mapping):
        scenario = dict(source)
    else:
        scenario = json.loads(_core.load(as_file(source)))
    scenario.update(fields)
    if "network" not in scenario:
        refuse_functions(scenario)
        return json.dumps(plain(scenario))
    network = _network(scenario.pop("network"))
    hosts = _host_ids(network)
    refuse_functions(scenario, hosts)
    return json.dumps({"network": network, **plain(scenario, hosts)})


def _host_ids(network: Any) -> set[str]:
    try:
        return {str(host["id"]) for host in network["hosts"]}
    except (TypeError, KeyError):
        # It is a preset, or the engine will say what is wrong with it.
        return set()


def _network(given: Any) -> Any:
    """A preset's name, or hosts and links. Anything else goes through the importer."""
    is_preset = isinstance(given, str) and not any(mark in given for mark in "./\\\n{[")
    is_listing = isinstance(given, Mapping) and "hosts" in given
    if is_preset or is_listing or given is None or isinstance(given, int):
        return plain(given)
    return read(given, as_="network")["network"]


def _scenario_and_report(source: Source, fields: Mapping[str, Any]) -> tuple[str, str | None]:
    """The JSON of both. A Report comes with a scenario that holds only `show`."""
    if not (isinstance(source, Mapping) and "notices" in source):
        return _scenario(source, fields), None
    for name in fields.keys() - {"show"}:
        raise Error(name, "a Report is already worked out", "Pass its scenario instead.")
    return _scenario(None, fields), json.dumps(dict(source))
