"""A tap never lands on something that was not there when the finger set out."""

import time

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from tests.browser.pages import PHONE
from tests.browser.table import OFFERED, PLAYABLE, RESULT, button, centre, hand, laid, open_record

GAPS = [60, 200]
LINE = {"players": 2, "layout": "line"}


class Finger:
    """Taps by a clock of its own, so that the gap between two is exact however busy the machine is."""

    def __init__(self, page):
        self.page, self.session, self.now = page, page.context.new_cdp_session(page), 0

    def tap(self, point, gap=None):
        """With no `gap` in milliseconds since the last tap, it is a deliberate one."""
        self.point, self.now = point, self.now + gap / 1000 if gap else max(time.time(), self.now) + 0.6
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": self.now}
            self.session.send("Input.dispatchTouchEvent", event)
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def press(self, target):
        self.tap(centre(target))

    def again(self, gap, onto):
        """The second half of a double tap, once the first has brought this control under the finger."""
        onto.wait_for()
        box = onto.bounding_box()
        x, y = self.point
        x = min(max(x, box["x"] + 4), box["x"] + box["width"] - 4)
        y = min(max(y, box["y"] + 12), box["y"] + box["height"] - 4)
        assert abs(x - self.point[0]) + abs(y - self.point[1]) < 45, "it is not under the finger"
        self.tap((x, y), gap)


def table(visit, *hands, seats=None):
    page = visit("/", PHONE, guard=True)
    hands = [tiles.split() for tiles in hands]
    match = bd.Match(bd.Rules(**LINE, hand_size=len(hands[0])), ["Ana", "Ben"]).deal(hands=hands)
    open_record(page, match, seats)
    if seats:
        button(page, "Open the match").press("Enter")
    page.locator(f"{PLAYABLE}, #curtain:not([hidden]) button").wait_for()
    return page, Finger(page)


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_shows_no_hand_and_plays_no_tile_on_a_shared_device(visit, gap):
    page, finger = table(visit, "6-6", "6-4", seats=["human", "human"])
    curtain = button(page, "Show my tiles")
    finger.press(curtain)
    finger.again(gap, page.locator(PLAYABLE))
    assert (hand(page), laid(page)) == (["6-6"], {})

    finger.press(page.locator(PLAYABLE))
    finger.again(gap, button(page, "Next round"))
    finger.press(button(page, "Next round"))
    finger.again(gap, curtain)
    assert hand(page) == []
    expect(page.locator("#score")).to_contain_text("Round 2")


def test_the_curtain_leaves_nothing_private_in_the_page(visit):
    page, finger = table(visit, "6-6 5-3 2-1", "6-4 4-3 1-0", seats=["human", "human"])
    page.route("**/count", lambda _: None)  # the panel goes, whatever it has been told
    button(page, "Coach").press("Enter")
    page.get_by_label("Allow the coach").press("Space")
    expect(page.locator("dialog")).to_contain_text("on for everyone")
    page.keyboard.press("Escape")
    button(page, "Coach").press("Enter")
    finger.press(button(page, "Show my tiles"))
    page.locator("#coach .panel").wait_for()
    page.keyboard.press("h")
    page.keyboard.press("2")
    page.locator("#typed").fill("2-1")
    page.locator(".hand").focus()
    assert "5-3" in page.content()

    finger.press(page.locator(PLAYABLE))
    button(page, "Show my tiles").wait_for()
    assert hand(page) == []
    words = page.evaluate("document.body.textContent + document.getElementById('typed').value")
    assert "5-3" not in words and "2-1" not in words
    expect(page.locator("#coach *")).to_have_count(0)


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_on_a_tile_does_not_lift_the_curtain(visit, gap):
    page, finger = table(visit, "6-6 5-3", "6-4 4-3", seats=["human", "human"])
    finger.press(button(page, "Show my tiles"))
    finger.press(page.locator(PLAYABLE))
    finger.again(gap, button(page, "Show my tiles"))
    assert hand(page) == []
    finger.press(button(page, "Show my tiles"))
    assert hand(page) == ["6-4", "4-3"]


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_lays_one_tile_and_quick_play_is_not_held_up(visit, gap):
    page, finger = table(visit, "6-6 6-5 5-4", "0-0 1-0 2-0")
    finger.press(page.locator(PLAYABLE))
    finger.again(gap, page.locator(f"{PLAYABLE}[data-tile='6-5']"))
    expect(page.locator(OFFERED)).to_have_count(0)

    finger.press(page.locator(PLAYABLE))
    finger.tap(centre(page.locator(OFFERED).first), gap)
    page.locator(f"{PLAYABLE}[data-tile='5-4']").press("Enter")
    page.locator(RESULT).wait_for()
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_contain_text("Round 2")

    page.goto(page.url.replace("/t/", "/replay/"))
    expect(page.locator("[role=status]")).to_have_text("The deal.")
    finger.press(button(page, "Next move"))
    for _ in range(2):
        finger.tap(finger.point, gap)
    expect(page.get_by_label("Move", exact=True)).to_have_value("3")


def test_a_double_tap_on_play_makes_one_match(visit):
    page = visit("/", PHONE, guard=True)
    page.get_by_label("Easy").press("Space")
    button(page, "Play").scroll_into_view_if_needed()
    made = []
    page.on(
        "request", lambda request: request.url.endswith("/api/tables?wait=false") and made.append(request)
    )
    page.route("**/t/*", lambda route: route.fulfill(status=204))  # a next page that is slow to come
    finger = Finger(page)
    with page.expect_response("**/t/*"):
        finger.press(button(page, "Play"))
    finger.tap(finger.point, 200)
    page.evaluate("fetch('/api/health')")
    assert len(made) == 1


def test_a_double_tap_on_next_round_does_not_give_a_friends_seat_away(visit, server):
    page = visit("/", PHONE, guard=True)
    body = {"seats": ["human"] * 2, "rules": {"hand_size": 1, "target": 1000}, "companions": ["Ben"]}
    made = page.request.post(f"{server.url}/api/tables", data=body).json()
    address = f"{server.url}/api/tables/{made['id']}"
    for token in made["tokens"]:
        headers = {"Authorization": f"Bearer {token}"}
        state = page.request.get(address, headers=headers).json()
        for move in state["legal_moves"]:
            page.request.post(
                f"{address}/moves", headers=headers, data={"version": state["version"], "move": move}
            )
    page.evaluate("it => localStorage['dominoes.tables'] = JSON.stringify({[it.id]: [it.token]})", made)
    page.goto(f"{server.url}/t/{made['id']}")
    finger, offer = Finger(page), button(page, "Ben is away. Let a bot play")
    finger.press(button(page, "Next round"))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    finger.again(200, offer)
    page.evaluate("fetch('/api/health')")
    assert not [url for url in asked if "stand-in" in url]


def test_a_control_that_has_only_just_appeared_unasked_is_not_pressed(visit):
    page = visit("/", PHONE, guard=True)
    page.keyboard.press("Shift")
    page.wait_for_timeout(1100)  # after this long, nothing that appears is an answer to that key
    appeared = page.evaluate("""() => {
      const button = Object.assign(document.createElement("button"), { onclick: () => button.append("!") });
      Object.assign(button.style, { position: "fixed", top: 0, left: 0 });
      document.body.append(Object.assign(button, { id: "sudden" }));
      return Date.now() / 1000;
    }""")
    finger = Finger(page)
    finger.now = appeared
    finger.tap((20, 20), 100)
    expect(page.locator("#sudden")).to_have_text("")
    finger.tap((20, 20))
    expect(page.locator("#sudden")).to_have_text("!")
