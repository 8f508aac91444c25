"""Run a page of the app with no browser, and keep what it drew. So its words are written once."""

from collections.abc import Iterator
from typing import Any

from streamlit import logger
from streamlit.testing.v1 import AppTest

from lesson.course.route import Stop
from lesson.server.serve import APP
from lesson.support.markup import Html, emphasised, join, tag

SCRIPT = f"import runpy; runpy.run_path({str(APP)!r})['main']()"
# The containers that hold the server's controls, or only make sense beside them.
LEFT_OUT = ("explore-", "result-seed", "take-home-", "next-steps")


def is_left_out(node: Any) -> bool:
    return (getattr(node, "key", None) or "").startswith(LEFT_OUT)


def leaves(block: Any) -> Iterator[Any]:
    for node in block.children.values():
        if not is_left_out(node):
            yield from leaves(node) if hasattr(node, "children") else [node]


def markup(nodes: list[Any]) -> Html:
    """Words and tables. Charts need a large library, and each comes with its table."""
    parts: list[Html] = []
    for node in nodes:
        if node.type == "html":
            parts.append(Html(node.proto.body))
        elif node.type == "caption":
            parts.append(tag("p.quiet", emphasised(node.value)))
        elif node.type == "number_input":
            parts.pop()  # the words that introduce it
    return join(*parts)


class Capture:
    """A lesson as a link opens it: the words before its view, the view's data, and what follows."""

    def __init__(self, stop: Stop) -> None:
        logger.get_logger("streamlit.runtime.scriptrunner_utils.script_run_context").disabled = True
        self.stop, self.app = stop, AppTest.from_string(SCRIPT, default_timeout=300).run()

    def open(self, **link: object) -> None:
        self.app.switch_page(str(APP.parent / self.stop.script))
        self.app.query_params = {name: str(value) for name, value in link.items()}
        if self.app.run().exception:
            raise RuntimeError(f"{self.stop.path} failed for {link}: {self.app.exception[0].value}")
        page = next(n for n in self.app.main.children.values() if n.key == f"page-{self.stop.slug}")
        nodes = [*leaves(page)]
        place = [node.type for node in nodes].index("bidi_component")
        self.view = nodes[place].proto
        self.data: list[str] = self.view.bytes.decode().split("\n")
        self.before, self.after = markup(nodes[:place]), markup(nodes[place + 1 :])

    def control(self, kind: str, name: str) -> Any:
        return next(c for c in self.app.get(kind) if (c.key or "").startswith(f"{name}-"))
