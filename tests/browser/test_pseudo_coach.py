"""The coach's panel, the review, practice, the course and the analysis board, in the pseudo-language."""

import re

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.bots.warmup import warm_up
from tests.browser.pages import forgive
from tests.browser.pseudo import accented, assert_translated, pseudo
from tests.browser.table import OFFERED, button, open_position, open_record
from tests.support import random_match

NAMES = ("Ana", "Ben", "Cleo", "Dev")
HAND = ["5-5", "6-1", "5-4", "5-2", "3-3", "2-0", "1-0"]
NOTATION = "hand=6-6,6-1,…/opener=0"


@pytest.fixture(scope="module", autouse=True)
def compiled_engine():
    coach.puzzle("shed-the-double", 0)
    warm_up()


def tap(page, message, **values):
    button(page, pseudo(message, **values)).first.tap()


def look(page, selector, *plain):
    """Check the screen once this is on it."""
    expect(page.locator(selector).first).to_be_visible()
    assert_translated(page, *NAMES, *plain)


def go(page, path):
    page.goto(page.evaluate("location.origin") + path)


def lay(page, move):
    tile, _, number = str(move).partition(" on ")
    page.locator(f'.hand [data-tile="{tile}"]').tap()
    if page.locator(OFFERED).count():
        page.locator(OFFERED).filter(has_text=number).first.press("Enter")


def test_the_panel_and_the_review(visit_pseudo):
    page = visit_pseudo("/history")
    open_position(page, "5-5 5-4 5-1 2-1", "4-4 4-3 3-2 1-0", moves=["5-5", "pass"], names=NAMES[:2])
    tap(page, "Coach")
    look(page, ".chance")
    page.get_by_label(pseudo("Odds")).check()
    look(page, ".set")
    page.get_by_label(pseudo("Hints")).check()
    page.locator(".key summary").tap()
    look(page, ".key table")

    open_record(page, random_match(bd.Rules(target=25), 3, NAMES[:2]))
    page.wait_for_url("**/replay/*")
    go(page, "/review?round=0&table=" + page.url.split("/replay/")[1].split("?")[0])
    look(page, ".figures")
    expect(button(page, pseudo("Language"))).to_be_visible()
    tap(page, "Review every round")
    expect(button(page, pseudo("Review every round"))).to_be_hidden()
    expect(page.locator(".working")).to_be_hidden()
    tap(page, "Next mistake")
    page.locator(".why summary").first.tap()
    look(page, ".known")
    tap(page, "Hindsight")
    look(page, "dialog .note")
    tap(page, "Close")
    tap(page, "Try again")
    look(page, ".clues")
    go(page, "/review")
    look(page, ".reason")


def test_practice(visit_pseudo):
    puzzle = coach.puzzle("force-a-pass", 0, bd.Rules.preset("partners"))
    page = visit_pseudo("/practice?game=partners&idea=force-a-pass&seed=0", owner=False)
    lay(page, list(puzzle.values)[-1])
    look(page, "[data-verdict]")
    lay(page, puzzle.answer)
    look(page, ".moves")
    exercise = page.get_by_label(pseudo("Exercise"))
    exercise.select_option("mistakes")
    look(page, "a.primary")
    exercise.select_option("drill")
    tap(page, "Skip to the question")
    page.locator("[name=answer]").first.check()
    tap(page, "Check")
    look(page, "[data-verdict]")


def test_the_course(visit_pseudo):
    page = visit_pseudo("/learn", owner=False)
    look(page, ".lessons")

    def open_step(lesson, number):
        """The answers, the right ones first. A lesson starts at the step that its tab remembers."""
        place = {"number": number, "ends": []}
        page.evaluate(
            """async ([place, url]) =>
              (await import("/static/ui/host.js")).history.replaceState({ place }, "", url)""",
            [place, f"/learn/{lesson}"],
        )
        with page.expect_response(re.compile(rf"/api/(lessons/{lesson}|guided-round)/{number}\b")) as reply:
            page.reload()
        look(page, ".words h2")
        return sorted(reply.value.json()["answers"], key=lambda it: not it["right"])

    right, *others = open_step("partner", 0)
    lay(page, next(it["answer"] for it in others if it["coach"]))
    look(page, ".coach")
    right, *_, wrong = open_step("scoring", 3)
    for answer in (wrong, right):
        button(page, answer["answer"]).tap()
    look(page, ".pips")
    open_step("start", 7)
    tap(page, "Pass")
    look(page, ".verdict .note")
    tap(page, "Continue")
    look(page, ".finished")
    go(page, "/learn/dubles")
    look(page, ".reason", "dubles", "doubles")
    forgive(page, "404")


def test_the_analysis_board(visit_pseudo):
    page = visit_pseudo("/analyse", owner=False)
    page.get_by_text(pseudo("Match scores and names")).tap()
    tap(page, "Analyse")
    look(page, "p.error:not(:empty)", NOTATION)
    go(page, f"/analyse?#hand={','.join(HAND)}/opener=0/turns=5-5,pass,5-4")
    expect(page.get_by_text(accented("Likeliest"))).to_be_visible()
    page.get_by_label(pseudo("By choices")).check()
    button(page, pseudo("{tile} on {end}", tile="5-3", end=5)).tap()
    look(page, ".toast")
    tap(page, "Paste turns")
    page.locator("dialog textarea").fill("4-3 xyz")
    tap(page, "Add them")
    look(page, "dialog .error:not(:empty)", "xyz")
    page.locator("dialog textarea").fill("4-3")
    tap(page, "Add them")
    expect(page.locator(".margins")).to_be_visible()  # its card pushes the next button down
    tap(page, "Grade my moves")
    expect(page.locator(".choices li")).to_have_count(1)
    page.get_by_label(pseudo("Numbers")).check()
    look(page, ".choices")
    for dialog in ("Send a link", "Rules and scores"):
        tap(page, dialog)
        look(page, "dialog")
        tap(page, "Close")
    tap(page, "Previous turn")
    expect(page.locator(".replies")).to_be_visible()
    tap(page, "Take back")
    look(page, "dialog")
    forgive(page, "422")
