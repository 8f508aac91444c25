"""The recurring parts of a lesson page: its sections, a result in words, and its numbers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import streamlit as st

from lesson.support.explained import Explained
from lesson.support.markup import Html, emphasised, join, table, tag
from lesson.ui import guessing
from lesson.ui.frame import notice


@contextmanager
def explore() -> Iterator[None]:
    """Further controls, in a row. They are read from the start, but shown only after the guess."""
    key = f"explore-{'open' if guessing.is_open() or guessing.is_linked() else 'locked'}"
    expanded = guessing.is_linked() and guessing.is_open()
    with (
        st.expander("Explore", expanded, key=key, type="compact"),
        st.container(horizontal=True, gap="medium", key="explore-row"),
    ):
        yield


def section(step: str, title: str, text: str) -> None:
    st.html(tag("div.section", tag("small", step), tag("h2", title), tag("p", emphasised(text))))


@contextmanager
def result(name: str) -> Iterator[None]:
    """Holds what the controls change. It is hidden while offline or concealed on a projector."""
    with st.container(key=f"result-{name}", gap="xsmall"):
        try:
            yield
        except Explained as reason:
            notice(str(reason))


def summary(name: str, text: str, *numbers: Html) -> None:
    """A result in words, with the settings behind it. Screen readers hear each change."""
    st.html(join(tag("p.summary", emphasised(text), data_result=name), *numbers))


def fold(title: str, *content: object) -> Html:
    """Unlike st.expander, it costs the server no element of its own."""
    return tag("details.fold", tag("summary", title), *content)


def scrolling_table(label: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    return tag("div.scroll", table(header, rows), tabindex=0, role="group", aria_label=label)


def numbers(label: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    title = f"The numbers: {label}"
    return fold(title, scrolling_table(title, header, rows))


def stats(figures: dict[str, str]) -> None:
    items = (tag("li", tag("b", value), label) for label, value in figures.items())
    st.html(tag("ul.stats", *items))
