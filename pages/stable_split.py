import streamlit as st

from lesson import hashing, housing, stability
from lesson.stability import METHODS
from lesson.support.words import signed
from lesson.ui import controls, guessing, parts, stage
from lesson.ui.scenes import reshuffle

CHANGES = {"append": "Append rows", "remove": "Remove rows", "reorder": "Reorder rows"}


@st.fragment
def change_the_table() -> None:
    place = st.container()
    with parts.explore():
        change = controls.choice("change", "Change the table", CHANGES)
    with place:
        (amount,) = stage.show(reshuffle.scene(change))
    if guessing.is_open():
        splits = {
            name: stability.resplit(method, change, amount) for method, name in METHODS.items()
        }
        rows = (
            [
                name,
                *(f"{n:,}" for n in (s.moved, s.test_rows_trained_on, s.old_test_rows_in_training)),
            ]
            for name, s in splits.items()
        )
        header = ["Method", "Changed side", "Training → test", "Test → training"]
        with parts.result("methods"):
            st.html(parts.numbers("all districts, and two more ways to hash", header, rows))


@st.fragment
def hash_an_id() -> None:
    left, right = st.columns([3, 2], gap="large")
    with left:
        identifier = controls.text("id", "Type any id, then press Enter", "12345")
    with right:
        share = controls.test_share()
    with parts.result("hash"):
        hashed, test = hashing.hash_id(identifier), hashing.in_test(identifier, share)
        parts.stats(
            {
                " its CRC-32 hash": f"{hashed:,}",
                " the hash ÷ 2³²": f"{hashed / hashing.HASHES:.4f}",
                f" because that is {'below' if test else 'not below'} {share:g}": "Test"
                if test
                else "Training",
            }
        )
        parts.summary(
            "hash",
            f"The id’s bytes are {hashing.id_bytes(identifier).hex(' ') or 'none'}. They go to the "
            f"**{'test' if test else 'training'}** side at a share of {share:.0%}, whatever else "
            "is in the table. A whole number is hashed as 8 little-endian bytes, anything else as "
            "text.",
        )


def compare_ids() -> None:
    textbook, sound = stability.id_quality("coordinates"), stability.id_quality("number")

    def column(method: str, name: str, quality: stability.IdQuality) -> list[str]:
        survives = not any(stability.resplit(method, change, 1).moved for change in CHANGES)
        sizes = f"{quality.train_rows:,} / {quality.test_rows:,}"
        return [
            name,
            "yes" if survives else "no",
            f"{quality.distinct:,}",
            f"{quality.largest_group:,}",
            sizes,
            f"{signed(quality.drift[-1])}%",
        ]

    header = [
        "Id",
        "Lasts",
        "Distinct ids",
        "Most rows with one id",
        "Training / test",
        "Drift of the top income stratum",
    ]
    columns = [
        column("position", "Row position", sound),
        column("coordinates", "Coordinates", textbook),
        column("number", "District number", sound),
    ]
    names, *facts = zip(header, *columns, strict=True)
    with parts.result("ids"):
        st.html(parts.scrolling_table("Three ids compared", names, facts))
        parts.summary(
            "ids",
            f"The {housing.size():,} districts share {stability.distinct_places():,} coordinates "
            f"and only **{textbook.distinct:,}** textbook ids, so up to "
            f"**{textbook.largest_group}** rows move as one. That is a group split that nobody "
            "chose.",
        )


change_the_table()
guessing.wait_for_guess()

parts.section(
    "The cause, and the fix",
    "Why a hash holds still",
    "A shuffle deals all rows together, so one more row changes the deal. A **hash** is a "
    "scrambled number that depends on one id and nothing else.",
)
hash_an_id()

parts.section(
    "The trap",
    "A hash is only as good as its id",
    "An id must last, and belong to one row. The textbook builds one from longitude × 1000 + "
    "latitude, cut to a whole number. A district number is given once and stored with the row.",
)
compare_ids()
st.caption(f"Data: {housing.CREDIT}")
