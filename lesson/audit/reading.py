"""Read CSV, TSV and xlsx files as people save them."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from bs4 import UnicodeDammit

from lesson.audit.table import AuditError, Limits, Table
from lesson.words import counted, listed, quoted

SEPARATORS = ",;\t|"
OPENING_ROWS = 60
LONGEST_ROW = 4 * 2**20
Row = tuple[int, list[str]]  # the line on which it ends, and its cells


class WhichSheet(AuditError):
    def __init__(self, problem: str, sheets: list[str]) -> None:
        super().__init__(f"{problem}: {listed(map(quoted, sheets))}.", "Name one with --sheet.")
        self.sheets = sheets


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def find_header(name: str, opening: list[Row]) -> Row:
    """The first row that is about as full as any: a title above it is not."""
    if not opening:
        raise AuditError(f"{quoted(name)} is empty.")
    usual = Counter(filled(cells) for _, cells in opening).most_common(1)[0][0]
    enough = max(0.75 * usual, min(2, max(filled(cells) for _, cells in opening)))
    # An index column has no name, but counts.
    return next(row for row in opening if filled(row[1]) + (not row[1][0].strip()) >= enough)


def finish(
    name: str, header: list[str], columns: list[pa.Array], lines: np.ndarray, titles: int
) -> Table:
    """Drop the empty rows, and the empty columns that have no name."""
    blank = np.arange(len(lines))
    for column in columns:
        cells = column if len(blank) == len(lines) else column.take(blank)
        blank = blank[~has_text(cells)]
        if not len(blank):
            break
    else:
        kept = np.delete(np.arange(len(lines)), blank)
        columns, lines = [column.take(kept) for column in columns], lines[kept]
    header = [cell.strip() for cell in header] + [""] * (len(columns) - len(header))
    used = [i for i, column in enumerate(columns) if header[i] or has_text(column).any()]
    notes = [f"Skipped {counted(titles, 'line')} above the header of {quoted(name)}."] * (
        titles > 0
    )
    return Table(
        (name,), [header[i] for i in used], [columns[i] for i in used], lines, len(lines), notes
    )


def has_text(cells: pa.Array) -> np.ndarray:
    return pc.binary_length(pc.utf8_trim_whitespace(cells)).to_numpy() > 0


def opening_rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows = ((reader.line_num, cells) for cells in reader if filled(cells))
    return list(islice(rows, OPENING_ROWS))


def regularity(rows: list[Row]) -> tuple[int, int]:
    """How many rows share one width above 1, and that width."""
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 1))


def read_text(name: str, data: bytes, limits: Limits) -> Table:
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text[:4096]:
        raise AuditError(f"{quoted(name)} holds NUL bytes, so it is not plain text. Save it as CSV or xlsx.")
    limits.check(name, rows=text.count("\n") // 2 - OPENING_ROWS)  # blank lines may double them
    start = text[:LONGEST_ROW]
    separator = max(SEPARATORS, key=lambda s: regularity(opening_rows(start, s)))
    opening = opening_rows(start, separator)
    header_line, header = find_header(name, opening)
    body = [row for row in opening if row[0] > header_line]
    width = regularity(body)[1]
    named = max((i + 1 for i, cell in enumerate(header) if cell.strip()), default=0)
    # Rows may all end in a spare separator; any other mismatch with the header is a fault.
    if width < named or any(filled(cells[len(header) :]) for _, cells in body):
        width = len(header)
    limits.check(name, columns=width)

    odd_rows: list[Any] = []

    def on_odd_row(row: Any) -> str:
        odd_rows.append(row)
        return "error" if row.text.strip(f'{separator} \t"') else "skip"

    names = list(map(str, range(width)))
    try:
        parsed = pyarrow.csv.read_csv(
            pa.BufferReader((text + "\n\n").encode()),
            pyarrow.csv.ReadOptions(
                use_threads=False,  # threads would lose the rows' numbers
                block_size=LONGEST_ROW,
                skip_rows=header_line,
                column_names=names,
            ),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=on_odd_row,
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except pa.ArrowInvalid:
        if not odd_rows or not odd_rows[-1].text.strip(f'{separator} \t"'):
            raise csv.Error from None
        row = odd_rows[-1]
        before = text[: text.find(row.text.rstrip("\n") + "\n") + 1 or text.find(row.text) + 1]
        line = max(row.number, len(re.findall(r"\r\n?|\n", before)) + 1)
        raise AuditError(
            f"Line {line} of {quoted(name)} has {counted(row.actual_columns, 'cell')} where the "
            f"header has {len(header)}: {quoted(row.text)}. Look for a stray quote, a missing or "
            "extra separator, or a note below the table."
        ) from None

    columns = [column.combine_chunks() for column in parsed.columns]
    records = np.arange(parsed.num_rows + len(odd_rows)) + header_line + 1
    lines = np.delete(records, [row.number - header_line - 1 for row in odd_rows])
    if '"' in text:  # a quoted cell may span lines
        breaks = sum(pc.count_substring(column, "\n").to_numpy() for column in columns)
        lines += np.cumsum(breaks) - breaks
        # The blank line added above is missing only if an open quote swallowed it.
        if columns[-1][-1].as_py():
            raise AuditError(
                f"A quote opens on line {lines[-1]} of {quoted(name)} and never closes."
            )
    # Slicing off the blank lines at the end spares copying every column to drop them.
    end = len(lines)
    while end > max(0, len(lines) - 4) and not any(column[end - 1].as_py() for column in columns):
        end -= 1
    titles = len(opening) - len(body) - 1
    return finish(name, header, [column[:end] for column in columns], lines[:end], titles)


def cell_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def sheet_rows(name: str, sheet: Any, limits: Limits) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs declare a wrong size
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = list(map(cell_text, values))
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            limits.check(name, rows=line - OPENING_ROWS, columns=len(cells))
            yield line, cells


def read_workbook(name: str, data: bytes, limits: Limits, sheet: str | None) -> Table:
    import openpyxl

    unpacked = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked > limits.unpacked_megabytes * 10**6:
        raise AuditError(
            f"{quoted(name)} unpacks to over the limit of {limits.unpacked_megabytes:,} MB. "
            "Save the sheet as CSV."
        )
    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which we do not read
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = {s.title: s for s in book.worksheets if next(sheet_rows(name, s, limits), None)}
    chosen = [title for title in sheets if sheet is None or title.casefold() == sheet.casefold()]
    if len(sheets) > 1 and len(chosen) != 1:
        problem = "several sheets" if chosen else f"no sheet {quoted(sheet or '')}, only"
        raise WhichSheet(f"{quoted(name)} has {problem}", list(sheets))
    rows = [r for title in chosen or sheets for r in sheet_rows(name, sheets[title], limits)]
    header_line, header = find_header(name, rows[:OPENING_ROWS])
    body = [row for row in rows if row[0] > header_line]
    columns = [
        pa.array([cells[i] if i < len(cells) else "" for _, cells in body], pa.string())
        for i in range(max(len(cells) for _, cells in rows))
    ]
    lines = np.array([line for line, _ in body], int)
    return finish(name, header, columns, lines, len(rows) - len(body) - 1)


def read_table(name: str, data: bytes, limits: Limits, sheet: str | None = None) -> Table:
    limits.check(name, size=len(data))
    if data.startswith(b"PK\x03\x04"):
        try:
            table = read_workbook(name, data, limits, sheet)
        except AuditError:
            raise
        except Exception as fault:  # openpyxl passes on whatever its parsers raise
            raise AuditError(f"{quoted(name)} is damaged, or is not an xlsx workbook.") from fault
    else:
        try:
            table = read_text(name, data, limits)
        except csv.Error:
            raise AuditError(
                f"{quoted(name)} has an enormous cell or row. Is a quote left open?"
            ) from None
    limits.check(name, rows=len(table))
    return table
