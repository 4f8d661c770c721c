"""The regional games in the browser, on a phone's screen."""

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes.core.explaining import extra_items
from block_dominoes.core.item_words import LABELS
from tests.browser.pages import PHONE, assert_accessible, assert_controls_are_large, assert_fits_width
from tests.browser.table import (
    button,
    choose,
    downloaded_match,
    finish_match,
    finish_round,
    open_record,
    play_turn,
)

NAMES = ["Ana", "Ben", "Cy", "Di"]
SWEEP = (["6-6", "6-5"], ["1-0", "2-0"], ["3-0", "4-0"], ["1-1", "2-1"])
TIE = (["6-6", "2-1"], ["3-0", "0-0"], ["5-4", "5-5"], ["4-4", "5-3"])


def open_deals(page, preset, *deals):
    """Go to the last of these deals, the others having been played out."""
    match = bd.Match(bd.Rules.preset(preset, hand_size=len(deals[0][0])), NAMES)
    for hands in deals:
        while match.round_count and not match.round.is_over:
            match = match.play(match.round.legal_moves[0])
        match = match.deal(hands=hands)
    open_record(page, match)
    if len(deals) > 1:
        page.get_by_role("link", name="To the table").tap()


@pytest.mark.parametrize(("label", "target"), [("Dominican", 200), ("Jamaican", 3)])
def test_a_whole_match(visit, label, target):
    page = visit("/", PHONE)
    choose(page, "Easy", label, str(target))
    button(page, "Start this game").tap()
    expect(page.locator(".seat")).to_contain_text(["Rivet", "Cog", "Bolt"])
    rounds = finish_match(page, "touch")

    match = downloaded_match(page)
    assert (match.rules, match.is_over) == (bd.Rules.preset(label.lower(), target=target), True)
    expect(page.locator(".side b")).to_have_text([str(score) for score in match.scores[:2]])
    button(page.locator("#tools"), "Score").tap()
    expect(page.locator("dialog tbody tr")).to_have_count(rounds)
    extras = [LABELS[item.kind] for round in match.rounds for item in extra_items(round.outcome.items)]
    lines = page.locator("dialog .item").all_inner_texts()
    assert sorted(line.partition(" +")[0] for line in lines) == sorted(extras)
    assert extras or label == "Jamaican"  # which these deals win without a tie or a reset
    assert_controls_are_large(page)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Home").tap()
    expect(page.locator("#play")).to_contain_text(f"{label} to {target}")


def test_bonuses_are_called_as_they_are_earned_and_listed_afterwards(visit):
    page = visit("/history", PHONE)
    others = ["1-0 1-1 2-1 0-0", "2-0 2-2 3-2 5-5", "3-0 3-3 3-1 4-4"]
    open_deals(page, "dominican", [tiles.split() for tiles in ("6-6 6-5 5-4 6-4", *others)])
    play_turn(page, "touch")
    expect(page.locator(".call")).to_have_text("¡Pase de salida! +30Ana")
    expect(page.locator(".side.mine")).to_contain_text("Pase de salida +30")
    assert_accessible(page)
    play_turn(page, "touch")
    expect(page.locator("#spoken")).to_contain_text("¡Pase corrido! +25 Ana")
    finish_round(page, "touch")
    expect(page.locator(".points span")).to_contain_text(
        ["¡Pase de salida! +30", "¡Pase corrido! +25", "¡Capicúa! +25"]
    )
    expect(page.locator("#result .note p").last).to_have_text(
        "¡Capicúa! Ana and Cy score 25 for going out on both ends."
    )


def test_the_lead_is_handed_over_and_a_carry_and_a_reset_are_plain(visit):
    page = visit("/history", PHONE)
    open_deals(page, "jamaican", SWEEP, (["3-1", "3-2"], ["6-5", "6-4"], ["3-3", "0-0"], ["5-5", "4-4"]))
    button(page, "Partner leads").wait_for()
    assert_controls_are_large(page)
    assert_fits_width(page)
    button(page, "Partner leads").tap()
    expect(page.locator("#turns li").last).to_contain_text("Cy opened")
    expect(button(page, "Partner leads")).to_have_count(0)

    open_deals(
        page, "jamaican", SWEEP, SWEEP, TIE, (["6-6", "5-5"], ["6-1", "1-0"], ["4-4", "3-3"], ["2-2", "4-3"])
    )
    expect(page.locator("#stakes")).to_have_text("This round is worth 2")
    finish_round(page, "touch")
    expect(page.locator(".highlight")).to_have_text(
        ["The run is broken at 2–love! Ben", "All scores go back to 0"]
    )
    expect(page.locator(".highlight").last).to_be_in_viewport()
    expect(page.locator("#result .sheet .reset")).to_have_text(["Back to 0"] * 2)

    button(page, "More").tap()
    button(page, "How to play").tap()
    expect(page.locator("dialog")).to_contain_text("stay in one line")
    expect(page.locator("dialog")).to_contain_text("A round is worth 1")
    expect(page.locator("dialog")).not_to_contain_text("branch")


def test_a_target_goes_with_the_player_from_game_to_game_and_rules_show_where_they_apply(visit):
    page = visit("/", PHONE)
    choose(page, "Easy", "150", "Dominican")
    expect(page.locator("#summary")).to_contain_text("Dominican to 150")
    expect(page.locator("#choices")).to_contain_text("capicúa")
    page.get_by_label("Jamaican").check()
    expect(page.locator("#choices .note")).to_have_text(
        "This game counts rounds, not points, so it is played to 6."
    )

    button(page, "More options").tap()
    page.locator("summary").tap()
    expect(page.locator("[name=love]")).to_be_visible()
    page.get_by_label("Preset").select_option("standard")
    expect(page.locator("[name=love]")).to_be_hidden()
    expect(page.locator("[name=target]")).to_have_value("150")
    page.locator("[name=target]").fill("75")
    page.locator("[name=target]").blur()
    page.get_by_label("Preset").select_option("puerto-rican")
    bonuses = page.get_by_role("group", name="Bonuses")
    expect(bonuses.get_by_label("Premios")).to_have_value("100,75,50,25")
    expect(page.locator("dialog")).to_contain_text("Your target of 75 is kept")
    assert_controls_are_large(page)
    page.locator("[name=scoring]").select_option("subtract")
    expect(bonuses).to_be_hidden()
    page.get_by_label("Preset").select_option("puerto-rican")
    expect(bonuses).to_be_visible()
    button(page, "Start the match").tap()
    expect(page.locator("#score")).to_contain_text("to 75")
    expect(page.locator("#stakes")).to_have_text("Premio +100")
