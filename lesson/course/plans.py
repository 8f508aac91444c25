"""Timed lesson plans: the minutes that each step gets, and what the room does in it."""

from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from lesson.course.route import STOPS
from lesson.support import libraries

if TYPE_CHECKING:
    from lesson.course.steps import Step

PLANS = {
    "full": {
        "opener": 5, "perfect": 6, "whole": 8, "leak": 3, "dilute": 7, "sampling": 5, "draw": 5,
        "peeking": 5, "contest": 6, "size": 5, "stable": 4, "groups": 6, "boundary": 5, "audit": 3,
        "homework": 2,
    },
    "short": {"perfect": 4, "whole": 5, "leak": 2, "peeking": 3, "contest": 4, "homework": 2},
}  # fmt: skip
# The steps in which the room votes on a lesson's own guess, and those that are its experiments.
GUESSES = {
    "opener": "why-hold-out",
    "perfect": "ledger",
    "sampling": "sampling",
    "peeking": "peeking",
    "size": "test-size",
    "stable": "stable-split",
    "groups": "groups-time-space",
    "boundary": "fitting-boundary",
}
EXPERIMENTS = {"whole": "splits", "draw": "draws", "contest": "contest"}
# A step's name, such as full-leak, is also its value for `projector` in a link.
STEP_NAMES = [f"{plan}-{step}" for plan, steps in PLANS.items() for step in steps]


def minutes(plan: str) -> int:
    return sum(PLANS[plan].values())


def timetable(plan: str) -> list[tuple[str, int, int]]:
    """Each step's name, with the minute at which it starts and ends."""
    ends = accumulate(PLANS[plan].values())
    steps = zip(PLANS[plan].items(), ends, strict=True)
    return [(f"{plan}-{step}", end - length, end) for (step, length), end in steps]


def step_after(name: str) -> str | None:
    plan = name.partition("-")[0]
    names = [each for each in STEP_NAMES if each.startswith(f"{plan}-")]
    return dict(pairwise(names)).get(name)


def step(name: str) -> "Step":
    """By its name in a plan, or by its own."""
    libraries.load()
    from lesson.course.steps import steps  # runs the experiments, so not for every visitor

    return steps()[name.rpartition("-")[2]]


def projector_address(name: str) -> str:
    """The step's lesson in projector mode, relative to any page of the app."""
    return STOPS[step(name).page].address(".", {**step(name).link, "projector": name})
