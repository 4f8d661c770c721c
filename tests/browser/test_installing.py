"""The page as an app on the home screen, and what it shows while the server is away."""

import struct

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    assert_accessible,
    assert_controls_are_large,
    assert_fits_width,
    forgive,
)
from tests.server.running import Server

pytestmark = pytest.mark.needs_server

WORKER_IS_READY = "navigator.serviceWorker.ready.then(() => true)"
SCRIPT = "text/javascript"
UPGRADED = "document.title = await (await fetch('/api/info')).text()"


def test_every_page_can_be_installed_with_icons_of_the_stated_sizes(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        for path in ("/", "/t/0", "/referee", "/practice", "/learn/start"):
            head = client.get(path).text.partition("</head>")[0]
            assert head.count('<link rel="manifest" href="/manifest.webmanifest">') == 1
        manifest = client.get("/manifest.webmanifest")
        assert manifest.headers["content-type"] == "application/manifest+json"
        sizes = {icon["src"]: icon["sizes"] for icon in manifest.json()["icons"]}
        for address, size in {**sizes, "/apple-touch-icon.png": "180x180"}.items():
            picture = client.get(address)
            assert picture.headers["content-type"] == "image/png"
            assert "{}x{}".format(*struct.unpack(">II", picture.content[16:24])) == size


def test_an_unreachable_server_gives_a_page_that_retries_and_nothing_is_stored(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit(f"{server.url}/learn/start", PHONE, owner=False, service_workers="allow")
        page.evaluate(WORKER_IS_READY)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Block Dominoes")

        server.stop()
        page.goto(f"{server.url}/learn/start?from=a#link")
        expect(page.get_by_role("heading")).to_have_text("The server cannot be reached")
        page.get_by_role("button", name="Try now").tap()
        expect(page.get_by_role("status")).to_contain_text("still no answer")
        assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "light dark"
        assert_accessible(page)
        assert_fits_width(page)
        assert_controls_are_large(page)

        server.start()
        expect(page.locator(".hand .marked")).to_be_visible()
        assert page.url.endswith("/learn/start?from=a#link")
        assert page.evaluate("navigator.serviceWorker.controller !== null")
        assert page.evaluate("caches.keys()") == []

        # Under the worker, a changed file shows at once, and the API is reached directly.
        page.route("**/static/learn/main.js", lambda route: route.fulfill(body=UPGRADED, content_type=SCRIPT))
        page.route("**/api/info", lambda route: route.fulfill(body="intercepted"))
        page.reload()
        expect(page).to_have_title("intercepted")
        forgive(page, "503", "ERR_CONNECTION_REFUSED")


def test_the_page_does_without_a_worker_where_there_is_none_or_it_is_refused(visit, server):
    for refusal in (
        "delete Navigator.prototype.serviceWorker",
        "ServiceWorkerContainer.prototype.register = () => Promise.reject(new Error('refused'))",
    ):
        page = visit("about:blank", PHONE, owner=False, service_workers="allow")
        page.add_init_script(f"if (location.host) {refusal}")
        page.goto(f"{server.url}/learn/start")
        page.locator(".hand .marked").tap()
        expect(page.locator(".laid")).to_have_count(2)
