"""Every screen of the score keeper, in the pseudo-language."""

import pytest
from playwright.sync_api import expect

from tests.browser import keeper
from tests.browser.pages import forgive
from tests.browser.pseudo import accented, assert_translated, pseudo

FOLLOWED = "Players: Ana, Ben\nHand size: 2\nFalse pass: deduct\nAna: 6-6\nBen: pass"


def check(page, *plain):
    assert_translated(page, *keeper.FOUR, *plain)


def tap(page, message, role="button", **values):
    page.get_by_role(role, name=pseudo(message, **values), exact=True).last.tap()


def shown(page, message, **values):
    """Wait for these words, and check the screen that has them."""
    expect(page.get_by_text(pseudo(message, **values)).last).to_be_visible()
    check(page)


def close(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def refused(page, words, *plain):
    expect(page.locator("dialog .error, .toast").filter(has_text=accented(words))).to_be_visible()
    check(page, *plain)
    forgive(page, "422")


def paste(page, text):
    page.locator("textarea").fill(text)
    tap(page, "Score it")


@pytest.fixture
def page(visit_pseudo):
    return visit_pseudo("/referee", owner=False)


@pytest.mark.needs_server
def test_rounds_in_short_on_two_phones(page, visit_pseudo):
    page.get_by_role("combobox").first.select_option("dominican")
    for seat, name in enumerate(keeper.FOUR, start=1):
        page.get_by_label(pseudo("Name {number}", number=seat)).fill(name)
    check(page)
    tap(page, "Start the sheet")
    shown(page, "No round has been written yet.")
    tap(page, "It blocked")
    tap(page, "Save the round")
    shown(page, "Enter what was left by {name}.", name="Ana")
    keeper.tap(page, *"10102020")
    tap(page, "Save the round")
    shown(page, "Who opened the round?")
    keeper.enter(page, "Ana")

    tap(page, "Share")
    shown(page, "Only watch")
    other = visit_pseudo(page.get_by_label(pseudo("Link"), exact=True).input_value(), owner=False)
    close(page)
    for phone in (page, other):
        tap(phone, "Went out: {name}", name="Ben")
        keeper.tap(phone, *"101112")
    other.locator(".claims button").first.tap()
    tap(other, "Tiles", "radio")
    check(other)
    keeper.enter(other, pseudo("Save the round"))
    tap(page, "Save the round")
    shown(page, "Leave the sheet as it is")
    forgive(page, "409")
    tap(page, "Save mine as round {number}", number=3)
    expect(page.get_by_role("dialog")).to_have_count(0)
    keeper.enter(page, pseudo("Undo"))
    for tool, words in (
        ("Rules", "Agree"),
        ("Export", "Save as a log"),
        ("May I pass?", "Do I score for opening?"),
    ):
        tap(page, tool)
        shown(page, words)
        close(page)


def test_a_pad_of_points(page):
    tap(page, "May I pass?")
    keeper.tap(page, "4", "4-4")
    shown(page, "You must play it, though it is a double.")
    close(page)
    tap(page, "Just the points", "radio")
    tap(page, "Start the sheet")
    tap(page, "Points for {name}", name=pseudo("Us"))
    tap(page, "Save the round")
    shown(page, "Write the points won, or 0 if nobody scored.")
    keeper.tap(page, *"9876543")
    tap(page, "Save the round")
    shown(page, "Correct it")
    tap(page, "Save {figure}", figure="9.876.543")
    refused(page, "is too large")
    page.get_by_role("textbox").first.fill("100")
    tap(page, "Save the round")
    tap(page, "Save {figure}", figure="100")
    shown(page, "Start a new sheet")
    tap(page, "Share the result")
    shown(page, "Save the picture")
    close(page)
    tap(page, "Start a new sheet")
    shown(page, "Matches won this evening")
    page.goto(page.url.partition("#")[0])
    shown(page, "Latest sheets")


def test_opening_a_sheet(page):
    tap(page, "Open a sheet")
    paste(page, "Round,Ana,Ben\n1,out,Cy")
    refused(page, "write a whole number", "'cy'")
    page.keyboard.press("Escape")
    paste(page, "Round,Ana,Ben\n1,0,23\n3,14,0\nTotal,1,2")
    shown(page, "This sheet can be read in more than one way. Choose the one that was meant.")
    page.get_by_role("dialog").last.get_by_role("radio").nth(1).tap()
    check(page)
    tap(page, "Keep this sheet")
    shown(page, "The cells were read as points won.")


def test_following_a_round(page):
    tap(page, "Open a sheet")
    paste(page, FOLLOWED)
    tap(page, "Keep this sheet")
    tap(page, "Go on following", "link")
    shown(page, "{name} to play", name="Ana")
    keeper.tap(page, "2-1")
    refused(page, "2-1")
    tap(page, "Analyse one hand")
    shown(page, "Whose hand?")
    close(page)
    tap(page, "A tile was shown")
    shown(page, "Which tile did {name} show?", name="Ana")
    tap(page, "Cancel")
    tap(page, "Write it in short")
    tap(page, "Save the round")
    check(page)
    close(page)
    keeper.lay(page, "6-5")
    tap(page, "Give a count")
    shown(page, "Save the count")
    close(page)
    keeper.lay(page, "6-1")
    shown(page, "Play on")
    tap(page, "Play on")
    keeper.lay(page, "3-2")
    shown(page, "Save as a record")
    tap(page, "See the scores", "link")
    shown(page, "Tap a round’s number to correct it.")
