import numpy as np
import streamlit as st

from lesson import housing, sampling, steadiness
from lesson.sampling import DRAWS, INCOME, Design
from lesson.support.explained import Explained
from lesson.support.markup import Html, tag
from lesson.support.words import share, signed
from lesson.ui import animation, charts, controls, figures, guessing, parts, stage
from lesson.ui.frame import notice
from lesson.ui.scenes import stills

WATCHABLE = {
    INCOME: "Income (stratified on)",
    "housing_median_age": "House age (not stratified on)",
    "population": "Population (not stratified on)",
    "median_house_value": "House value (tied to income)",
}
NOUNS = {
    INCOME: "Income",
    "median_house_value": "House value",
    "housing_median_age": "House age",
    "population": "Population",
    steadiness.SCORE: "A model’s score",
}


def stratum_names(design: Design) -> list[str]:
    return [f"{number}: {name}" for number, name in enumerate(design.strata.names, 1)]


def spreads(design: Design, column: str) -> Html:
    drifts = sampling.drifts(design, column)
    spreads = ([f"{sd:.2f}%" for sd in values.std(axis=0)] for values in drifts.values())
    return parts.numbers(
        f"standard deviation of drift in {DRAWS:,} draws",
        ["Bracket", *drifts],
        zip(sampling.watched(design, column).names, *spreads, strict=True),
    )


def show_strata(design: Design, column: str) -> None:
    strata, names = design.strata, stratum_names(design)
    counts, edges = sampling.histogram(strata.values, 40)
    left, right = st.columns([3, 2])
    with left:
        figures.chart(
            charts.histogram("Median income (tens of thousands of dollars)", "Districts"),
            "Histogram of median income, with a line at each cut point",
            bars=figures.bars(edges, counts, ["plain"] * len(counts)),
            marks={"label": [""] * len(design.cuts), "x": design.cuts},
        )
    shares = [f"{each:.1%}" for each in strata.shares]
    with right:
        figures.chart(
            charts.shares("Share of each stratum"),
            "Each stratum’s share of the districts",
            bars={"label": names, "value": strata.shares, "text": shares},
        )
    rows = zip(names, (f"{count:,}" for count in strata.counts), shares, strict=True)
    parts.summary(
        "strata",
        f"The {len(names)} strata hold from **{strata.shares.min():.1%}** to "
        f"**{strata.shares.max():.1%}** of the {design.rows:,} districts.",
        parts.numbers("strata", ["Stratum", "Districts", "Share"], rows),
        spreads(design, column),
    )


def show_draws(design: Design, column: str) -> None:
    drifts = sampling.drifts(design, column)
    typical = {name: np.median(sampling.worst(values)) for name, values in drifts.items()}
    animation.show(
        drifts,
        sampling.watched(design, column),
        design.test_rows,
        f"{design.rows:,} districts, by {NOUNS[column].lower()}",
        f"With {design.test_rows:,} test rows, the worst bracket is typically off by "
        f"**{typical['Random']:.1f}%** at random and **{typical['Stratified']:.1f}%** stratified. "
        "Each draw leaves a dot.",
    )


def show_what_it_buys(design: Design) -> None:
    left = steadiness.wobble_left(design)
    bars = (
        tag(
            "li",
            tag("span", NOUNS[name]),
            tag("div.bar", tag("i", style=f"width:{min(ratio, 1):.1%}")),
            tag("b", f"{ratio:.1%}"),
        )
        for name, ratio in left.items()
    )
    st.html(tag("ul.gauges", *bars))
    parts.summary(
        "buys",
        f"Stratifying leaves **{left[INCOME]:.0%}** of the wobble in average income, and "
        f"**{left[steadiness.SCORE]:.1%}** of the wobble in the squared error of a line that "
        "predicts house value from income. It steadies what follows the strata, and little else.",
    )


