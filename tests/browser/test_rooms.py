"""A family's room, on their phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.forked import Server
from tests.browser.pages import (
    DESKTOP,
    HOSTILE_NAME,
    PHONE,
    assert_accessible,
    assert_controls_are_large,
    assert_fits_width,
    forgive,
)
from tests.browser.table import PLAYABLE, RESULT, button, hand, join, laid, play_turn, start_match, whose_turn
from tests.browser.test_access import confirm
from tests.browser.test_friends import play_turns, two_friends

pytestmark = pytest.mark.needs_server

LANDSCAPE = {**PHONE, "viewport": {"width": 740, "height": 360}}
COVERED_TILES = """() => [...document.querySelectorAll(".speech")].flatMap((speech) => {
  const one = speech.getBoundingClientRect();
  return [...document.querySelectorAll("#cloth :is(.tile, .laid, .end)")].filter((tile) => {
    const other = tile.getBoundingClientRect();
    return one.left < other.right && other.left < one.right &&
      one.top < other.bottom && other.top < one.bottom;
  });
}).length"""


def open_room(visit, screen=PHONE, **choices):
    host = visit("/", screen)
    start_match(host, name="Ana", **choices)
    return host, host.get_by_label("Link", exact=True).input_value()


def come_in(visit, link, name, screen=PHONE, **options):
    page = visit(link, screen, owner=False, **options)
    expect(page.locator("#door h1")).to_contain_text(re.compile("^Ana (invites you|te invita)"))
    page.locator(".sitting input").fill(name)
    page.locator(".sitting button").click()
    page.locator(".lobby, #game:not([hidden])").wait_for()
    return page


def say(page, text):
    if not (box := page.get_by_label("Message", exact=True)).is_visible():
        button(page, "Talk").click()
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")
    page.keyboard.press("Escape")


def finish(pages):
    play_turns(pages)
    while not pages[0].locator("#result summary", has_text="The tally").count():
        for page in pages:
            page.locator("#onward").tap()
        for page in pages:
            page.locator(RESULT).wait_for(state="detached")
        play_turns(pages)


def test_five_phones_in_two_languages_play_two_matches_by_one_link(visit):
    ana, link = open_room(
        visit, preset="partners", others=["human", "human", "heavy"], target=60, hand_size=3
    )
    ben, cy = come_in(visit, link, "Ben", locale="es-DO"), come_in(visit, link, "Cy")
    expect(ben.locator(".plan .at-right")).to_contain_text("Tu parejaBolt")
    button(ana, "Start the match").tap()
    play_turns([ana, ben, cy], 2)

    di, eva = come_in(visit, link, "Di", locale="es-DO"), come_in(visit, link, "Eva")
    whose_turn([ana, ben, cy])
    expect(di.locator("#watching")).to_contain_text("Estás mirando")
    expect(eva.locator(".laid")).to_have_count(len(laid(ana)))
    assert (hand(eva), button(eva, "Coach").count()) == ([], 0)
    assert_accessible(eva), assert_controls_are_large(eva)
    button(di, "Entrar por Bolt").tap()
    expect(button(eva, "Play for Bolt")).to_have_count(0)

    button(ben, "Charla").tap()
    assert_accessible(ben)
    button(ben, "¡Bien jugado!").tap()
    expect(ana.locator(".speech.from-left")).to_have_text("Ben Well played!")
    expect(di.locator(".speech.from-left")).to_have_text("Ben ¡Bien jugado!")
    say(eva, HOSTILE_NAME)
    expect(ben.locator(".speech.from-aside")).to_have_text(f"Eva {HOSTILE_NAME}")

    play_turns([ana, ben, cy])
    assert hand(di) == []
    for page in (ana, ben, cy):
        page.locator("#onward").tap()
    expect(di.locator(".hand button")).to_have_count(3)
    expect(eva.locator(".side span.names")).to_have_text(["Ana & Cy", "Ben & Di"])
    finish([ana, ben, cy, di])

    button(ben, "Volver a la sala").tap()
    ana.locator("#onward").tap()
    ben.locator(".plan .at-across").tap()
    expect(ana.locator(".plan .at-across")).to_contain_text("Your partnerBen")
    expect(ana.locator(".tally").last.locator("tbody th")).to_have_count(2)
    expect(ana.locator(".said")).to_contain_text("Well played!")
    assert ana.get_by_label("Link", exact=True).input_value() == link
    assert_accessible(ana), assert_controls_are_large(ana), assert_fits_width(ben)
    eva.goto("about:blank")
    button(ana, "Start the match").tap()
    eva.goto(link)
    # Cy and Di are still looking at the last result, and are brought along.
    for page, sides in ((cy, "{} & {}"), (di, "{} y {}"), (eva, "{} & {}")):
        expect(page.locator(".side")).to_have_text([sides.format("Ana", "Ben0"), sides.format("Cy", "Di0")])
        assert page.url == link.partition("#")[0]
    play_turns([ana, ben, cy, di])


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE, DESKTOP], ids=["phone", "landscape", "desktop"])
def test_a_message_covers_no_tile_and_moves_none(visit, screen):
    ana, link = open_room(visit, screen, preset="cuban", others=["human", "human", "heavy"])
    pages = [ana, *(come_in(visit, link, name, screen) for name in ("Ben", "Cy", "Di"))]
    button(ana, "Start the match").click()
    for _ in range(8):
        play_turn(whose_turn(pages[:3]), "keyboard")
    whose_turn(pages[:3])
    board = ana.locator(".board").bounding_box()
    for speaker in pages:
        say(speaker, "W" * 100 + " wide" * 20)
        for page in (ana, pages[3]):
            expect(page.locator(".speech").first).to_be_visible()
            assert page.evaluate(COVERED_TILES) == 0
    assert ana.locator(".board").bounding_box() == board
    assert play_turn(whose_turn(pages[:3]), "keyboard")  # talking has not kept the keys


def test_a_person_can_be_muted_and_a_lost_reply_says_nothing_twice(visit):
    host, guest = two_friends(visit)
    guest.route("**/talk?*", lambda route: (route.fetch(), route.abort()), times=1)
    button(guest, "Talk").tap()
    guest.get_by_label("Message", exact=True).fill("Once")
    button(guest, "Send").tap()
    expect(guest.locator(".toast")).to_contain_text("cannot be reached")
    say(guest, "Once")
    expect(host.locator(".said li")).to_have_text(["Ben Once"])
    host.get_by_text("Mute").click()
    host.get_by_label("Ben", exact=True).check()
    host.reload()
    say(guest, "Unheard")
    say(host, "Quiet")
    expect(host.locator(".said li, .speech")).to_have_text(["Ana Quiet"] * 2)
    forgive(guest, "net::ERR_FAILED")


def test_the_host_changes_the_game_removes_somebody_and_shuts_the_door(visit):
    host, link = open_room(visit, others=["human"])
    guest = join(visit, link, "Ben", PHONE)
    button(host, "Change the game").tap()
    host.get_by_label("Preset").select_option("jamaican")
    button(host, "Play this game").tap()
    expect(guest.locator(".plan button")).to_have_count(4)
    button(host, "Seat the computer").tap()
    expect(guest.locator(".plan .icon")).to_have_count(1)
    button(host, "Remove Ben").tap()
    confirm(host, "Remove")
    expect(guest.locator("#door")).to_contain_text("no longer in this room")
    host.get_by_label("Lock the room").check()
    expect(host.locator(".lobby")).to_contain_text("nobody new")
    guest.goto(link)
    expect(guest.locator("#door")).to_contain_text("This room is locked. Ask Ana")
    button(host, "Replace the link").tap()
    confirm(host, "Make a new link")
    expect(host.get_by_label("Link", exact=True)).not_to_have_value(link)
    guest.reload()
    expect(guest.locator("#door")).to_contain_text("ask the host for the link")
    host.get_by_role("link", name="Block Dominoes").tap()
    host.get_by_role("link", name="Back to the room").first.tap()
    button(host, "Delete the room").tap()
    confirm(host, "Delete")
    expect(host.locator("#play")).to_be_enabled()
    guest.reload()
    expect(guest.locator("#door")).to_contain_text("no such table")
    forgive(guest, "401", "403", "404")


def test_somebody_who_is_still_at_the_result_is_in_the_room_and_hears_it(visit):
    host, guest = two_friends(visit, hand_size=1, target=1)
    guest.evaluate(
        "const wait = setTimeout; window.setTimeout = (deed, time) => time < 1e4 && wait(deed, time); 0"
    )
    play_turns([host, guest])
    button(host, "Back to the room").click()
    expect(host.locator("ul.list li", has_text="Ben")).to_contain_text("connected")
    say(host, "Again?")
    expect(guest.locator(".speech")).to_have_text("Ana Again?")
    expect(guest.locator(RESULT)).to_contain_text(re.compile("going back to the room.*The tally"))
    guest.goto("about:blank")
    expect(host.locator(".plan")).to_contain_text("awayBen")
    button(host, "Start the match").click()
    expect(host.locator("dialog")).to_contain_text("Not here: Ben")


def test_a_match_that_is_stopped_takes_everybody_back_to_the_room(visit):
    host, guest = two_friends(visit)
    button(host, "Players").click()
    button(host, "Stop this match").click()
    confirm(host, "Stop it")
    for page in (host, guest):
        expect(page.locator(".plan")).to_be_visible()
        expect(page.locator(".toast")).to_have_text("The host stopped the match.")


def test_people_who_share_a_device_say_who_sits_down(visit):
    page, _ = open_room(visit, preset="partners", others=["human", ("Ben",), "heavy"])
    page.locator(".plan .at-left").tap()
    confirm(page, "Ben")
    expect(page.locator(".plan .at-left")).to_contain_text("Ben")


def test_the_invite_is_shared_and_a_hidden_tab_says_when_it_is_my_turn(visit):
    host = visit("/")
    host.add_init_script("""
        navigator.share = async (what) => window.shared = what;
        window.notified = [];
        window.Notification = class {
          static permission = "default";
          static requestPermission = async () => Notification.permission = "granted";
          constructor(title) { notified.push(title) }
          close() { notified.push("closed") }
        };""")
    start_match(host, name="Ana", others=["human"])
    button(host, "Share").click()
    guest = join(visit, host.evaluate("shared.url"), "Ben", PHONE)
    hide = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    button(host, "Start the match").click()
    while whose_turn([host, guest]) is guest:
        play_turn(guest)
    host.evaluate(hide, True)
    expect(host).to_have_title("● Your turn · Block Dominoes")
    host.evaluate(hide, False)
    button(host, "Players").click()
    host.get_by_label("Notify me").check()
    host.keyboard.press("Escape")
    assert host.evaluate("notified") == []
    while whose_turn([host, guest]) is host:
        play_turn(host)
    host.evaluate(hide, True)
    while whose_turn([host, guest]) is guest:
        play_turn(guest)
    expect(host.locator(PLAYABLE).first).to_be_attached()
    host.evaluate(hide, False)
    expect(host).to_have_title("Block Dominoes")
    assert host.evaluate("notified") == ["Your turn", "closed"]


def test_a_private_server_asks_once_for_its_passphrase_and_its_owner_sees_the_room(visit, tmp_path):
    with Server(tmp_path, "--passphrase", "la mesa de mamá") as server:
        host = visit(server.url, PHONE, owner=False)
        button(host, "Play with friends").tap()
        host.get_by_label("Your name").fill("Ana")
        button(host, "Invite friends").tap()
        host.get_by_label("Passphrase").fill("a guess")
        button(host, "Go on").tap()
        expect(host.get_by_role("alert")).to_have_text("That is not the passphrase.")
        assert_accessible(host)
        host.get_by_label("Passphrase").fill("La mesa de mamá")
        button(host, "Go on").tap()
        guest = come_in(visit, host.get_by_label("Link", exact=True).input_value(), HOSTILE_NAME)
        host.goto(server.url)
        host.locator("#play").tap()
        expect(host.locator(".hand button").first).to_be_visible()

        host.goto(f"{server.url}/owner")
        expect(host.locator("main")).to_contain_text("needs the owner key")
        owner = visit(f"{server.url}/#owner={server.owner_key}", PHONE, owner=False)
        expect(owner.locator("#play")).to_be_enabled()
        owner.get_by_role("link", name="History and progress").tap()
        owner.get_by_role("link", name="Your server").tap()
        expect(owner.locator("#live li")).to_contain_text([f"Ana, {HOSTILE_NAME}"])
        expect(owner.locator("#stored label")).to_contain_text(["Rooms 1", "Matches 1", "Players 2"])
        assert_accessible(owner), assert_controls_are_large(owner), assert_fits_width(owner)
        owner.locator("#live li button").tap()
        confirm(owner, "Delete")
        expect(guest.locator("#door")).to_contain_text("This room is gone")
        expect(owner.locator("#stored")).to_contain_text("nothing of this kind")
        for page in (host, guest, owner):
            page.goto("about:blank")
            forgive(page, "401", "404")
