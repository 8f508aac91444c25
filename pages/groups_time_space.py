import numpy as np
import streamlit as st

from lesson import blocks, folds, housing, panel, recipes
from lesson.admissibility import Task
from lesson.panel import DRIFT, EFFECT, PLAYERS, SPLITTERS, WEEKS, Use
from lesson.ui import block_map, controls, figures, parts, tiles

WHO = {Task.UNSEEN: "Unseen players", Task.RETURNING: "Returning players"}
WHEN = {"future": "Later weeks", "same": "The same weeks"}
PLAYER_COLOURS = dict(
    zip("ABCDEF", ("#a6e3d7", "#f7e58b", "#d9c2f0", "#f6b8c1", "#c9e6a1", "#d5d8de"), strict=True)
)


def opening_gap() -> str:
    estimate, truth = (
        panel.losses(measure, PLAYERS, EFFECT, DRIFT).mean()
        for measure in ("random", Use(Task.UNSEEN, future=True))
    )
    return f"At the opening settings it reports **{estimate:.2f}**; the truth is **{truth:.2f}**."


def show_grid(grid: panel.Grid) -> None:
    rows = [
        ("", [tiles.tile(side, leak) for side, leak in zip(sides, leaks, strict=True)])
        for sides, leaks in zip(grid.sides, grid.leaks, strict=True)
    ]
    height = f"{min(1.3, 11.5 / len(rows)):.2f}rem"
    st.html(
        "<b>Players ↓ by weeks →</b>"
        + tiles.grid("The panel, coloured by side", rows, height)
        + tiles.key(tiles.SIDE_NAMES, "leaks")
    )
    verdict = "Admissible" if grid.admissible else "Not admissible"
    strangers = grid.evidence.holdout_groups_not_in_training
    text = f"**{verdict}**: {grid.leaks.sum()} of {grid.evidence.holdout_rows} holdout rows leak."
    if not grid.admissible and not grid.leaks.any():
        text = f"**{verdict}**: training never met {strangers} of the holdout’s players."
    parts.summary("grid", text)


@st.fragment
def players_by_weeks() -> None:
    with st.container(horizontal=True, gap="medium"):
        who = controls.choice("task", "1 · Predict for", WHO)
        use = Use(who, controls.choice("when", "in", WHEN) == "future")
        splitter = controls.choice("splitter", "2 · Split", SPLITTERS)
    sliders, picture, spread = st.columns([0.8, 1.15, 1.9], gap="medium")
    with sliders:
        effect = controls.slider("effect", "Players differ by", (0, 0.5, 1, 1.5, 2, 3), EFFECT)
        drift = controls.slider("drift", "Drift per week", (0, 0.1, 0.2, 0.3, 0.5, 0.75, 1), DRIFT)
        players = controls.slider("players", "Players", (4, 8, 12, 16, 24), PLAYERS)
        st.caption("Set the first two to 0 and the leak stops mattering.")
    with picture, parts.result("grid"):
        show_grid(panel.grid(splitter, use, players))
    estimates = {name: panel.losses(name, players, effect, drift) for name in SPLITTERS}
    truth = panel.losses(use, players, effect, drift)
    with spread, parts.result("panel"):
        figures.strips(
            "panel",
            {SPLITTERS[name] + " (yours)" * (name == splitter): e for name, e in estimates.items()},
            ["holdout" if name == splitter else "plain" for name in SPLITTERS],
            axis="Estimated loss (mean squared error)",
            style=".2f",
            reference={"truth": truth.mean()},
            summary=f"The true loss averages **{truth.mean():.2f}**. Your split’s estimates "
            f"average **{estimates[splitter].mean():.2f}**: "
            f"{panel.bias(estimates[splitter], truth)}.",
        )
    parts.recipe("panel", lambda: recipes.panel_recipe(use, players, effect, drift))


