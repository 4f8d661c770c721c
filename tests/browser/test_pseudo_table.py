"""The home page, the lobby, the table and the replay in the pseudo-language, on a phone."""

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from tests.browser.on_site import Screen, client_of
from tests.browser.pages import forgive
from tests.browser.pseudo import assert_translated, pseudo
from tests.browser.table import (
    RESULT,
    finish_round,
    open_file,
    open_record,
    play_turn,
    to_history,
    whose_turn,
)

NAMES = ["Ana", "Ben", "Cy", "Di"]
PLAIN = [*NAMES, "Rivet", "Cog", "Bolt", "serve --lan"]
SEASONED = {
    "level": {"bots": ["heavy", "counter"], "place": 1.5, "trend": "falling"},
    "decisions": 120,
    "by_match": [{"place": place, "updated": 0} for place in (2, 1, 1.5)],
    "left_out": {"take_back": 1, "hints": 2, "stand_in": 1, "shared_device": 2, "seen_before": 1},
    "costliest": {"title": "…", "advice": "…", "times": 3, "lesson": "doubles"},
    "record": [{"bot": "heavy", "won": 12, "lost": 3}],
    "mistakes_left": 2,
    "suggested_bot": "counter",
}


def check(page, shown=None, *plain):
    if shown:
        page.locator(shown).first.wait_for()
    assert_translated(page, *PLAIN, *plain)


def tap(page, message, role="button", **values):
    page.get_by_role(role, name=pseudo(message, **values), exact=True).last.tap()


def check_dialog(page, *messages, **values):
    """Tap each of these in turn, check the dialog that opens, and close it."""
    for message in messages:
        tap(page, message, **values)
        check(page, "dialog[open]")
    close_dialog(page)


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def check_refusal(page, *plain):
    check(page, ".toast", *plain)
    page.locator(".toast").evaluate("toast => toast.remove()")
    forgive(page, "status of 4")


def set_up(page, name, *seats, **numbers):
    tap(page, "Change")
    tap(page, "More options")
    page.get_by_label(pseudo("Your name")).fill(name)
    for place, kind in enumerate(seats, 2):
        page.get_by_role("combobox", name=pseudo("Seat {seat}", seat=place)).select_option(kind)
    page.locator("summary").tap()
    for rule, value in numbers.items():
        page.locator(f"[name={rule}]").fill(str(value))
        page.locator(f"[name={rule}]").blur()


def test_the_home_page_and_a_shared_device(visit_pseudo):
    page = visit_pseudo("/history")
    check(page, "#progress h2")
    open_file(page, "{")
    check_refusal(page, "JSON", "{")
    if not isinstance(page, Screen):
        tap(page, "Other devices")
        check(page, "dialog[open]", "#player=")
        page.goto(page.locator("dialog [readonly]").input_value())
        check(page, "dialog[open] .primary")
        close_dialog(page)
    open_file(page, bd.dumps(bd.Match(bd.Rules(), NAMES[:2]).deal(seed=1)))
    check(page, "dialog[open] select")
    close_dialog(page)

    page.locator(".brand").tap()
    tap(page, "Change")
    for game in reversed(page.locator(".games input").all()):
        game.check()
        check(page)
    tap(page, "How to play")
    check(page, "dialog .board")
    page.keyboard.press("Escape")
    close_dialog(page)
    set_up(page, "Ana", "here", hand_size=99)
    check(page, ".error:not(:empty)")
    forgive(page, "status of 422")
    page.locator("[name=hand_size]").fill("2")
    page.get_by_label(pseudo("Name in seat {seat}", seat=2)).fill("Ben")
    tap(page, "Start the match")
    check(page, "#curtain button")
    page.goto(page.url.rpartition("/")[0] + "/0")
    check(page, ".reason")
    page.goto(page.url.replace("/t/", "/nowhere/"))
    check(page, ".reason")
    forgive(page, "status of 4")


