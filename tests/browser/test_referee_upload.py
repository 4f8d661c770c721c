"""Opening a sheet from elsewhere on a phone: the question, the corrections, and a bad connection."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import expect_scores, tap
from tests.browser.pages import PHONE, UNANSWERED, assert_accessible, assert_controls_are_large, forgive

IN_DOUBT = "Ana 🇩🇴,Ben\n0,23\n14,0\n"
PAD = "Us,Them\n38,\n,20\n"
PREVIEW = re.compile("/api/sheets/preview")


@pytest.fixture
def page(visit):
    return visit("/referee", PHONE)


def paste(page, text):
    tap(page, "Open a sheet")
    page.get_by_label("Or paste it here").fill(text)
    tap(page, "Score it")
    return page.get_by_role("dialog", name="Check the sheet")


def keep_button(page):
    return page.get_by_role("button", name="Keep this sheet")


def expect_kept(page, standing, *scores):
    expect(page.get_by_role("region", name="Scores")).to_contain_text(standing)
    expect_scores(page, *scores)


def test_the_question_shows_everybodys_totals_and_its_answer_outlasts_a_correction(page):
    dialog = paste(page, IN_DOUBT)
    choices = dialog.locator(".readings label")
    expect(choices).to_have_text(["Pips left Ana 🇩🇴 23 Ben 14", "Points won Ana 🇩🇴 14 Ben 23"])
    expect(dialog.get_by_role("radio", checked=True)).to_have_count(0)
    expect(keep_button(page)).to_be_disabled()
    dialog.get_by_role("radio", name="Points won").tap()
    expect(dialog.get_by_label("Play to")).to_have_value("100")
    dialog.get_by_label("Play to").fill("150")
    expect(dialog).to_contain_text("Playing to 150.")
    assert_accessible(page)
    assert_controls_are_large(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth")
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 150.", 14, 23)


def test_another_game_scores_the_sheet_again_and_keeps_a_target_in_its_own_unit(page):
    dialog = paste(page, "Ana,Ben,Cy,Di\nout,23,4,9\n")
    game, target = dialog.get_by_role("combobox", name="Game"), dialog.get_by_label("Play to")
    expect(game.locator(":checked")).to_have_text("Standard (as read)")
    game.select_option(label="Dominican")
    expect(target).to_have_value("200")
    target.fill("300")
    target.blur()
    game.select_option(label="Jamaican")
    expect(target).to_have_value("6")
    expect_scores(page, 1, 0)
    game.select_option(label="Dominican")
    expect(target).to_have_value("300")
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 300.", 36, 0)


def test_a_refusal_is_shown_and_another_target_lifts_it(page):
    dialog = paste(page, "Target,30\n" + PAD)
    expect(dialog).to_contain_text("target of 30")
    expect(keep_button(page)).to_be_disabled()
    dialog.get_by_label("Play to").fill("5000")
    expect(dialog).to_contain_text("Target must be a whole number from 1 to 1000.")
    dialog.get_by_label("Play to").fill("200")
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 200.", 38, 20)
    forgive(page, "422")


def test_a_reading_that_a_refusal_advises_can_be_chosen(page):
    refusal = {
        "detail": "too many pips: use “Points won”",
        "kind": "x",
        "arguments": {"readings": ["scored"]},
    }
    page.route(PREVIEW, lambda route: route.fulfill(status=422, json=refusal), times=1)
    dialog = paste(page, IN_DOUBT)
    expect(dialog).to_contain_text("Too many pips")
    expect(dialog).not_to_contain_text("more than one way")
    expect(keep_button(page)).to_be_disabled()
    dialog.get_by_role("radio", name="Points won Ana 🇩🇴 14 Ben 23").tap()
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 100.", 14, 23)
    forgive(page, "422")


def test_a_late_reply_never_replaces_a_newer_one(page):
    dialog, held = paste(page, PAD), []
    page.route(re.compile("target=150"), lambda route: held.append(route))
    with page.expect_request(re.compile("target=150")):
        dialog.get_by_label("Play to").fill("150")
    expect(keep_button(page)).to_be_disabled()
    dialog.get_by_label("Play to").fill("250")
    expect(dialog).to_contain_text("Playing to 250.")
    held[0].fallback()
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 250.", 38, 20)


def test_nothing_is_kept_while_a_reply_is_lost_and_each_step_can_be_tried_again(page):
    dialog = paste(page, PAD)
    expect(keep_button(page)).to_be_enabled()
    page.route(PREVIEW, lambda route: route.abort(), times=1)
    dialog.get_by_label("Play to").fill("150")
    expect(dialog).to_contain_text(UNANSWERED)
    expect(keep_button(page)).to_be_disabled()
    page.route(re.compile("/api/sheets/upload"), lambda route: route.abort(), times=1)
    tap(page, "Ask again", "Keep this sheet")
    expect(dialog).to_contain_text(UNANSWERED)
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 150.", 38, 20)
    forgive(page, "ERR_FAILED")


def test_pasted_text_outlasts_closing_and_going_back_until_it_is_kept(visit):
    page = visit("/", PHONE)
    page.get_by_role("link", name="Score keeper").tap()
    text = page.get_by_label("Or paste it here")
    tap(paste(page, IN_DOUBT), "Close")
    expect(text).to_have_value(IN_DOUBT)
    tap(page, "Score it")
    expect(keep_button(page)).to_be_visible()
    for left in (1, 0):
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(left)
    page.go_back()
    page.get_by_role("link", name="Score keeper").tap()
    tap(page, "Open a sheet")
    expect(text).to_have_value(IN_DOUBT)
    tap(page, "Score it")
    page.get_by_role("radio", name="Pips left").tap()
    tap(page, "Keep this sheet")
    expect_kept(page, "Playing to 100.", 23, 14)
    page.go_back()
    tap(page, "Open a sheet")
    expect(text).to_have_value("")
