import pytest
from playwright.sync_api import expect

from benchmarks import rig
from tests.browser.tab import Tab

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server():
    with rig.app() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with rig.chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, request):
    """Open a page in a browser of its own. Any outside request or script error fails the test."""
    contexts, troubles = [], []

    def guard(route):
        troubles.append(f"request to {route.request.url}")
        route.abort()

    def open_tab(address, ready=".moonstep .sentence", **options):
        context = browser.new_context(
            **{"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce", **options}
        )
        contexts.append(context)
        context.route(lambda url: not url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")), guard)
        page = context.new_page()
        page.on("pageerror", lambda error: troubles.append(error.stack or error.message))
        page.goto(request.getfixturevalue("server") + address if address.startswith("/") else address)
        page.wait_for_selector(ready)
        return Tab(page)

    yield open_tab
    for context in contexts:
        troubles += [text for page in context.pages for text in page.get_by_test_id("stException").all_inner_texts()]
        context.close()
    assert troubles == []
