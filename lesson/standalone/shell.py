"""What surrounds a standalone page, in place of Streamlit. Everything is inside the one file."""

import gzip
from base64 import b64encode
from collections.abc import Mapping

from lesson.server.static_files import STATIC
from lesson.support import links
from lesson.support.markup import Html, style_sheet, tag
from lesson.support.packing import as_json
from lesson.support.words import listed
from lesson.ui.components import asset
from lesson.ui.frame import icon


def font() -> str:
    """The app's own, for which the views were laid out."""
    data = b64encode(next(STATIC.glob("media/SourceSansVF-Upright*")).read_bytes()).decode()
    return (
        "/* Source Sans, by Adobe, under the SIL Open Font License 1.1. */"
        '@font-face{font-family:"Source Sans";font-weight:100 900;'
        f"src:url(data:font/woff2;base64,{data})}}"
    )


def refusal(reason: str) -> str:
    """The browser puts in the part's name and text."""
    return links.ignored("%name", "%text", reason)


def setting(options: Mapping[str, object], **more: str) -> dict[str, object]:
    """A part of a link: what each spelling stands for, and the notice for any other."""
    known = listed([spelling for spelling in options if spelling], "or")
    return {"options": options, "refusal": refusal(f"in this file it must be {known}"), **more}


def script(own: str, tables: dict[str, object], **views: str) -> Html:
    """A file on a disk cannot import, so each view's module becomes a function's value."""
    tables = tables | {"unknown": refusal("this file has no such setting")}
    packed = b64encode(gzip.compress(as_json(tables), mtime=0)).decode()
    modules = (
        f"const {name} = (() => {{\n{source.replace('export default ', 'return ')}\n}})();"
        for name, source in views.items()
    )
    lines = ['"use strict";', f'const PACKED = "{packed}";', *modules]
    return tag(
        "script", Html("\n".join([*lines, *map(asset, ("saving.js", "standalone.js", own))]))
    )


def page(title: str, heading: str, *body: object, css: str = "", code: object = "") -> str:
    styles = map(asset, ("standalone.css", "theme.css", "stage.css"))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        Html(f'<link rel="icon" href="{icon()}">'),
        style_sheet("\n".join([font(), *styles, css])),
    )
    main = tag("main", tag("h1", heading), *body)
    return f"<!doctype html>{tag('html', head, tag('body.stApp', main, code), lang='en')}"


# The script takes the first away, so it stays where an LMS strips scripts.
NOTICES = Html(
    tag(
        "p.notice",
        "This page needs JavaScript. If it stays like this, download the file and open it in an "
        "up-to-date browser.",
        id="stalled",
    )
    + tag("ul.notice", id="notices", role="alert", hidden="")
)
