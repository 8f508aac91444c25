"""The practice questions, by topic.

A function's name is its question's id in saved work. Never rename one, and never change what
it picks with its dice or which answer is right: add a new question instead.
"""

from collections.abc import Callable

from lesson.course.bank import drift, evaluation, leaks, ledger, scenarios
from lesson.course.question import Dice, Question
from lesson.course.route import LESSONS

Builder = Callable[[Dice], Question]
BY_TOPIC: dict[str, tuple[Builder, ...]] = {
    "ledger": (
        ledger.disjoint_rows,
        ledger.mean_loss,
        ledger.shared_players,
        ledger.groups_and_labels,
        ledger.picked_split,
    ),
    "sampling": (drift.split_sizes, drift.bucket_count, drift.measure_drift, drift.seed_42),
    "peeking": (evaluation.split_first, evaluation.best_of_many),
    "test-size": (evaluation.standard_error, evaluation.rows_needed),
    "stable-split": (drift.seed_and_growth, drift.lasting_split),
    "groups-time-space": (leaks.patient_visits, leaks.rows_left_out),
    "fitting-boundary": (leaks.frozen_centre, leaks.future_column),
    "scenarios": (scenarios.scans, scenarios.subscribers, scenarios.turbines, scenarios.parcels),
}
TOPIC_NAMES = {stop.slug: stop.name for stop in LESSONS} | {"scenarios": "New situations"}
BUILDERS = {build.__name__: build for builders in BY_TOPIC.values() for build in builders}


def ids(topic: str) -> list[str]:
    return [build.__name__ for build in BY_TOPIC[topic]]


def question(question_id: str, learner: str) -> Question:
    return BUILDERS[question_id](Dice(learner, question_id))
