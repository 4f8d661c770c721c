"""Playing at the table as a user does: by mouse, by dragging, by touch, by keyboard or by typing."""

import json
import re

from playwright.sync_api import expect

import block_dominoes as bd

PLAYABLE = ".hand .playable"
OFFERED = ".end[role=button]"
RESULT = "#result:not([hidden])"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def to_history(page):
    """From any page to that of history and progress."""
    if "/history" not in page.url:
        page.goto(re.match(r"\w+://[^/]+", page.url)[0] + "/history")


def choose(page, *labels):
    """On the home page, open Change and make these choices."""
    page.locator("#change").click()
    for label in labels:
        page.get_by_label(label, exact=True).first.check()


def set_up_match(page, *, others=("heavy",), name=None, preset=None, **rules):
    """Fill in the new-game form. Each of `others` is a bot, "human", or a (name,) sharing the device."""
    choose(page)
    button(page, "More options").click()
    if preset:
        page.get_by_label("Preset").select_option(preset)
    else:
        page.get_by_role("group", name="Seats").get_by_label(str(len(others) + 1)).check()
    if name:
        page.get_by_label("Your name").fill(name)
    for place, other in enumerate(others, 2):
        is_here = isinstance(other, tuple)
        page.get_by_role("combobox", name=f"Seat {place}").select_option("here" if is_here else other)
        if is_here:
            page.get_by_label(f"Name in seat {place}").fill(other[0])
    page.locator("dialog summary").click()
    for rule, value in rules.items():
        if isinstance(value, int):
            page.locator(f"[name={rule}]").fill(str(value))
            page.locator(f"[name={rule}]").blur()
        else:
            page.locator(f"[name={rule}]").select_option(value)


def start_match(page, **choices):
    """From the home page to the table, or to its lobby if a friend is invited."""
    set_up_match(page, **choices)
    page.locator("dialog .primary").click()
    page.wait_for_url("**/t/*")


def open_file(page, text):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": text.encode()}
    to_history(page)
    page.locator("#matches [type=file]").set_input_files(file)


def open_record(page, match, seats=None):
    """Open a match's record, in which the first seat played against `heavy`."""
    seats = seats or ["human", *["heavy"] * (match.rules.players - 1)]
    open_file(page, json.dumps({**json.loads(bd.dumps(match)), "seats": seats}))


def open_position(page, *hands, moves=(), names=None, **rules):
    """Go to the first seat of a round with these hands, written as `"6-6 6-1"`."""
    hands = [hand.split() for hand in hands]
    match = bd.Match(bd.Rules(players=len(hands), hand_size=len(hands[0]), **rules), names).deal(hands=hands)
    for move in moves:
        match = match.play(move)
    open_record(page, match)
    page.wait_for_url("**/t/*")


def tiles_in(page, selector):
    return page.locator(f"{selector} [data-tile]").evaluate_all("nodes => nodes.map(n => n.dataset.tile)")


def hand(page):
    return tiles_in(page, ".hand")


def laid(page):
    """Where each tile on the table lies."""
    places = "nodes => Object.fromEntries(nodes.map(n => [n.dataset.tile, n.style.transform]))"
    return page.locator(".laid").evaluate_all(places)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _by_pointer(page, press):
    press(*centre(page.locator(PLAYABLE).first))
    if page.locator(OFFERED).count():
        press(*centre(page.locator(OFFERED).last))


def _by_dragging(page):
    x, y = centre(page.locator(PLAYABLE).first)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 40)
    ends = page.locator(OFFERED)
    page.mouse.move(*centre(ends.last if ends.count() else page.locator("#cloth .board")))
    page.mouse.up()


def _by_keyboard(page):
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    if page.locator(OFFERED).count():
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")


WAYS = {
    "mouse": lambda page: _by_pointer(page, page.mouse.click),
    "touch": lambda page: _by_pointer(page, page.touchscreen.tap),
    "drag": _by_dragging,
    "keyboard": _by_keyboard,
}


def play_turn(page, way="mouse"):
    """Wait for the player's turn and lay a tile. If the round ends first, return False."""
    page.locator(f"{PLAYABLE}, {RESULT}").first.wait_for()
    if page.locator(RESULT).count():
        return False
    held = len(hand(page))
    WAYS[way](page)
    expect(page.locator(".hand button")).to_have_count(held - 1)
    return True


def finish_round(page, way="mouse"):
    while play_turn(page, way):
        pass


def finish_match(page, way="mouse"):
    """Play to the verdict, and return the number of rounds that it took."""
    rounds = 1
    finish_round(page, way)
    while (onward := page.locator("#onward")).inner_text() == "Next round":
        if way == "keyboard":
            page.keyboard.press("Enter")
        else:
            onward.tap() if way == "touch" else onward.click()
        rounds += 1
        expect(page.locator("#score")).to_contain_text(f"Round {rounds}")
        finish_round(page, way)
    return rounds


def join(visit, link, name, screen):
    page = visit(link, screen, owner=False)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(page.get_by_role("heading", name="Who is in")).to_be_visible()
    return page


def whose_turn(pages):
    """Wait for the page that has a tile to play; None when the round is over for everyone."""
    for _ in range(2000):
        for page in pages:
            if page.locator(PLAYABLE).count():
                return page
        if all(page.locator(RESULT).count() for page in pages):
            return None
        pages[0].wait_for_timeout(30)
    raise AssertionError("nobody has the turn")


def downloaded_match(page):
    button(page, "More").click()
    with page.expect_download() as download:
        button(page, "Download the finished rounds").click()
    return bd.loads(download.value.path().read_text())
