"""A lesson's first screen: the scene, one large picture, the guess, and a slider.

Python draws every frame beforehand, so dragging needs no server. The link follows on release.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any

import streamlit as st

from lesson.support import links
from lesson.support.markup import Html, emphasised, join, tag
from lesson.support.packing import as_json, interned
from lesson.ui import controls, guessing
from lesson.ui.components import component, sent


@dataclass(frozen=True)
class Dial:
    name: str  # its part in the link
    label: str
    options: dict[Any, str]
    default: Any
    buttons: bool = False

    def markup(self) -> Html:
        if self.buttons:
            options = (
                tag("label", tag("input", type="radio", name=self.name, value=index), text)
                for index, text in enumerate(self.options.values())
            )
            return tag("div.choice", *options, role="radiogroup", aria_label=self.label)
        slider = tag(
            "input", type="range", name=self.name, max=len(self.options) - 1, aria_label=self.label
        )
        return tag("div.dial", tag("p", f"{self.label}: ", tag("b")), slider)


@dataclass(frozen=True)
class Frame:
    picture: Sequence[Html]  # of the same shapes in the same order, so that they can move
    caption: str = ""


@dataclass(frozen=True)
class Scene:
    """`frames` has one for each setting of the dials, with the last dial turning fastest."""

    name: str
    intro: str
    description: str
    dials: Sequence[Dial]
    set_up: Sequence[Frame]  # before the guess: one, or one for each setting
    frames: Sequence[Frame]
    guessed_about: Any  # where the first dial goes after the guess

    @property
    def guessed_frame(self) -> Frame:
        settings = [self.guessed_about, *(dial.default for dial in self.dials[1:])]
        return self.frames[list(product(*(d.options for d in self.dials))).index(tuple(settings))]

    @cached_property
    def packed(self) -> bytes:
        panels = {
            name: [[emphasised(frame.caption), *frame.picture] for frame in frames]
            for name, frames in (("setUp", self.set_up), ("frames", self.frames))
        }
        return as_json(
            {
                **interned(panels),
                "name": self.name,
                "description": self.description,
                "markup": join(*(dial.markup() for dial in self.dials)),
                "dials": [{"name": d.name, "shown": list(d.options.values())} for d in self.dials],
                "target": list(self.dials[0].options).index(self.guessed_about),
            }
        )


def skeleton(picture: Html, below: Html) -> Html:
    aside = tag("div.guess-box", aria_live="polite")
    return tag(
        "div.stage", tag("div.picture-box", picture), below, aside, tag("p.caption"), hidden=""
    )


STAGE = component(
    "stage",
    "store.js",
    "guess.js",
    "stage.js",
    html=skeleton(tag("svg", role="img"), tag("div.dials")),
)


def set_the_scene(text: str) -> None:
    st.html(tag("p.scene", emphasised(text)))


def show(scene: Scene) -> list[Any]:
    """Returns each dial's setting, as of its last release."""
    set_the_scene(scene.intro)
    link, options = controls.link(), [list(dial.options) for dial in scene.dials]
    settings = [
        controls.read(dial.name, dial.default, partial(links.one_of, values))
        for dial, values in zip(scene.dials, options, strict=True)
    ]
    # The browser leads from here on. Sending each setting back would resend every frame.
    if st.session_state.get("stage-start", ("",))[0] != link.edition:
        start = [values.index(value) for values, value in zip(options, settings, strict=True)]
        st.session_state["stage-start"] = link.edition, start

    def follow() -> None:
        chosen = sent("stage", "settings") or []
        for dial, values, index in zip(scene.dials, options, chosen, strict=False):
            link.put(dial.name, values[index], dial.default)
        link.write()

    edition, start = st.session_state["stage-start"]
    state = {
        "edition": edition,
        "start": start,
        "concealed": st.session_state["concealed"],
        "guess": guessing.for_the_browser(),
    }
    STAGE(key="stage", data=b"\n".join([as_json(state), scene.packed]), on_settings_change=follow)
    return settings
