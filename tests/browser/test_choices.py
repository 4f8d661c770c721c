"""The home page's first screen, the choices behind Change, and what Back does to a dialog."""

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from tests.browser.pages import PHONE, assert_accessible, assert_controls_are_large
from tests.browser.table import PLAYABLE, button, choose, hand, open_position


def started_by(page, control):
    with page.expect_request("**/api/tables?wait=false") as request:
        control.tap()
    page.wait_for_url("**/t/*")
    asked = request.value.post_data_json
    return bd.Rules(**asked["rules"]), asked["seats"][1:]


@pytest.mark.parametrize(("locale", "game"), [("en-JM", "jamaican"), ("es-PR", "puerto-rican")])
def test_a_region_s_own_game_is_one_tap_away_and_all_fits_the_first_screen(visit, locale, game):
    page = visit("/", PHONE, locale=locale, owner=False)
    choose(page)  # looking is not choosing
    page.reload()
    expect(page.locator("#play")).to_contain_text("100")
    assert started_by(page, page.locator("#regional")) == (bd.Rules.preset(game), ["heavy"] * 3)
    page.go_back()
    expect(page.locator("#play")).to_contain_text(str(bd.Rules.preset(game).target))
    expect(page.locator("#regional")).to_be_hidden()
    for part in ("#play", "#change", "#more button", "#continue"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("radio")).to_have_count(0)


def test_choices_are_remembered_and_a_partner_s_level_is_its_own(visit):
    page = visit("/", PHONE, locale="en-GB")
    choose(page, "Beginner")
    expect(page.locator("#regional")).to_be_hidden()
    partner = page.get_by_role("group", name="Partner")
    expect(partner).to_be_hidden()
    page.get_by_label("Dominican").check()
    expect(partner.get_by_label("Easy")).to_be_checked()
    partner.get_by_label("Medium").check()
    page.get_by_label("150").check()
    assert_accessible(page)
    assert_controls_are_large(page)
    page.reload()
    play = button(page, "Play Dominican to 150, against Beginner Partner: Medium")
    assert started_by(page, play) == (
        bd.Rules.preset("dominican", target=150),
        ["random", "counter", "random"],
    )


@pytest.mark.also_on_site
def test_back_closes_a_dialog_and_is_never_wasted(visit):
    page = visit("/history", PHONE)
    open_position(page, "6-6 6-5", "6-4 1-0")
    page.locator(PLAYABLE).wait_for()
    table = page.url
    page.evaluate("window.isSame = true")
    for tools in (["Rules"], ["More", "Settings"], ["Coach"]):
        for name in tools:
            button(page, name).tap()
        (opened := page.locator("dialog, #coach:not([hidden])")).first.wait_for()
        page.go_back()
        expect(opened).to_have_count(0)
        assert (page.url, page.evaluate("isSame"), hand(page)) == (table, True, ["6-6", "6-5"])

    for _ in range(2):
        button(page, "Rules").tap()
        button(page, "Close").tap()
        page.reload()
    page.go_back()
    expect(page.locator("#matches")).to_be_visible()
