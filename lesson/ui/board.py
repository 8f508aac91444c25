"""The ledger board: a thin view that looks up the states which Python computed."""

import streamlit as st

from lesson.board import link
from lesson.board.layout import CHALLENGE_IDS, bits, layout
from lesson.board.states import as_json, audit_table, score_table
from lesson.ui import controls
from lesson.ui.components import component

BOARD = component("board", "store.js", "board.js", html=layout(), css="board.css")


def opening_position() -> dict[str, object]:
    """The state in the link. From here on the board keeps the address bar up to date itself."""
    parts = controls.take_parts()
    position = link.read(parts, CHALLENGE_IDS)
    controls.link().notices += position.notices
    return {
        "fromLink": bool(parts),
        "split": bits(position.ledger.holdout),
        "allLabels": position.ledger.all_labels,
        "outcomes": "".join(map(str, position.ledger.outcomes)),
        "task": position.task or "",
        "commitFirst": position.commit_first,
        "challenge": position.challenge or "",
    }


def show() -> None:
    if st.session_state["arrived"] or "opening" not in st.session_state:
        st.session_state["opening"] = opening_position()
    controls.take_parts()
    opening = st.session_state["opening"]
    key = f"board{controls.link().projector}"  # each step of a plan gets a fresh board
    outcomes = st.session_state.get(key, {}).get("outcomes") or opening["outcomes"]
    # Clicks never come back through `data`: that would lose fast clicks and resend the tables.
    tables = as_json(opening), score_table(link.read_outcomes(outcomes)), audit_table()
    BOARD(key=key, data=b"\n".join(tables), on_outcomes_change=lambda: None)
