import numpy as np
import streamlit as st

from lesson import blocks, folds, housing, panel
from lesson.admissibility import Task
from lesson.panel import DRIFT, PLAYERS, SPLITTERS, Use
from lesson.ui import block_map, controls, figures, guessing, parts, stage, tiles
from lesson.ui.scenes import players as players_scene

WHO = {Task.UNSEEN: "Unseen players", Task.RETURNING: "Returning players"}
WHEN = {"future": "Later weeks", "same": "The same weeks"}
PLAYER_COLOURS = dict(
    zip("ABCDEF", ("#a6e3d7", "#f7e58b", "#d9c2f0", "#f6b8c1", "#c9e6a1", "#d5d8de"), strict=True)
)


@st.fragment
def players_by_weeks() -> None:
    place = st.container()
    with parts.explore():
        who = controls.choice("task", "Predict for", WHO)
        use = Use(who, controls.choice("when", "Predict in", WHEN) == "future")
        drift = controls.slider("drift", "Trend per week", (0, 0.1, 0.2, 0.3, 0.5, 0.75, 1), DRIFT)
        players = controls.slider("players", "Players", panel.PLAYER_COUNTS, PLAYERS)
    with place:
        effect, splitter = stage.show(players_scene.scene(use, players, drift))
    if not guessing.is_open():
        return
    parts.section(
        "The cause, and the fix",
        "Hold out what will be new",
        "A player’s rows resemble each other, and so do a week’s. A simulation knows the true "
        "error in use, so each way of splitting can be held against it. With no difference "
        "between players and no trend, the leak stops mattering.",
    )
    estimates = {name: panel.losses(name, players, effect, drift) for name in SPLITTERS}
    truth = panel.losses(use, players, effect, drift)
    with parts.result("spread"):
        figures.strips(
            "spread",
            {SPLITTERS[name] + " (yours)" * (name == splitter): e for name, e in estimates.items()},
            ["holdout" if name == splitter else "plain" for name in SPLITTERS],
            axis="Reported error (mean squared)",
            style=".2f",
            reference={"truth": truth.mean()},
            summary=f"The split that fits this task is **{SPLITTERS[use.splitter].lower()}**. It "
            f"averages {estimates[use.splitter].mean():.2f} for a truth of {truth.mean():.2f}, and "
            f"single splits give {estimates[use.splitter].min():.1f} to "
            f"{estimates[use.splitter].max():.1f}.",
        )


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


players_by_weeks()
guessing.wait_for_guess()

parts.section(
    "In practice",
    "What does each splitter keep apart?",
    f"These {len(folds.PLAYERS)} rows are in time order, each with a player and a **class**, the "
    "label to predict. None of these five splitters looks after all three.",
)
fold_strips()

parts.section(
    "The same, on a map",
    "Neighbours leak too",
    f"This model predicts a district’s house value from its {blocks.NEIGHBOURS} nearest training "
    "districts. After a random split, those are next door. If the model is meant for new regions, "
    f"hold out {blocks.SHARE:.0%} of the map’s squares instead.",
)
map_blocks()
st.caption(f"Data: {housing.CREDIT}")
