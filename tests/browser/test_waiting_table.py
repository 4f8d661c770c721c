"""No table is ever stuck: in the lobby, without its host, or with somebody who has walked off."""

import pytest
from playwright.sync_api import expect

from block_dominoes.server.settings import WAITS_VARIABLE
from tests.browser.forked import Server
from tests.browser.pages import PHONE, assert_accessible, assert_controls_are_large, forgive
from tests.browser.table import button, join, set_up_match, whose_turn
from tests.browser.test_friends import invite, plain_table, play_turns, two_friends

pytestmark = pytest.mark.needs_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The host's powers pass at once, anybody may be called at once, and they have long to answer."""
    with Server(tmp_path_factory.mktemp("served"), seed=7, env={WAITS_VARIABLE: "0,0,600"}) as running:
        yield running


def test_a_guest_goes_on_without_the_host_who_then_returns_at_a_rounds_end(visit):
    host, guest = two_friends(visit, hand_size=2)
    play_turns([host, guest])
    table = host.url
    host.goto("about:blank")
    expect(guest.locator(".toast")).to_have_text("Ben is the host while Ana is away.")
    button(guest, "Players").click()
    guest.locator("dialog li", has_text="Ana").get_by_role("button", name="Let a bot play").click()
    expect(guest.locator("dialog")).to_contain_text("bot playing")
    assert_controls_are_large(guest)

    host.goto(table)
    expect(host.locator("#result")).to_contain_text("A bot is playing for you.")
    button(host.locator("#result"), "Take my seat back").click()
    expect(guest.locator("dialog li", has_text="Ana")).to_contain_text("connected, host")
    expect(button(host, "Next round")).to_be_visible()


def test_somebody_who_is_asked_whether_they_are_there_can_answer(visit):
    pages = two_friends(visit)
    slow = whose_turn(pages)
    other, name = (pages[1], "Ana") if slow is pages[0] else (pages[0], "Ben")
    button(other, f"Is {name} still there?").click()
    expect(other.locator("#status")).to_contain_text("has been asked")
    expect(slow.locator("dialog")).to_contain_text("within 600 seconds, a bot plays for you")
    assert_accessible(slow)
    button(slow, "I am here").click()
    expect(other.locator(".toast")).to_have_text(f"{name} is still here.")
    expect(slow.locator("dialog")).to_have_count(0)


def test_a_guest_in_the_lobby_is_renamed_let_back_in_removed_or_leaves(visit):
    host = visit("/", PHONE)
    link = invite(host, others=["human"])
    guest = join(visit, link, "Bne", PHONE)
    button(guest, "Change the name Bne").click()
    guest.get_by_label("Name", exact=True).fill("\u200b")
    button(guest, "Save").click()
    expect(guest.locator("input:invalid")).to_have_value("")
    guest.get_by_label("Name", exact=True).fill("Ben")
    button(guest, "Save").click()
    expect(host.locator("ul.list")).to_contain_text("Ben")

    guest.goto("about:blank")
    links = []
    for _ in range(2):
        button(host, "Rejoin link").click()
        links.append(host.locator("dialog").get_by_label("Link", exact=True).input_value())
        host.keyboard.press("Escape")
    assert links[0] == links[1]
    guest = visit(links[0], PHONE, owner=False)
    expect(guest.locator("li", has_text="Ben")).to_contain_text("this device")

    button(host, "Remove Ben").click()
    button(host, "Remove").click()
    expect(guest.locator("#door")).to_contain_text("the host has removed you")
    forgive(guest, "401", "403")  # it asked why, and whether it had another way in
    guest = join(visit, link, "Cy", PHONE)
    button(guest, "Leave the room").click()
    button(guest, "Leave").click()
    guest.get_by_role("link", name="History and progress").click()
    expect(guest.locator("#matches")).to_contain_text("is kept here")
    expect(button(host, "Waiting for 1 player")).to_be_visible()


def test_somebody_who_opened_a_rejoin_link_does_not_look_away(visit):
    host, guest = two_friends(visit)
    guest.goto("about:blank")
    button(host, "Players").click()
    button(host, "Rejoin link").click()
    visit(host.get_by_label("Link", exact=True).input_value(), owner=False)
    expect(host.locator(".seat")).to_contain_text("back soon")


def test_a_table_that_is_no_room_fills_up_and_a_guest_who_went_home_finds_its_rematch(visit, server):
    host, link = plain_table(visit, server, lobby=True, rules={"hand_size": 1, "target": 1})
    guest = join(visit, link, "Ben", PHONE)
    expect(visit(link, owner=False).locator("#door")).to_contain_text("Every seat is taken")
    button(host, "Start the match").click()
    play_turns([host, guest])
    guest.get_by_role("link", name="Home").click()
    table = host.url
    button(host, "Rematch").click()
    host.wait_for_url(lambda url: url != table)
    guest.reload()
    guest.get_by_role("link", name="Continue").click()
    guest.wait_for_url(host.url)
    expect(guest.locator(".hand button")).to_have_count(1)


def test_a_partner_on_this_device_is_seated_as_the_partner(visit):
    page = visit("/")
    set_up_match(page, name=" ", preset="partners", others=["human", ("Ben",), "heavy"])
    button(page, "Invite friends").click()
    expect(page.locator("input:invalid")).to_have_value("")
    page.get_by_label("Your name").fill("Ana")
    button(page, "Invite friends").click()
    expect(page.locator("ul.list li").nth(2)).to_contain_text("Team ABen")
