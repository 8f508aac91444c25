from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness import holdout_lab, launch_chromium, settle

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def server():
    with holdout_lab() as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def own_server():
    """A cold server that the test may stop and start."""
    with holdout_lab() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open a page as a new visitor. Any script error or outside request fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if urlsplit(request.url).hostname not in ("localhost", "127.0.0.1", None):
            faults.append(request.url)

    def open_page(path="/", *, on=server, size=(1280, 720), before=None, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.on("request", note_request)
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        if before:
            before(page)
        page.goto(on.url + path)
        return settle(page)

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
