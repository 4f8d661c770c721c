"""Firefox and WebKit as the system packages them, which Playwright does not support.

Selenium drives WebKit. For Firefox it would need geckodriver, which Debian lacks, so the few commands that
are needed go straight to the browser over WebDriver BiDi.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from tests.browser.pages import PATIENCE_MS

_SECONDS_OF_PATIENCE = 2 * PATIENCE_MS / 1000
# The page ignores a click that comes hard after another, as the second half of a double tap.
_SECONDS_BETWEEN_CLICKS = 0.5
_CENTRE = """(() => {
    const node = [...document.querySelectorAll(%s)].find((it) =>
        it.getClientRects().length && !it.disabled && [it.textContent.trim(), it.ariaLabel, ""].includes(%s));
    if (!node) return null;
    node.scrollIntoView({ block: "nearest" });
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return node.contains(document.elementFromPoint(x, y)) && [x, y];
})()"""


class PageChanged(Exception):
    """A script could not run, which is to be expected while the browser goes from one page to the next."""


class Tab:
    """What a test does, built on each browser's own `go`, `run`, `click_at` and `type`."""

    def value(self, expression):
        return json.loads(self.run(f"JSON.stringify(({expression}) ?? null)"))

    def wait_for(self, expression):
        def found():
            with suppress(PageChanged):
                return self.value(expression)

        return until(found, lambda: f"{expression}, on this page: {self.value('document.body.innerText')}")

    def click(self, selector, text=""):
        """A real click, once the element has come to rest with nothing over it."""
        centre, before = _CENTRE % (json.dumps(selector), json.dumps(text)), None
        while (point := self.wait_for(centre)) != before:
            before = point
            time.sleep(_SECONDS_BETWEEN_CLICKS)
        self.click_at(*point)


class Firefox(Tab):
    def __init__(self, socket):
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def run(self, expression):
        target = {"context": self._context}
        reply = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=False)
        if reply["type"] != "success":
            raise PageChanged(reply)
        return reply["result"].get("value")

    def click_at(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def type(self, text):
        self._act("key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._context, actions=[source])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(_SECONDS_OF_PATIENCE))
        if reply["type"] == "error":
            raise PageChanged(reply)
        return reply["result"]


class WebKit(Tab):
    def __init__(self, driver):
        self._driver, self.go = driver, driver.get

    def run(self, expression):
        try:
            return self._driver.execute_script(f"return {expression}")
        except WebDriverException as error:
            raise PageChanged(error.msg) from None

    def click_at(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        ActionChains(self._driver).send_keys(text).perform()


class Framed(Tab):
    """The screen in the site's frame, which fills its tab."""

    def __init__(self, tab):
        self._tab, self.click_at, self.type = tab, tab.click_at, tab.type

    def run(self, expression):
        return self._tab.run(f"(({{ document }}) => {expression})(frames[0])")


@contextmanager
def firefox(folder):
    program = _program("firefox-esr", "firefox-esr", "firefox")
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]

    def address():
        with suppress(OSError, ValueError):
            return "ws://{ws_host}:{ws_port}/session".format(**json.loads(note.read_text()))

    note = folder / "WebDriverBiDiServer.json"
    with (
        _running(command, env={**os.environ, "HOME": str(folder)}),
        connect(until(address, lambda: "Firefox to start"), proxy=None, ping_interval=None) as socket,
    ):
        yield Firefox(socket)


@contextmanager
def webkit(folder):
    program = _program("webkit2gtk-driver", "WebKitWebDriver")
    command = [_program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with _running(command, stdout=subprocess.PIPE) as screen:
        display = f":{int(screen.stdout.readline())}"
        env = {**os.environ, "HOME": str(folder), "DISPLAY": display, "GDK_BACKEND": "x11"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card to do it
        with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(program, env=env)) as driver:
            yield WebKit(driver)


def until(found, describe):
    deadline = time.monotonic() + _SECONDS_OF_PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"waited in vain for {describe()}"
        time.sleep(0.1)
    return result


def _program(package, *names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    return pytest.skip(f"{names[0]} is not installed: on Debian, it is in the package {package}")


@contextmanager
def _running(command, stdout=subprocess.DEVNULL, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, **options) as process:
        try:
            yield process
        finally:
            for each in (*psutil.Process(process.pid).children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
