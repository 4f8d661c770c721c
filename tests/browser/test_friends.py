"""Several people at one table, each in a browser of their own or sharing one."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, HOSTILE_NAME, PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.table import (
    PLAYABLE,
    RESULT,
    button,
    hand,
    join,
    laid,
    play_turn,
    start_match,
    to_history,
    whose_turn,
)

pytestmark = pytest.mark.needs_server


def invite(page, **choices):
    start_match(page, name="Ana", **choices)
    return page.get_by_label("Link", exact=True).input_value()


def plain_table(visit, server, **terms):
    """The host's page and the invite of a table that is no room, as programs and earlier releases make."""
    host, body = visit("/", owner=False), {"seats": ["human"] * 2, "name": "Ana", **terms}
    made = host.request.post(f"{server.url}/api/tables", data=body).json()
    host.evaluate(
        "made => localStorage['dominoes.tables'] = JSON.stringify({ [made.id]: [made.token] })", made
    )
    host.goto(f"{server.url}/t/{made['id']}")
    return host, f"{host.url}#invite={made['invite']}"


def two_friends(visit, **rules):
    host = visit("/")
    guest = join(visit, invite(host, others=["human"], **rules), "Ben", PHONE)
    button(host, "Start the match").click()
    whose_turn([host, guest])
    return host, guest


def play_turns(pages, most=100):
    for _ in range(most):
        if not (page := whose_turn(pages)):
            return
        play_turn(page, "touch" if page.viewport_size == PHONE["viewport"] else "mouse")


def test_four_people_finish_a_partners_match_through_a_drop_out_and_a_crash(visit, server):
    host = visit("/")
    link = invite(host, preset="partners", others=["human"] * 3, target=50)
    ben, cy, di = (join(visit, link, name, PHONE) for name in ("Ben", "Cy", "Di"))
    pages = [host, ben, cy, di]
    button(host, "Move seat 3 up").click()
    expect(ben.locator("ul.list li")).to_contain_text(["Ana", "Cy", "Ben", "Di"])
    button(host, "Start the match").click()
    expect(di.locator(".side span")).to_have_text(["Ana & Ben", "Cy & Di"])
    play_turns(pages, 3)

    whose_turn(pages)
    table, held = cy.url, hand(cy)
    cy.goto("about:blank")
    expect(host.locator(".seat", has_text="Cy")).to_contain_text("away")
    cy.goto(table)
    expect(host.locator(".seat", has_text="Cy")).not_to_contain_text("away")
    expect(cy.locator(".hand button")).to_have_count(len(held))
    assert (hand(cy), laid(cy)) == (held, laid(host))
    play_turns(pages, 3)

    whose_turn(pages)
    for page in pages:
        page.evaluate("window.neverReloaded = true")
    server.kill()
    for page in pages:
        expect(page.locator("#banner")).to_contain_text("Reconnecting")
    server.start()
    for page in pages:
        expect(page.locator("#banner")).to_be_empty()
        forgive(page, "WebSocket connection", "net::ERR_")

    rounds = 1
    play_turns(pages)
    while host.locator("#onward").inner_text() == "Next round":
        for page in pages[:3]:
            button(page, "Next round").click()
        expect(host.locator("#result")).to_contain_text("Waiting for Di")
        button(di, "Next round").click()
        rounds += 1
        for page in pages:
            expect(page.locator("#score")).to_contain_text(f"Round {rounds}")
        play_turns(pages)
    verdicts = sorted(page.locator("#result h2").inner_text() for page in pages)
    assert verdicts == ["Your side lost the match"] * 2 + ["Your side won the match"] * 2
    assert all(page.evaluate("window.neverReloaded") for page in pages)

    button(ben, "Back to the room").click()
    button(host, "Back to the room").click()
    button(host, "Start the match").click()
    expect(host.locator(".side")).to_have_text(["Ana & Ben0", "Cy & Di0"])


def test_the_lobby_and_the_invitation(visit):
    host = visit("/", PHONE)
    link = invite(host, others=["human", "human"], false_pass="deduct", penalty=15)
    expect(host.locator(".lobby")).to_contain_text("--lan")
    assert host.locator("img.qr").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    expect(button(host, "Waiting for 2 players")).to_be_disabled()

    guest = visit(link, PHONE, owner=False)
    expect(guest.locator("form")).to_contain_text("costs 15 points")
    assert_accessible(guest)
    guest.get_by_label("Your name").fill("  ")
    guest.keyboard.press("Enter")
    expect(guest.locator("input:invalid")).to_have_value("")
    guest.get_by_label("Your name").fill(HOSTILE_NAME)
    guest.keyboard.press("Enter")
    expect(host.locator("ul.list")).to_contain_text(HOSTILE_NAME)
    expect(guest.locator("ul.list")).to_contain_text("this device")
    assert "invite" not in guest.url
    expect(guest.locator("select")).to_have_count(0)
    assert_accessible(host)
    assert_fits_width(host)

    host.get_by_label("Seat 3", exact=True).select_option("heavy")
    expect(guest.locator(".lobby")).to_contain_text("Waiting for Ana to start")
    button(host, "Start the match").click()
    expect(host.locator(".seat").first).to_contain_text(HOSTILE_NAME)

    to_history(guest)
    expect(guest.locator("#matches h3")).to_have_text([f"Ana v {HOSTILE_NAME} v Bolt (Easy)"])


