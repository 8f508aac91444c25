"""New situations: name the task, then choose the split."""

from lesson import recipes
from lesson.admissibility import Task
from lesson.course.question import Dice, Scenario
from lesson.panel import DRIFT, EFFECT, PLAYERS, Use

HINT = "Will the model have met these groups before? Does it predict for a later time?"


def scenario(prompt: str, use: Use, other_tasks: dict[Task, str], solution: str) -> Scenario:
    return Scenario(
        prompt=prompt,
        task=use.who,
        future=use.future,
        other_tasks=other_tasks,
        hint=HINT,
        solution=f"{solution} The code makes that split on the simulated players.",
        code=recipes.panel_recipe(use, PLAYERS, EFFECT, DRIFT).right,
    )


def scans(dice: Dice) -> Scenario:
    return scenario(
        "An archive has about six X-rays of each patient, all taken in one week. The model will "
        "read the X-rays of other patients from that week.",
        Use(Task.UNSEEN, future=False),
        {
            Task.ROWS: "X-rays of one patient resemble each other, so the rows are not "
            "independent.",
            Task.RETURNING: "The model will read other patients, whom it has never met.",
        },
        "The patients are new, so split by patient.",
    )


def subscribers(dice: Dice) -> Scenario:
    return scenario(
        "A music service has two years of monthly listening for each subscriber. It wants next "
        "month’s hours for those same subscribers.",
        Use(Task.RETURNING, future=True),
        {
            Task.ROWS: "One subscriber’s months resemble each other, so the rows are not "
            "independent.",
            Task.UNSEEN: "These are the same subscribers, and using their history is fair.",
        },
        "The people return and the month is new, so split by time.",
    )


def turbines(dice: Dice) -> Scenario:
    return scenario(
        "You have daily logs of 40 wind turbines, whose software keeps changing. The model will "
        "watch turbines that are built next year.",
        Use(Task.UNSEEN, future=True),
        {
            Task.ROWS: "One turbine’s days resemble each other, so the rows are not independent.",
            Task.RETURNING: "Next year’s turbines have no history in your logs.",
        },
        "Both the turbines and the time are new, so split by both.",
    )


def parcels(dice: Dice) -> Scenario:
    return scenario(
        "A courier logs one delivery time for each parcel. No two parcels share a sender, a driver "
        "or an address, but traffic worsens month by month. The model is for next month’s parcels.",
        Use(Task.ROWS, future=True),
        {
            Task.UNSEEN: "No parcels belong together, so there are no groups to keep apart.",
            Task.RETURNING: "Nothing returns: each parcel appears once.",
        },
        "The rows are independent but the time is new, so split by time.",
    )
