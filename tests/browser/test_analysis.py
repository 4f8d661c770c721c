"""The analysis board, on a phone."""

import re

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes.core.rounds import positions
from tests.browser.keeper import follow, lay, start_sheet
from tests.browser.on_site import link_to
from tests.browser.pages import HOSTILE_NAME, PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.table import open_record, to_history
from tests.support import random_match

HAND = ["6-6", "6-1", "5-4", "4-2", "3-3", "2-0", "1-0"]
START = f"hand={','.join(HAND)}/opener=0"
TURNS = ["6-6", "6-4", "4-2", "2-2", "2-0", "5-0", "5-4", "4-3", "3-3", "3-1"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def at_turn(page, count):
    expect(page.locator(".variations [aria-current]")).to_contain_text(f"{count}. ")


def tap_turns(page, turns, before=0):
    """One tap for each. The seat's own tiles are tapped in its hand."""
    for count, tile in enumerate(turns, start=before + 1):
        own = f'.hand .playable[data-tile="{tile}"]'
        page.locator(own if tile in HAND else f'.replies button[aria-label^="{tile}"]').tap()
        at_turn(page, count)


def test_enter_a_position_by_taps_branch_and_open_its_link_afresh(visit):
    page = visit("/analyse", PHONE, owner=False)
    for tile in HAND:
        button(page, tile).tap()
    page.get_by_role("radio", name="You").tap()
    assert_accessible(page)
    assert_fits_width(page)
    button(page, "Analyse").tap()
    tap_turns(page, TURNS)
    assert page.url.endswith(f"#{START}/turns={','.join(TURNS)}")

    # 6-1 fits two ways, and so takes a second tap.
    page.locator('.hand [data-tile="6-1"]').tap()
    page.get_by_role("button", name=re.compile("Play on 1")).tap()
    at_turn(page, 11)
    button(page, "Take back").tap()
    at_turn(page, 10)

    for count in range(9, 1, -1):
        page.keyboard.press("ArrowLeft")
        at_turn(page, count)
    expect(page.locator(".moves .endings")).to_have_count(3)
    button(page, "Think longer").tap()
    expect(page.locator(".margins li")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("button", name=re.compile("^6-1 on 6 ")).tap()
    at_turn(page, 3)
    expect(page.locator(".variations button")).to_have_count(11)
    expect(page.get_by_text("Likeliest:")).to_be_visible()
    page.get_by_role("radio", name="By choices").tap()
    assert_accessible(page)
    assert_fits_width(page)

    page.reload()
    expect(page.locator(".variations button")).to_have_count(11)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".variations [aria-current]")).to_contain_text("4-2 on 4")
    button(page, "Send a link").tap()
    link = page.get_by_role("textbox", name="Link").input_value()
    variations = "3:2-2,2-0,5-0,5-4,4-3,3-3,3-1_2:6-1"
    assert link.endswith(f"/analyse#{START}/turns=6-6,6-4,4-2/variations={variations}")
    assert bd.load_position(link) == bd.load_position(f"{START}/turns=6-6,6-4,4-2")

    friend = visit(link, PHONE, owner=False)
    at_turn(friend, 3)
    expect(friend.locator(".variations button")).to_have_count(11)
    expect(friend.locator(".holdings")).to_contain_text(re.compile(r"Pips to expect — Opponent: \d+"))
    expect(friend.locator(".hand button")).to_have_count(5)
    assert {key.rpartition(".")[2] for key in friend.evaluate("Object.keys(localStorage)")} <= {
        "settings",
        "player",
    }
    expect(friend.get_by_text("Likeliest:")).to_be_visible()  # which pushes the next button down
    button(friend, "Grade my moves").tap()
    expect(friend.locator(".choices li").first).to_contain_text("Turn 3: 4-2 on 4")
    button(friend, "Play it out").tap()
    expect(friend).to_have_url(re.compile("/t/"))
    expect(friend.locator('.laid[data-tile="4-2"]')).to_be_attached()


def test_a_variation_that_is_impossible_is_left_out_and_said_to_be(visit):
    page = visit(f"/analyse#{START}/turns=6-6/variations=1:6-4%2C4-2_1:6-1_1:6-5", PHONE, owner=False)
    expect(page.get_by_role("alert")).to_have_text("A variation in this link could not be read.")
    expect(page.locator(".variations button")).to_have_count(4)
    assert page.url.endswith("/turns=6-6/variations=1:6-4,4-2_1:6-5")
    forgive(page, "422")


@pytest.mark.also_on_site
def test_a_reason_s_figures_and_lesson_are_a_tap_behind_it(visit):
    position = "game=dominican/hand=6-5,5-3,4-1,3-2,2-1,2-0,1-0/leader=2/turns=5-5,5-4"
    page = visit(f"/analyse#{position}", PHONE, owner=False)
    worst = page.locator(".ranked").last
    expect(worst.locator(".clause")).to_have_text("covers the 5 that Partner opened with")
    expect(page.locator(".continuation")).to_contain_text(
        re.compile(r"^Likely after 4-1 on 4Right: .+ → Partner: ")
    )
    expect(worst.get_by_text("Your side wins the round")).to_be_hidden()
    worst.get_by_text("Figures").tap()
    expect(worst.get_by_text("Your side wins the round")).to_be_visible()
    assert_accessible(page)
    worst.get_by_role("link", name="Take the lesson").tap()
    expect(page.locator("h1")).to_have_text("Playing for a partnerDominican")
    page.get_by_role("link", name="Lessons").tap()
    expect(page.get_by_label("Game")).to_have_value("dominican")
    page.get_by_label("Game").select_option("cuban")
    expect(page.locator(".lessons a")).to_have_count(14)
    page.get_by_role("link", name="Closing the game").tap()
    expect(page.locator(".words")).to_contain_text("the lowest single hand wins")


