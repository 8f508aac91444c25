import io

import openpyxl
from playwright.sync_api import expect

from lesson.cli import main
from tests.browser.actions import download, go_to, press, result, upload

TABLE = "player,day,set\n![x](http://example.org/x),03/04/2024,0\n![x](http://example.org/x),04/03/2024,1\n=1+1,05/05/2024,1\n"


def choose(page, label, option):
    page.get_by_role("radiogroup", name=label).get_by_text(option).click()


def test_an_example_needs_a_task_and_gets_a_repair(visit, tmp_path):
    page = visit("/audit")
    expect(result(page, "audited")).to_have_count(0)
    page.get_by_text("groups that training has never met").click()
    expect(result(page, "audited")).to_contain_text("Not admissible")
    expect(result(page, "repaired")).to_contain_text("Admissible")
    page.get_by_text("not sure").first.click()
    page.wait_for_timeout(500)
    assert (
        "The author says: not sure" in download(page, "Download the report", tmp_path).read_text()
    )
    repaired = download(page, "Download the table", tmp_path)
    assert (
        main(["audit", str(repaired), "--split=new_split", "--group=patient", "--task=unseen"]) == 0
    )


def test_an_upload_is_asked_about_kept_and_private(visit, tmp_path):
    page = visit("/audit?table=one&task=unseen&future=1")
    upload(page, "mine.csv", TABLE)
    choose(page, "Side of value 1", "train")
    choose(page, "Side of value 2", "holdout")
    page.get_by_text("The month comes first").click()
    expect(result(page, "audited")).to_contain_text("Not admissible")
    expect(page.get_by_text("line 3 “![x](http://example.org/x)”").first).to_be_visible()
    sheet = openpyxl.load_workbook(download(page, "Download the table", tmp_path)).active
    assert (sheet["A4"].value, sheet["A4"].data_type) == ("=1+1", "s")

    go_to(page, "Practice")
    go_to(page, "Audit your split")
    expect(page.get_by_text("Still using mine.csv")).to_be_visible()
    expect(result(page, "audited")).to_contain_text("Not admissible")
    stranger = visit(f"/audit?{page.url.split('?')[1]}")
    assert "mine.csv" not in stranger.content() and "example.org/x" not in stranger.content()
    press(page, "Forget this file")
    expect(result(page, "audited")).to_have_count(0)


def test_two_files_and_a_broken_one(visit):
    page = visit("/audit?table=two&task=unseen")
    upload(page, "a.csv", "player,x\nann,1\n", box=0)
    upload(page, "b.csv", "player,x\nbo,2\n1,2,3\n", box=1)
    expect(page.get_by_text("Line 3 of “b.csv” has 3 cells")).to_be_visible()
    upload(page, "c.csv", "player;x\nbo;2\n", box=1)
    expect(result(page, "audited")).to_contain_text("Admissible")


def test_a_large_workbook_goes_through_the_worker_processes(visit, tmp_path):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["notes"])
    sheet = book.create_sheet("visits")
    sheet.append(["player", "comment", "split"])
    for row in range(4_000):
        sheet.append([row // 4, f"{row:090}", int(row >= 3_000)])
    book.save(file)
    page = visit("/audit?table=one&task=unseen")
    upload(page, "large.xlsx", file.getvalue())
    page.get_by_role("combobox", name="Which sheet").fill("visits")
    page.keyboard.press("Enter")
    choose(page, "Side of value 1", "train")
    choose(page, "Side of value 2", "holdout")
    expect(result(page, "audited")).to_contain_text("Admissible")
    assert (
        openpyxl.load_workbook(download(page, "Download the table", tmp_path)).active.max_row
        == 4_001
    )
