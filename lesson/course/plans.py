"""Timed lesson plans: the minutes that each step gets."""

from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lesson.course.steps import Step

PLANS = {
    "full": {
        "perfect": 7, "whole": 6, "leak": 4, "dilute": 12, "sampling": 8, "peeking": 8, "size": 6,
        "stable": 4, "groups": 7, "boundary": 6, "audit": 4, "homework": 3,
    },
    "short": {"perfect": 5, "whole": 4, "leak": 3, "peeking": 6, "homework": 2},
}  # fmt: skip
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
    from lesson.course.steps import steps  # runs the experiments, so not for every visitor

    return steps()[name.partition("-")[2]]
