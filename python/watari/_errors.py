"""What Watari raises, and what it warns of."""

import sys
import warnings
from collections.abc import Iterable
from types import FrameType


class Error(ValueError):
    """Bad input, or an importer's question.

    `place` is a field's path or a line. Each of `answers` holds a keyword with which `read` gets
    past the question.
    """

    __module__ = "watari"

    def __init__(
        self, place: str, cause: str, hint: str, answers: Iterable[dict[str, str]] = ()
    ) -> None:
        self.place = place
        self.cause = cause
        self.hint = hint
        self.answers = list(answers)
        # These are what pickle rebuilds it from, as it leaves a worker process.
        super().__init__(place, cause, hint, self.answers)

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}\n  hint: {self.hint}"


class Note(UserWarning):
    """What an import assumed or left out, or that a link is long."""

    __module__ = "watari"


def warn(note: str) -> None:
    """Warns at the caller's own line, however deep in this package the note came up."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(note, Note, stacklevel=level)
