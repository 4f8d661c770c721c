"""The score keeper on a phone."""

import re

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes.referee import check_file
from tests.browser.keeper import (
    FOUR,
    downloaded,
    enter,
    expect_scores,
    follow,
    lay,
    second_phone,
    start_sheet,
    tap,
    undo_again,
)
from tests.browser.pages import HOSTILE_NAME, PHONE, UNANSWERED, assert_accessible, assert_fits_width, forgive
from tests.browser.table import to_history
from tests.referee.sheets import SAMPLES


def test_a_whole_match_with_no_round_over_six_taps(visit):
    page = start_sheet(visit, choices=["50"])
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    for ending, keys, scores in [
        ("It blocked", ["1", "2", "1", "5"], (3, 0)),
        ("It blocked", ["9", "Next", "1", "0"], (4, 0)),
        ("It blocked", ["9", "1", "4"], (9, 0)),
        ("It blocked", ["2", "0", "Next", "0"], (9, 20)),
        ("Went out: Ana", ["4", "1"], (50, 20)),
    ]:
        enter(page, ending, *keys, "Save the round")
        expect_scores(page, *scores)
        assert page.evaluate("[taps, taps = 0][0]") <= 6
        assert page.evaluate("scrollY") == 0
    expect(page.get_by_role("table").get_by_text("Blocked: 15 − 12 = 3")).to_be_visible()
    expect(page.get_by_role("heading", name="Winner: Ana.")).to_be_visible()
    assert_accessible(page)
    tap(page, "Export")
    for name in ("Save as a log", "Save as CSV, for a spreadsheet"):
        assert check_file(downloaded(page, name)).scores == (50, 20)


def test_counts_can_be_typed_and_the_keyboard_is_never_trapped(visit):
    page = start_sheet(visit)
    tap(page, "It blocked")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "It blocked")
    for key in ["1", "3", "Backspace", "2", "Tab", "2", "0", "Enter"]:
        page.keyboard.press(key)
    expect_scores(page, 8, 0)
    tap(page, "It blocked")
    page.keyboard.type("914\n")
    expect_scores(page, 13, 0)


def test_the_picker_says_whose_tiles_it_takes(visit):
    page = start_sheet(visit, names=FOUR, choices=["4"])
    tap(page, "It blocked")
    page.get_by_label("Tiles", exact=True).tap()
    tap(page, "6-4", "Next")
    expect(page.get_by_text("Tiles left by Ben")).to_be_in_viewport()


def test_the_tiles_stay_put_whoever_is_to_play(visit):
    page = start_sheet(visit, names=["Ana", "Grandpa Bartholomew the Elder of Leeds"])
    follow(page)
    lay(page, "6-6")
    before = page.locator(".picker").bounding_box()
    assert_fits_width(page)
    lay(page, "6-4")
    assert page.locator(".picker").bounding_box() == before


def test_an_old_round_is_corrected_deleted_and_brought_back(visit):
    page = start_sheet(visit, choices=["Costs 10"])
    enter(page, "Went out: Ana", "2", "3", "Save the round")
    enter(page, "Went out: Ben", "8", "Save the round")
    tap(page, "Correct round 1", "7", "0", "Save the round")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "Round 1: no hand could have the count of 70 pips for Ben"
    )
    forgive(page, "422")
    page.get_by_label("Tiles", exact=True).tap()
    tap(page, "6-5", "0-0", "1-0")
    page.get_by_text("A false pass was caught").tap()
    tap(page, "Charge Ben")
    assert_accessible(page)
    enter(page, "Save the round")
    expect_scores(page, 12, -2)
    enter(page, "Correct round 1", "Delete")
    expect_scores(page, 0, 8)
    page.reload()
    enter(page, "Undo")
    expect_scores(page, 12, -2)
    for scores in [(23, 8), (23, 0)]:
        undo_again(page)
        expect_scores(page, *scores)


def test_a_false_pass_is_caught_as_the_tile_is_laid_and_charged(visit):
    page = start_sheet(visit, choices=["Costs 10"], hand_size=3)
    follow(page)
    lay(page, "6-6 Pass 6-5")
    for tile, reason in [("6-6", "^6-6 is seen twice"), ("2-1", "^2-1 fits no open end")]:
        tap(page, tile)
        expect(page.locator(".toast")).to_contain_text(re.compile(reason))
    forgive(page, "422")
    lay(page, "6-1")
    assert page.locator(".toast").count() == 0
    dialog = page.get_by_role("dialog", name="A false pass")
    expect(dialog).to_contain_text("Ben passed falsely at turn 2. The open ends were 6 and 6, and 6-1 fitted")
    expect(dialog.locator(".laid")).to_have_count(1)
    assert_accessible(page)
    tap(page, "Play on", "5-1")
    expect(page.get_by_role("heading", name="5-1 fits two ways")).to_be_visible()
    assert_accessible(page)
    enter(page, "On 5")
    lay(page, "0-0 3-2")
    expect(page.get_by_text("Ben: −10 for passing falsely")).to_be_visible()
    assert bd.loads(downloaded(page, "Save as a record").read_bytes()).scores == (5, -10)
    for _ in range(2):
        page.get_by_role("link", name="Review Ben’s play").tap()
        expect(page.get_by_role("combobox", name="Player")).to_have_value("1")
        expect(page.get_by_role("heading", name="Luck and skill")).to_be_visible()
        page.get_by_role("link", name="Score sheet").tap()
        expect(page.get_by_role("link", name="See the scores")).to_be_visible()
    to_history(page)
    expect(page.get_by_role("link", name="Score sheet")).to_have_count(1)
    expect(page.locator(".match")).to_have_count(1)
    expect(page.locator("#continue")).to_be_hidden()


