"""The home page: new games, the list of matches, records, and looking through a match."""

import re
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from block_dominoes.core.explaining import explain_outcome
from block_dominoes.core.scoring import score_round
from tests.browser.on_site import client_of
from tests.browser.pages import PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.table import (
    PLAYABLE,
    button,
    choose,
    hand,
    laid,
    open_file,
    open_record,
    play_turn,
    set_up_match,
    start_match,
    to_history,
)
from tests.support import random_match


def test_the_mouse_reaches_a_field_in_a_dialog(visit):
    page = visit("/")
    page.evaluate("""async () => {
        const { openDialog } = await import("/static/ui/dialogs.js");
        openDialog("A form", document.createElement("textarea"));
    }""")
    page.locator("dialog textarea").click()
    expect(page.locator("dialog textarea")).to_be_focused()
    page.mouse.click(1, 1)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_owner_finds_a_match_in_any_browser_and_nobody_else_does(visit, fresh_server):
    address = f"{fresh_server.url}/#owner={fresh_server.owner_key}"
    first = visit(address, owner=False)
    expect(first.locator("#play")).to_be_enabled()
    assert "owner" not in first.url
    first.get_by_role("link", name="History and progress").click()
    expect(first.locator("#matches")).to_contain_text("is kept here")
    first.go_back()
    start_match(first)
    play_turn(first)
    first.locator(PLAYABLE).first.wait_for()

    second = visit(address, owner=False)
    expect(second.get_by_role("link", name="Continue")).to_have_attribute("href", urlparse(first.url).path)
    second.get_by_role("link", name="History and progress").click()
    second.get_by_role("link", name="Resume").click()
    second.locator(PLAYABLE).first.wait_for()
    assert (hand(second), laid(second)) == (hand(first), laid(first))

    stranger = visit(f"{fresh_server.url}/history", owner=False)
    expect(stranger.locator("#matches")).to_contain_text("If you started the server")
    stranger.goto(first.url)
    expect(stranger.locator("#door")).to_contain_text("has no seat here")
    forgive(stranger, "403")  # it asked for tokens

    to_history(second)
    button(second, "Delete").click()
    second.locator("dialog .primary").click()
    expect(second.locator("#matches li")).to_have_count(0)
    expect(first.locator("#door")).to_contain_text("This table is gone")


def test_a_record_is_opened_looked_through_and_downloaded(visit):
    match = random_match(bd.Rules(players=3, target=40), seed=3, names=["Ana", "Ben", "Cy"])
    page = visit("/history", PHONE)
    open_record(page, match)
    page.get_by_label("Round", exact=True).select_option("1")
    expect(page.locator("[role=status]")).to_have_text("The deal.")
    page.wait_for_url("**round=1")
    round = match.rounds[1]
    for count, turn in enumerate(round.history[:3], 1):
        button(page, "Next move").click()
        expect(page.locator("[role=status]")).to_contain_text(match.names[turn.seat])
        assert set(laid(page)) == {str(turn.move.tile) for turn in round.history[:count] if turn.move.tile}
    button(page, "Last move").click()
    expect(page.locator(".shown b")).to_contain_text([str(pips) for pips in round.outcome.pips])
    assert_accessible(page)
    assert_fits_width(page)

    to_history(page)
    entry = page.locator("#matches li", has_text="Ana v Ben v Cy")
    expect(entry).to_contain_text(f"{match.names[match.winner]} won")
    expect(entry.get_by_role("link")).to_have_text(["Look through", "Review"])
    with page.expect_download() as download:
        entry.get_by_label("Download the record").click()
    assert bd.loads(download.value.path().read_text()) == match
    assert_accessible(page)
    assert_fits_width(page)


def test_the_round_chosen_last_is_the_one_looked_through(visit):
    page = visit("/history")
    open_record(page, random_match(bd.Rules(), seed=3))
    page.wait_for_url("**round=0")
    held = []
    page.route("**/rounds/1", lambda route: held.append(route))
    rounds = page.get_by_label("Round", exact=True)
    rounds.select_option("1")
    rounds.select_option("2")
    page.wait_for_url("**round=2")
    with page.expect_request_finished(lambda request: request.url.endswith("/rounds/1")):
        held[0].fallback()
    rounds.press("ArrowRight")
    expect(page.get_by_label("Move", exact=True)).to_have_value("1")
    expect(rounds).to_have_value("2")
    assert page.url.endswith("round=2")