def show_folds(name: str, count: int) -> None:
    made = folds.folds(name, count)
    times = range(len(folds.PLAYERS))
    rows = [
        ("Player", [tiles.lettered(who, PLAYER_COLOURS[who]) for who in folds.PLAYERS]),
        ("Class", [tiles.lettered(c, "#f6b8c1" if c else "#e8eaee") for c in folds.CLASSES]),
        ("Time →", [tiles.lettered("", f"hsl(220 10% {90 - 2.6 * t:.0f}%)") for t in times]),
        *((f"Fold {n}", list(map(tiles.tile, fold.sides))) for n, fold in enumerate(made, 1)),
    ]
    st.html(tiles.grid(f"The folds of {name}", rows, "1.5rem") + tiles.key(tiles.SIDE_NAMES))
    parts.summary(
        "folds",
        f"**{name}** {folds.SPLITTERS[name]}. A player is on both sides in "
        f"**{sum(fold.players_on_both_sides > 0 for fold in made)}** of its {len(made)} folds. It "
        f"trains on the future in **{sum(fold.trains_on_the_future for fold in made)}**, and holds "
        f"out no row of class 1 in **{sum(fold.rare_rows_held_out == 0 for fold in made)}**.",
    )
    parts.numbers(
        "each fold",
        ["Fold", "Players on both sides", "Class 1 rows held out", "Trains on the future"],
        (
            [
                n,
                f.players_on_both_sides,
                f.rare_rows_held_out,
                "yes" if f.trains_on_the_future else "no",
            ]
            for n, f in enumerate(made, 1)
        ),
    )


@st.fragment
def fold_strips() -> None:
    left, right = st.columns([1, 3], gap="medium")
    with left:
        name = controls.choice("cv", "Splitter", {name: name for name in folds.SPLITTERS}, "list")
        count = controls.slider("folds", "Folds", range(2, 9), 3)
    with right, parts.result("folds"):
        show_folds(name, count)


@st.fragment
def map_blocks() -> None:
    left, right = st.columns([1, 1.5], gap="medium")
    with left:
        names = {size: f"{size:g}°" if size else "Rows" for size in blocks.SIZES}
        size = controls.choice("block", "Hold out single rows, or squares of", names)
        st.html(block_map.picture(size) + tiles.key({"training": "Training", "holdout": "Holdout"}))
    with right, parts.result("blocks"):
        with st.spinner("Fitting the model on every split, once for everyone…"):
            errors = {each: blocks.errors(each) for each in blocks.SIZES}
        figures.strips(
            "blocks",
            {blocks.name(each): values for each, values in errors.items()},
            ["holdout" if each == size else "plain" for each in blocks.SIZES],
            axis="Root mean squared error (dollars)",
            style=",.0f",
            reference={"no model": blocks.error_of_the_mean()},
            median=True,
            summary=f"{blocks.name(size)}: a median error of **${np.median(errors[size]):,.0f}**, "
            f"from ${errors[size].min():,.0f} to ${errors[size].max():,.0f} in single splits. With "
            f"no model, predicting the mean is off by ${blocks.error_of_the_mean():,.0f}. Large "
            "squares are few, so their errors swing too widely to rank them.",
        )
    parts.recipe("blocks", lambda: recipes.blocks_recipe(size))


st.markdown(
    f"Simulated players get a score every week for {WEEKS} weeks: their own level, plus a steady "
    "**drift** over time, plus noise. A simulation knows the model’s true loss in use, so each way "
    "of splitting can be held against it."
)
parts.guess(
    "For new players next month, a random split’s loss is…",
    ["too low", "about right", "too high"],
    opening_gap,
)
players_by_weeks()

st.header("What does each splitter keep apart?")
st.markdown(
    f"These {len(folds.PLAYERS)} rows are in time order, each with a player and a **class**, the "
    "label to predict. Each of scikit-learn’s splitters guards one thing and ignores the others."
)
fold_strips()

st.header("Neighbours leak too")
st.markdown(
    f"This model predicts a district’s house value from its {blocks.NEIGHBOURS} nearest training "
    "districts. After a random split, those are next door. If the model is meant for new regions, "
    f"hold out {blocks.SHARE:.0%} of the map’s squares instead."
)
map_blocks()
st.caption(f"Data: {housing.CREDIT}")
