"""Taking access back, as people do it on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import start_sheet
from tests.browser.pages import PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.table import button, hand, start_match, to_history
from tests.browser.test_friends import play_turns, two_friends

TILES = ".hand button"


def link_in(page):
    link = page.get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")
    return link


def owner_key(page):
    return page.evaluate("JSON.parse(localStorage['dominoes.owner'] ?? 'null')")


def confirm(page, name):
    page.locator("dialog").last.get_by_role("button", name=name, exact=True).click()


def device_link(page):
    to_history(page)
    button(page, "Other devices").click()
    return link_in(page)


@pytest.mark.needs_server
def test_a_holder_is_warned_and_can_keep_the_seat_or_take_it_back(visit):
    host, guest = two_friends(visit, hand_size=2)

    def open_a_rejoin_link():
        button(host, "Players").click()
        button(host, "Rejoin link").click()
        link = link_in(host)
        host.keyboard.press("Escape")
        other = visit(link, PHONE, owner=False)
        expect(guest.get_by_role("dialog")).to_contain_text("Ben, your seat is about to move")
        return other

    first = open_a_rejoin_link()
    confirm(guest, "Keep my seat")
    expect(first.locator("#door")).to_contain_text("its holder has taken it back")
    second = open_a_rejoin_link()
    confirm(guest, "Let it move")
    play_turns([host, guest])
    for page in (host, guest):
        button(page, "Next round").click()
    expect(second.locator(TILES)).to_have_count(2)
    held = hand(second)
    guest.reload()
    expect(guest.locator("#door")).to_contain_text("Your seat is on another device")
    assert_accessible(guest)
    assert_fits_width(guest)
    button(host, "Players").click()
    expect(host.get_by_role("dialog")).to_contain_text("by a rejoin link")
    button(guest, "Take my seat back").click()
    expect(second.locator("#door")).to_contain_text("its holder has taken it back")
    expect(guest.locator(TILES)).to_have_count(2)
    assert hand(guest) == held
    for page in (guest, first, second):
        forgive(page, "401", "403")


def test_the_owner_s_link_asks_a_guest_s_device_first_and_that_is_undone(visit, fresh_server):
    link = f"{fresh_server.url}/#owner={fresh_server.owner_key}"
    laptop, tablet = visit(link, owner=False), visit(fresh_server.url, PHONE, owner=False)
    start_match(laptop, name="Ana", others=[("Ben",)])
    start_match(tablet, name="Kid", others=[("Pal",)])
    tablet.goto(link)
    assert_accessible(tablet)
    confirm(tablet, "Cancel")
    assert (owner_key(tablet), "owner" in tablet.url) == (None, False)
    to_history(tablet)
    expect(tablet.locator("#matches li")).to_have_count(1)
    tablet.goto(link)
    confirm(tablet, "That’s me")
    tablet.locator("#play:enabled").wait_for()
    to_history(tablet)
    expect(tablet.locator("#matches li")).to_have_count(2)

    laptop.goto(f"{fresh_server.url}/#owner=junk")
    expect(laptop.locator(".toast")).to_contain_text("this owner link is not good")
    assert owner_key(laptop) == fresh_server.owner_key
    to_history(laptop)
    button(laptop, "Other devices").click()
    button(laptop, "Separate them").click()
    with laptop.expect_navigation():
        confirm(laptop, "Separate")
    tablet.reload()
    for page, name in ((laptop, "Ana"), (tablet, "Kid")):
        expect(page.locator("#matches li h3")).to_have_text([re.compile(name)])
        page.get_by_role("link", name="Resume").last.click()
        expect(page.locator("#curtain button")).to_be_visible()
        forgive(page, "401", "409")
    assert owner_key(laptop) not in (None, fresh_server.owner_key)


@pytest.mark.needs_server
def test_the_owner_s_link_asks_first_away_from_the_server_s_own_address(visit, server):
    link = f"http://localhost:{server.port}/#owner={server.owner_key}"
    page = visit(link, PHONE, owner=False)
    confirm(page, "Cancel")
    to_history(page)
    expect(page.locator("#matches")).to_contain_text("open its owner’s link")
    assert owner_key(page) is None
    page.goto(link)
    confirm(page, "It is mine")
    expect(page.locator("#play")).to_be_enabled()
    assert owner_key(page) == server.owner_key


@pytest.mark.needs_server
def test_a_disconnected_phone_loses_the_hand_that_it_is_showing(visit):
    laptop = visit("/", owner=False)
    start_match(laptop)
    table = laptop.url
    phone = visit(device_link(laptop), PHONE, owner=False)
    confirm(phone, "That’s me")
    expect(phone.locator("#continue")).to_be_visible()
    phone.goto(table)
    expect(phone.locator(TILES).first).to_be_visible()
    button(laptop, "Other devices").click()
    button(laptop, "Disconnect 1 other device").click()
    confirm(laptop, "Disconnect")
    expect(phone.locator("#door")).to_contain_text("this device was disconnected")
    expect(phone.locator(TILES).first).to_be_hidden()
    forgive(phone, "401", "403")


@pytest.mark.needs_server
def test_a_guest_s_score_sheet_follows_them_to_a_joined_device(visit):
    laptop = start_sheet(visit)
    sheet = laptop.url
    phone = visit(device_link(laptop), PHONE, owner=False)
    confirm(phone, "That’s me")
    expect(phone.locator(".toast")).to_contain_text("on this device too")
    to_history(phone)
    phone.get_by_role("link", name="Score sheet").click()
    phone.wait_for_url(sheet)
    button(phone, "Share").click()
    expect(button(phone, "Stop sharing")).to_be_visible()


@pytest.mark.needs_server
def test_a_sheet_s_link_only_forgets_it_and_its_maker_stops_sharing(visit):
    maker = start_sheet(visit)
    button(maker, "Share").click()
    link = link_in(maker)
    helper, other = visit(link, PHONE, owner=False), visit(link, PHONE, owner=False)
    button(helper, "Share").click()
    expect(helper.get_by_label("Link", exact=True)).to_be_visible()
    expect(button(helper, "Stop sharing")).to_have_count(0)
    to_history(helper)
    button(helper, "Delete").click()
    confirm(helper, "Delete")
    expect(helper.locator("#matches li")).to_have_count(0)
    maker.goto(link)  # her own link must not take the place of her token
    maker.wait_for_url(lambda url: "token" not in url)
    button(maker, "Share").click()
    button(maker, "Stop sharing").click()
    confirm(maker, "Stop sharing")
    expect(other.locator("main")).to_contain_text("needs its link")
    maker.reload()
    expect(button(maker, "Share")).to_be_visible()
    for page in (helper, other):
        forgive(page, "401", "403")


def test_the_browser_is_asked_to_keep_its_storage_once_it_holds_a_seat(visit):
    page = visit("about:blank", owner=False)
    page.context.add_init_script(
        "if (location.host) navigator.storage.persist = async () => sessionStorage.asked = true"
    )
    page.goto(visit("/").url)
    expect(page.locator("#play")).to_be_enabled()
    assert page.evaluate("sessionStorage.asked") is None
    start_match(page)
    assert page.evaluate("sessionStorage.asked") == "true"
