import numpy as np
import streamlit as st

from lesson import housing, precision, split_sizes
from lesson.precision import INTERVALS, OPENING_ACCURACIES, REPEATS, Z
from lesson.support.explained import Explained
from lesson.support.words import counted, share
from lesson.ui import charts, controls, figures, guessing, parts, stage
from lesson.ui.frame import notice
from lesson.ui.scenes import contest as contest_scene

RATES = (1, 2, 3, 5, 10, 15, 20, 30, 40, 50)
METHODS = {"wilson": "Wilson’s", "simple": "Simple"}
CONTESTS = 2_000


@st.fragment
def one_model() -> None:
    left, right = st.columns([1, 2.6], gap="medium")
    with left:
        rate = controls.slider("error", "True error rate", RATES, 10, "{}%") / 100
        sizes = (50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, housing.size(), 50_000)
        table = controls.slider("rows", "Rows in the table", sizes, 500)
        test_share = controls.test_share()
        method = controls.choice("interval", "Interval to draw", METHODS)
        seed = controls.seed(0)
    _, rows = split_sizes.sizes(table, test_share)
    errors = round(rate * rows)  # a test set can only show whole errors
    low, high = precision.wilson_interval(errors / rows, rows)
    seen = f"{counted(errors, 'error')} in {rows:,} test rows"
    error = precision.standard_error(rate, rows)
    tests = precision.repeated_tests(INTERVALS[method], rate, rows, seed)
    coverage = {name: precision.coverage(INTERVALS[name], rate, rows) for name in METHODS}
    with right, parts.result("one"):
        parts.stats(
            {
                f" Wilson’s interval for {seen}": f"{low:.1%}–{high:.1%}",
                f" standard error: √({rate:g} × {1 - rate:g} ÷ {rows:,})": f"{error:.3f}",
                f" simple interval: {Z} standard errors": f"±{100 * Z * error:.1f} points",
            }
        )
        figures.chart(
            charts.intervals("Test sets (the line is the truth; a cross missed it)", "Error rate"),
            f"Intervals from {REPEATS} test sets",
            spans={name: tests[name] for name in ("measured", "low", "high")}
            | {
                "x": np.arange(1.0, REPEATS + 1),
                "kind": np.where(tests["caught"], "plain", "wrong").tolist(),
            },
            level={"y": [rate]},
        )
        outcomes = sorted(zip(*(values.tolist() for values in tests.values()), strict=True))
        parts.summary(
            "one",
            f"**{tests['caught'].sum()} of {REPEATS}** intervals ({METHODS[method]}) from {rows:,} "
            f"test rows caught the true {rate:.0%}. In the long run Wilson’s catches it "
            f"**{share(coverage['wilson'])}** of the time, and the simple one "
            f"**{share(coverage['simple'])}**."
            + " Make errors rarer, or the table smaller, to see the simple one fail."
            * (coverage["simple"] > 0.9),
            parts.numbers(
                "what the test sets measured",
                ["Measured", "From", "To", "Caught the truth", "Test sets"],
                (
                    [
                        *(f"{value:.2%}" for value in row[:3]),
                        "yes" if row[3] else "no",
                        outcomes.count(row),
                    ]
                    for row in dict.fromkeys(outcomes)
                ),
            ),
        )


def show_leads(contest: precision.Contest) -> None:
    leads = contest.leads(CONTESTS)
    counts, edges = precision.lead_histogram(leads, contest.rows)
    kinds = np.select([edges[1:] < 0, edges[:-1] > 0], ["wrong", "right"], "plain")
    figures.chart(
        charts.histogram("The better model’s lead (points)", "Test sets", 240),
        f"The better model’s lead in {CONTESTS:,} test sets",
        bars=figures.bars(edges, counts, kinds),
        marks=figures.marks({"tie": 0}),
    )
    bins = zip(edges, edges[1:], counts, strict=False)
    parts.summary(
        "leads",
        f"In {CONTESTS:,} test sets of {contest.rows:,} rows, the worse model won "
        f"**{(leads < 0).sum():,}** and tied {(leads == 0).sum():,}. Exactly, it ties or wins "
        f"{max(contest.chance_of_upset(), 1e-4):.2%} of the time"
        f"{' at most' * (contest.chance_of_upset() < 1e-4)}.",
        parts.numbers(
            "leads",
            ["Lead (points)", "Test sets"],
            ([f"{a:.2f} to {b:.2f}", n] for a, b, n in bins),
        ),
    )


@st.fragment
def two_models() -> None:
    place, (one, other) = st.container(), OPENING_ACCURACIES
    with parts.explore():
        first = controls.slider("first", "Accuracy of one model", range(50, 100), one, "{}%")
        second = controls.slider("second", "Accuracy of the other", range(50, 100), other, "{}%")
        overlap = controls.slider(
            "overlap", "How far they err together", range(0, 110, 10), 0, "{}%"
        )
    worse, better = sorted((first, second))
    controls.expect("test")
    with place:
        try:
            (rows,) = stage.show(contest_scene.scene(worse, better, overlap))
        except Explained as reason:
            notice(str(reason))
            return
    if guessing.is_open():
        parts.section(
            "The cause",
            "Every score wobbles",
            "Another test set gives another score. Real models tend to stumble on the same rows, "
            "which steadies the gap between them: try that under Explore.",
        )
        with parts.result("leads"):
            show_leads(precision.Contest.between(worse / 100, better / 100, rows, overlap / 100))


@st.fragment
def rows_for_a_difference() -> None:
    left, right = st.columns([1, 2.6], gap="medium")
    with left:
        points = controls.slider(
            "difference", "Difference to see (points)", (0.5, 1, 2, 3, 4, 5, 10, 20), 4
        )
        rate = controls.slider("near", "Error rate, roughly", RATES, 10, "{}%") / 100
    width = points / 100
    needed = precision.rows_needed(rate, width)
    sizes = precision.sizes_around(needed)
    widths = precision.wilson_width(rate, sizes)
    name = "Width of Wilson’s interval"
    with right, parts.result("needed"):
        figures.chart(
            charts.lines(
                "Test rows", "Interval width", ((name, charts.HOLDOUT, charts.SOLID),), log_x=True
            ),
            "The interval’s width against the number of test rows",
            lines=figures.curves(sizes, {name: widths}),
            level={"y": [width], "label": ["your difference"]},
            marks=figures.marks({f"{needed:,}": needed}),
        )
        rows = ([f"{size:,}", f"{value:.2%}"] for size, value in zip(sizes, widths, strict=True))
        parts.summary(
            "needed",
            f"Near {rate:.0%} error, an interval no wider than {counted(points, 'point')} takes "
            f"**{counted(needed, 'test row')}**. By hand, the simple formula gives (2 × {Z} ÷ "
            f"{width:g})² × {rate:g} × {1 - rate:g} ≈ {precision.rows_by_hand(rate, width):,}. "
            f"Half that width takes {precision.rows_needed(rate, width / 2) / needed:.1f} times "
            "the rows.",
            parts.numbers("widths", ["Test rows", "Width"], rows),
        )


two_models()
guessing.wait_for_guess()

parts.section(
    "The fix",
    "Say how far the score could be off",
    "A **95% interval** aims to catch the true rate 95 times in 100. The simple one reaches "
    f"{Z} **standard errors**, the usual size of the wobble, each way. **Wilson’s** corrects "
    "it for few errors.",
)
one_model()

parts.section(
    "In practice",
    "How many rows do you need?",
    "Start from the smallest difference that would change your decision.",
)
rows_for_a_difference()
