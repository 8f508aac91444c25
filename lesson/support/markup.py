"""Small pieces of HTML. Every argument is text and gets escaped, unless it is `Html`."""

import re
from collections.abc import Iterable, Sequence
from html import escape

VOID = ("br", "hr", "img", "input", "meta", "wbr")


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


def _safe(parts: Iterable[object]) -> str:
    return "".join([part if isinstance(part, Html) else escape(str(part)) for part in parts])


def join(*parts: object) -> Html:
    return Html(_safe(parts))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """Build an element. `tag("p.note", "a < b", data_id=1)` gives it a class and a data-id."""
    name, _, classes = name.partition(".")
    if classes:
        attributes["class"] = classes.replace(".", " ")
    pairs = ""
    for key, value in attributes.items():
        pairs += f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
    if name in VOID:
        return Html(f"<{name}{pairs}>")
    return Html(f"<{name}{pairs}>{_safe(children)}</{name}>")


def emphasised(text: str) -> Html:
    """Text with **bold** runs and `code`, and no other markup."""
    runs = enumerate(re.split(r"\*\*(.+?)\*\*|`(.+?)`", text))
    return join(*(tag(("", "b", "code")[n % 3], run) if n % 3 else run for n, run in runs if run))


def style_sheet(css: str) -> Html:
    return tag("style", Html(css))


def bullets(items: Iterable[object]) -> Html:
    return tag("ul", *(tag("li", item) for item in items))


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first column names each row."""
    # Spelled out, since a page has hundreds of cells and `tag` takes several times as long.
    head = "".join([f'<th scope="col">{_safe([name])}</th>' for name in header])
    body = "".join(
        f'<tr><th scope="row">{_safe([name])}</th>'
        + "".join([f"<td>{_safe([cell])}</td>" for cell in cells])
        + "</tr>"
        for name, *cells in rows
    )
    return tag("table.numbers", Html(f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>"))


PRINT_STYLE = Html(
    "body{font:16px/1.5 system-ui,sans-serif;max-width:52rem;margin:2rem auto;padding:0 1rem;"
    "color:#1a1a1a;background:#fff;overflow-wrap:break-word}"
    "table{border-collapse:collapse}td{max-width:16rem}"
    "th,td{border:1px solid #bbb;padding:.25rem .6rem;text-align:left;vertical-align:top}"
    "h2,h3{break-after:avoid}tr,blockquote{break-inside:avoid}pre{white-space:pre-wrap}"
    "blockquote{white-space:pre-wrap;border-left:4px solid #bbb;margin:0;padding:0 1rem}"
)


def document(title: str, *body: object) -> str:
    """A whole page that prints well and loads nothing."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width"),
        tag("title", title),
        tag("style", PRINT_STYLE),
    )
    page = tag("html", head, tag("body", tag("main", tag("h1", title), *body)), lang="en")
    return f"<!doctype html>{page}"
