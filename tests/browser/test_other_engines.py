"""A short visit in Firefox and in WebKit: play, an outage and keeping score, on a server and the site."""

import pytest

from benchmarks.file_host import file_host
from tests.browser.engines import Framed, firefox, webkit
from tests.browser.forked import Server
from tests.browser.on_site import PATH, prefix_of
from tests.browser.table import OFFERED, PLAYABLE, RESULT

pytestmark = pytest.mark.browser

HELD = "document.querySelectorAll('.hand [data-tile]').length"
ON_THE_TABLE = (
    "[...document.querySelectorAll('.laid, .hand [data-tile]')].map((it) => it.dataset.tile).sort()"
)
BANNER = "document.querySelector('#banner').textContent"
WATCH = """void (
    window.seen = { errors: [], sockets: 0, fetches: 0 },
    addEventListener("error", (event) => seen.errors.push(event.message)),
    addEventListener("unhandledrejection", (event) => seen.errors.push(String(event.reason))),
    WebSocket = new Proxy(WebSocket, { construct: (Real, args) => (seen.sockets++, new Real(...args)) }),
    window.fetch = new Proxy(fetch, { apply: (real, _, given) => (seen.fetches++, real(...given)) })
)"""


def shows(selector):
    return f"!!document.querySelector({selector!r})"


def play_turn(tab):
    tab.wait_for(shows(f"{PLAYABLE}, {RESULT}"))
    if tab.value(shows(RESULT)):
        return False
    held = tab.value(HELD)
    tab.click(PLAYABLE)
    if tab.wait_for(f"{HELD} < {held} ? 'laid' : {shows(OFFERED)}") != "laid":
        tab.click(OFFERED)
        tab.wait_for(f"{HELD} < {held}")
    return True


def play_until_a_later_turn(tab):
    """The site's deals have no seed here, and a round may end before the player's second turn."""
    is_on = f"{shows(RESULT)} ? 'over' : {shows(PLAYABLE)}"
    while not play_turn(tab) or tab.wait_for(is_on) == "over":
        tab.click("button", "Next round")
        tab.wait_for(f"!{shows(RESULT)}")
    assert tab.value(shows(PLAYABLE))


def keep_score(tab):
    for field, name in (("Name 1", "Ana"), ("Name 2", "Ben")):
        tab.click("label, input", field)
        tab.type(name)
    for name in ("Start the sheet", "Went out: Ana", "4", "6", "Save the round"):
        tab.click("button", name)
    tab.wait_for("[...document.querySelectorAll('.scores b')].map((it) => it.textContent) == '46,0'")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_round_an_outage_and_a_score_sheet(engine, tmp_path):
    with engine(tmp_path) as tab, Server(tmp_path / "data", seed=7) as server:
        tab.go(f"{server.url}/#owner={server.owner_key}")
        tab.run("localStorage['dominoes.settings'] = JSON.stringify({ pace: 0, guard: false })")
        tab.click("#play")
        tab.wait_for(shows(PLAYABLE))
        tab.run(WATCH)

        server.stop()
        tab.wait_for(f"{BANNER}.includes('Reconnecting') && seen.fetches >= 2")
        assert tab.value("seen.sockets") == 0  # Firefox would hold back the next after each that failed
        server.start()
        tab.wait_for(f"seen.sockets && !{BANNER}")

        assert play_turn(tab)
        while play_turn(tab):
            pass
        assert tab.value("document.querySelectorAll('.laid').length") > 1
        assert tab.value("seen.errors") == []

        tab.go(f"{server.url}/referee")
        keep_score(tab)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_site_plays_keeps_score_and_comes_back_offline(engine, built_site, tmp_path):
    with engine(tmp_path) as shell, file_host(built_site) as host:
        tab = Framed(shell)
        shell.go(host.url + PATH)
        shell.run(f"localStorage['{prefix_of(PATH)}settings'] = JSON.stringify({{ pace: 0, guard: false }})")
        shell.wait_for("shell.state.worksOffline")
        # WebKit on Linux lacks the storage that the site uses, and so is as a private window.
        is_kept = engine is firefox
        assert shell.value("shell.state.isKept") == is_kept
        tab.click("#change")
        tab.click("label", "Expert")
        tab.click("button", "Start this game")
        play_until_a_later_turn(tab)
        before = tab.value(ON_THE_TABLE)

        host.is_down = True
        shell.run("void (window.isOld = true, location.reload())")
        shell.wait_for("!window.isOld")
        tab.wait_for(shows(PLAYABLE if is_kept else ".unsaved:not([hidden]) ~ #door a"))
        assert tab.value(ON_THE_TABLE) == (before if is_kept else [])
        shell.run("location.hash = '/referee'")
        keep_score(tab)
