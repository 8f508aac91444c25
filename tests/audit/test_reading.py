import gzip
import io
import zipfile
from datetime import datetime

import openpyxl
import pyarrow.parquet
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from lesson.audit.errors import AuditError
from lesson.audit.reading import read_table
from lesson.audit.reading.options import Options
from lesson.audit.table import PAGE_LIMITS, Limits

CLEAN = "player,x,split\nZoë,007,train\nbo,NA,test\n"
CELLS = [["Zoë", "bo"], ["007", "NA"], ["train", "test"]]


def read(content, limits=PAGE_LIMITS, **options):
    data = content.encode() if isinstance(content, str) else content
    return read_table("t", data, limits, Options(**options))


def parquet(**columns):
    pyarrow.parquet.write_table(pyarrow.table(columns), file := io.BytesIO())
    return file.getvalue()


def formulas(*results):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["g", "split"])
        for row, result in enumerate(results, 1):
            sheet.write_formula(row, 0, "=Z1", None, result)
            sheet.write(row, 1, "train")
    return file.getvalue()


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
        *((CLEAN.replace(",", separator), [2, 3]) for separator in ";\t| "),
        (gzip.compress(CLEAN.encode(), mtime=0), [2, 3]),
        (parquet(**dict(zip(["player", "x", "split"], CELLS, strict=True))), [1, 2]),
        (
            '{"player":"Zoë","x":"007","split":"train"}\n\n{"player":"bo","x":"NA","split":"test"}',
            [1, 3],
        ),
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
        ("a,b\n1," + "x" * 9_000_000 + "\n", "enormous"),
        (b"\xd0\xcf\x11\xe0\x00\x00", "old xls"),
        ('[{"a": 1}]', "one JSON list"),
        ('{"a": 1}\n{"a": "x"}\n', "JSON lines: .*changed from number to string"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-12], "cut short"),
        (parquet(a=[1])[:-9], "cut short"),
        (CLEAN.encode("utf-16-le"), "UTF-16"),
        ("g,note\nKöln,ok\n".encode() + b"Bonn,it\x92s\n", "part of it is UTF-8, but line 3"),
        ('g\tnote\tsplit\nA\t"fine\ttrain\nB\t5" nail\ttrain\nB\tok\ttest\n', "quote on line 2"),
        ('g,note,split\nA,",train\nB,",train\nB,ok,test\n', "quote on line 2"),
        ('g,"note,split\nA,x",train\nB,ok,test\n', "quote|Line"),
        ("scan001.png\nscan002.png\n", "have a header"),
        ("ann\nbo\ncy\n", "have a header"),
        ("ann,1.5,train\nbo,2,test\n", "have a header"),
        (
            workbook(s=[["a", "b"], [1, 2], ["=A2", "=B2"]]),
            "never calculated, the first in cell A3",
        ),
        (formulas(0, 0), "never calculated"),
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


def test_a_sheet_that_is_not_there_is_never_replaced_by_another():
    with pytest.raises(AuditError, match="no sheet “Final”"):
        read(workbook(Draft=[["g"], [1]]), sheet="Final")


@pytest.mark.parametrize(
    ("names", "options"), [(["Test", "notes", "train"], ""), ("bca", "--sheet a --sheet b")]
)
def test_sheets_can_be_the_sides(audit_files, names, options):
    rows = ([["g"], ["x"]], [["hi"]], [["g"], ["x"], ["y"]])
    result = audit_files(
        f"--group g --task unseen {options}", workbook(**dict(zip(names, rows, strict=True)))
    )
    assert (result["counts"]["train_rows"], result["counts"]["groups_on_both_sides"]) == (2, 1)
    assert [file["sheet"] for file in result["reading"]["files"]] == [names[2], names[0]]


def test_what_is_unambiguous_asks_nothing():
    assert cells(read(formulas("ann", 0)))[0] == ["ann", "0"]
    assert cells(read('text,y\n"Well, fine\nthanks, all",1\n'))[1] == ["1"]
    assert read('"g" "x y"\n"1" "a" 2\n"2" "b" 3\n').header == ["", "g", "x y"]  # R's write.table
    assert read("0,1,2\n4,5,6\n").header == ["0", "1", "2"]
    assert read("x1,x2\n4,5\n").header == ["x1", "x2"]


@pytest.mark.parametrize(
    ("options", "answer", "files"),
    [
        ("--task rows", "--header none", ["scan1.png\nscan2.png\n", "scan1.png\nscan3.png\n"]),
        ("--group g --task unseen", "--quotes text", ['g,n\nA,"x\nB,5"\n', "g,n\nB,y\n"]),
        (
            "--group g --task unseen",
            "--encoding utf-8",
            ["g,n\nKöln,x\n".encode() + b"B,\x92\n", "g,n\nKöln,y\n"],
        ),
        (
            "--group g --task unseen",
            "--encoding cp932 --encoding utf-8",
            ["g,n\n東京,x\n".encode("cp932"), "g,n\n東京,y\n"],
        ),
        (
            "--group g --task unseen",
            "--encoding cp1250 --encoding utf-8",
            ["g,n\nŁódź,x\n".encode("cp1250"), "g,n\nŁódź,y\n"],
        ),
    ],
)
def test_an_answer_brings_out_the_leak_that_a_guess_would_hide(audit_files, options, answer, files):
    asked = audit_files(options, *files)
    assert asked["status"] == 2 and answer.split()[0] in asked["error"]
    assert audit_files(f"{options} {answer}", *files)["verdict"] == "not admissible"


def test_the_report_says_how_the_file_was_read(audit_files):
    content = f"Title\n{CLEAN}\n".replace(",", ";").encode("cp1252")
    notes = audit_files("--split split --group player --task unseen", content)["notes"]
    assert notes[:2] == [
        "Read 2 rows from 5 lines of “first.csv”: encoding cp1252 (assumed), semicolon-separated, "
        "header on line 2, 1 line above it skipped.",
        "Columns: sides “split”; group “player”.",
    ]


@pytest.mark.parametrize("options", ["--label x --label player", "--day-first --month-first"])
def test_a_repeated_option_is_never_dropped(audit_files, capsys, options):
    with pytest.raises(SystemExit, match="2"):
        audit_files(f"--split split --task rows {options}", CLEAN)
    assert "more than once" in capsys.readouterr().err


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
        (gzip.compress(b"a" * 2_000_000), "unpacks"),
        (parquet(a=["a" * 400_000] * 5), "unpacks"),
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
        ("--split split --task rows --day-first", "--time"),
        ("--split split --task rows --walk-forward", "--folds"),
        ("--split split --task rows --sheet one", "--sheet has no meaning"),
        ("--split split --task rows --encoding klingon", "not an encoding"),
        ("--split split --task rows --encoding utf-8 --encoding cp1252", "2 times for 1 file"),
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
