import pytest
from axe_playwright_python.sync_playwright import Axe

from lesson.course.route import STOPS

BUSY = {
    "ledger": "?holdout=A2,D1,D2&labels=all&task=unseen&x=1",
    "peeking": "?picks=123&fresh=1",
    "why-hold-out": "?bends=8",
    "sampling": "?cuts=1,2,3,4,5,6,7",
    "test-size": "?test=20",
    "groups-time-space": "?splitter=time",
    "fitting-boundary": "?columns=2000",
    "stable-split": "?rows=1",
    "teach": "?lessons=peeking",
    "audit": "?table=sensors&task=unseen&future=1",
}
PATHS = [stop.path + BUSY.get(slug, "") for slug, stop in STOPS.items()]
PATHS += ["/?mode=commit&projector=1", "/", "/peeking"]
OPEN_EVERYTHING = (
    "document.querySelectorAll('details:not([open]) > summary').forEach(s => s.click())"
)


def serious_faults(page):
    found = Axe().run(page, context="[data-testid=stMain]").response["violations"]
    return {
        each["id"]: [
            (node["html"][:150], node["failureSummary"][-200:]) for node in each["nodes"][:4]
        ]
        for each in found
        if each["impact"] in ("serious", "critical")
    }


def sticking_out(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(400)
    return page.evaluate(
        """() => [...document.querySelector("[data-testid=stMain]")
            .querySelectorAll("p, button, table, svg.marks, h1, h2")]
            .filter(node => node.checkVisibility() && !node.closest(".scroll, [role=tablist]"))
            .filter(node => node.getBoundingClientRect().right > innerWidth + 1)
            .map(node => node.outerHTML.slice(0, 40) + node.textContent.slice(0, 40))"""
    )


def opened_whole(visit, path, **options):
    page = visit(path, reduced_motion="reduce", **options)
    page.evaluate(OPEN_EVERYTHING)
    page.wait_for_timeout(1_000)
    return page


@pytest.mark.parametrize("path", PATHS)
def test_axe_finds_nothing_serious_on_a_laptop(visit, path):
    assert not serious_faults(opened_whole(visit, path, color_scheme="light"))


@pytest.mark.parametrize("path", PATHS)
def test_on_a_dark_phone_too_and_nothing_sticks_out_there_or_when_zoomed(visit, path):
    page = opened_whole(visit, path, color_scheme="dark", size=(390, 844))
    assert not serious_faults(page)
    assert not sticking_out(page, 390, 844)
    assert not sticking_out(page, 640, 360)  # a 1280 × 720 window at 200% zoom
