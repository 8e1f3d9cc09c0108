"""Compares the strategies over a folder of network files. It needs pandas.

    python compare_networks.py FOLDER

Each cost is printed as a multiple of the optimum on its network, so that units do not matter.
"""

import sys
from pathlib import Path

import pandas as pd

import watari


def compare(folder: Path) -> pd.DataFrame:
    """A row for each network, and a column for each strategy."""
    ratios = {}
    for file in sorted(folder.iterdir()):
        try:
            costs = watari.run(network=file, job={"program": 2})["costs"]
        except watari.Error as error:
            print(f"Skipped {file.name}. {error}", file=sys.stderr)
            continue
        means = pd.Series({strategy: cost["mean"] for strategy, cost in costs.items()})
        ratios[file.name] = means / means["optimal"]
    return pd.DataFrame(ratios).T


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(compare(Path(sys.argv[1])).round(3).to_string())
