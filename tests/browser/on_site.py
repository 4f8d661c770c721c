"""The site in the server's place, so that one set of tests runs against both.

A test sees the screen in the shell's frame as if it were the page, at the address a server would give it.
Requests go straight to the worker. Once a test watches or cuts them, they go round by Playwright instead.
"""

import re
from contextlib import suppress
from fnmatch import fnmatch
from itertools import count
from urllib.parse import quote, urlsplit

import httpx
from playwright.sync_api import Error, Page

from tests.browser.engines import until
from tests.browser.pages import new_page

PATH = "/games/play/"

# The worker's only source of chance, seeded so that a test meets the same deals at each run.
_LUCK = """{
  let state = %d;
  const next = () => (state = Math.imul(state, 1664525) + 1013904223) >>> 24;
  crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);
}"""
_DETOUR = """
globalThis.sendDirectly = send;
const watched = globalThis.watchRequests?.(send) ?? send, connectDirectly = connect;
send = (...request) => (parent.name === "watched" ? fetch : watched)(...request);
connect = (address) => {
  const socket = connectDirectly(address);
  globalThis.untilHeard?.((done) => queueMicrotask(() => {
    const { onmessage } = socket;
    socket.onmessage = (event) => (done(), onmessage(event));
  }));
  return socket;
};
"""
_ANSWER = """async ([address, method, headers, body]) => {
  const reply = await sendDirectly(address, { method, headers, body: Uint8Array.from(body) });
  return [reply.status, Object.fromEntries(reply.headers), await reply.bytes()];
}"""
_IS_DRAWN = """() => {
  const screen = document.querySelector("iframe")?.contentDocument;
  if (!screen?.URL.endsWith(".html") || screen.readyState !== "complete") return false;
  return !screen.URL.endsWith("/waiting.html") || !["fetching", "starting"].includes(shell.state.phase);
}"""


def prefix_of(path):
    return f"dominoes{quote(path, safe='')}."


def site_page(browser, *arguments, path=PATH, in_worker="", **options):
    """`in_worker` is a script to run first in the worker. Scripts are left alone under a service worker."""
    page, starts = new_page(browser, *arguments, prefix=prefix_of(path), **options), count(1)

    def alter(script, change):
        def serve(route):
            with suppress(Error):  # the test has ended
                route.fulfill(response=(reply := route.fetch()), body=change(reply.text()))

        page.context.route(f"**/page/{script}", serve)

    if options.get("service_workers", "block") == "block":
        alter("site/worker.js", lambda text: f"{_LUCK % next(starts)}{in_worker};{text}")
        alter("ui/host.js", lambda text: text + _DETOUR)
    return Screen(page, path)


def client_of(page):
    """An HTTP client of the app behind the page."""

    def answer(request):
        asked = (str(request.url), request.method, dict(request.headers), request.content)
        status, headers, body = _answer(page.drawn(), *asked)
        return httpx.Response(status, headers=headers, content=body)

    transport = httpx.MockTransport(answer) if isinstance(page, Screen) else None
    origin = "{}://{}".format(*urlsplit(page.url))
    return httpx.Client(base_url=origin, transport=transport, trust_env=False, timeout=120)


def link_to(address):
    """A pattern for what a link to one of the page's addresses says, on a server or the site."""
    return re.compile(f"(^|/#){re.escape(address)}$")


def _answer(frame, url, method, headers, body):
    address, headers = (
        url[url.index("/api/") :],
        {name: it for name, it in headers.items() if name != "origin"},
    )
    status, headers, data = frame.evaluate(_ANSWER, [address, method, headers, [*(body or b"")]])
    return status, headers, bytes(data)


def _in_the_frame(name):
    return lambda self, *given, **options: getattr(self.tab.frame_locator("iframe"), name)(*given, **options)


def _as_a_script(name):
    def run(self, script, *given, **options):
        script = re.sub("(?<=[\"'])/static/", "../page/", script).replace("dominoes.", prefix_of(self.path))
        return getattr(self.drawn(), name)(script, *given, **options)

    return run


def _watching(name):
    def pass_on(route, request):
        with suppress(Error):  # the screen has gone
            asked = (request.url, request.method, request.headers, request.post_data_buffer)
            status, headers, body = _answer(request.frame, *asked)
            route.fulfill(status=status, headers=headers, body=body)

    def watch(self, *given, **options):
        if self.tab.evaluate("[name, name = 'watched'][0]") != "watched":
            self.context.route(re.compile("/api/"), pass_on)
        return getattr(self.tab, name)(*given, **options)

    return watch


class Screen(Page):
    """`tab` is the real page, which holds the shell."""

    locator, get_by_role, get_by_label, get_by_text, get_by_alt_text = map(
        _in_the_frame, ("locator", "get_by_role", "get_by_label", "get_by_text", "get_by_alt_text")
    )
    evaluate, wait_for_function = map(_as_a_script, ("evaluate", "wait_for_function"))
    route, on, expect_request, expect_response = map(
        _watching, ("route", "on", "expect_request", "expect_response")
    )

    def __init__(self, tab, path=PATH):
        super().__init__(tab._impl_obj)
        self.tab, self.path, self.errors = tab, path, getattr(tab, "errors", [])

    def drawn(self):
        """The frame, once it has a screen."""
        self.tab.wait_for_function(_IS_DRAWN, polling=20)
        return self.tab.main_frame.child_frames[-1]

    def wait_until(self, state):
        """Such as `phase === 'ready'`, of the shell's state."""
        self.tab.wait_for_function(f"() => globalThis.shell?.state.{state}", polling=20)

    @property
    def url(self):
        parts = urlsplit(self.tab.url)
        return f"{parts.scheme}://{parts.netloc}{parts.fragment or '/'}"

    def goto(self, url):
        if url == "about:blank":
            return
        origin, address = re.fullmatch(r"(\w+://[^/]+)(.*)", url).groups()
        is_own = address.startswith(self.path)
        self.tab.goto(url if is_own else f"{origin}{self.path}{'' if address in '/' else '#' + address}")
        self.drawn()

    def reload(self):
        self.tab.reload()
        self.drawn()

    def content(self):
        return self.drawn().content()

    def wait_for_url(self, wanted):
        def is_there():
            self.tab.wait_for_timeout(1)
            return fnmatch(self.url, wanted) if isinstance(wanted, str) else wanted(self.url)

        until(is_there, lambda: f"{wanted}, at {self.url}")
        self.drawn()
