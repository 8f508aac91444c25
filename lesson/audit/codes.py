"""Columns of text as small whole numbers, so that comparing rows is array work."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

MISSING = -1
MAY_MEAN_MISSING = ("na", "n/a", "nan", "nat", "null", "none", "#n/a", "?", "-", "unknown")
# 007, 7 and 7.0 all become 7.
PADDED_NUMBER, PLAIN_NUMBER = r"^0*([0-9]+)(?:[.,]0+)?$", r"\1"
NUMBER = r"^[+-]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][+-]?[0-9]+)?$"


def mask(truths: pa.Array) -> np.ndarray:
    return truths.to_numpy(zero_copy_only=False)


def numbered(values: pa.Array | np.ndarray) -> tuple[np.ndarray, pa.Array]:
    """Each value's code, and the distinct values in order of first appearance."""
    encoded = pc.dictionary_encode(values)
    return encoded.indices.to_numpy(), encoded.dictionary


def paired(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """A code for each distinct pair of codes."""
    return numbered(first.astype(np.int64) * (int(second.max(initial=0)) + 1) + second)[0]


def one_row_each(codes: np.ndarray) -> np.ndarray:
    """The first row of each code that occurs."""
    rows = np.full(codes.max(initial=MISSING) + 1, MISSING)
    rows[codes[::-1]] = np.arange(len(codes))[::-1]
    return rows[rows != MISSING]


def says_nothing(trimmed: pa.Array) -> np.ndarray:
    """Cells that are blank, or a word such as NA."""
    short = pc.binary_length(trimmed).to_numpy() <= max(map(len, MAY_MEAN_MISSING))
    words = pc.ascii_lower(trimmed.filter(short))
    short[short] = mask(pc.is_in(words, pa.array(["", *MAY_MEAN_MISSING])))
    return short


def as_numbers(values: pa.Array) -> np.ndarray | None:
    """Floats, with NaN for blanks; None if anything else is in there."""
    for sample in (values[:100], values):  # most text columns give themselves away at once
        text = pc.utf8_trim_whitespace(sample)
        blank = says_nothing(text)
        if not (blank | mask(pc.match_substring_regex(text, NUMBER))).all():
            return None
    return pc.if_else(blank, "nan", pc.replace_substring(text, ",", ".")).cast("float64").to_numpy()


def plain_spelling(values: pa.Array) -> pa.Array:
    """The spelling that look-alikes share: no case, spaces, leading zeros or “.0”."""
    if not mask(pc.string_is_ascii(values)).all():
        values = pc.utf8_normalize(values, "NFKD")  # é can be typed in two ways
    plain = pc.replace_substring(pc.utf8_lower(pc.utf8_trim_whitespace(values)), " ", "")
    point = pc.or_(pc.match_substring(plain, ".0"), pc.match_substring(plain, ",0"))
    padded = pc.or_(pc.starts_with(plain, "0"), point)  # spares most values the slow regex
    numbers = pc.replace_substring_regex(plain.filter(padded), PADDED_NUMBER, PLAIN_NUMBER)
    return pc.replace_with_mask(plain, padded, numbers)


@dataclass(frozen=True)
class Ids:
    """A column of ids, read twice: exactly as written, and with look-alikes merged."""

    cells: pa.Array
    exact: np.ndarray
    merged: np.ndarray
    spellings: pa.Array  # of the merged codes

    @classmethod
    def of(cls, cells: pa.Array) -> "Ids":
        codes, values = numbered(cells)
        plain = plain_spelling(values)
        blank = (pc.binary_length(plain).to_numpy() == 0)[codes]
        exact = merged = np.where(blank, MISSING, codes)
        if not plain.equals(values):
            plain_codes, plain = numbered(plain)
            if len(plain) < len(values):
                merged = np.where(blank, MISSING, plain_codes[codes])
        return cls(cells, exact, merged, plain)

    @property
    def missing(self) -> np.ndarray:
        return self.exact == MISSING

    @cached_property
    def look_alike(self) -> np.ndarray:
        """Rows whose id is also written another way."""
        if self.merged is self.exact:
            return np.zeros(len(self.exact), bool)
        return varies_within(self.merged, self.exact)

    @property
    def may_be_missing(self) -> np.ndarray:
        odd = mask(pc.is_in(self.spellings, pa.array(MAY_MEAN_MISSING)))
        return odd[self.merged] & ~self.missing


def varies_within(codes: np.ndarray, other: np.ndarray) -> np.ndarray:
    """For each row: do the rows with its code differ in `other`? Missing codes match nothing."""
    size = codes.max(initial=0) + 2  # the last slot takes the missing ones
    any_one, varies = np.empty(size, other.dtype), np.zeros(size, bool)
    any_one[codes] = other
    varies[codes[other != any_one[codes]]] = True
    varies[MISSING] = False
    return varies[codes]
