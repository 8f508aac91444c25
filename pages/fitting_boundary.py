import streamlit as st

from lesson import pipeline, target_leak
from lesson.pipeline import HAND_TRAINING, STEPS, Scores
from lesson.support.markup import tag
from lesson.support.words import listed, signed
from lesson.ui import controls, figures, guessing, parts, stage
from lesson.ui.scenes import sorted_noise

PLACES = {"after": "After the split", "before": "Before"}
DATA = {"noise": "Pure noise", "signal": "Some real signal"}
TIMING = {"known": "Exists by then", "later": "Filled in later"}
STEP_HELP = {
    "centre": "subtract each column’s mean",
    "select": f"keep the {pipeline.KEPT} best columns",
    "oversample": "copy the rare class’s rows",
    "threshold": "tune the vote needed for “yes”",
}


def leak_sizes(signal: bool) -> dict[str, Scores]:
    alone = {f"{name} first": frozenset({step}) for step, name in STEPS.items()}
    placements = {"Split first": frozenset[str]()} | alone
    return {name: pipeline.scores(before, signal) for name, before in placements.items()}


@st.fragment
def choose_columns() -> None:
    stage.show(sorted_noise.scene())


@st.fragment
def centre_by_hand() -> None:
    left, right = st.columns([1, 2.4], gap="medium")
    with left:
        held = controls.slider("held", "The held-out value", range(0, 44, 4), 20)
    rows = []
    for name, before in {"Training rows": False, "All rows": True}.items():
        centre, seen = pipeline.centre_by_hand(held, before_split=before)
        values = (*HAND_TRAINING, held) if before else HAND_TRAINING
        working = f"({' + '.join(map(str, values))}) ÷ {len(values)} = {centre}"
        rows.append([name, working, ", ".join(str(value).replace("-", "−") for value in seen)])
    with right, parts.result("hand"):
        header = ["Mean taken from", "Mean", "Centred training values"]
        st.html(parts.scrolling_table("Centring by hand", header, rows))
        parts.summary(
            "hand",
            f"With a held-out value of {held}, centring on all rows hands the model "
            f"**{rows[1][2]}**. Drag the slider: a row that should be hidden moves the training "
            "data.",
        )


def show_pipeline(before: frozenset[str]) -> None:
    steps = [
        *(tag("li.holdout", f"{name}, on all rows") for s, name in STEPS.items() if s in before),
        tag("li", tag("strong", "✂ Split")),
        *(tag("li.training", name) for step, name in STEPS.items() if step not in before),
    ]
    st.html(tag("ol.flow-steps", *steps))


@st.fragment
def place_the_steps() -> None:
    left, right = st.columns([1, 2.1], gap="medium")
    with left:
        before = frozenset(
            step
            for step, name in STEPS.items()
            if controls.choice(step, f"**{name}**: {STEP_HELP[step]}", PLACES) == "before"
        )
        data = controls.choice("data", "**Data**", DATA)
    signal = data == "signal"
    scores = pipeline.scores(before, signal)
    early = listed(name.lower() for step, name in STEPS.items() if step in before) or "no step"
    with right:
        show_pipeline(before)
        with parts.result("pipeline"):
            figures.strips(
                "pipeline",
                {"Reported on the test set": scores.reported, "On fresh data": scores.fresh},
                ["holdout", "right"],
                axis="Balanced accuracy",
                style=".1%",
                reference={"guessing": 0.5},
                summary=f"{DATA[data]}, with {early} before the split: the report averages "
                f"**{scores.reported.mean():.1%}**, and the same models score "
                f"**{scores.fresh.mean():.1%}** on fresh data.",
            )

    st.subheader("Leaks differ in size")
    sizes = {name: each.flattery for name, each in leak_sizes(signal).items()}
    largest = max(sizes, key=lambda name: sizes[name].mean())
    with parts.result("sizes"):
        figures.strips(
            "sizes",
            sizes,
            ["right", *["wrong"] * len(STEPS)],
            axis="Reported minus fresh (points)",
            style="+.1f",
            reference={"honest": 0},
            summary=f"{DATA[data]}: {largest.lower()} flatters most, by "
            f"**{sizes[largest].mean():.1f}** points. Centring first gives "
            f"**{signed(sizes['Centring first'].mean(), 1)}**, against "
            f"{signed(sizes['Split first'].mean(), 1)} from chance alone when the split comes "
            "first.",
        )


def show_target_leak(used: tuple[str, ...]) -> None:
    scores = target_leak.scores(used)
    wrong = target_leak.misplaced(used)
    figures.strips(
        "target",
        {"On the test set": scores.reported, "In use": scores.fresh},
        ["holdout", "right"],
        axis="Accuracy",
        style=".1%",
        reference={"guessing": 0.5},
        summary=f"With {len(used)} of the columns, the test set promises "
        f"**{scores.reported.mean():.1%}**. In use the model scores **{scores.fresh.mean():.1%}**. "
        + (
            f"Columns still sorted wrongly: {len(wrong)}."
            if wrong
            else "Every column is in its place."
        ),
    )
    reasons = (
        tag("p", tag("b", c.label), f" {TIMING['known' if c.known else 'later'].lower()}: {c.why}.")
        for c in wrong or target_leak.COLUMNS.values()
    )
    st.html(parts.fold("Which columns, and why", *reasons))


@st.fragment
def sort_the_columns() -> None:
    left, right = st.columns([1, 2.1], gap="medium")
    with left:
        used = tuple(
            name
            for name, column in target_leak.COLUMNS.items()
            if controls.choice(name, f"**{column.label}**", TIMING) == "known"
        )
    with right:
        # A column to a row, so that the outcome is in view on a phone too.
        names = [
            "Member",
            *(column.label for column in target_leak.COLUMNS.values()),
            "Left the gym",
        ]
        header, *rows = zip(names, *target_leak.first_members(), strict=True)
        st.html(parts.scrolling_table("The first members", header, rows))
        with parts.result("target"):
            show_target_leak(used)


choose_columns()
guessing.wait_for_guess()

parts.section(
    "The cause",
    "Preparing data is learning too",
    "Choosing columns reads rows, and so does the smallest step. **Centring** subtracts a "
    f"column’s mean. Here the training values are {listed(HAND_TRAINING)}, and one is held out.",
)
centre_by_hand()

parts.section(
    "The fix",
    "Place each step after the split",
    f"A **pipeline** prepares {pipeline.ROWS} rows of {pipeline.FEATURES} columns for a fixed "
    "model. A step placed before the split learns from all rows. The score is **balanced "
    "accuracy**: the share right in each class, averaged.",
)
place_the_steps()

parts.section(
    "What no split can fix",
    "A column from the future",
    "A made-up gym predicts who will leave next month, with a flawless split. Sort the columns: "
    "does each exist when the prediction is made? Using one that does not is **target leakage**.",
)
sort_the_columns()
