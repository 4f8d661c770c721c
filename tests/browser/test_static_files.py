"""The page's own files: what they cost a visitor, and what they may not hold."""

import re
from urllib.parse import urljoin

import httpx
import pytest
from fastapi import FastAPI

from block_dominoes.server.pages import add_pages
from tests.browser.pages import new_page
from tests.server.running import Server
from tests.support import PAGE

FILES = [path for path in PAGE.rglob("*") if path.is_file() and path.suffix != ".png"]
FILE_NAME = re.compile(r"""["'`(](\.{0,2}/[\w./-]+\.\w+)["'`)]""")
MOST_BYTES_A_PAGE = 120_000


def files_asked_for(browser, address):
    page, asked = new_page(browser, locale="es-DO"), set()
    page.on("request", lambda request: asked.add(request.url))
    page.goto(address)
    page.context.close()
    return {url for url in asked if url.startswith("http") and "/api/" not in url}


def costs(client, addresses):
    """The bytes on the wire for these files, and for all that they name and so could load later."""
    found, waiting = {}, list(addresses)
    while waiting:
        if (address := waiting.pop()) not in found:
            reply = client.get(address).raise_for_status()
            headers = sum(len(name) + len(value) + 4 for name, value in reply.headers.raw)
            found[address] = headers + reply.num_bytes_downloaded
            named = (urljoin(address, name) for name in FILE_NAME.findall(reply.text))
            waiting += [url for url in named if "/static/" in url]
    return found


@pytest.fixture
def server(tmp_path):
    """With the product's own headers, which count too."""
    with Server(tmp_path) as running:
        yield running


def test_no_page_costs_a_new_visitor_more_than_120_kb(browser, server):
    """Run with `-s` to see each page's cost. It is measured in Spanish, which comes on top of the English."""
    app = FastAPI(openapi_url=None)
    add_pages(app)
    paths = [route.path.replace("{id}", "0") for route in app.routes if route.path.endswith("/{id}")]
    with httpx.Client(trust_env=False, timeout=60, headers={"Accept-Language": "es"}) as client:
        pages = {
            path: costs(client, files_asked_for(browser, urljoin(server.url, path))) for path in ["/", *paths]
        }
    totals = {path: sum(files.values()) for path, files in pages.items()}
    print(totals)
    assert len(pages) == sum(file.name == "index.html" for file in FILES) - 1  # the 404 page has no address
    assert urljoin(server.url, "/static/table/coach-panel.js") in pages["/t/0"]  # which is imported on demand
    assert max(totals.values()) <= MOST_BYTES_A_PAGE, totals


def test_scripts_are_sent_without_comments_and_have_no_string_that_this_could_cut(server):
    sent = httpx.get(urljoin(server.url, "/static/ui/finger.js"), trust_env=False).text
    assert "export function keepClear(" in sent and "Where the finger last tapped" not in sent
    scripts = set(PAGE.rglob("*.js")) - {PAGE / "install/service-worker.js"}  # which is sent whole
    lines = [line for path in scripts for line in path.read_text("utf-8").splitlines()]
    assert [it for it in lines if it.count("`") % 2 and not it.lstrip().startswith(("/", "*"))] == []


def test_nothing_comes_from_another_host():
    addresses = {
        found for path in FILES for found in re.findall(r"https?://[^\s\"']+", path.read_text("utf-8"))
    }
    assert addresses == {"http://www.w3.org/2000/svg"}


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|setHTMLUnsafe")
    assert [path.name for path in FILES if sinks.search(path.read_text("utf-8"))] == []
