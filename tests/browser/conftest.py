from pathlib import Path

import httpx
import pytest

from tests.browser.forked import Server
from tests.browser.pages import DESKTOP, PHONE, chromium, new_page
from tests.browser.pseudo import CODE, server_with_pseudo


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents and "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


# Not for the session: Playwright keeps an event loop running, which would break other folders' asyncio.run.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served"), seed=7) as running:
        yield running


@pytest.fixture(scope="module")
def api(server):
    """The owner's client, which scenes are set up through."""
    owner = {"X-Owner-Key": server.owner_key}
    with httpx.Client(base_url=f"{server.url}/api", headers=owner, trust_env=False, timeout=120) as client:
        yield client


@pytest.fixture
def fresh_server(tmp_path):
    with Server(tmp_path, seed=7) as server:
        yield server


@pytest.fixture(scope="module")
def pseudo_server(tmp_path_factory):
    with server_with_pseudo(tmp_path_factory.mktemp("pseudo"), seed=7) as running:
        yield running


@pytest.fixture
def visit_pseudo(browser, pseudo_server):
    """As `visit`, on a phone that asks for the pseudo-language."""
    yield from _visits(browser, pseudo_server, PHONE, locale=CODE)


@pytest.fixture
def visit(browser, server):
    """Open a path or an address as a new visitor. The test fails if their console shows an error."""
    yield from _visits(browser, server, DESKTOP)


def _visits(browser, server, usual_screen, **usual_options):
    pages = []

    def open_page(path="/", screen=usual_screen, *, owner=True, **options):
        page = new_page(browser, screen, **{**usual_options, **options})
        pages.append(page)
        if owner:
            page.context.add_init_script(
                f"if (location.host) localStorage['dominoes.owner'] = '\"{server.owner_key}\"'"
            )
        page.goto(server.url.rstrip("/") + path if path.startswith("/") else path)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors
