import re

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.appraisal import Appraisal, searches
from block_dominoes.coach.practice.themes import themes_for
from block_dominoes.coach.reviewing import graded_turns, seat_views
from block_dominoes.core.rounds import positions
from tests.browser.pages import DESKTOP, HOSTILE_NAME, PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.table import (
    OFFERED,
    button,
    choose,
    finish_round,
    hand,
    open_position,
    open_record,
    start_match,
    to_history,
)
from tests.support import random_match

on_both_screens = pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])

MATCH = random_match(bd.Rules(target=25), 3, ["Ana", HOSTILE_NAME])


def lay(page, move):
    page.locator(f'.hand [data-tile="{move.tile}"]').click()
    if page.locator(OFFERED).count():
        page.locator(f'{OFFERED}[aria-label^="Play on {move.on}"]').first.click()


def expect_marked(page, move):
    expect(page.locator(".hand .marked")).to_have_attribute("data-tile", str(move.tile))
    expect(page.locator(".ghost .face")).to_be_visible()


def assert_well_made(page):
    assert_fits_width(page)
    if page.viewport_size == PHONE["viewport"]:
        assert_accessible(page)


def upload_for_review(page, match=MATCH):
    open_record(page, match)
    page.wait_for_url("**/replay/*")
    return page.url.split("/replay/")[0] + "/review?table=" + page.url.split("/replay/")[1].split("?")[0]


@on_both_screens
def test_the_panel_shows_the_count_the_odds_and_a_hint(visit, screen):
    page = visit("/history", screen)
    hands = ("6-6 6-5 6-4 3-3 2-1 1-0 0-0", "5-5 5-4 5-3 4-4 4-3 4-2 3-2")
    open_position(page, *hands, moves=["6-6", "pass"], names=["Ana", "Ben"])
    button(page, "Coach").click()
    expect(page.locator(".count tr").last).to_have_text("Unseen5566664")
    expect(page.locator(".panel")).to_contain_text("Ben cannot hold 6: passed on 6.")
    expect(page.locator(".chance")).to_have_count(2)
    assert_well_made(page)
    page.get_by_label("Odds").check()
    expect(page.locator(".set").get_by_text("41%")).to_have_count(17)
    expect(page.locator(".set").get_by_text("0%")).to_have_count(4)
    assert_well_made(page)
    page.get_by_label("Hints").check()
    expect(page.locator(".moves button")).to_have_count(2)
    page.get_by_role("button", name=re.compile("^6-4 on 6")).click()
    expect_marked(page, bd.Move("6-4", 6))
    assert_well_made(page)
    page.reload()
    expect(page.locator(".moves .endings")).to_have_count(2)


def test_long_names_stay_on_one_line_above_the_odds(visit):
    page = visit("/history", PHONE)
    open_position(page, "6-6 6-5", "5-5 5-4", "4-4 4-3", names=["Ana", "W" * 40, "M" * 40])
    button(page, "Coach").click()
    page.get_by_label("Odds").check()
    first, second = (page.locator(".panel label", has_text=it * 40).bounding_box() for it in "WM")
    assert first["y"] == second["y"]
    assert second["x"] + second["width"] <= PHONE["viewport"]["width"]


@on_both_screens
def test_a_review_draws_the_better_move_and_offers_a_retry(visit, screen):
    mistakes = [it for it in coach.review(MATCH).grades if it.seat == 0 and it.verdict == "mistake"]
    first = mistakes[0]
    page = visit("/", screen)
    page.goto(upload_for_review(page))
    expect(page.locator(".summary")).to_contain_text(f"{len(mistakes)} mistakes")
    expect(page.locator(".working")).to_be_hidden()
    button(page, "Next mistake").click()
    expect(page.locator(".verdict")).to_contain_text(f"{first.best} was better by {first.loss:.1f} points")
    expect_marked(page, first.best)
    expect(button(page, "Next mistake")).to_be_in_viewport(ratio=1)
    expect(page.locator(".chart .slip").first).to_be_visible()
    assert_well_made(page)

    held = []
    page.route("**/hindsight", lambda route: held.append(route))
    with page.expect_request("**/hindsight"):
        button(page, "Hindsight").click()
    expect(button(page, "Solving…")).to_be_visible()
    held[0].fallback()
    expect(page.get_by_role("dialog", name="Hindsight")).to_contain_text(HOSTILE_NAME)
    button(page, "Close").click()

    page.get_by_label("Round", exact=True).select_option("1")
    button(page, f"Retry {len(mistakes)} mistakes").click()
    expect(page.locator(".move")).to_contain_text(f"1 of {len(mistakes)}")
    expect(page.get_by_label("Round", exact=True)).to_have_value(str(first.round))
    their_tiles = positions(MATCH.rounds[first.round])[first.turn].hands[1]
    expect(page.locator(".clues li")).to_contain_text(f"{HOSTILE_NAME} {len(their_tiles)} tile")
    expect(page.locator(".moves, .marked")).to_have_count(0)
    lay(page, first.played)
    expect(page.locator(".verdict")).to_contain_text("Try another")
    lay(page, first.best)
    expect(page.locator(".verdict")).to_contain_text("Yes")
    button(page, "Next mistake").click()
    expect(page.locator(".move")).to_contain_text(f"2 of {len(mistakes)}")
    button(page, "Stop").click()
    expect(page.locator(".verdict")).to_contain_text(f"{mistakes[1].best} was better")


