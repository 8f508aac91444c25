"""The experiments' controls and simulations: python -m benchmarks.experiments"""

import contextlib
import io
import time
from statistics import median

import numpy as np
from playwright.sync_api import sync_playwright
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.model_selection import ShuffleSplit, StratifiedShuffleSplit

from benchmarks.common import baseline, ledger_clicks, paint_time
from lesson import panel, peeking, pipeline, recipes, sampling, target_leak
from tests.harness import holdout_lab, launch_chromium, settle

SLIDERS = {
    "sampling": ["Test share", "Districts in the table"],
    "peeking": ["Models compared", "Test rows", "Models to choose from", "Folds"],
    "test-size": ["True error rate", "Accuracy of one model", "Difference to see"],
    "stable-split": ["Rows"],
    "groups-time-space": ["Players differ by", "Players", "Folds"],
    "fitting-boundary": ["The held-out value"],
}
BUTTONS = {
    "peeking": [("Pick the best 10 times", 0)] * 3,
    "groups-time-space": [("By player", 0), ("Both", 0), ("0.1°", 0), ("0.5°", 0)],
    "fitting-boundary": [
        *(("Before", n) for n in range(4)),
        ("Some real signal", 0),
        ("Filled in later", 1),
    ],
}
RESULTS = "[class*=st-key-result-]"


def control_times(page, slug):
    """Every action leads to a setting that this server has not seen."""
    times = {}
    for label in SLIDERS[slug]:
        slider = (
            page.get_by_test_id("stSlider")
            .filter(has=page.get_by_text(label, exact=label in ("Players", "Rows")))
            .first
        )
        slider.evaluate("node => node.scrollIntoView({block: 'center'})")
        page.wait_for_timeout(500)
        box = slider.bounding_box()
        for place in (0.95, 0.6, 0.3, 0.08):
            thumb = slider.get_by_test_id("stSliderThumbValue").bounding_box()
            point = box["x"] + place * box["width"], thumb["y"] + thumb["height"] + 6
            if abs(point[0] - thumb["x"] - thumb["width"] / 2) > 0.27 * box["width"]:
                times.setdefault(label, []).append(
                    paint_time(page, RESULTS, lambda at=point: page.mouse.click(*at))
                )
    for label, index in BUTTONS.get(slug, []):
        button = page.locator("button:visible", has_text=label).nth(index)
        times.setdefault(label, []).append(paint_time(page, RESULTS, button.click))
    return times


def time_controls(browser):
    with baseline() as server:
        click = median(ledger_clicks(browser, "baseline", server.url))
    print(f"The baseline's click: {click:.0f} ms")
    with holdout_lab() as server:
        for slug in SLIDERS:
            page = browser.new_page(reduced_motion="reduce")
            page.goto(f"{server.url}/{slug}")
            settle(page).wait_for_timeout(1_500)
            times = control_times(page, slug)
            typical = median(each for values in times.values() for each in values)
            slowest = max(times, key=lambda label: max(times[label]))
            print(
                f"/{slug}: median {typical:.0f} ms ({typical / click:.1f}×), slowest "
                f"{max(times[slowest]):.0f} ms ({max(times[slowest]) / click:.1f}×, {slowest})"
            )
            page.close()


def seconds(work):
    start = time.perf_counter()
    with contextlib.redirect_stdout(io.StringIO()):
        work()
    return time.perf_counter() - start


def run_for_each_draw(code, first_draw, draws):
    for draw in range(draws):
        exec(code.replace(first_draw, first_draw.replace("0", str(draw))), {})


def time_simulations():
    design, leaks = sampling.Design(20_640, 0.3, seed=5), frozenset({"select", "oversample"})
    strata = design.strata.of_row

    def sampling_loop():
        for splitter in (ShuffleSplit, StratifiedShuffleSplit):
            for _, test in splitter(sampling.DRAWS, test_size=0.3).split(strata, strata):
                np.bincount(strata[test])

    def panel_loop():
        for draw in range(panel.DRAWS):
            features, scores, _, _ = panel.made_up_panel(16, 2, 0.5, draw)
            for train, test in (pairs[draw] for pairs in panel.splits(16).values()):
                Ridge().fit(features[train], scores[train]).predict(features[test])

    def target_loop():
        for table in target_leak._tables():
            train, rest = np.split(table, [target_leak.TRAIN_ROWS])
            RidgeClassifier().fit(train[:, :3], train[:, -1]).predict(rest[:, :3])

    # Making the tables is the same work on both sides, so it is done beforehand.
    pipeline.scores(frozenset({"oversample"}), False), target_leak._tables(), panel.splits(16)
    for name, ours, loop in (
        ("Sampling", lambda: sampling.drifts(design), sampling_loop),
        (
            "Choosing a model",
            lambda: peeking.reported_scores(5, 4),
            lambda: run_for_each_draw(recipes.peeking_recipe(5, 4).right, "draw=0", peeking.DRAWS),
        ),
        ("Panel", lambda: panel.losses("random", 16, 2, 0.5), panel_loop),
        (
            "Pipeline",
            lambda: pipeline.scores(leaks, False),
            lambda: run_for_each_draw(
                recipes.pipeline_script(leaks, False), "draw = 0", pipeline.DRAWS
            ),
        ),
        ("Target leakage", lambda: target_leak.scores(tuple(target_leak.COLUMNS)[:3]), target_loop),
    ):
        fast, slow = seconds(ours), seconds(loop)
        print(
            f"{name}: {1000 * fast:.0f} ms, scikit-learn loop {1000 * slow:.0f} ms, "
            f"{slow / fast:.0f}× faster"
        )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        time_controls(launch_chromium(playwright))
    time_simulations()
