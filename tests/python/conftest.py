import subprocess
from pathlib import Path

import pytest

COMMAND = Path(__file__).parents[2] / "target/debug/watari"


@pytest.fixture
def cli():
    """What the `watari` command prints."""

    def printed(*args, given=""):
        done = subprocess.run(
            [COMMAND, *args], input=given, capture_output=True, encoding="utf-8", check=True
        )
        return done.stdout

    return printed