def test_under_forced_play_a_shown_tile_winds_a_false_block_back(visit):
    page = start_sheet(visit, hand_size=2)
    follow(page)
    lay(page, "6-6 Pass Pass 1-0 6-1")
    enter(page, "Wind back to that turn")
    expect(page.get_by_role("heading", name="Ben to play")).to_be_visible()
    lay(page, "6-1 1-0")
    tap(page, "Give a count")
    page.get_by_label("Pips left").fill("7")
    enter(page, "Save the count")
    page.get_by_role("link", name="See the scores").tap()
    expect_scores(page, 7, 0)


def test_the_offer_to_wind_back_does_not_say_that_the_table_played_on(visit):
    page = start_sheet(visit)
    follow(page)
    lay(page, "6-6 Pass 6-4 6-1")
    expect(page.get_by_role("dialog")).to_contain_text("If the table plays on, the round stands as played.")


def test_undo_keeps_going_back_through_a_round_that_was_entered_elsewhere(visit):
    page = visit("/referee", PHONE)
    tap(page, "Open a sheet")
    page.get_by_label("Or paste it here").fill("Players: Ana, Ben\nAna: 6-6\nBen: 6-4\nAna: 6-1\nBen: 4-2")
    tap(page, "Score it", "Keep this sheet")
    page.get_by_role("link", name="Go on following").tap()
    expect(page.locator(".laid")).to_have_count(4)
    enter(page, "Undo")
    expect(page.locator(".laid")).to_have_count(3)
    for laid in (2, 1):
        undo_again(page)
        expect(page.locator(".laid")).to_have_count(laid)
    page.get_by_text("Every entry").tap()
    enter(page, "Undo from here")
    expect(page.locator(".laid")).to_have_count(0)
    enter(page, "Undo")
    expect(page.locator(".laid")).to_have_count(1)


@pytest.mark.needs_server
def test_a_phone_with_no_key_comes_back_to_its_sheet_and_can_hand_it_on(visit):
    page = start_sheet(
        visit, names=[HOSTILE_NAME, "W" * 40, "Cy", "Di"], choices=["4", "1 & 3 against 2 & 4"]
    )
    enter(page, "Went out: Cy", *"1112", "Save the round")
    assert_fits_width(page)
    to_history(page)
    page.get_by_role("listitem").filter(has_text=HOSTILE_NAME).get_by_role("link").tap()
    expect_scores(page, 23, 0)
    other = second_phone(visit, page)
    expect_scores(other, 23, 0)
    expect(other).to_have_url(page.url)
    stranger = visit(other.url, PHONE, owner=False)
    expect(stranger.get_by_text("needs its link")).to_be_visible()
    forgive(stranger, "401")


def test_may_i_pass_never_shows_an_old_answer(visit):
    page = visit("/referee", PHONE)
    expect(page.get_by_text("The first to 100 points wins.")).to_be_visible()
    assert_accessible(page)
    tap(page, "May I pass?", "4", "2-1")
    expect(page.get_by_role("status")).to_contain_text("Yes.")
    page.route("**/api/referee/pass", lambda route: route.abort(), times=1)
    tap(page, "4-4")
    expect(page.get_by_role("status")).to_contain_text(UNANSWERED)
    expect(page.get_by_role("status")).not_to_contain_text("Yes")
    forgive(page, "ERR_FAILED")
    tap(page, "Ask again")
    expect(page.get_by_role("status")).to_contain_text("You must play it, though it is a double.")
    expect(page.get_by_text("Opening earns nothing")).to_be_visible()
    assert_accessible(page)


