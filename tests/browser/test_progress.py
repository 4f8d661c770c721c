"""A newcomer's way in, and what a phone that is not the owner's sees of its progress."""

import re

import pytest
from playwright.sync_api import expect

from block_dominoes import coach
from block_dominoes.bots.warmup import warm_up
from tests.browser.on_site import client_of, link_to
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    assert_controls_are_large,
    assert_fits_width,
    forgive,
)
from tests.browser.table import OFFERED, PLAYABLE, button, choose, finish_match, hand, to_history
from tests.server.clients import finish_round as finish_by_routes
from tests.server.devices import Browser


@pytest.fixture(scope="module", autouse=True)
def compiled_engine():
    coach.puzzle("shed-the-double", 0)
    warm_up()


def new_phone(visit, path="/"):
    return visit(path, PHONE, owner=False)


def as_player(page):
    return Browser(client_of(page), page.evaluate("JSON.parse(localStorage['dominoes.player'])"))


def link(page, name):
    return page.get_by_role("link", name=name)


def lay(page, move):
    tile, _, number = move.partition(" on ")
    page.locator(f'.hand [data-tile="{tile}"]').tap()
    if page.locator(OFFERED).count():
        page.locator(OFFERED).filter(has_text=number).first.tap()


def assert_well_made(page):
    assert_accessible(page)
    assert_fits_width(page)
    assert_controls_are_large(page)


def test_a_first_visit_reaches_the_guided_round_s_first_tile_in_three_taps(visit):
    page = new_phone(visit)
    expect(page.locator("#more a")).to_contain_text(["Score keeper", "Learn", "Analyse"])
    assert_well_made(page)
    expect(link(page, "Try a guided round")).to_be_in_viewport()
    link(page, "Try a guided round").tap()
    page.locator(PLAYABLE).first.wait_for()
    held = len(hand(page))
    page.locator(PLAYABLE).first.tap()
    if page.locator(OFFERED).count():
        page.locator(OFFERED).first.tap()
    expect(page.locator(".hand button")).to_have_count(held - 1)
    link(page, "Skip").tap()
    expect(page.locator("#play")).to_be_enabled()
    expect(link(page, "Try a guided round")).to_be_hidden()


def test_a_first_quick_game_is_easy_and_ends_with_the_next_level(visit):
    page = new_phone(visit)
    choose(page, "3 rounds")
    button(page, "Close").tap()
    expect(page.locator("#summary")).to_have_text("Standard, first to 3 rounds, against Easy")
    page.locator("#play").tap()
    expect(page.locator(".seat .who")).to_have_text("BoltComputer: Easy")
    assert finish_match(page, "touch") >= 3
    level = "Medium" if "You won" in page.locator("#result h2").first.inner_text() else "Beginner"
    expect(page.locator("#result")).to_contain_text(f"A match against {level} should be close.")
    assert_well_made(page)
    button(page, f"Play {level}").tap()
    expect(page.locator(".seat .who")).to_contain_text(f"Computer: {level}")
    link(page, "Home").tap()
    expect(page.locator("#summary")).to_have_text(f"Standard, first to 3 rounds, against {level}")
    to_history(page)
    expect(page.locator("#progress")).to_contain_text(
        re.compile(r"level in this game shows after \d+ more choices")
    )
    expect(page.locator("#matches")).to_contain_text("You v Bolt (Easy)")


