"""Charts with their data. Each comes with its summary in words and its numbers as a table."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import streamlit as st

from lesson.ui import charts, parts

Columns = Mapping[str, Any]


def arrow_bytes(columns: Columns) -> bytes:
    """Streamlit forwards ready Arrow data as it is, which saves a trip through pandas."""
    batch = pa.RecordBatch.from_pydict(columns)
    return b"".join([batch.schema.serialize(), batch.serialize()])  # Arrow's streaming format


def chart(spec: charts.Spec, alt: str, **datasets: Columns) -> None:
    data = {name: arrow_bytes(columns) for name, columns in datasets.items()}
    st.vega_lite_chart(spec=spec | {"datasets": data}, alt=alt)


def marks(at: Mapping[str, float]) -> Columns:
    return {"label": list(at), "x": np.array(list(at.values()), float)}


def bars(edges: np.ndarray, counts: np.ndarray, kinds: Sequence[str] | np.ndarray) -> Columns:
    return {"x": edges[:-1], "x2": edges[1:], "count": counts.astype(float), "kind": list(kinds)}


def curves(x: Sequence[float] | np.ndarray, series: Mapping[str, np.ndarray]) -> Columns:
    return {
        "x": np.tile(np.asarray(x, float), len(series)),
        "y": np.concatenate(list(series.values())),
        "series": [name for name in series for _ in x],
    }


def strips(
    name: str,
    draws: Mapping[str, np.ndarray],
    kinds: Sequence[str],
    *,
    axis: str,
    style: str,
    summary: str,
    reference: Mapping[str, float],
    median: bool = False,
) -> None:
    """One dot for each draw, a row for each method, and a bar at each row's middle.

    `style` formats one value, in the syntax that Python and the chart's axis share.
    """
    middle_name, middle = ("Median", np.median) if median else ("Average", np.mean)
    middles = {row: float(middle(values)) for row, values in draws.items()}
    labels = [f"{row}: {value:{style}}".replace(": -", ": −") for row, value in middles.items()]
    count = len(next(iter(draws.values())))
    dots = {
        # The lanes within a row only keep equal dots apart.
        "row": np.add.outer(np.arange(len(draws)), np.linspace(-0.12, 0.12, count)).ravel(),
        "kind": np.repeat(kinds, count).tolist(),
        "value": np.concatenate(list(draws.values())),
    }
    axis_style = "%" if style.endswith("%") else "~s" if "," in style else ",~r"
    chart(
        charts.strips(axis, axis_style, len(draws)),
        f"{axis}: one dot for each of {count} draws",
        dots=dots,
        middles={
            "row": np.arange(len(draws), dtype=float),
            "label": labels,
            "value": list(middles.values()),
        },
        marks=marks(reference),
    )
    rows = (
        [row, *(f"{x:{style}}" for x in (middles[row], values.min(), values.max(), values[0]))]
        for row, values in draws.items()
    )
    header = ["Method", middle_name, "Lowest", "Highest", "First draw"]
    label = f"{count} draws, a dot each; the bar is the {middle_name.lower()}"
    parts.summary(name, summary, parts.numbers(label, header, rows))
