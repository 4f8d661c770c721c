from pathlib import Path

import pytest

from benchmarks.file_host import file_host
from block_dominoes.server.settings import WAITS_VARIABLE
from block_dominoes.site.build import build
from tests.browser.forked import Server
from tests.browser.on_site import PATH, site_page
from tests.browser.pages import DESKTOP, PHONE, chromium, new_page
from tests.browser.pseudo import CODE, server_with_pseudo, site_with_pseudo


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents and "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


def pytest_generate_tests(metafunc):
    """With `--site`, every job that needs no server runs on the site. Otherwise only a few do, as well."""
    marked, asked = metafunc.definition.get_closest_marker, {*metafunc.fixturenames}
    if metafunc.config.getoption("site"):
        can_run = asked & {"visit", "visit_pseudo", "phone"} and "fresh_server" not in asked
        for host in asked & {"server", "pseudo_server"}:
            metafunc.parametrize(host, ["site"] * bool(can_run and not marked("needs_server")), indirect=True)
    elif marked("also_on_site"):
        metafunc.parametrize("server", ["server", "site"], indirect=True)


# Not for the session: Playwright keeps an event loop running, which would break other folders' asyncio.run.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """A folder that has the site at `PATH`."""
    folder = tmp_path_factory.mktemp("site")
    build(folder / PATH.strip("/"))
    return folder


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    is_site = getattr(request, "param", None) == "site"
    with (
        file_host(request.getfixturevalue("built_site"))
        if is_site
        else Server(tmp_path_factory.mktemp("served"), seed=7)
    ) as running:
        yield running


@pytest.fixture(scope="module")
def api(phone):
    """The client which the scenes of a module's `phone` are set up through."""
    return phone[0].api


@pytest.fixture
def fresh_server(tmp_path):
    with Server(tmp_path, seed=7) as server:
        yield server


@pytest.fixture(scope="session")
def built_pseudo_site(tmp_path_factory):
    return site_with_pseudo(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture(scope="module")
def pseudo_server(request, tmp_path_factory):
    """Anybody who keeps a table waiting may be called at once."""
    with (
        file_host(request.getfixturevalue("built_pseudo_site"))
        if hasattr(request, "param")
        else server_with_pseudo(tmp_path_factory.mktemp("pseudo"), {WAITS_VARIABLE: "600,0,600"})
    ) as running:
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
    pages, is_site = [], not hasattr(server, "owner_key")

    def open_page(path="/", screen=usual_screen, *, owner=True, **options):
        page = (site_page if is_site else new_page)(browser, screen, **{**usual_options, **options})
        pages.append(page)
        if owner and not is_site:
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