def test_a_game_that_counts_rounds_is_coached_in_chances(visit):
    match = random_match(bd.Rules.preset("jamaican"), 1, max_rounds=2)
    first = next(it for it in coach.review(match).grades if it.seat == 0 and it.verdict == "mistake")
    page = visit("/", PHONE)
    page.goto(upload_for_review(page, match))
    expect(page.locator(".summary .badge")).to_have_text("2 rounds")
    expect(page.locator(".working")).to_be_hidden()
    expect(page.locator(".summary")).to_contain_text("Chance lost per decision")
    expect(page.locator(".chart text")).to_have_text(["100%", "50%", "0%"])
    button(page, "Next mistake").click()
    expect(page.locator(".verdict")).to_contain_text(f"better by {100 * first.loss:.0f} percentage points")
    expect(page.locator(".moves button").first).to_contain_text("%")
    assert_well_made(page)


def test_a_long_review_shows_progress_and_can_be_cancelled(visit):
    page = visit("/")
    address = upload_for_review(page)
    page.route("**/review/1", lambda route: None)
    page.goto(address)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "1")
    button(page, "Cancel").click()
    expect(page.locator(".summary .badge")).to_have_text(f"1 of {MATCH.round_count} rounds")
    page.unroute("**/review/1")
    button(page, "Review every round").click()
    expect(page.locator(".summary .badge")).to_have_text(f"{MATCH.round_count} rounds")


@pytest.mark.also_on_site
def test_a_round_leads_to_its_review_and_counts_towards_the_level(visit):
    page = visit("/", PHONE)
    start_match(page)
    finish_round(page)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Loss per decision")).to_be_visible()
    button(page, "Last move").click()
    expect(page.locator(".move h2")).not_to_have_text("Round 1")
    to_history(page)
    expect(page.locator("#progress progress")).not_to_have_attribute("value", "0")


def test_a_review_of_nothing_says_so(visit):
    page = visit("/review?table=nowhere")
    expect(page.get_by_role("heading", name="Nothing to show")).to_be_visible()
    forgive(page, "404")


def test_a_review_shows_the_count_and_thinks_longer(visit):
    graded = next(it for it in graded_turns(seat_views(MATCH.rounds[0], (0, 0))) if it.grade.seat == 0)
    page = visit("/", PHONE)
    page.goto(upload_for_review(page) + "&round=0")
    expect(page.locator(".chart")).to_be_visible()
    expect(page.locator(".known")).to_be_hidden()
    for _ in range(graded.grade.turn + 1):
        page.keyboard.press("ArrowRight")
    unseen = page.locator(".known tbody tr").last.locator("td")
    expect(unseen).to_have_text([str(count) for count in coach.count(graded.view).unseen])
    expect(page.locator(".continuation")).to_contain_text("Likely after")
    page.reload()
    button(page, "Think longer").tap()
    expect(page.locator(".move")).to_contain_text("after thinking 8 times as long")
    longer = Appraisal(graded.view, list(searches(graded.view, 8))).judge(graded.grade.played)
    expect(page.locator(".move .verdict")).to_have_attribute("data-verdict", longer.verdict)


def kinds(page):
    return page.get_by_label("Exercise").locator("option").evaluate_all("all => all.map(it => it.value)")


def test_puzzles_are_of_the_player_s_own_game(visit):
    page = visit("/", PHONE)
    choose(page, "Jamaican")
    page.goto(page.url + "practice?theme=square-the-ends")
    expect(page.locator(".clues")).to_contain_text("Laid ")
    assert "game=jamaican" in page.url
    assert kinds(page)[3:-1] == list(themes_for(bd.Rules.preset("jamaican")))
    button(page, "Show the answer").tap()
    expect(page.locator(".ranked").first).to_contain_text(re.compile(r"\d%.*quares the ends"))
    assert_well_made(page)
    page.get_by_label("Game").select_option("classic")
    expect(page.get_by_label("Exercise")).to_have_value("")
    expect(page).to_have_url(re.compile("game=classic"))


@on_both_screens
def test_a_puzzle_is_solved_at_the_second_try(visit, screen):
    puzzle = coach.puzzle("force-a-pass", 0)
    page = visit("/practice?theme=force-a-pass&seed=0", screen)
    lay(page, list(puzzle.values)[-1])
    expect(page.locator(".verdict")).to_contain_text("Try another")
    lay(page, puzzle.answer)
    expect(page.locator(".verdict")).to_have_text(f"Yes: {puzzle.answer} is the best move.")
    expect(page.locator(".moves button")).to_have_count(len(puzzle.values))
    assert_well_made(page)
    assert kinds(page) == ["", "daily", "mistakes", *coach.THEMES, "drill"]
    button(page, "Next puzzle").click()
    expect(button(page, "Show the answer")).to_be_visible()
    assert not page.url.endswith("seed=0")


@pytest.mark.parametrize(("kind", "is_right"), [("unseen", False), ("lacks", True)])
def test_the_drill_checks_the_answer(visit, kind, is_right):
    drill = next(found for seed in range(1, 50) if (found := coach.drill(seed)).kind == kind)
    page = visit(f"/practice?theme=drill&seed={drill.seed}", PHONE)
    button(page, "Skip to the question").click()
    expect(page.get_by_role("heading", name=drill.question)).to_be_focused()
    if kind == "lacks":
        expect(page.locator(".clues li")).to_have_text(re.compile(r"Ben +\d tiles? Passed on \d"))
    button(page, "Check").click()
    expect(page.locator(".verdict")).to_have_text("Choose an answer first.")
    assert hand(page) == list(map(str, drill.view.hand))
    for number in drill.answer if is_right else [(drill.answer[0] + 1) % 8]:
        page.get_by_label(str(number), exact=True).check()
    button(page, "Check").click()
    expect(page.locator(".verdict")).to_have_text(
        f"{'Right' if is_right else 'Not quite'}. {drill.explanation}"
    )
    assert_well_made(page)
