import streamlit as st

from lesson import analyst, housing, peeking, split_sizes
from lesson.peeking import CHANCE, MODEL_COUNTS
from lesson.support.markup import tag
from lesson.support.words import counted
from lesson.ui import charts, controls, figures, guessing, parts, stage, tiles
from lesson.ui.scenes import best_of_many

TRUTH = {"y": [CHANCE], "label": ["coin flip"]}
TEST, FRESH = "Test score", "Fresh data"
CLIMB = ((TEST, charts.HOLDOUT, charts.SOLID), (FRESH, charts.RIGHT, charts.DASHED))
BEST = (("Exact", charts.PLAIN, charts.SOLID), ("Simulated", charts.HOLDOUT, charts.DASHED))


def set_picks(picks: str) -> None:
    controls.change("picks", picks, "")


def offer_models(game: analyst.Game) -> None:
    over = len(game.picks) == analyst.ROUNDS
    prompt = "Pick a revision, or keep yours" if game.picks else "Pick a model"
    st.markdown("**That was the last round.**" if over else f"**{prompt}.** Test scores:")
    with st.container(horizontal=True, gap="xsmall"):
        for pick, score in game.offers().items():
            label = f"{'ABCDE'[pick - 1] if pick else 'Keep'}: {score:.0%}"
            picks = game.picks + str(pick)
            st.button(label, f"pick-{pick}", on_click=set_picks, args=(picks,), disabled=over)
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            "Pick the best 10 times",
            on_click=lambda: set_picks(game.play_best(10).picks),
            disabled=over,
        )
        st.button("Restart", on_click=set_picks, args=("",))


@st.fragment
def play_the_analyst() -> None:
    left, right = st.columns([1, 2], gap="medium")
    with left:
        offers = st.container(gap="xsmall")
        fresh = controls.switch("fresh", "Score on fresh data")
        game = analyst.Game(controls.seed(0, clears="picks")).play(
            controls.read("picks", "", analyst.read_picks)
        )
        with offers:
            offer_models(game)
    rounds = range(1, len(game.picks) + 1)
    series = {TEST: game.test_scores()} | ({FRESH: game.fresh_scores()} if fresh else {})
    low, high = analyst.usual_climb()[:, : len(rounds) or 1]
    with right, parts.result("analyst"):
        figures.chart(
            charts.lines("Round", "Accuracy", CLIMB, band=True, domain=(0.3, 0.9)),
            "Your model’s accuracy after each round",
            lines=figures.curves(rounds, series),
            band={"x": list(map(float, range(1, len(low) + 1))), "low": low, "high": high},
            level=TRUTH,
            marks=figures.marks({"end": analyst.ROUNDS}),
        )
        text = "Pick a model to begin."
        if rounds:
            text = (
                f"After {counted(len(rounds), 'round')} your test score is "
                f"**{series[TEST][-1]:.0%}**."
            )
        if rounds and fresh:
            text += f" On {analyst.FRESH_ROWS:,} fresh rows it is **{series[FRESH][-1]:.0%}**."
        if len(rounds) > 1:
            text += (
                f" The grey band holds nine in ten of {analyst.ANALYSTS} simulated analysts "
                "who always pick the best."
            )
        scores = ([f"{score:.1%}" for score in values] for values in series.values())
        parts.summary(
            "analyst",
            text,
            parts.numbers("your rounds", ["Round", *series], zip(rounds, *scores, strict=True)),
        )


def show_all_contests(models: int, rows: int) -> None:
    best, index = peeking.best_of_k(rows), MODEL_COUNTS.index(models)
    series = {"Exact": best["exact"], "Simulated": best["simulated"]}
    figures.chart(
        charts.lines(
            "Models compared", "Best test score", BEST, log_x=True, band=True, domain=(0.3, 0.9)
        ),
        "The best test score against the number of models compared",
        lines=figures.curves(MODEL_COUNTS, series),
        band={"x": list(map(float, MODEL_COUNTS)), "low": best["low"], "high": best["high"]},
        level=TRUTH,
        marks=figures.marks({f"{models:,}": models}),
    )
    scores = ([f"{score:.2%}" for score in values] for values in series.values())
    parts.summary(
        "contests",
        f"With {counted(models, 'model')} and {rows:,} test rows, {peeking.CONTESTS} simulated "
        f"contests average **{best['simulated'][index]:.1%}**. The grey band holds nine in ten.",
        parts.numbers("best of many", ["Models", *series], zip(MODEL_COUNTS, *scores, strict=True)),
    )