def test_slips_are_refused_with_their_reason_and_can_be_mended(visit):
    page = visit("/analyse#hand=6-6,6-1/opener=0/turns=6-6,pass,6-1", PHONE, owner=False)
    expect(page.get_by_text("2 of 7")).to_be_visible()
    for tile in HAND[2:]:
        button(page, tile).tap()
    page.get_by_text("Match scores and names").tap()
    page.get_by_label("Name: Opponent").fill(HOSTILE_NAME)
    button(page, "Analyse").tap()
    button(page, "6-4 on 6").tap()
    expect(page.locator(".toast")).to_contain_text(
        f"{HOSTILE_NAME} passed on 6 at turn 2, and so cannot hold 6-4"
    )
    assert_fits_width(page)

    button(page, "Paste turns").tap()
    page.get_by_label("The next turns").fill("5-1 5-4 nonsense")
    button(page, "Add them").tap()
    expect(page.locator("dialog .error")).to_contain_text("turn 6: 'nonsense' is not a move")
    page.get_by_label("The next turns").fill("5-1 5-4")
    button(page, "Add them").tap()
    at_turn(page, 5)
    assert "img" not in page.url
    forgive(page, "422")


def test_a_double_tap_is_one_turn_and_large_text_fits(visit):
    page = visit(f"/analyse#game=partners/{START}/turns=6-6,6-4,4-4,6-2", PHONE, owner=False, guard=True)
    at_turn(page, 4)
    # The two taps are stamped 100 ms apart, however long the board takes between them.
    devtools = page.context.new_cdp_session(page)
    # The button is drawn afresh when the coach has finished.
    box = page.evaluate("document.querySelector('.steps').lastChild.getBoundingClientRect().toJSON()")
    place = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
    now = page.evaluate("Date.now() / 1000")
    for timestamp in (now, now + 0.1):
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": timestamp, **place})
        at_turn(page, 3)
    button(page, "6-2 on 6").press("Enter")
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(page.locator(".margins li")).to_have_count(1)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_fits_width(page)
    chance = page.locator(".set .seen").first.bounding_box()
    assert chance["height"] < 1.5 * chance["width"], "its word is broken over several lines"


def test_a_position_played_out_leads_back_to_the_board(visit):
    position = "hand_size=2/hand=6-6,6-1/opener=0/turns=6-6,6-4"
    page = visit(f"/analyse#{position}", PHONE)
    at_turn(page, 2)
    page.keyboard.press("ArrowLeft")
    button(page, "6-5 on 6").tap()
    expect(page.locator(".variations button")).to_have_count(3)
    address = page.url
    button(page, "Play it out").tap()
    expect(page.locator("#score")).to_contain_text("Practice")
    page.locator('.hand .playable[data-tile="6-1"]').tap()
    page.get_by_role("link", name="Back to the board").tap()
    page.wait_for_url(address)
    expect(page.locator(".variations button")).to_have_count(3)
    to_history(page)
    expect(page.locator("#matches li").first).to_contain_text("one deal · practice")


def test_a_replay_and_a_review_lead_to_what_one_seat_knew(visit):
    match = random_match(bd.Rules(target=1), 3, ["Ana", "Ben"])
    steps = positions(match.rounds[0])
    page = visit("/history", PHONE)
    open_record(page, match)
    button(page, "Next move").click()
    seat = steps[1].to_play
    link = page.get_by_role("link", name=f"Analyse as {match.names[seat]}")
    expect(link).to_have_attribute("href", link_to(f"/analyse#{bd.dump_position(steps[1].view(seat))}"))
    page.get_by_role("link", name="Review").click()
    button(page, "Last move").click()
    link = page.get_by_role("link", name="Analyse")
    expect(link).to_have_attribute("href", link_to(f"/analyse#{bd.dump_position(steps[-1].view(0))}"))
    link.click()
    expect(page.locator(".variations")).to_contain_text("Ben")
    expect(page.locator(".choices li").first).to_be_visible()


def test_a_followed_round_leads_to_the_board_though_no_hand_was_shown(visit):
    page = start_sheet(visit)
    follow(page)
    lay(page, "6-6 6-4")
    button(page, "Analyse one hand").tap()
    page.get_by_role("link", name="Ana").tap()
    expect(page.get_by_text("1 of 7")).to_be_visible()
    for tile in HAND[1:]:
        button(page, tile).tap()
    button(page, "Analyse").tap()
    expect(page.locator(".variations [aria-current]")).to_contain_text("2. Ben")
    assert page.url.endswith(f"#{START}/turns=6-6,6-4")
    forgive(page, "422")  # the short hand
