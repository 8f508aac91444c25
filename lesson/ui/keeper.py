"""Saved work. The browser keeps it; the server holds a copy for this visit only.

docs/saved-work.md describes the exchange with assets/keeper.js.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from lesson.course import work
from lesson.course.work import Entry, Kind
from lesson.support.packing import as_json
from lesson.ui import controls
from lesson.ui.components import component, sent

KEEPER = component(
    "keeper", "store.js", "connection.js", "speaker.js", "folds.js", "saving.js", "keeper.js"
)
LOOKING = "Looking for your saved work…"
PAGES_THAT_SHOW_MARKS = ("practice", "course", "homework")


@dataclass
class Kept:
    entries: list[Entry] = field(default_factory=list)
    outbox: list[Entry] = field(default_factory=list)
    heard: bool = False  # until the browser has reported, no marks can be told
    unreadable: int = 0
    download: dict[str, str] | None = None
    clear: bool = False
    finished: set[str] = field(default_factory=set)
    marked: int = 0  # the answers behind `finished`


def kept() -> Kept:
    return st.session_state.setdefault("kept", Kept())


def entries() -> list[Entry]:
    return kept().entries


def renew_ticks() -> bool:
    """Work out which topics are finished, and return whether that has changed."""
    state = kept()
    answers = sum(entry.kind == Kind.ANSWER for entry in state.entries)
    if answers == state.marked:
        return False
    from lesson.course.marks import Marks  # marking may need the heavy libraries

    before, state.finished, state.marked = (
        state.finished,
        Marks(state.entries).finished_topics(),
        answers,
    )
    return before != state.finished


def restore(new: list[Entry]) -> None:
    state = kept()
    state.outbox, state.entries = work.merged(state.outbox, new), work.merged(state.entries, new)


def add(kind: Kind, **details: Any) -> None:
    restore([work.new_entry(entries(), kind, **details)])


def start_over() -> None:
    st.session_state["kept"] = Kept(clear=True)


def _take_report() -> None:
    controls.hold_still()
    report, state = sent("keeper", "report"), kept()
    if not report or state.clear:
        return
    stored = []
    for raw in report["entries"][: work.MOST_ENTRIES]:
        with suppress(work.WorkError):  # counted below, and the learner is told
            stored.append(work.read_entry(raw))
    ids = {entry.id for entry in stored}
    state.heard, state.unreadable = True, len(report["entries"]) - len(ids)
    state.outbox = [entry for entry in state.outbox if entry.id not in ids]
    state.entries, state.download = work.merged(stored, state.outbox), None
    if wanted := report.get("wanted"):
        from lesson.course.handing_in import file_for

        file = file_for(wanted["what"], state.entries, wanted.get("board", ""))
        state.download = file | {"id": wanted["id"]}


def mount(page: str) -> None:
    state = kept()
    data = {
        "page": page,  # a change of page wakes the keeper, which then reports its quiet entries
        "expected": len(state.entries) + state.unreadable,
        "waiting": not state.heard and page in PAGES_THAT_SHOW_MARKS,
        "outbox": [entry.as_dict() for entry in state.outbox],
        "download": state.download,
        "clear": state.clear,
    }
    KEEPER(key="keeper", data=as_json(data), on_report_change=_take_report)
    if state.unreadable:
        st.warning("Part of the work saved in this browser is damaged. The rest is shown.")