def test_an_upload_is_shown_before_it_is_kept_and_points_are_corrected_in_points(visit):
    page, stored = visit("/referee", PHONE), []
    page.on("request", lambda request: "/upload" in request.url and stored.append(request.url))
    tap(page, "Open a sheet")
    page.get_by_label("A log, a CSV file or a workbook").set_input_files(SAMPLES / "false-pass.txt")
    tap(page, "Score it")
    expect_scores(page, -25, 22, 0)
    expect(page.get_by_text("Line 9: Ana passed falsely")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_label("Or paste it here").fill("Ana\tBen\n0\t15\n9\t0")
    tap(page, "Score it")
    expect(page.get_by_role("button", name="Keep this sheet")).to_be_disabled()
    page.get_by_role("radio", name="Pips left").tap()
    expect_scores(page, 15, 9)
    page.get_by_role("radio", name="Points won").tap()
    expect_scores(page, 9, 15)
    assert_accessible(page)
    assert not stored
    tap(page, "Keep this sheet")
    enter(page, "Correct round 1", "1", "8", "Save the round")
    expect_scores(page, 9, 18)


def test_a_pad_needs_no_names(visit):
    page = start_sheet(visit, names=[], choices=["Just the points"])
    enter(page, "Points for Us", "3", "8", "Save the round")
    enter(page, "Points for Them", "1", "0", "1", "Save the round", "Save 101")
    expect_scores(page, 38, 101)
    expect(page.get_by_role("heading", name="Winner: Them.")).to_be_visible()
    expect(page.get_by_text("Points as written")).to_have_count(0)
    enter(page, "Undo")
    expect_scores(page, 38, 0)
    enter(page, "Redo")
    tap(page, "Export")
    for name in ("Save as a log", "Save as CSV, for a spreadsheet"):
        assert check_file(downloaded(page, name)).scores == (38, 101)


def test_a_round_that_no_longer_counts_opens_as_it_was_written(visit):
    page = start_sheet(visit, choices=["50"])
    enter(page, "Went out: Ana", "5", "Save the round")
    enter(page, "Went out: Ben", "2", "3", "Save the round")
    enter(page, "Correct round 1", "5", "5", "Save the round")
    expect(page.get_by_text("Not counted")).to_be_visible()
    tap(page, "Correct round 2")
    expect(page.get_by_role("radio", name="Ben")).to_be_checked()
    expect(page.get_by_label("Pips left by Ana")).to_have_value("23")


def test_a_double_tap_is_one_pass_and_a_chosen_tile_can_be_let_go(visit):
    page = start_sheet(visit, hand_size=3)
    follow(page)
    lay(page, "6-6")
    # The second tap comes before the first has been drawn, and a third as soon as it has.
    page.evaluate("""() => {
      const { x, y } = document.querySelector("[data-key=pass]").getBoundingClientRect();
      const tap = () => document.elementFromPoint(x + 20, y + 20).click();
      new MutationObserver((_, self) => (self.disconnect(), tap()))
        .observe(document.querySelector("main"), { childList: true });
      tap(), tap();
    }""")
    expect(page.get_by_role("heading", name="Ana to play")).to_be_visible()
    tap(page, "May I pass?")
    expect(page.get_by_role("button", name="6", exact=True)).to_have_attribute("aria-pressed", "true")
    tap(page, "Close")
    lay(page, "Pass 1-0")
    expect(page.get_by_role("button", name="1-0")).to_have_attribute("aria-pressed", "true")
    lay(page, "1-0")
    expect(page.get_by_role("button", name="1-0")).to_have_attribute("aria-pressed", "false")
    page.get_by_text("Every entry").tap()
    expect(page.locator("ol.list span")).to_have_text(["Ana: 6-6", "Ben: pass", "Ana: pass"])


def test_ending_a_followed_round_from_the_scores_keeps_what_its_turns_prove(visit):
    page = start_sheet(visit, choices=["Costs 10"], hand_size=3)
    follow(page)
    lay(page, "6-6 Pass 6-5")
    page.get_by_role("link", name="Scores").tap()
    tap(page, "Went out: Ana")
    page.get_by_label("Tiles", exact=True).tap()
    expect(page.get_by_role("button", name="6-5")).to_be_disabled()
    tap(page, "6-1", "2-0", "Save the round")
    expect(page.get_by_role("dialog", name="Drop the turns?")).to_contain_text("Ben passed falsely")
    enter(page, "Drop the turns and save")
    expect_scores(page, 9, -10)
    enter(page, "Undo")
    page.get_by_role("link", name="Go on following").tap()
    lay(page, "Pass 5-4")
    page.get_by_role("link", name="Scores").tap()
    enter(page, "Went out: Ana", "6-1", "2-0", "0-0", "Save the round")
    expect_scores(page, 9, -20)
    tap(page, "Correct round 1")
    expect(page.locator(".laid")).to_have_count(3)


def assert_one_line(text):
    assert text.evaluate("it => it.offsetHeight / parseFloat(getComputedStyle(it).fontSize)") < 2


def test_large_text_breaks_no_number_and_cuts_no_name(visit):
    names = ["Alexandra", "Benedict", "Cyprian", "Dionisia"]
    page = start_sheet(visit, names=names, choices=["4", "150"])
    enter(page, "Went out: Alexandra", *"333434", "Save the round")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator(".rounds.stacked")).to_be_visible()
    for number in page.get_by_text("101", exact=True).all():
        assert_one_line(number)
    assert_fits_width(page)
    tap(page, "It blocked")
    named = page.locator(".scores *, td, .segments label")
    assert named.evaluate_all("all => all.filter(it => it.scrollWidth > it.clientWidth + 1).length") == 0
    for name in page.locator(".scores span, .hands b:visible").all():
        assert_one_line(name)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Follow each tile").tap()
    assert_one_line(page.get_by_role("heading", name="Round 2", level=1))
