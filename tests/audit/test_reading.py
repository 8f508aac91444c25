import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lesson.audit.reading import read_table
from lesson.audit.table import PAGE_LIMITS, AuditError, Limits

CLEAN = "player,x,split\nZoë,007,train\nbo,NA,test\n"
CELLS = [["Zoë", "bo"], ["007", "NA"], ["train", "test"]]


def read(content, limits=PAGE_LIMITS, sheet=None):
    return read_table("t", content.encode() if isinstance(content, str) else content, limits, sheet)


def cells(table):
    return [column.to_pylist() for column in table.columns]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        (CLEAN, [2, 3]),
        (CLEAN.rstrip(), [2, 3]),
        *((CLEAN.replace(",", separator), [2, 3]) for separator in ";\t|"),
        *((CLEAN.encode(encoding), [2, 3]) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        *((CLEAN.replace("\n", ending), [2, 3]) for ending in ("\r\n", "\r", ",\n")),
        (CLEAN.replace("\n", "\r\r\n"), [3, 5]),
        ("My table, exported today\n\n" + CLEAN, [4, 5]),
        ("My table,,\n,,\n" + CLEAN, [4, 5]),
        ("sep=;\n" + CLEAN.replace(",", ";"), [3, 4]),
        (CLEAN.replace("train\n", "train\n\n  \n,,\n") + "\n\n,,\n", [2, 6]),
        (CLEAN.replace("train", "train,").replace("test", "test,"), [2, 3]),
        (workbook(data=[["Title"], [], *(line.split(",") for line in CLEAN.split())]), [4, 5]),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_files_as_people_save_them(content, lines):
    table = read(content)
    assert (table.header, cells(table), table.lines.tolist()) == (
        ["player", "x", "split"],
        CELLS,
        lines,
    )


def test_lines_count_the_breaks_inside_cells():
    assert read('a,b\n"1\n2\n3",x\n\n4,y\n').lines.tolist() == [2, 6]


def test_a_lone_column_and_a_saved_index():
    assert cells(read("patient_id\n1\n2\n")) == [["1", "2"]]
    assert read(",split\n0,train\n1,test\n").header == ["", "split"]


def test_a_very_long_row():
    assert cells(read("a;b\n" + "x" * 200_000 + ";2\n"))[1] == ["2"]


def test_decimal_commas_do_not_pass_for_the_separator():
    assert cells(read("a;b\n1,5;2,5\n3,5;4,5\n")) == [["1,5", "3,5"], ["2,5", "4,5"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n1,2,3\n4,5\n", "Line 3 .* 3 cells"),
        ('a,b\n"1\n1",2\n3\n4,5\n', "Line 4 .* 1 cell "),
        ('a,b\n1,"2\n3,4\n5,6\n', "quote opens on line 2"),
        ("a,b\n1," + "x" * 5_000_000 + "\n", "enormous"),
        (b"\xd0\xcf\x11\xe0\x00\x00", "not plain text"),
        (b"PK\x03\x04broken", "damaged"),
        (workbook(one=[["a"]], two=[["b"]]), "several sheets: “one” and “two”"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_unreadable_files_name_the_cause(content, cause):
    with pytest.raises(AuditError, match=cause):
        read(content)


def test_workbook_values_become_text():
    content = workbook(notes=[["hi"]], data=[["n", "day", "id"], [7, datetime(2024, 3, 4), "007"]])
    assert cells(read(content, sheet="Data")) == [["7"], ["2024-03-04"], ["007"]]


def test_limits():
    small = Limits(megabytes=1, rows=5, columns=3, unpacked_megabytes=1)
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2_000_000)
    assert len(read("a\n" + "1\n" * 5, small)) == 5
    for content, unit in [
        ("a\n" + "1\n" * 6, "5 rows"),
        ("a,b,c,d\n1,2,3,4\n", "3 columns"),
        ("a" * 1_000_001, "1 MB"),
        (bomb.getvalue(), "unpacks"),
        (workbook(s=[[1, 2, 3, 4]]), "3 columns"),
    ]:
        with pytest.raises(AuditError, match=unit):
            read(content, small)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--split splt --task rows", "Did you mean “split”"),
        ("--split split --task unseen", "--group"),
        ("--task rows", "--split or --folds"),
    ],
)
def test_wrong_calls_name_the_cause(audit_files, options, cause):
    result = audit_files(options, CLEAN)
    assert result["status"] == 2 and cause in result["error"]


@given(
    st.binary(max_size=60) | st.text('a1,;"\n\r\t é', max_size=40).map(lambda t: "a,split\n" + t)
)
def test_any_file_gives_a_verdict_or_a_message(audit_files, content):
    result = audit_files("--folds split --group a --time a --label a --task unseen", content)
    assert result["status"] in (0, 1) or result["error"]