@st.fragment
def pick_the_best() -> None:
    place = st.container()
    with parts.explore():
        sizes = (20, 50, 100, 200, 500, 1_000, 5_000)
        rows = controls.slider("rows", "Test rows", sizes, peeking.OPENING_TEST_ROWS)
    with place:
        (models,) = stage.show(best_of_many.scene(rows))
    if guessing.is_open():
        parts.section(
            "The cause",
            "The best of many is lucky",
            "Every test score is the truth plus luck. More models bring more luck to pick from, "
            "and more test rows leave less of it.",
        )
        with parts.result("contests"):
            show_all_contests(models, rows)


def show_folds(folds: int) -> None:
    def row(validation: range, test: str = "unused") -> list:
        return [
            tiles.tile(
                test if n >= peeking.TRAIN_ROWS else "validation" if n in validation else "training"
            )
            for n in range(0, peeking.ROWS, 12)
        ]

    rows = [
        ("One set", row(range(peeking.TRAIN_ROWS - peeking.VALIDATION_ROWS, peeking.TRAIN_ROWS)))
    ]
    for number, (_, held) in enumerate(peeking.fold_rows(folds), 1):
        rows.append((f"Fold {number}", row(range(held[0], held[-1] + 1))))
    rows.append(("Final", row(range(0), "holdout")))
    sides = {
        "training": "Training",
        "validation": "Validation",
        "unused": "Locked",
        "holdout": "Test",
    }
    description = f"One validation set, {folds} folds, and the final test"
    st.html(tiles.grid(description, rows, "0.8rem") + tiles.key(sides))


@st.fragment
def choose_elsewhere() -> None:
    left, right = st.columns([1, 2], gap="medium")
    with left:
        counts = [count for count in MODEL_COUNTS if count <= peeking.CANDIDATES]
        candidates = controls.slider("candidates", "Models to choose from", counts, 20)
        folds = controls.slider("folds", "Folds", peeking.FOLD_COUNTS, 5)
        show_folds(folds)
    reported = peeking.reported_scores(candidates, folds)
    peeked, validated, crossed = (scores.mean() for scores in reported.values())
    with right, parts.result("choose"):
        figures.strips(
            "choose",
            reported,
            ["wrong", "right", "right"],
            axis="Reported test accuracy",
            style=".1%",
            reference={"truth": CHANCE},
            summary=f"The best of {counted(candidates, 'useless model')} reports **{peeked:.1%}** "
            f"on average when chosen by test score, **{validated:.1%}** when chosen on a "
            f"validation set and **{crossed:.1%}** with {folds} folds. The truth is {CHANCE:.0%}.",
        )


@st.fragment
def flow() -> None:
    with st.container(width=320):
        share = controls.test_share()
    train, test = split_sizes.sizes(housing.size(), share)
    steps = (
        tag("li", tag("b", f"{housing.size():,} →"), " districts. Split them before you look."),
        tag(
            "li.training", tag("b", f"{train:,} →"), " to explore, engineer, train and validate on."
        ),
        tag("li.validation", tag("b", "1 model →"), " chosen, then refitted on all of training."),
        tag("li.holdout", tag("b", f"{test:,}"), " locked rows, opened for one evaluation."),
    )
    with parts.result("flow"):
        st.html(tag("ol.flow-steps", *steps, data_result="flow"))


pick_the_best()
guessing.wait_for_guess()

parts.section(
    "Your turn",
    "Peek, revise, and peek again",
    f"You need no crowd of models: revising one does the same. These {analyst.TEST_ROWS} test "
    "labels are coin flips. How high can you push the score?",
)
play_the_analyst()

parts.section(
    "The fix",
    "Choose without the test set",
    "Hold a **validation set** out of the training rows and choose on that. **Cross-validation** "
    "lets each part of training, a **fold**, take a turn as the validation set. Either way, the "
    "test set is opened once.",
)
choose_elsewhere()

parts.section("In practice", "The whole routine", "")
flow()
