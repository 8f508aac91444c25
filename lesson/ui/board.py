"""The ledger board: a thin view that looks up the states which Python computed."""

import streamlit as st

from lesson.admissibility import Task
from lesson.board import position
from lesson.board.layout import CHALLENGE_IDS, bits, layout
from lesson.board.position import Position
from lesson.board.states import audit_table, score_table
from lesson.ledger import ONE_RECORD_EACH, PLAYERS_B_AND_D, Ledger
from lesson.support.packing import as_json
from lesson.ui import controls, guessing
from lesson.ui.components import component, sent

BOARD = component(
    "board", "store.js", "guess.js", "claim.js", "board.js", html=layout(), css="board.css"
)
OPENING = Position(Ledger(ONE_RECORD_EACH), Task.RETURNING)
GUESSED_ABOUT = Position(Ledger(PLAYERS_B_AND_D), Task.UNSEEN)


def as_state(shown: Position) -> dict[str, object]:
    return {
        "split": bits(shown.ledger.holdout),
        "allLabels": shown.ledger.all_labels,
        "outcomes": position.spell_outcomes(shown.ledger.outcomes),
        "task": shown.task or "",
        "commitFirst": shown.commit_first,
        "challenge": shown.challenge or "",
    }


def opening() -> dict[str, object]:
    """The state in the link. From here on the board keeps the address bar up to date itself."""
    parts = controls.take_parts()
    shown = position.read(parts, CHALLENGE_IDS) if parts else OPENING
    controls.link().notices += shown.notices
    return {
        "fromLink": bool(parts),
        "state": as_state(shown),
        "guessedAbout": as_state(GUESSED_ABOUT),
        "guess": guessing.for_the_browser(),
    }


@st.fragment
def mount() -> None:
    state = st.session_state
    key = f"board{controls.link().projector}"  # each step of a plan gets a fresh board

    def change_outcomes() -> None:
        state["outcomes"] = sent(key, "outcomes") or state["outcomes"]

    # Clicks never come back through `data`: that would lose fast clicks and resend the tables.
    scores = score_table(position.read_outcomes(state["outcomes"]))
    data = b"\n".join([as_json(state["opening"]), scores, audit_table()])
    BOARD(key=key, data=data, on_outcomes_change=change_outcomes)


def show() -> None:
    state = st.session_state
    if state["arrived"] or "opening" not in state:
        state["opening"] = opening()
        state["outcomes"] = state["opening"]["state"]["outcomes"]
    controls.take_parts()
    mount()
