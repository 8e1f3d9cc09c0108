from os import PathLike
from typing import final

__all__ = ["VERSION", "Figure", "link", "load", "plot", "read", "run", "table"]

VERSION: str

@final
class Figure:
    """A figure, which shows itself in a notebook."""

    def svg(self) -> str:
        """The text of its SVG file."""

    def save(self, path: str | PathLike[str]) -> None:
        """Writes it in the format that the name ends in."""

    def _repr_svg_(self) -> str: ...

def load(source: str | bytes | PathLike[str]) -> str: ...
def run(scenario: str) -> str: ...
def link(scenario: str, base: str) -> tuple[str, str | None]: ...
def read(
    source: str | bytes | PathLike[str], options: str, encoding: str | None
) -> tuple[str, list[str]]: ...
def plot(
    scenario: str,
    report: str | None,
    figure: str | None,
    size: tuple[float | None, float | None],
    dark: bool,
) -> Figure: ...
def table(
    scenario: str, report: str | None, name: str | None
) -> tuple[list[str], list[list[str | float | None]]]: ...