def show_one_seed(design: Design) -> None:
    split = sampling.seeded_split(design)
    numbers = [str(number) for number in range(1, len(design.strata.names) + 1)]
    drift = np.concatenate(list(split.drift.values()))
    counts, edges = sampling.histogram(split.worst_of_each_draw, 30)
    left, right = st.columns(2)
    with left:
        figures.chart(
            charts.paired_bars("Stratum", "Drift (%)", ("Random", "Stratified")),
            f"Drift of each stratum with seed {design.seed}",
            bars={
                "label": numbers * 2,
                "series": [name for name in split.drift for _ in numbers],
                "value": drift,
            },
        )
    with right:
        figures.chart(
            charts.histogram("Drift of the worst stratum (%)", "Random splits", 260),
            f"The worst stratum’s drift in {DRAWS:,} random splits",
            bars=figures.bars(edges, counts, ["plain"] * len(counts)),
            marks=figures.marks({f"Seed {design.seed}": abs(split.worst_drift)}),
        )
    parts.summary(
        "seed",
        f"With seed {design.seed}, the random split misstates stratum {split.worst_stratum} by "
        f"**{signed(split.worst_drift)}%**. Of {DRAWS:,} random splits, "
        f"**{share(split.share_at_least_as_bad)}** are at least that bad; the median is "
        f"{split.median_worst:.1f}%.",
    )
    rows = [["Districts", *(f"{count:,}" for count in design.strata.counts)]]
    for name, test in split.counts.items():
        rows.append([f"{name}: test rows", *(f"{count:,}" for count in test)])
        rows.append([f"{name}: drift %", *(signed(value, 4) for value in split.drift[name])])
    spread = sampling.random_drift_sd(design.strata, design.test_rows)
    rows.append(["Standard deviation of random drift, %", *(f"{sd:.2f}" for sd in spread)])
    st.html(parts.scrolling_table("One seed’s splits", ["Stratum", *numbers], rows))


@st.fragment
def experiment() -> None:
    place = st.container()
    with parts.explore():
        test_share = controls.test_share()
        sizes = (50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, housing.size())
        rows = controls.slider("rows", "Districts in the table", sizes, housing.size())
        column = controls.choice("watch", "Column to watch", WATCHABLE, "menu")
        typed = controls.text("cuts", "Cut points", ", ".join(f"{c:g}" for c in sampling.CUTS))
    seed = controls.read_seed()
    try:
        cuts = sampling.read_cuts(typed)
        design = Design(rows, test_share, sampling.cuts_for(rows, cuts), seed)
        design.check()
    except Explained as reason:
        with place:
            notice(str(reason))
        return
    with place:
        show_draws(design, column)
    if not guessing.is_open():
        return
    if design.cuts != cuts:
        st.caption("So few districts cannot fill every bracket, so the emptiest are merged.")

    parts.section(
        "The cause",
        "Rare brackets drift most",
        "Income predicts house value best, so the test set should mirror it. Its brackets are "
        "called **strata**, and a stratum’s distance from its outline is its **drift**: 100 × "
        "(share in the test set ÷ share in the table − 1).",
    )
    with parts.result("strata"):
        show_strata(design, column)

    parts.section(
        "The fix, and its limits",
        "What stratifying buys",
        "A **stratified** sampler draws the same share from every stratum. A test set’s averages "
        "still wobble from draw to draw. Here is how much is left, where a full bar is a random "
        "split’s wobble.",
    )
    with parts.result("buys"):
        show_what_it_buys(design)

    parts.section(
        "Your turn",
        "You only get one split",
        "A **seed** makes a shuffle repeatable. Here is the split that scikit-learn makes with "
        "yours, and where it stands among all random splits.",
    )
    with st.container(width=200):
        controls.seed()
    with parts.result("seed"):
        show_one_seed(design)
    st.caption(f"Data: {housing.CREDIT}")


stage.set_the_scene(stills.DISTRICTS)
experiment()