def test_an_invitation_says_if_sitting_down_allows_the_coach(visit, server):
    guest = visit(plain_table(visit, server, aids=True)[1], owner=False)
    expect(guest.locator("form")).to_contain_text("count and hints")


def test_two_tabs_of_one_seat_stay_in_step(visit):
    mover = whose_turn(two_friends(visit))
    twin = mover.context.new_page()
    twin.goto(mover.url)
    twin.locator(PLAYABLE).first.wait_for()
    play_turn(mover)
    expect(twin.locator(".hand button")).to_have_count(6)
    assert (hand(twin), laid(twin)) == (hand(mover), laid(mover))


def test_a_bot_stands_in_until_the_seat_is_taken_back(visit):
    host, guest = two_friends(visit)
    table, held = guest.url, hand(guest)
    guest.goto("about:blank")
    button(host, "Players").click()
    stand_in = host.locator("dialog li", has_text="Ben").get_by_role("button", name="Let a bot play")
    stand_in.wait_for()
    assert_accessible(host)
    stand_in.click()
    expect(host.locator("dialog")).to_contain_text("bot playing")
    assert set(held).isdisjoint(hand(host))

    guest.goto(table)
    button(guest, "Take my seat back").click()
    expect(host.locator("dialog li", has_text="Ben")).to_contain_text("connected")


def test_the_host_can_go_on_without_someone_who_left_between_rounds(visit):
    host, guest = two_friends(visit, hand_size=2)
    play_turns([host, guest])
    guest.goto("about:blank")
    button(host, "Next round").click()
    button(host, "Ben is away. Let a bot play").click()
    expect(host.locator("#score")).to_contain_text("Round 2")


def test_a_seat_outlasts_a_server_that_was_started_on_the_wrong_folder(visit, server, tmp_path):
    host, guest = two_friends(visit)
    table, held, right = guest.url, hand(guest), server.folder
    server.stop()
    server.folder = tmp_path
    server.start()
    try:
        expect(guest.locator("#door")).to_contain_text("This room is gone", timeout=20_000)
        with guest.expect_response("**/summary"):
            guest.goto(server.url)
        guest.wait_for_load_state("networkidle")
    finally:
        server.stop()
        server.folder = right
        server.start()
    guest.goto(table)
    expect(guest.locator(".hand button")).to_have_count(len(held))
    assert hand(guest) == held
    for page in (host, guest):
        forgive(page, "WebSocket", "net::ERR_", "404")


def test_a_rejoin_link_gives_the_seat_from_the_next_round(visit):
    host, guest = two_friends(visit, hand_size=2)
    button(host, "Players").click()
    button(host, "Rejoin link").click()
    link = host.get_by_label("Link", exact=True).input_value()
    expect(guest.locator(".toast")).to_contain_text("rejoin link")
    held = hand(host)
    host.goto(link)
    host.wait_for_url(lambda url: "rejoin" not in url)
    expect(host.locator(".hand button")).to_have_count(len(held))
    assert hand(host) == held

    play_turns([host, guest])
    guest.goto("about:blank")
    returned = visit(link, DESKTOP, owner=False)
    for page in (host, returned):
        button(page, "Next round").click()
    expect(returned.locator("#score")).to_contain_text("Round 2")
    expect(returned.locator(".hand button")).to_have_count(2)


def test_the_coach_is_off_until_everyone_agrees(visit):
    host, guest = two_friends(visit)
    button(host, "Coach").click()
    host.get_by_label("Allow the coach").check()
    expect(host.locator("dialog")).to_contain_text("Not yet: Ben")
    button(guest, "Coach").click()
    guest.get_by_label("Allow the coach").check()
    expect(host.locator("dialog")).to_contain_text("on for everyone")


def test_people_who_share_a_device_see_only_their_own_tiles(visit):
    page = visit("/", PHONE)
    start_match(page, name="Ana", others=[("Ben",), "heavy"])
    seen = {"Ana": set(), "Ben": set()}
    while True:
        page.locator(f"#curtain button, {RESULT}").wait_for()
        if page.locator(RESULT).count():
            break
        assert hand(page) == []
        page.keyboard.press("h")
        expect(page.locator("#spoken p").last).to_have_text("Hand: none.")
        name = page.locator("#curtain p").inner_text().removesuffix(".").split()[-1]
        button(page, "Show my tiles").tap()
        page.locator(PLAYABLE).first.wait_for()
        seen[name] |= set(hand(page))
        down = len(laid(page))
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        if len(laid(page)) == down:
            page.keyboard.press("Enter")
    assert len(seen["Ana"] | seen["Ben"]) == 10
    assert seen["Ana"].isdisjoint(seen["Ben"])
    button(page, "Next round").tap()
    expect(button(page, "Show my tiles")).to_be_visible()
    assert_accessible(page)
