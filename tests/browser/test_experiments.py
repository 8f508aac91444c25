import re

import pytest
from playwright.sync_api import expect

from lesson import sampling
from lesson.course import guesses, plans
from lesson.course.route import LESSONS, STOPS
from lesson.support.words import signed
from tests.browser.actions import go_to, mean_loss, nudge, press, result, skip, type_in
from tests.harness import settle

SETTINGS = {
    "why-hold-out": "bends=0",
    "sampling": "seed=42",
    "peeking": "seed=0",
    "test-size": "seed=0",
    "stable-split": "id=7",
    "groups-time-space": "folds=3",
    "fitting-boundary": "data=noise",
}


def frames_sent(visit, path):
    sent = []
    page = visit(
        path,
        before=lambda p: p.on("websocket", lambda s: s.on("framesent", lambda f: sent.append(f))),
    )
    sent.clear()
    return page, sent


def test_the_animation_really_moves_and_needs_no_server(visit):
    page, sent = frames_sent(visit, "/sampling?share=20")
    picture, counter = page.locator(".drift"), page.get_by_test_id("draw")
    page.get_by_label("Speed").select_option("fast")
    before = picture.screenshot()
    expect(counter).to_contain_text(re.compile(r"Draw \d\d"))
    assert picture.screenshot() != before

    press(page, "Pause")
    still, draw = picture.screenshot(), int(counter.inner_text().split()[1])
    page.wait_for_timeout(300)
    assert picture.screenshot() == still
    press(page, "Step")
    expect(counter).to_contain_text(f"Draw {draw + 1} ")
    drift = sampling.drifts(sampling.textbook())["Random"][draw]
    expect(page.locator(".sampler.random span")).to_have_text([f"{signed(d, 1)}%" for d in drift])
    assert not sent


@pytest.mark.parametrize("slug", [s for s in guesses.BUILDERS if s not in ("ledger", "sampling")])
def test_the_picture_follows_a_drag_without_the_server(visit, slug):
    page, sent = frames_sent(visit, f"/{slug}?{SETTINGS[slug]}")
    box, seen = page.locator(".stage [type=range]").bounding_box(), set()
    page.mouse.move(box["x"] + 8, middle := box["y"] + box["height"] / 2)
    page.mouse.down()
    for share in (0.02, 0.35, 0.65, 0.98):
        page.mouse.move(box["x"] + share * box["width"], middle)
        seen.add(page.locator(".picture-box").inner_html())
    assert len(seen) == 4 and not sent


FIRST_SCREEN = """() => {
  const main = document.querySelector("[data-testid=stMain]");
  const inView = (box) => box.width > 1 && box.top < innerHeight;
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  let words = 0;
  while (walker.nextNode()) {
    const { parentElement: node, data } = walker.currentNode;
    if (node.checkVisibility() && inView(node.getBoundingClientRect()) && !node.matches(".coin"))
      words += data.split(/\\s+/).filter((word) => /[\\p{L}\\d]/u.test(word)).length;
  }
  const controls = [...main.querySelectorAll("button, input, select, textarea, a, summary")];
  const seen = controls.filter((c) => c.checkVisibility() && inView(c.getBoundingClientRect()));
  return [seen.length, words];
}"""


@pytest.mark.parametrize("slug", guesses.BUILDERS)
def test_a_lesson_opens_small_and_keeps_its_outcome_until_the_guess(visit, slug):
    page, guess = visit(STOPS[slug].path, reduced_motion="reduce"), guesses.for_lesson(slug)
    controls, words = page.evaluate(FIRST_SCREEN)
    assert controls <= (22 if slug == "ledger" else 8) and words <= (
        170 if slug == "ledger" else 110
    )
    figure = re.search(r"\*\*(.+?)\*\*", guess.result)[1]
    options = [option.label for option in guess.options]
    assert figure in options or figure not in page.get_by_test_id("stMain").inner_text()
    expect(page.locator("[data-result], .recap, [data-testid=guess-verdict]")).to_have_count(0)
    expect(page.get_by_test_id("guess").get_by_role("button")).to_have_text(options)

    wrong = next(option for option in guess.options if option != guess.right)
    press(page, wrong.label)
    for part in (wrong.label, wrong.reason, figure):
        expect(page.get_by_test_id("guess-verdict")).to_contain_text(part)
    expect(page.get_by_text("It really happened")).to_be_visible()
    go_to(page, "Route and glossary")
    expect(page.get_by_text(wrong.reason)).to_be_visible()