def test_a_record_that_does_not_say_who_played_asks(visit):
    page = visit("/history", PHONE)
    open_file(page, bd.dumps(bd.Match(names=["Random", "Ana"]).deal(seed=1)))
    expect(page.get_by_label("Which player are you?")).to_have_value("1")
    expect(page.locator("dialog select").last).to_have_value("random")
    assert_accessible(page)
    page.locator("dialog select").last.select_option("heavy")
    button(page, "Open the match").click()
    expect(page.locator(".seat")).to_contain_text(re.compile("Random.*Computer: Easy"))
    expect(page.locator(".side.mine")).to_contain_text("Ana")


@pytest.mark.needs_server
def test_two_tabs_keep_each_others_settings(visit):
    first = visit("/")
    second = first.context.new_page()
    second.goto(first.url)
    for page in (first, second):
        button(page, "Settings").click()
    first.get_by_label("Dark").check()
    expect(second.locator("html")).to_have_css("color-scheme", "dark")
    second.get_by_label("Slow").check()
    second.reload()
    button(second, "Settings").click()
    for choice in ("Dark", "Slow"):
        expect(second.get_by_label(choice)).to_be_checked()


def test_a_bad_record_is_refused_with_its_reason(visit):
    page = visit("/history")
    for content, reason in ((b'{"format": 2}', "format"), (b" " * 11_000_000, "10 MB")):
        file = {"name": "match.json", "mimeType": "application/json", "buffer": content}
        page.locator("#matches [type=file]").set_input_files(file)
        expect(page.locator(".toast")).to_contain_text(reason)
        assert page.locator(".toast").inner_text()[0].isupper()
    forgive(page, "422")


def test_house_rules_are_checked_and_then_played_by(visit):
    page = visit("/", PHONE)
    set_up_match(page, preset="partners", others=["random", "heavy", "random"], hand_size=9)
    problem = page.locator("dialog .error")
    expect(problem).to_contain_text("Tiles in a hand must be a whole number from 1 to 7")
    page.locator("[name=hand_size]").evaluate("field => field.scrollIntoView({block: 'center'})")
    expect(problem).to_be_in_viewport(ratio=0.9)
    assert_accessible(page)
    expect(page.locator("[name=teams] option:checked")).to_have_text("Partners, sitting opposite")
    page.locator("[name=hand_size]").fill("3")
    page.locator("[name=target]").fill("")
    page.keyboard.press("Tab")
    expect(problem).to_have_text("Points to win must be a whole number from 1 to 1000.")
    page.locator("[name=target]").fill("50")
    expect(page.locator("dialog .error")).to_be_empty()
    button(page, "Start the match").click()
    forgive(page, "422")
    expect(page.locator(".side span")).to_have_text(["You & Bolt", "Beep & Dash"])
    button(page, "Rules").click()
    expect(page.locator("dialog")).to_contain_text("Two pairs of partners, 3 tiles each")


def test_how_to_play_shows_a_branch_and_a_block(visit):
    page = visit("/", PHONE)
    choose(page)
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("dialog .board").last.locator(".end")).to_have_text(["2", "4", "4"])
    outcome = score_round(bd.Rules(), [4, 15])
    expect(page.locator("dialog .result .note")).to_contain_text(
        explain_outcome(bd.Rules(), ["You", "Rival"], outcome)[1]
    )
    assert_accessible(page)


@pytest.mark.needs_server
def test_home_says_while_the_engine_compiles(visit):
    page = visit("/")
    page.route(
        "**/api/info", lambda route: route.fulfill(json={**route.fetch().json(), "engine": "compiling"})
    )
    page.reload()
    expect(page.locator("#notice")).to_contain_text("compiling")
    page.unroute_all(behavior="wait")
    expect(page.locator("#notice")).to_be_hidden()


def test_a_long_list_comes_a_page_at_a_time(visit):
    page = visit("/history")
    owner = {"X-Owner-Key": page.evaluate("JSON.parse(localStorage['dominoes.owner'] ?? null)") or ""}
    for _ in range(12):
        body = {"rules": {}, "seats": ["human", "random"]}
        client_of(page).post("/api/tables", json=body, headers=owner).raise_for_status()
    page.reload()
    expect(page.locator("#matches li")).to_have_count(8)
    button(page, "Show more").click()
    expect(page.locator("#matches li").nth(11)).to_be_visible()


def test_a_score_sheet_is_listed_beside_the_matches(visit):
    page = visit("/")
    page.get_by_role("link", name="Score keeper").click()
    page.get_by_label("Name 1").fill("Eve")
    page.get_by_label("Name 2").fill("Flo")
    button(page, "Start the sheet").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    to_history(page)
    entry = page.locator("#matches li", has_text="Eve and Flo")
    expect(entry.get_by_role("link")).to_have_text("Score sheet")
    button(entry, "Delete").click()
    expect(page.locator("dialog h2")).to_have_text("Delete this score sheet?")
    page.locator("dialog .primary").click()
    expect(entry).to_have_count(0)
