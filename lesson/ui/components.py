"""Views that live in the browser. Their files are in assets/."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

ASSETS = Path(__file__).with_name("assets")


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def component(name: str, *scripts: str, html: str | None = None, css: str | None = None) -> Any:
    """The scripts are joined into one module, since inline components cannot import."""
    return st.components.v2.component(
        name,
        html=html,
        css=css and asset(css),
        js="\n".join(map(asset, scripts)),
        isolate_styles=False,
    )


def sent(key: str, event: str) -> Any:
    """What a view has just sent, or None if an earlier request has taken it off the page."""
    return st.session_state.get(key, {}).get(event)