def test_reduced_motion_starts_paused(visit):
    page = visit("/sampling?share=20", reduced_motion="reduce")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    page.wait_for_timeout(600)
    expect(page.get_by_test_id("draw")).to_contain_text("Draw 1 ")
    expect(result(page, "seed")).to_contain_text("stratum 4 by −5.06%")
    type_in(page, "Cut points", "3, 99")
    expect(page.get_by_text("Stratum 3").first).to_contain_text("holds 0 districts")
    type_in(page, "Cut points", "3")
    expect(page.locator(".random .jar")).to_have_count(2)
    expect(page.get_by_role("button", name="Play")).to_be_visible()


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
    page = visit(f"/{slug}?{SETTINGS[slug]}")
    opening, link = result(page, name).inner_text(), page.url
    nudge(page, slider)
    expect(result(page, name)).not_to_have_text(opening)
    expect(page).not_to_have_url(link)
    changed = result(page, name).inner_text()
    expect(page.locator(".speaker")).to_contain_text(changed)
    expect(page.get_by_role("slider", name=slider).first).to_be_focused()
    expect(result(visit(f"/{slug}?{page.url.split('?')[1]}"), name)).to_have_text(changed)

    page.get_by_text("Do it in scikit-learn").first.click()
    expect(page.get_by_test_id("stCode").first).to_contain_text("sklearn")
    for chart in page.get_by_test_id("stVegaLiteChart").all():
        expect(chart.locator(".role-mark path").first).to_be_attached()
        holder = chart.locator("xpath=ancestor::*[contains(@class, 'st-key-result-')][1]")
        expect(holder.locator(".summary")).to_have_count(1)
        expect(
            holder.get_by_text(re.compile("^The numbers:")).or_(holder.locator("table")).first
        ).to_be_visible()


def test_an_opened_table_stays_open_while_its_numbers_change(visit):
    page = visit("/sampling?rows=500")
    page.get_by_text("The numbers: strata").click()
    strata, spreads = (page.locator(".st-key-result-strata table").nth(n) for n in (0, 1))
    before = strata.inner_text()
    nudge(page, "Districts in the table")
    expect(strata).not_to_have_text(before, use_inner_text=True)
    expect(strata).to_be_visible()
    expect(spreads).to_be_hidden()


def test_playing_the_analyst(visit):
    page = visit("/peeking?seed=0")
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
    page.get_by_role("spinbutton", name="Seed").fill("1")
    page.keyboard.press("Enter")
    expect(result(page, "analyst")).to_contain_text("Pick a model to begin")


def test_sorting_the_columns_ends_the_target_leak(visit):
    page = skip(visit("/fitting-boundary"))
    for column in ("Exit survey sent", "Deposit refunded"):
        page.get_by_role("radiogroup", name=column).get_by_text("Filled in later").click()
    expect(result(page, "target")).to_contain_text("Every column is in its place")


def test_back_and_forward_keep_controls_and_results_together(visit):
    page = visit("/?holdout=D1,D2")
    press(page, "Move player B")
    go_to(page, "Stable splits")
    skip(page)
    expect(page).to_have_url(re.compile("rows=1"))
    expect(result(page, "change")).to_contain_text("4,007")
    page.go_back()
    expect(result(page, "change")).to_contain_text("unchanged")
    expect(page.get_by_role("slider", name="Rows added")).to_have_value("0")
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
    page.get_by_role("link", name="Minutes 0–5").click()
    scores = {"perfect": "0", "whole": "1/4", "leak": "0", "dilute": "1/8"}
    for name, _, _ in plans.timetable("full"):
        expect(page).to_have_url(re.compile(f"projector={name}"))
        expect(page.locator("h1")).to_have_text(STOPS[plans.step(name).page].question)
        settle(page)
        expect(page.get_by_test_id("stSidebar")).to_be_hidden()
        if name == "full-homework":
            break
        if name == "full-sampling":  # saved work is synced on arrival, which cuts a run short
            expect(page.get_by_label("Cut points")).to_have_value("1.5, 3, 4.5, 6")
        expect(page.get_by_text(plans.step(name).ask)).to_be_in_viewport()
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
    expect(page.locator(".speaker")).to_contain_text("Right")
