"""Every screen of a club night, in the pseudo-language."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import forgive
from tests.browser.pseudo import accented, assert_translated, pseudo
from tests.club.nights import FOURTEEN


def tap(page, message, role="button", **values):
    page.get_by_role(role, name=pseudo(message, **values), exact=True).last.tap()


def shown(page, message, **values):
    expect(page.get_by_text(pseudo(message, **values)).locator("visible=true").last).to_be_visible()
    assert_translated(page, *FOURTEEN, "serve --lan")


def looked_at(page, tool, message, **values):
    tap(page, tool)
    shown(page, message, **values)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.fixture
def page(visit_pseudo):
    page = visit_pseudo("/club", owner=False)
    page.locator("textarea").fill("\n".join([*FOURTEEN[:9], "Ana"]))
    tap(page, "Start the night")
    shown(page, "They are two")
    tap(page, "It is the same one")
    shown(page, "The first draw has not been made yet.")
    tap(page, "Make the first draw")
    shown(page, "Tap a table to enter or correct its result.")
    return page


def test_the_organiser_s_screens(page):
    looked_at(page, "Swap", "Changes places with")
    looked_at(page, "More", "Delete this night")
    page.locator(".match").first.tap()
    for field in page.get_by_role("textbox").all():
        field.fill("100")
    tap(page, "Save the result")
    expect(page.locator("dialog .error")).to_contain_text(accented("level"))
    shown(page, "Open its score sheet")
    forgive(page, "422")
    page.get_by_role("textbox").last.fill("7")
    tap(page, "Save the result")
    shown(page, "Finished")
    looked_at(page, "Set a time", "Minutes from now")
    looked_at(page, "Entrants", "A latecomer")
    looked_at(page, "Season", "Start the next night")
    looked_at(page, "Print", "Print the draw")
    page.locator(".standings button").first.tap()
    shown(page, "Compare with")


@pytest.mark.needs_server
def test_the_room_s_and_a_table_s(page, visit_pseudo):
    tap(page, "Codes")
    shown(page, "Replace this link")
    room = visit_pseudo(page.get_by_label(pseudo("Link"), exact=True).input_value(), owner=False)
    room.get_by_role("combobox").first.select_option("Ana")
    shown(room, "Where do I sit?")
    tap(room, "Projector", "link")
    expect(room.locator(".projector .standings")).to_be_visible()
    shown(room, "Table {table}", table=1)
    page.keyboard.press("Escape")
    page.locator(".match").first.tap()
    tap(page, "Open its score sheet")
    shown(page, "Seats and standings")
