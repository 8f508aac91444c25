"""The sampling animation. The browser replays draws that Python made, with no server work."""

import numpy as np
import streamlit as st

from lesson.sampling import Buckets
from lesson.support.markup import Html, emphasised, join, tag
from lesson.support.packing import as_json
from lesson.support.words import signed
from lesson.ui import guessing
from lesson.ui.components import component
from lesson.ui.stage import skeleton

DRAWS, DOTS = 200, 900
SPEEDS = {"rising": "slow, then faster", "slow": "slow", "fast": "fast"}
PLAYER = tag(
    "div.dials.player",
    tag("button.action", data_do="toggle"),
    tag("button.action", "Step", data_do="step"),
    tag("button.action", "Restart", data_do="restart"),
    tag(
        "select.action",
        *(tag("option", text, value=key) for key, text in SPEEDS.items()),
        aria_label="Speed",
    ),
    tag("span", data_testid="draw"),
)
PICTURE = tag("div.drift", tag("div.layout"), tag("canvas"), role="img")
DRIFT = component("drift", "store.js", "guess.js", "drift.js", html=skeleton(PICTURE, PLAYER))


def layout(buckets: Buckets, samplers: list[str], title: str) -> Html:
    """The boxes and labels. The canvas draws the districts into them."""
    piles = (tag("div", tag("i.pile"), tag("span", name)) for name in buckets.names)
    jars = [tag("div", tag("i.jar", name), tag("span")) for name in buckets.names]
    return join(
        tag("div.population", tag("b", title), tag("div.row", *piles)),
        *(
            tag(f"div.sampler.{name.lower()}", tag("b", f"{name} test set"), tag("div.row", *jars))
            for name in samplers
        ),
    )


def show(
    drifts: dict[str, np.ndarray], buckets: Buckets, test_rows: int, title: str, caption: str
) -> None:
    draws = np.hstack([values[:DRAWS] for values in drifts.values()])  # a column for each jar
    dots = np.ceil(buckets.counts * min(1, DOTS / buckets.counts.sum()))
    fair_dots = np.tile(dots * test_rows / buckets.counts.sum(), len(drifts))
    headroom = 1 + np.clip(np.abs(draws).max(), 10, 100) / 100
    # Values recur from draw to draw, and spelling each one anew is slow.
    distinct, places = np.unique(draws, return_inverse=True)
    labels = np.array([f"{signed(value, 1)}%" for value in distinct.tolist()], object)
    data = {
        "layout": layout(buckets, list(drifts), title),
        "dots": dots,
        "rim": 1 / headroom,
        "floor": max(0, 2 / headroom - 1),  # the lowest level in view, once magnified
        # For each draw and jar: how full it is, how many dots fly to it, and its label.
        "levels": ((1 + draws / 100) / headroom).round(4),
        "flying": np.ceil(fair_dots * (1 + draws / 100)).astype(int),
        "labels": labels[places].reshape(DRAWS, -1).tolist(),
        "description": f"{title}, drawn again and again into a random and a stratified test set",
        "caption": emphasised(caption),
    }
    state = {"concealed": st.session_state["concealed"], "guess": guessing.for_the_browser()}
    DRIFT(key="drift", data=b"\n".join([as_json(state), as_json(data)]))
