"""Whole matches, by every means of play."""

import json
import re

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, forgive
from tests.browser.table import (
    PLAYABLE,
    button,
    choose,
    downloaded_match,
    finish_match,
    finish_round,
    hand,
    play_turn,
    start_match,
    to_history,
)

# Each way plays one match of several rounds, and a short one with the other number of seats.
LONG_MATCHES = {"mouse": 2, "touch": 4, "keyboard": 2, "drag": 4}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("way", LONG_MATCHES)
def test_a_whole_match(visit, way, players):
    page = visit("/", PHONE if way == "touch" else DESKTOP)
    target = 10 * players if LONG_MATCHES[way] == players else 1
    start_match(page, others=["heavy"] * (players - 1), target=target)
    rounds = finish_match(page, way)

    match = downloaded_match(page)
    assert (match.is_over, match.round_count, match.rules.players) == (True, rounds, players)
    expect(page.locator("#result h2")).to_have_text(f"You {'lost' if match.winner else 'won'} the match")
    expect(page.locator("#result header")).to_contain_text(f"{match.names[match.winner]} won the match")
    expect(page.locator(".side b")).to_have_text([str(score) for score in match.scores])
    turned_up = page.locator("#result .shown .tile").evaluate_all("tiles => tiles.map(t => t.ariaLabel)")
    assert turned_up == [str(tile) for tiles in (*match.round.hands, match.round.boneyard) for tile in tiles]


def test_one_click_starts_the_standard_game(visit):
    page = visit("/")
    with page.expect_request("**/api/tables?wait=false") as request:
        page.locator("#play").click()
    asked = request.value.post_data_json
    assert (bd.Rules(**asked["rules"]), asked["seats"]) == (bd.Rules(), ["human", "heavy"])
    expect(page.locator(".hand button")).to_have_count(7)
    expect(page.locator("#score")).to_contain_text("to 100")


def test_the_quick_choices_reach_the_rules_card(visit):
    page = visit("/", PHONE)
    choose(page, "Beginner", "Classic line", "150")
    button(page, "Start this game").click()
    button(page, "Rules").click()
    expect(page.locator("dialog")).to_contain_text("stays a line")
    expect(page.locator("dialog")).to_contain_text("150 points")
    expect(page.locator(".seat")).to_contain_text("Beginner")


@pytest.mark.parametrize(("screen", "players"), [(PHONE, 4), (DESKTOP, 2)], ids=["phone", "desktop"])
def test_the_table_is_accessible(visit, screen, players):
    page = visit("/", screen)
    start_match(page, others=["heavy"] * (players - 1), target=1)
    play_turn(page)
    page.locator(PLAYABLE).first.click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    finish_round(page)
    assert_accessible(page)


def test_a_phone_shows_whole_rounds_with_no_scrolling(visit):
    measure = """() => {
      const inside = (outer) => (node) => {
        const box = node.getBoundingClientRect();
        return box.left >= outer.left && box.right <= outer.right && box.top >= outer.top && box.bottom <= outer.bottom;
      };
      const all = (selector) => [...document.querySelectorAll(selector)];
      const least = (selector) => Math.min(99, ...all(selector).map((node) => {
        const { width, height } = node.getBoundingClientRect();
        return Math.min(width, height);
      }));
      return {
        in_view: all(".laid, .end").every(inside(all(".board")[0].getBoundingClientRect())),
        on_screen: all(".board, .hand button, #score, #tools").every(inside(new DOMRect(0, 0, 360, 640))),
        laid: least(".laid"),
        held: least(".hand button"),
      };
    }"""  # noqa: E501
    page = visit("/", PHONE)
    start_match(page)
    for number in (2, 3, 4):
        while play_turn(page, "touch"):
            page.locator(f"{PLAYABLE}, #onward").first.wait_for()
            if not page.locator("#onward").count():
                seen = page.evaluate(measure)
                assert seen["in_view"] and seen["on_screen"] and seen["laid"] >= 20 and seen["held"] >= 44, (
                    seen
                )
        button(page, "Next round").tap()
        expect(page.locator("#score")).to_contain_text(f"Round {number}")


@pytest.mark.needs_server
def test_no_hidden_tile_or_seed_reaches_the_page(visit):
    page = visit("/")
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    start_match(page, others=["heavy"] * 2)
    snapshots = []
    page.locator(PLAYABLE).first.wait_for()
    while not page.locator("#onward").count():
        snapshots.append(page.content() + page.evaluate("JSON.stringify(localStorage)"))
        play_turn(page)
        page.locator(f"{PLAYABLE}, #onward").first.wait_for()

    round = downloaded_match(page).round
    never_seen = [str(tile) for tile in (*round.hands[1], *round.hands[2], *round.boneyard)]
    sent = [frame for frame in frames if json.loads(frame)["outcome"] is None]
    assert len(snapshots) > 1 and sent
    for text in (*sent, *snapshots):
        text = re.sub(r' (d|placeholder)="[^"]*"', "", text)  # an icon's path, and the sample move
        assert "seed" not in text
        assert [tile for tile in never_seen if f'"{tile}' in text or f" {tile} " in text] == []
    assert all(f'"{tile}"' in page.content() for tile in never_seen)


def test_the_other_seat_and_a_rematch(visit):
    page = visit("/")
    start_match(page, target=1)
    finish_match(page)
    match, table = downloaded_match(page), page.url

    button(page, "Play this deal again from the other seat").click()
    expect(page.locator("#score")).to_contain_text("Other seat")
    page.locator(PLAYABLE).first.wait_for()
    assert hand(page) == [str(tile) for tile in match.round.dealt[1]]
    finish_round(page)
    button(page, "Back to the match").click()
    page.wait_for_url(table)
    expect(page.locator(".side b")).to_have_text([str(score) for score in match.scores])

    button(page, "Rematch").click()
    page.wait_for_url(lambda url: url != table)
    expect(page.locator(".side b")).to_have_text(["0", "0"])
    assert play_turn(page)


def test_an_other_seat_deal_offers_no_download_that_fails_and_no_way_back_to_a_deleted_match(visit):
    page = visit("/")
    start_match(page, opening="rotate", hand_size=4)
    button(page, "More").click()
    expect(button(page, "Download the finished rounds")).to_have_count(0)
    page.keyboard.press("Escape")
    finish_round(page)
    button(page, "Next round").click()
    expect(page.locator("#score")).to_contain_text("Round 2")
    finish_round(page)
    id = page.url.rpartition("/")[2]
    button(page, "Play this deal again from the other seat").click()
    expect(page.locator("#score")).to_contain_text("Other seat")
    finish_round(page)
    button(page, "More").click()
    expect(button(page, "Download the finished rounds")).to_have_count(0)
    page.keyboard.press("Escape")

    delete = "id => import('/static/history/api.js').then(api => api.deleteTable(id))"
    page.evaluate(delete, id)
    page.evaluate("document.getElementById('onward').matches('button') && onward.click()")
    page.get_by_role("link", name="That match is deleted").click()
    to_history(page)
    expect(page.locator("#matches li").first).to_contain_text("one deal")
    expect(page.locator("#matches li").first.get_by_label("Download the record")).to_have_count(0)
    forgive(page, "404")