def test_a_match_against_the_computer_and_its_replay(visit_pseudo):
    page = visit_pseudo("/history")
    progress = client_of(page).get("/api/player/progress", headers={"X-Player-Key": "0" * 32}).json()
    progress["games"] = [{"id": id, "label": "…"} for id in ("standard", "cuban")]
    page.route("**/api/player/progress", lambda route: route.fulfill(json=progress | SEASONED))
    hands = ["6-6 6-5 5-4 6-4", "1-0 1-1 2-1 0-0", "2-0 2-2 3-2 5-5", "3-0 3-3 3-1 4-4"]
    rules = bd.Rules.preset("dominican", hand_size=4, target=50, false_pass="deduct")
    open_record(page, bd.Match(rules, ["You", *NAMES[1:]]).deal(hands=[tiles.split() for tiles in hands]))
    check(page, ".playable")
    play_turn(page, "touch")
    check(page, ".call")
    bonus = page.locator(".side .item").first.bounding_box()
    assert bonus["height"] < 20, "a bonus takes one line of the header"
    page.locator(".playable").first.wait_for()
    for key in "hecsl":
        page.keyboard.press(key)
    check(page)
    for typed in ("1-0", "?"):
        page.locator("#typed").fill(typed)
        page.keyboard.press("Enter")
        check_refusal(page)
    page.locator("#typed").fill("paso")
    page.keyboard.press("Enter")
    check(page, "dialog[open]")
    close_dialog(page)
    page.locator(".hand").focus()
    for messages in (
        ["Rules"],
        ["Turns"],
        ["Score"],
        ["More", "Keyboard"],
        ["More", "Settings"],
        ["More", "Language"],
    ):
        check_dialog(page, *messages)
    finish_round(page, "touch")
    check(page, "#result [role=status] button")

    tap(page, "Score")
    check(page, "dialog[open] a")
    page.locator("dialog a").tap()
    check(page, ".replay .shown")
    tap(page, "Last move")
    check(page, ".replay .note")
    page.locator(".brand").tap()
    expect(page.locator("#guided")).to_be_hidden()
    to_history(page)
    check(page, ".ladder")
    check_dialog(page, "Delete")


@pytest.mark.needs_server
def test_friends_from_the_lobby_to_a_round_s_end(visit_pseudo):
    host = visit_pseudo("/")
    set_up(host, "Ana", "human", hand_size=2)
    tap(host, "Invite friends")
    check(host, ".qr")
    guest = visit_pseudo(host.locator("[readonly]").input_value(), owner=False)
    check(guest, ".sitting")
    guest.get_by_label(pseudo("Your name")).fill("Ben")
    tap(guest, "Sit down")
    check(guest, ".lobby")
    check_dialog(guest, "Change the name {name}", name="Ben")
    check_dialog(guest, "Leave the room")
    check_dialog(host, "Remove {name}", name="Ben")
    tap(host, "Start the match")

    slow = whose_turn([host, guest])
    other, name = (guest, "Ana") if slow is host else (host, "Ben")
    tap(other, "Is {name} still there?", name=name)
    check(other, ".asked")
    check(slow, "dialog[open]")
    tap(slow, "I am here")
    check(other, ".toast")
    while page := whose_turn([host, guest]):
        play_turn(page, "touch")
    tap(guest, "Next round")
    check(guest, RESULT)
    guest.goto("about:blank")
    tap(host, "Players")
    check(host, "dialog[open]")
    tap(host, "Rejoin link")
    check(host, "dialog[open] .qr")


@pytest.mark.needs_server
def test_a_room_from_a_latecomer_to_the_tally_and_the_owner_s_page(visit_pseudo):
    host = visit_pseudo("/")
    set_up(host, "Ana", "human", hand_size=1, target=1)
    tap(host, "Invite friends")
    link = host.locator("[readonly]").input_value()
    for message in ("Replace the link", "Change the game", "Delete the room"):
        check_dialog(host, message)
    host.get_by_label(pseudo("The winners stay on")).check()
    host.get_by_label(pseudo("Seat {seat}", seat=2), exact=True).select_option("heavy")
    tap(host, "Start the match")
    finish_round(host)
    guest = visit_pseudo(link, owner=False)
    check(guest, ".sitting")
    guest.get_by_label(pseudo("Your name")).fill("Ben")
    tap(guest, "Come in")
    check(guest, RESULT)
    check_dialog(guest, "Players")
    tap(guest, "Talk")
    check(guest, "dialog .calls button")
    tap(guest, "Well played!")
    check(host, ".speech")
    check_dialog(host, "Players")
    tap(host, "Back to the room")
    check(host, ".tally")
    host.goto(link.partition("/t/")[0] + "/owner")
    check(host, "#stored li")
    host.locator("#stored li button").first.tap()
    check(host, "dialog[open]")
