import re

import pytest
from playwright.sync_api import expect

from lesson.course import plans
from lesson.course.route import LESSONS, STOPS
from tests.browser.actions import go_to, mean_loss, nudge, press, result, type_in
from tests.harness import settle


def test_the_animation_really_moves_and_needs_no_server(visit):
    sent = []
    page = visit(
        "/sampling",
        before=lambda p: p.on("websocket", lambda s: s.on("framesent", lambda f: sent.append(f))),
    )
    sent.clear()
    tracks, counter = page.locator(".sampler.random"), page.get_by_test_id("draw")
    page.get_by_label("Speed").select_option("fast")
    before = tracks.screenshot()
    page.wait_for_function("document.querySelectorAll('.random .dots i').length > 100")
    assert tracks.screenshot() != before

    press(page, "Pause")
    page.wait_for_timeout(300)
    still, draw = tracks.screenshot(), int(counter.inner_text().split()[1])
    page.wait_for_timeout(300)
    assert tracks.screenshot() == still
    press(page, "Step")
    expect(counter).to_contain_text(f"Draw {draw + 1} ")
    assert not sent


def test_reduced_motion_starts_paused(visit):
    page = visit("/sampling", reduced_motion="reduce")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    page.wait_for_timeout(600)
    expect(page.get_by_test_id("draw")).to_contain_text("Draw 1 ")
    expect(result(page, "seed")).to_contain_text("stratum 4 by −5.06%")
    type_in(page, "Cut points", "3, 99")
    expect(page.get_by_text("Stratum 3").first).to_contain_text("holds 0 districts")
    type_in(page, "Cut points", "3")
    expect(page.locator(".random .track")).to_have_count(2)


@pytest.mark.parametrize(
    ("slug", "slider", "name"),
    [
        ("sampling", "Test share", "draws"),
        ("peeking", "Models compared", "best"),
        ("test-size", "True error rate", "one"),
        ("stable-split", "Rows", "change"),
        ("groups-time-space", "Players differ by", "panel"),
        ("fitting-boundary", "The held-out value", "hand"),
    ],
)
def test_a_control_changes_the_result_and_the_link_restores_it(visit, slug, slider, name):
    page = visit(f"/{slug}")
    opening = result(page, name).inner_text()
    nudge(page, slider)
    expect(result(page, name)).not_to_have_text(opening)
    changed = result(page, name).inner_text()
    expect(page.locator(".spoken")).to_contain_text(changed)
    expect(page.get_by_role("slider", name=slider).first).to_be_focused()
    expect(result(visit(f"/{slug}?{page.url.split('?')[1]}"), name)).to_have_text(changed)

    page.get_by_text("Do it in scikit-learn").first.click()
    expect(page.get_by_test_id("stCode").nth(1)).to_contain_text("# prints:")
    for chart in page.get_by_test_id("stVegaLiteChart").all():
        expect(chart.locator(".role-mark path").first).to_be_attached()
        holder = chart.locator("xpath=ancestor::*[contains(@class, 'st-key-result-')][1]")
        expect(holder.locator(".summary")).to_have_count(1)
        expect(
            holder.get_by_text(re.compile("^The numbers:")).or_(holder.locator("table")).first
        ).to_be_visible()


def test_playing_the_analyst(visit):
    page = visit("/peeking")
    offer = page.get_by_role("button", name=re.compile("^C: "))
    score = offer.inner_text().split()[-1]
    offer.click()
    expect(result(page, "analyst")).to_contain_text(f"After 1 round your test score is {score}")
    press(page, "Pick the best 10 times")
    expect(result(page, "analyst")).to_contain_text("After 11 rounds")
    page.get_by_text("Score on fresh data").click()
    expect(result(page, "analyst")).to_contain_text("fresh rows")
    seen = result(page, "analyst").inner_text()
    page.reload()
    expect(result(page, "analyst")).to_have_text(seen)


def test_sorting_the_columns_ends_the_target_leak(visit):
    page = visit("/fitting-boundary")
    for column in ("Exit survey sent", "Deposit refunded"):
        page.get_by_role("radiogroup", name=column).get_by_text("Filled in later").click()
    expect(result(page, "target")).to_contain_text("Every column is in its place")


def test_back_and_forward_keep_controls_and_results_together(visit):
    page = visit("/?holdout=D1,D2")
    press(page, "Move player B")
    go_to(page, "Stable splits")
    nudge(page, "Rows")
    expect(result(page, "change")).to_contain_text("4,007")
    page.go_back()
    expect(result(page, "change")).to_contain_text("unchanged")
    expect(page.get_by_test_id("stSliderThumbValue").first).to_have_text("0")
    page.go_back()
    mean_loss(page).to_have_text("1/4")
    page.go_forward()
    expect(page).to_have_title(re.compile("Stable splits"))
    page.go_forward()
    expect(result(page, "change")).to_contain_text("4,007")
    go_to(page, "Test size")
    go_to(page, "Stable splits")
    expect(result(page, "change")).to_contain_text("4,007")
    assert page.url.endswith("/stable-split?rows=1")


def test_a_teacher_walks_the_plan_on_a_projector(visit):
    page = visit("/teach")
    page.get_by_role("link", name="Minutes 0–7").click()
    scores = {"perfect": "0", "whole": "1/4", "leak": "0", "dilute": "1/8"}
    for name, _, _ in plans.timetable("full"):
        expect(page).to_have_url(re.compile(f"projector={name}"))
        expect(page.locator("h1")).to_have_text(STOPS[plans.step(name).page].question)
        settle(page)
        expect(page.get_by_test_id("stSidebar")).to_be_hidden()
        if name == "full-homework":
            break
        if name == "full-sampling":  # saved work is synced on arrival, which cuts a run short
            expect(page.get_by_role("textbox", name="Cut points")).to_have_value("1.5, 3, 4.5, 6")
        hidden = page.locator("[data-result], [data-testid=mean-loss]").first
        expect(hidden).to_be_hidden()
        page.get_by_text("Reveal answers").click()
        expect(hidden).to_be_visible()
        if score := scores.get(name.removeprefix("full-")):
            mean_loss(page).to_have_text(score)
        page.get_by_role("link", name="Next step").click()
    page.get_by_role("link", name="Plan", exact=True).click()
    expect(page.get_by_test_id("stSidebar")).to_be_visible()


def test_the_whole_route_works_by_keyboard(visit):
    def tab_to(text):
        for _ in range(200):
            page.keyboard.press("Tab")
            if page.evaluate(
                "text => (document.activeElement.closest('label') ?? "
                "document.activeElement).innerText?.startsWith(text) && "
                "document.activeElement.matches('a, button, input')",
                text,
            ):
                return
        raise AssertionError(f"The keyboard never reached {text}")

    page = visit()
    for stop in LESSONS:
        expect(page.locator("h1")).to_have_text(stop.question)
        settle(page)
        tab_to("Next: ")
        page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(STOPS["audit"].question)
    settle(page)
    tab_to("(not stated yet)")
    page.keyboard.press("ArrowDown")
    expect(result(page, "audited")).to_contain_text("Admissible")
    tab_to("Practice")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(STOPS["practice"].question)
    settle(page)
    tab_to("The rule is perfect")
    page.keyboard.press("ArrowDown")
    tab_to("Check")
    page.keyboard.press("Enter")
    expect(page.locator(".spoken")).to_contain_text("Right")
