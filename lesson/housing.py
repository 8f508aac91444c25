"""The California housing table. Its source and credit are in data/README.md."""

from pathlib import Path

import numpy as np
import pandas as pd

from lesson.support.once import once

CREDIT = (
    "California housing, 1990 US census (Pace and Barry, 1997), in the form used in Aurélien "
    "Géron’s Hands-On Machine Learning."
)


@once()
def _table() -> pd.DataFrame:
    return pd.read_csv(Path(__file__).with_name("data") / "housing.csv.gz")


def districts(rows: int | None = None) -> pd.DataFrame:
    """Your own copy of the table, or of a fixed random selection of its rows."""
    table = _table()
    if rows is None or rows == len(table):
        return table.copy()
    return table.sample(rows, random_state=0).reset_index(drop=True)


@once(keep=64)
def column(name: str, rows: int) -> np.ndarray:
    """One column of `districts(rows)`, shared by everyone."""
    return districts(rows)[name].to_numpy(copy=True)


@once()
def size() -> int:
    return len(_table())