def test_a_puzzle_s_first_try_moves_the_rating(visit):
    page = new_phone(visit, "/history")
    expect(page.locator("#progress")).to_contain_text("Play a match, and your level will show here.")
    daily = client_of(page).get("/api/practice/daily").json()
    link(page, "Daily puzzle").tap()
    expect(page.get_by_text("Your rating: 900")).to_be_visible()
    lay(page, daily["answer"])
    expect(page.get_by_text(re.compile(r"Your rating: \d+ \+\d+"))).to_be_visible()
    assert_well_made(page)
    expect(link(page, "Analyse")).to_have_attribute("href", link_to(f"/analyse#{daily['position']}"))
    page.goto(page.url.partition("?")[0] + "?game=partners&idea=force-a-pass&seed=0")
    expect(page.locator(".clues li > :first-child")).to_have_text(["Ben", "Cleo partner", "Dev"])
    tiles = hand(page)
    page.reload()
    button(page, "Show the answer").tap()
    expect(page.get_by_text(re.compile(r"Your rating: \d+ −\d+"))).to_be_visible()
    assert hand(page) == tiles
    profile = as_player(page).get()
    assert (profile["puzzles_tried"], profile["puzzles_solved"]) == (2, 1)
    to_history(page)
    expect(link(page, "Daily puzzle")).to_contain_text("Done for today")
    expect(link(page, "Practice")).to_contain_text(str(profile["rating"]))


def test_the_card_keeps_games_apart(visit):
    page = new_phone(visit, "/history")
    card = page.locator("#progress")
    expect(card).to_contain_text("Play a match")
    player, seats = as_player(page), ["human", "counter", "heavy", "heavy"]
    state = finish_by_routes(player.sit(seats, preset="dominican", rules={"target": 1}))
    player.play(2)
    page.reload()
    expect(card.get_by_label("Game").locator("option")).to_have_text(["Standard", "Dominican"])
    expect(card).to_contain_text("Your level in this game shows after")
    expect(card.locator(".record")).to_have_count(0)
    card.get_by_label("Game").select_option("dominican")
    expect(card.locator(".record")).to_be_visible()
    page.reload()
    expect(card.locator(".record tbody tr")).to_have_text("Medium10" if state["winner"] == 0 else "Medium01")
    expect(card).to_contain_text("Your level in this game shows after")
    expect(link(card, "Practice")).to_have_attribute("href", re.compile(r"/practice\?game=dominican$"))
    assert_well_made(page)
    card.get_by_role("button", name="Take on").tap()
    expect(page.locator("#seats [data-seat]")).to_have_count(3)


@pytest.mark.needs_server
def test_a_level_and_its_mistakes_move_to_a_second_device(visit):
    first = new_phone(visit, "/history")
    expect(first.locator("#progress")).to_be_visible()
    player = as_player(first)
    seat = player.play(36)
    seat.move()
    seat.do("/takeback", version=seat.state()["version"])
    left = player.graded()["mistakes_left"]
    player.do("/lessons", lessons=["matching"])
    button(first, "Other devices").tap()
    address = first.get_by_role("textbox", name="Link", exact=True).input_value()
    assert_well_made(first)

    second = new_phone(visit, address)
    button(second, "That’s me").tap()
    expect(link(second, "Continue")).to_be_visible()
    assert "#" not in second.url
    to_history(second)
    expect(second.locator(".level")).to_have_text(re.compile("You play (at the|between) (Beginner|Easy)"))
    expect(link(second, "Take the lesson")).to_have_attribute(
        "href", re.compile(r"^/learn/[a-z-]+\?game=standard$")
    )
    assert_well_made(second)
    link(second, "Your mistakes").tap()
    lay(second, player.get("/mistake")["mistake"]["hints"][0]["move"])
    expect(second.get_by_text(f"{left - 1} to put right")).to_be_visible()
    assert_well_made(second)
    to_history(second)
    link(second, "Resume").tap()
    second.locator(PLAYABLE).first.wait_for()
    assert sorted(hand(second)) == sorted(seat.state()["hand"])

    second.goto(address.partition("#")[0] + "learn")
    expect(link(second, "Next:")).to_have_attribute("href", "/learn/doubles")

    late = new_phone(visit, "/history")
    button(late, "Other devices").tap()
    late.get_by_label("Or paste a link").fill(address)
    button(late, "Open").tap()
    button(late, "That’s me").tap()
    expect(late.get_by_role("alert")).to_contain_text("has been used")
    to_history(late)
    expect(late.locator("#matches")).to_contain_text("Every match that you play is kept here.")
    forgive(late, "401")
