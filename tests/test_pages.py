"""Every page, at the extremes of its controls and with odd links."""

import random
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from lesson.course import plans
from lesson.course.route import STOPS
from lesson.server import workers
from lesson.support.links import spell

LINK_PARTS = {}  # filled as pages are opened: page → link part → its values


def opened(slug, **parts):
    page = AppTest.from_file(str(Path(__file__).with_name("entry.py")), default_timeout=60)
    page._page_hash = calc_hash(slug)  # switch_page only finds scripts beside the entry script
    page.query_params.update(parts)
    page.session_state["linked"] = {slug}  # past the guess
    page.run()
    assert not page.exception
    assert page.title[0].value == STOPS[slug].question
    return page


def html(page):
    return " ".join(
        element.proto.body for element in page.get("html") if "<style>" not in element.proto.body
    )


@pytest.fixture(autouse=True)
def record_options(monkeypatch):
    """Learn each page's link parts and their values from the controls that it makes."""
    from lesson.ui import controls

    read = controls.read

    def spy(name, default, parse):
        options = getattr(parse, "args", [None])[0]
        values = list(options) if hasattr(options, "__len__") else [default]
        LINK_PARTS.setdefault(controls.link().page, {})[name] = [spell(value) for value in values]
        return read(name, default, parse)

    monkeypatch.setattr(controls, "read", spy)


@cache
def parts_of(slug):
    opened(slug)
    return LINK_PARTS.get(slug, {})


@pytest.mark.parametrize("slug", STOPS)
def test_extreme_settings_give_a_result_or_an_explanation(slug):
    options, dice = parts_of(slug), random.Random(0)
    ends = [{name: values[end] for name, values in options.items()} for end in (0, -1)]
    mixes = [{name: dice.choice([v[0], v[-1]]) for name, v in options.items()} for _ in range(6)]
    singles = [
        {name: value} for name, values in options.items() if len(values) <= 8 for value in values
    ]
    for parts in [*ends, *mixes * bool(options), *singles]:
        text = html(opened(slug, **parts))
        assert "was ignored" not in text, parts
        assert not {"nan", "inf", "nan%", "inf%"} & set(
            text.replace("<", " ").replace(">", " ").split()
        ), parts


NEVER_VALID = ["-1", "nan", "inf", "1e999", "9" * 5_000, "²", "![x](y)", "<b>", "\0"]
ODD = st.sampled_from([*NEVER_VALID, "", "٣", "0"])


@pytest.mark.parametrize("slug", STOPS)
@settings(max_examples=8)
@given(data=st.data())
def test_odd_links_give_a_notice_and_never_a_traceback(slug, data):
    names = [*parts_of(slug), "holdout", "outcomes", "challenge", "projector"]
    parts = data.draw(
        st.dictionaries(st.sampled_from(names), ODD | st.text(max_size=8), max_size=5)
    )
    text = html(opened(slug, **parts))
    for name, value in parts.items():
        takes_text = name in ("id", "cuts") and name in parts_of(slug)
        if value in NEVER_VALID and not takes_text:
            assert f"“{name}=" in text, (name, value)
    assert parts or "was ignored" not in text


def test_a_bad_part_is_named_and_the_rest_applies():
    text = html(opened("test-size", Rows=" 20640", error="lots"))
    assert "“error=lots” was ignored: it must be 1, 2, 3" in text and "4,128 test rows" in text


@pytest.mark.parametrize(
    ("slug", "parts", "said", "unsaid"),
    [
        ("sampling", {"seed": "134"}, "under 1%", "<b>0%"),
        ("sampling", {"seed": "101"}, "over 99%", "<b>100%"),
        ("sampling", {"rows": "50"}, "With seed 42", "needs at least 2"),
        (
            "test-size",
            {"test": "20", "first": "91", "overlap": "100"},
            "won <b>0</b>",
            "ties or beats",
        ),
        (
            "test-size",
            {"error": "5", "rows": "50"},
            "0 errors in 10 test rows",
            "Make errors rarer",
        ),
        ("test-size", {"error": "1"}, "the simple one <b>63%", "Make errors rarer"),
        ("test-size", {"difference": "1"}, "1 point takes", "1 points"),
    ],
)
def test_sentences_hold_at_the_edges(slug, parts, said, unsaid):
    text = html(opened(slug, **parts))
    assert said in text and unsaid not in text


@pytest.mark.parametrize("name", plans.STEP_NAMES)
def test_every_link_in_the_plans_is_understood(name):
    step = plans.step(name)
    assert "was ignored" not in html(opened(step.page, **step.link, projector=name))


@pytest.mark.parametrize(
    ("slug", "parts", "explanation"),
    [
        ("sampling", {"cuts": "3, 99"}, "Stratum 3"),
        ("sampling", {"cuts": "9" * 80}, "Stratum 2"),
        ("test-size", {"first": "90", "second": "90"}, "equally good"),
        ("groups-time-space", {"cv": "groupkfold", "folds": "8"}, "8 folds from 6 players"),
        ("audit", {"table": "shop", "task": "unseen"}, "needs a group column"),
    ],
)
def test_settings_without_a_result_are_explained(slug, parts, explanation):
    assert explanation in html(opened(slug, **parts))


def test_an_example_is_worked_out_once_for_everyone_and_an_upload_never_shared(monkeypatch):
    monkeypatch.setattr(workers, "run", lambda work, _size: work())
    from lesson.ui.remembering import for_everyone, shared_if_an_example

    def seen():
        page = opened("audit", table="clinic", task="unseen")
        return html(page.button("cost").click().run())

    first, computed = seen(), for_everyone.cache_info().misses
    assert 'data-testid="cost"' in first and seen() == first
    assert for_everyone.cache_info().misses == computed
    results = [shared_if_an_example("an upload’s key", "same settings", object) for _ in range(2)]
    assert results[0] is not results[1]
