"""Tables of markup for the browser, in which each distinct piece is sent once."""

from collections.abc import Iterable, Mapping

import orjson


def as_json(value: object) -> bytes:
    """As bytes, because Streamlit would import pandas just to look for tables in a dict."""
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY)


def interned(panels: Mapping[str, Iterable[Iterable[str]]]) -> dict[str, object]:
    """Each panel has a list of pieces for each state, which becomes a list of their numbers."""
    pieces: dict[str, int] = {}
    indexed = {
        name: [[pieces.setdefault(piece, len(pieces)) for piece in state] for state in states]
        for name, states in panels.items()
    }
    return {"panels": indexed, "pieces": list(pieces)}
