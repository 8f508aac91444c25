"""Controls that live in the page's link, so that the address bar restores what is on screen.

The link's parts are the truth and widgets mirror them. Each page's parts are remembered for
the visit, and a part that makes no sense becomes a notice. Streamlit's own `bind` does not serve:
it drops such a part without a word, and released links spell values in any case and spacing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

import streamlit as st

from lesson.course.plans import STEP_NAMES
from lesson.support import links

Value = TypeVar("Value")
PROJECTOR = "projector"
HIGHEST_SEED = 2**32 - 1


@dataclass
class Link:
    page: str = ""
    address: dict[str, str] = field(default_factory=dict)  # as last seen or written
    overwritten: dict[str, str] | None = None  # the address before that, if we changed it
    by_page: dict[str, dict[str, str]] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    projector: str = ""  # "1", or a plan's step such as "full-leak"
    just_changed: bool = False
    # A new address gets new widgets. Setting the old ones would be lost if a run is cut short.
    edition: str = ""

    @property
    def parts(self) -> dict[str, str]:
        return self.by_page.setdefault(self.page, {})

    def put(self, name: str, value: object, default: object) -> None:
        self.parts[name] = links.spell(value)
        if value == default:
            del self.parts[name]
        self.just_changed = True

    def write(self) -> None:
        self.overwritten, self.address = self.address, self.parts | carried()
        st.query_params.from_dict(self.address)


def link() -> Link:
    return st.session_state.setdefault("link", Link())


def carried() -> dict[str, str]:
    """The parts that follow the visitor from page to page."""
    return {PROJECTOR: link().projector} if link().projector else {}


def requested() -> dict[str, str]:
    return {name: ",".join(st.query_params.get_all(name)) for name in st.query_params}


def hold_still() -> None:
    """For a request that the browser makes by itself, perhaps before it heard of a change."""
    link().just_changed |= requested() == link().overwritten


def enter(page: str) -> bool:
    """Take up the address if it is new. Return whether the visitor has just come to this page."""
    current, address = link(), requested()
    arrived = page != current.page
    # Just after a change the browser may still report the address from before it.
    if arrived or (address != current.address and not current.just_changed):
        parts = {links.tidy(name): text for name, text in address.items()}
        current.page, current.address, current.notices, current.used = page, address, [], set()
        current.edition = uuid4().hex
        projector = links.tidy(parts.pop(PROJECTOR, "0"))
        if projector not in ("0", "1", *STEP_NAMES):
            current.notices.append(links.ignored(PROJECTOR, projector, "it must be 0 or 1"))
            projector = "0"
        projector = "" if projector == "0" else projector
        arrived |= projector != current.projector
        current.projector = projector
        if parts or not arrived:
            current.by_page[page] = parts
        elif current.parts:
            current.write()
    current.just_changed = False
    return arrived


def take_parts() -> dict[str, str]:
    """Hand the link to a page that keeps it up to date itself."""
    return link().by_page.pop(link().page, {})


def notices(*, whole: bool) -> list[str]:
    """Call after the page has run. Only a `whole` one has read every part that it knows."""
    current = link()
    if not whole:
        return current.notices
    current.notices += links.unknown(current.parts, current.used)
    current.by_page[current.page] = {n: t for n, t in current.parts.items() if n in current.used}
    return current.notices


def expect(*names: str) -> None:
    """Keep these parts of the link even while their controls are not on screen."""
    link().used.update(names)


def read(name: str, default: Value, parse: Callable[[str], Value]) -> Value:
    current = link()
    current.used.add(name)
    current.just_changed = False
    if name in current.parts:
        try:
            return parse(current.parts[name])
        except ValueError as reason:
            current.notices.append(links.ignored(name, current.parts.pop(name), reason))
    return default


def change(name: str, value: object, default: object = None) -> None:
    link().put(name, value, default)
    link().write()


def _bound(
    name: str,
    default: Value,
    parse: Callable[[str], Value],
    widget: Callable[..., Any],
    clears: str = "",
) -> Value:
    """`widget` takes the value to show, and Streamlit's key and callback.

    `clears` names a part that only makes sense with the old value.
    """
    value, key = read(name, default, parse), f"{name}-{link().edition}"

    def on_change() -> None:
        link().parts.pop(clears, None)
        change(name, st.session_state[key], default)

    widget(value, key=key, on_change=on_change)
    return value


def slider(
    name: str, label: str, options: Sequence[Value], default: Value, show: str = "{:,}"
) -> Value:
    widget = partial(st.select_slider, label, list(options), format_func=show.format)
    return _bound(name, default, partial(links.one_of, options), widget)


def choice(name: str, label: str, options: dict[Value, str], look: str = "buttons") -> Value:
    """One of a few options, as buttons, pills, a list or a menu. The first is the default."""
    values = list(options)

    def widget(value: Value, **wiring: Any) -> None:
        wiring["format_func"] = options.__getitem__
        if look in ("list", "menu"):
            indexed: Any = st.radio if look == "list" else st.selectbox
            indexed(label, values, values.index(value), **wiring)
        else:
            row: Any = st.pills if look == "pills" else st.segmented_control
            row(label, values, default=value, required=True, wrap=True, **wiring)

    return _bound(name, values[0], partial(links.one_of, values), widget)


def switch(name: str, label: str) -> bool:
    return _bound(name, False, partial(links.one_of, (False, True)), partial(st.toggle, label))


def text(name: str, label: str, default: str) -> str:
    widget = partial(st.text_input, label, max_chars=links.LONGEST_TEXT)
    return _bound(name, default, links.short_text, widget)


def test_share() -> float:
    return slider("share", "Test share", range(5, 55, 5), 20, "{}%") / 100


def read_seed(default: int = 42) -> int:
    """For a page that needs the seed above its box."""
    return read("seed", default, partial(links.whole_number, HIGHEST_SEED))


def seed(default: int = 42, clears: str = "") -> int:
    widget = partial(st.number_input, "Seed", 0, HIGHEST_SEED, step=1)
    return _bound("seed", default, partial(links.whole_number, HIGHEST_SEED), widget, clears)
