"""The score keeper on a phone."""

import re
from pathlib import Path

from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes.referee import check_file
from tests.browser.pages import HOSTILE_NAME, PHONE, assert_accessible, assert_fits_width, forgive
from tests.referee.sheets import SAMPLES


def start_sheet(visit, names=("Ana", "Ben"), choices=(), hand_size=None, owner=False):
    page = visit("/referee", PHONE, owner=owner)
    for choice in choices:
        page.get_by_label(choice, exact=True).tap()
    if hand_size:
        page.get_by_text("House rules", exact=True).first.tap()
        page.get_by_label("Tiles in a hand").fill(str(hand_size))
    for seat, name in enumerate(names, start=1):
        page.get_by_label(f"Name {seat}").fill(name)
    tap(page, "Start the sheet")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    return page


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def enter(page, *names):
    """Tap controls whose last one stores an edit, and wait until the page shows it."""
    drawn = page.locator("main > .columns").element_handle()
    tap(page, *names)
    page.wait_for_function("old => !old.isConnected", arg=drawn)


def lay(page, tiles):
    for tile in tiles.split():
        enter(page, tile)


def follow(page):
    page.get_by_role("link", name="Follow each tile").tap()
    expect(page.get_by_role("heading", name="Ana to open")).to_be_visible()


def expect_scores(page, *scores):
    expect(page.locator(".scores b")).to_have_text([str(score).replace("-", "−") for score in scores])


def downloaded(page, name):
    with page.expect_download() as download:
        tap(page, name)
    return Path(download.value.path())


def test_a_whole_match_with_no_round_over_six_taps(visit):
    page = start_sheet(visit, choices=["50"])
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    for ending, keys, scores in [
        ("It blocked", ["1", "2", "1", "5"], (3, 0)),
        ("It blocked", ["9", "Next", "1", "0"], (4, 0)),
        ("It blocked", ["2", "0", "0"], (4, 20)),
        ("Ana went out", ["4", "6"], (50, 20)),
    ]:
        enter(page, ending, *keys, "Save the round")
        expect_scores(page, *scores)
        assert page.evaluate("[taps, taps = 0][0]") <= 6
        assert page.evaluate("scrollY") == 0
    expect(page.get_by_role("table").get_by_text("Blocked: 15 − 12 = 3")).to_be_visible()
    expect(page.get_by_role("heading", name="Ana wins the match.")).to_be_visible()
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


def test_the_picker_says_whose_tiles_it_takes(visit):
    page = start_sheet(visit, names=["Ana", "Ben", "Cy", "Di"], choices=["4"])
    tap(page, "It blocked")
    page.get_by_label("Tiles", exact=True).tap()
    tap(page, "6-4", "Next")
    expect(page.get_by_text("Ben’s tiles")).to_be_in_viewport()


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
    enter(page, "Ana went out", "2", "3", "Save the round")
    enter(page, "Ben went out", "8", "Save the round")
    tap(page, "Correct round 1", "7", "0", "Save the round")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "Round 1: no hand could have Ben's count of 70"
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
    for scores in [(12, -2), (23, 8), (23, 0)]:
        enter(page, "Undo")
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
    page.route("**/review?*", lambda route: route.fulfill(body="The review has tests of its own."))
    with page.expect_response("**/api/records?*") as stored:
        tap(page, "Review Ben’s play")
    assert (stored.value.status, stored.value.url[-6:]) == (201, "seat=1")
    expect(page).to_have_url(re.compile(r"/review\?table=\w+&round=0"))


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
    tap(page, "Score it")
    page.get_by_role("link", name="Go on following").tap()
    expect(page.locator(".laid")).to_have_count(4)
    for laid in (3, 2, 1):
        enter(page, "Undo")
        expect(page.locator(".laid")).to_have_count(laid)
    page.get_by_text("Every entry").tap()
    enter(page, "Undo from here")
    expect(page.locator(".laid")).to_have_count(0)
    enter(page, "Undo")
    expect(page.locator(".laid")).to_have_count(1)


def test_a_phone_with_no_key_comes_back_to_its_sheet_and_can_hand_it_on(visit):
    page = start_sheet(
        visit, names=[HOSTILE_NAME, "W" * 40, "Cy", "Di"], choices=["4", "1 & 3 against 2 & 4"]
    )
    enter(page, "Cy went out", *"101112", "Save the round")
    assert_fits_width(page)
    page.get_by_role("link", name="Block Dominoes").tap()
    page.get_by_role("listitem").filter(has_text=HOSTILE_NAME).get_by_role("link").tap()
    expect_scores(page, 23, 0)
    tap(page, "Export")
    link = page.get_by_label("Whoever has this link").input_value()
    other = visit(link, PHONE, owner=False)
    expect_scores(other, 23, 0)
    expect(other).to_have_url(link.partition("&token")[0])
    stranger = visit(other.url, PHONE, owner=False)
    expect(stranger.get_by_text("needs its link")).to_be_visible()
    forgive(stranger, "401")


def test_may_i_pass_and_opening_a_sheet(visit):
    page = visit("/referee", PHONE)
    expect(page.get_by_text("The first to 100 points wins.")).to_be_visible()
    assert_accessible(page)
    tap(page, "May I pass?", "4", "2-1")
    expect(page.get_by_role("status")).to_contain_text("Yes.")
    tap(page, "4-4")
    expect(page.get_by_role("status")).to_contain_text("You must play it, though it is a double.")
    expect(page.get_by_text("Opening earns nothing")).to_be_visible()
    assert_accessible(page)
    tap(page, "Close", "Open a sheet")
    page.get_by_label("Or paste it here").fill("Ana\tBen\n0\t23")
    tap(page, "Score it")
    expect(page.get_by_text("the grid is ambiguous")).to_be_visible()
    forgive(page, "422")
    page.get_by_label("A log or a CSV file").set_input_files(SAMPLES / "false-pass.txt")
    tap(page, "Score it")
    expect_scores(page, -25, 22, 0)
    expect(page.get_by_text("Line 9: Ana passed falsely")).to_be_visible()
