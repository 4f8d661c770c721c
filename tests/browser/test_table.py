"""The table, from chosen positions."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, HOSTILE_NAME, PHONE, assert_accessible, forgive
from tests.browser.table import (
    OFFERED,
    PLAYABLE,
    button,
    centre,
    finish_round,
    hand,
    laid,
    open_position,
    play_turn,
    start_match,
    to_history,
)

# The bot never has a choice: after `BOTH_FOURS` it holds no 4, 6 or 1.
HANDS = ("6-6 6-4 4-4 4-1 2-1", "6-3 5-5 5-2 5-0 2-0")
BOTH_FOURS = ("6-6", "6-3 on 6", "6-4 on 6", "pass", "4-4 on 4", "pass")


@pytest.fixture
def table(visit):
    """The ends show 3, 4 and 4, and the player holds 4-1 and 2-1."""

    def open_table(screen=DESKTOP, rules=None, **options):
        page = visit("/history", screen, **options)
        open_position(page, *HANDS, moves=BOTH_FOURS, **{"names": ["Ana", "Ben"], **(rules or {})})
        page.locator(PLAYABLE).wait_for()
        return page

    return open_table


@pytest.mark.parametrize("which", [0, 1])
def test_a_tile_goes_on_the_chosen_end_and_stays_there(table, which):
    page = table()
    before = laid(page)
    page.locator(PLAYABLE).click()
    expect(page.locator(OFFERED)).to_have_count(2)
    chosen, other = (page.locator(OFFERED).nth(n).get_attribute("data-end") for n in (which, 1 - which))
    page.locator(f"[data-end='{chosen}']").click()
    expect(page.locator(PLAYABLE)).to_have_attribute("data-tile", "2-1")
    after = laid(page)
    assert before.items() < after.items()

    page.reload()
    page.locator(PLAYABLE).wait_for()
    assert laid(page) == after
    expect(page.locator(f"[data-end='{chosen}']")).to_have_count(0)
    expect(page.locator(f"[data-end='{other}']")).to_have_text("4")
    expect(page.locator(".laid:has(.ring)")).to_have_attribute("data-tile", "4-1")


def test_a_tile_that_does_not_fit_or_is_dropped_short_stays_in_the_hand(table):
    page = table()
    page.mouse.click(*centre(page.locator(".hand [data-tile='2-1']")))
    expect(page.locator("#spoken")).to_contain_text("2-1 cannot be played now")
    x, y = centre(page.locator(PLAYABLE))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 80, y)
    expect(page.locator(".dragged")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".dragged")).to_have_count(0)
    assert hand(page) == ["4-1", "2-1"]


def touch(page, *strokes):
    """Move fingers together, each from one point to another."""
    session = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.6), ("touchMove", 1)):
        points = [
            {"id": finger, "x": x + share * (to_x - x), "y": y + share * (to_y - y)}
            for finger, ((x, y), (to_x, to_y)) in enumerate(strokes)
        ]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_drags_a_tile_to_its_end(table):
    page = table(PHONE)
    touch(page, (centre(page.locator(PLAYABLE)), centre(page.locator(".end", has_text="4").first)))
    expect(page.locator(".laid[data-tile='4-1']")).to_be_visible()


@pytest.mark.parametrize("gesture", ["wheel", "pinch", "keys"])
def test_looking_closer(table, gesture):
    page = table(PHONE if gesture == "pinch" else DESKTOP)
    double = page.locator(".laid[data-tile='6-6']")
    fitted = double.bounding_box()
    x, y = centre(page.locator(".board"))
    if gesture == "pinch":
        touch(page, ((x - 20, y), (x - 60, y)), ((x + 20, y), (x + 60, y)))
    elif gesture == "wheel":
        page.mouse.move(x, y)
        page.mouse.wheel(0, -300)
    else:
        page.keyboard.press("+")
    expect(button(page, "Show all")).to_be_visible()
    closer = double.bounding_box()
    assert closer["width"] > 1.2 * fitted["width"]

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 30, y)
    page.mouse.up()
    assert double.bounding_box()["x"] == pytest.approx(closer["x"] + 30, abs=1)
    button(page, "Show all").click()
    assert double.bounding_box() == fitted


def test_the_table_can_be_read_and_played_in_words(table):
    page = table()
    for key, words in {
        "h": "Hand: 4-1, 2-1. You can play 4-1 on 4.",
        "e": "Ends: 3, 4 and 4.",
        "c": "Counts: Ana 2 tiles, Ben 4 tiles.",
        "s": "Score: Ana 0, Ben 0, playing to 100.",
        "l": "Last turns: Ana played 4-4 on 4. Ben passed on 3 and 4.",
    }.items():
        page.keyboard.press(key)
        expect(page.locator("#spoken p").last).to_have_text(words)

    page.keyboard.press("m")
    assert_accessible(page)
    for typed, refusal in {"2-1": "fits no open end", "pass": "4-1"}.items():
        page.get_by_label("Type a move").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".toast")).to_contain_text(refusal)
    forgive(page, "422")
    page.get_by_label("Type a move").fill("[1|4]")
    page.keyboard.press("Enter")
    said = ["Ana played 4-1 on 4.", "Ben passed on 1, 3 and 4.", "Your turn."]
    expect(page.locator("#spoken p:nth-last-child(-n+3)")).to_have_text(said)
    expect(page.locator(".bubble")).to_have_text("Pass on 1, 3, 4")


def test_turns_appear_one_by_one_at_the_chosen_pace(table):
    page = table(pace=1600, reduced_motion="no-preference")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    with page.expect_response("**/moves*"):
        play_turn(page, "keyboard")
    expect(page.locator("#turns li").first).to_contain_text("Ana played 4-1")
    expect(page.locator("#status")).to_have_text("Ben to play")
    page.clock.run_for(1500)
    expect(page.locator("#turns li")).to_have_count(7)
    page.clock.run_for(200)
    expect(page.locator("#turns li").first).to_contain_text("Ben passed")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_a_tile_glides_unless_motion_is_reduced(table, motion, glides):
    page = table(reduced_motion=motion)
    page.evaluate("moved = []; Element.prototype.animate = function () { moved.push(this.dataset.tile) }; 0")
    play_turn(page, "keyboard")
    assert page.evaluate("moved.filter(Boolean)") == (["4-1"] if glides else [])


def test_taking_back_marks_the_match_as_practice(visit):
    page = visit("/")
    start_match(page)
    page.locator(PLAYABLE).first.wait_for()
    play_turn(page)
    page.locator(PLAYABLE).first.wait_for()
    before = hand(page), laid(page)
    play_turn(page)
    page.locator(PLAYABLE).first.wait_for()
    expect(page.locator("#score")).not_to_contain_text("practice")
    button(page, "Take back").click()
    expect(page.locator("#score")).to_contain_text("practice")
    assert (hand(page), laid(page)) == before


def test_the_arrows_lead_from_a_tool_back_to_the_hand(table):
    page = table()
    button(page, "Rules").click()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(button(page, "Rules")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator(PLAYABLE)).to_be_focused()


BROKEN_WORDS = r"""nodes => nodes.flatMap(node => [...node.childNodes]).flatMap(text =>
  [...(text.data ?? "").matchAll(/\w+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].map(box => box.top)).size > 1;
  }).map(([word]) => word))"""


@pytest.mark.parametrize(
    "screen",
    [PHONE, DESKTOP, {"viewport": {"width": 640, "height": 360}}],
    ids=["phone", "desktop", "sideways"],
)
def test_four_players_scores_break_no_word_or_number(visit, screen):
    page = visit("/history", screen)
    names = ["Maximiliana", "Counter 1", "Counter 2", "Sampler"]
    open_position(page, "6-6", "6-5", "5-4", "6-4", names=names)
    finish_round(page)
    button(page.locator("#tools"), "Score").click()
    expect(page.locator("dialog tbody tr")).to_contain_text("30")
    assert page.locator(".sheet *, #score *").evaluate_all(BROKEN_WORDS) == []


def test_a_false_pass_warns_of_its_cost(table):
    page = table(PHONE, {"false_pass": "deduct", "penalty": 7})
    button(page, "Pass (−7)").click()
    expect(page.locator("dialog")).to_contain_text("costs 7 points")
    button(page, "Cancel").click()
    expect(page.locator("#turns li")).to_have_count(6)
    button(page, "Pass (−7)").click()
    button(page, "Pass").click()
    expect(page.locator("#turns")).to_contain_text("Ana passed falsely on 3 and 4")
    finish_round(page)
    expect(page.locator("#result")).to_contain_text("Ana loses 7 for passing falsely")


def test_a_move_that_is_refused_comes_back_to_the_hand(table):
    page = table()
    refusal = json.dumps({"detail": "The disk is full."})
    page.route(
        "**/moves*", lambda route: route.fulfill(status=503, body=refusal, content_type="application/json")
    )
    page.locator(PLAYABLE).click()
    page.locator(OFFERED).first.click()
    expect(page.locator(".toast")).to_have_text(re.compile("^The disk is full.$|^This device cannot store"))
    assert hand(page) == ["4-1", "2-1"]
    assert "4-1" not in laid(page)
    forgive(page, "503")
    page.unroute("**/moves*")
    assert play_turn(page)


def test_a_background_tab_signals_the_turn(table):
    page = table()
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    assert "Your turn" in page.title()
    page.evaluate(hide, False)
    assert page.title() == "Block Dominoes"


def test_settings_are_kept_and_sounds_can_be_muted(table):
    page = table()
    button(page, "More").click()
    button(page, "Settings").click()
    assert_accessible(page)
    page.get_by_label("Dark").check()
    page.keyboard.press("Escape")
    page.add_init_script(
        "tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++"
    )
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    play_turn(page)
    assert page.evaluate("tones") == 0

    button(page, "More").click()
    button(page, "Settings").click()
    page.get_by_label("Sounds").check()
    page.keyboard.press("Escape")
    play_turn(page)
    assert page.evaluate("tones") > 0


@pytest.mark.needs_server
def test_the_table_says_while_the_engine_compiles(visit):
    def compiling(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(json.dumps({**json.loads(text), "engine": "compiling"})))

    page = visit("/")
    page.route_web_socket("**/live", compiling)
    start_match(page)
    expect(page.locator("#banner")).to_contain_text("compiling")


def test_hostile_names_stay_text(table):
    page = table(rules={"names": [HOSTILE_NAME, "<b>Ben</b>"]})
    expect(page.locator(".seat")).to_contain_text("<b>Ben</b>")
    finish_round(page)
    expect(page.locator("#result header p")).to_have_text(f"{HOSTILE_NAME} went out.")
    button(page.locator("#tools"), "Score").click()
    expect(page.locator("dialog th").nth(1)).to_have_text(HOSTILE_NAME)
    page.locator("dialog a").click()
    expect(page.locator(".result")).to_contain_text(HOSTILE_NAME)
    to_history(page)
    expect(page.locator("#matches h3").first).to_have_text(f"{HOSTILE_NAME} v <b>Ben</b> (Easy)")
    expect(page.locator("img[src=x]")).to_have_count(0)
