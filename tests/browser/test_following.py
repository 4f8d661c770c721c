"""Following the play at a table for four: who played what, a round's end, and the game's moments."""

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from tests.browser.keeper import FOUR
from tests.browser.pages import PHONE, assert_accessible, assert_controls_are_large
from tests.browser.table import (
    PLAYABLE,
    button,
    centre,
    finish_round,
    hand,
    open_position,
    open_record,
    play_turn,
)

SWEEP = ("6-6 6-5", "1-0 2-0", "3-0 4-0", "1-1 2-1")
SPIES = """() => {
  Object.assign(window, { felt: [], moved: new Set(), awake: 0 });
  navigator.vibrate = (pattern) => felt.push(String(pattern));
  navigator.wakeLock.request = async () => (awake++, { release: () => awake-- });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    Object.keys(frames).forEach((name) => moved.add(name));
    return animate.call(this, frames, options);
  };
}"""


def screen(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


def at_table(visit, game, *deals, on=PHONE, target=None, **options):
    """At the last of these deals, the others having been played out."""
    size, rules = len(deals[0][0].split()), {"target": target} if target else {}
    match = bd.Match(bd.Rules.preset(game, hand_size=size, **rules), FOUR)
    for hands in deals:
        while match.round_count and not match.round.is_over:
            match = match.play(match.round.legal_moves[0])
        match = match.deal(hands=[tiles.split() for tiles in hands])
    page = visit("/history", on, **options)
    open_record(page, match)
    if deals[1:]:
        page.get_by_role("link", name="To the table").tap()
    page.locator(PLAYABLE).first.wait_for()
    return page


def change_setting(page, label):
    for name in ("More", "Settings"):
        button(page, name).tap()
    page.get_by_label(label).tap()
    button(page, "Close").tap()


def test_each_seat_shows_its_last_turn_and_a_tile_says_who_played_it(visit):
    page = at_table(visit, "cuban", ("9-9 8-7 7-1", "9-8 2-0 3-0", "1-0 1-1 2-1", "9-7 4-4 5-5"))
    play_turn(page, "touch")
    page.locator(PLAYABLE).first.wait_for()
    expect(page.locator(".seat.right").get_by_role("img", name="9-8")).to_be_visible()
    expect(page.locator(".seat.partner")).to_contain_text("Pass on 8, 9")
    expect(page.locator(".seat.left").get_by_role("img", name="9-7")).to_be_visible()
    assert centre(page.locator(".seat.partner"))[0] == pytest.approx(180, abs=1)
    expect(page.get_by_text("Boneyard 43")).to_be_visible()
    look = "node => ['stroke', 'strokeLinecap'].map((name) => getComputedStyle(node)[name])"
    seven, eight, nine = (page.locator(f".laid .of-{count}").first.evaluate(look) for count in (7, 8, 9))
    assert len({seven[0], eight[0], nine[0]}) == 3 and seven[1] != nine[1]
    assert page.locator(".laid .holes").count() == 1

    page.touchscreen.tap(*centre(page.locator(".laid[data-tile='9-7']")))
    expect(page.locator(".label")).to_have_text("Di played 9-7 on 9")
    assert_accessible(page)
    button(page, "Turns").tap()
    expect(page.locator("dialog li")).to_contain_text(["Di played", "Cy passed", "Ben played", "Ana opened"])


def test_an_only_move_plays_itself_on_request_and_can_still_be_taken_back(visit):
    page = at_table(
        visit, "partners", ("6-6 6-5 5-4 5-3", "1-0 2-0 3-0 4-0", "1-1 2-1 3-1 4-1", "2-2 3-2 4-2 0-0")
    )
    assert_controls_are_large(page)
    button(page, "Autoplay forced moves").tap()
    expect(page.locator(PLAYABLE)).to_have_count(2)
    assert hand(page) == ["5-4", "5-3"]
    button(page, "Take back").tap()
    expect(page.locator(f"{PLAYABLE}[data-tile='6-5']")).to_be_visible()
    button(page, "Rules").tap()
    assert hand(page) == ["6-5", "5-4", "5-3"]


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360)], ids=str)
def test_a_round_with_three_bonuses_shows_every_hand_with_no_scrolling(visit, size):
    hands = ("6-6 6-5 5-4 6-4", "1-0 1-1 2-1 0-0", "2-0 2-2 3-2 5-5", "3-0 3-3 3-1 4-4")
    page = at_table(visit, "dominican", hands, on=screen(*size))
    finish_round(page, "touch")
    expect(page.locator("#result h2")).to_have_text("Your side won by 110 points")
    expect(page.locator(".group .names")).to_have_text(["Ana", "Cy", "Ben", "Di"])
    for part in page.locator("#result h2, .group, #onward").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.locator("#side").evaluate("it => it.scrollTop") == 0


def test_a_lost_block_is_counted_out_and_each_moment_is_felt_in_its_own_way(visit):
    page = at_table(
        visit, "partners", ("6-6 5-5", "1-0 2-0", "5-4 4-4", "1-1 2-1"), reduced_motion="no-preference"
    )
    page.evaluate(SPIES)
    change_setting(page, "Sounds and vibration")
    page.locator(PLAYABLE).press("Enter")
    expect(page.locator("#result h2")).to_have_text("Your side lost by 27 points")
    expect(page.locator("#spoken")).to_contain_text("Blocked! Ben and Di: 8 · Ana and Cy: 27")
    page.wait_for_function("() => new Set(felt).size === 3")  # the knocks, the count and the loss
    page.keyboard.press("Shift")
    expect(page.locator(".call")).to_have_count(0)
    assert page.evaluate("[...moved]") == ["transform"]


def test_five_love_is_marked_and_with_reduced_motion_nothing_moves(visit):
    page = at_table(visit, "jamaican", *[SWEEP] * 5)
    page.evaluate(SPIES)
    change_setting(page, "Sounds and vibration")
    finish_round(page, "touch")
    expect(page.locator(".highlight")).to_have_text("Five-love!")
    assert page.evaluate("[felt, [...moved], document.getAnimations()]") == [[], [], []]


def test_a_six_love_is_slammed_called_and_shared(visit):
    page = at_table(visit, "jamaican", *[SWEEP] * 6, reduced_motion="no-preference")
    page.evaluate(SPIES)
    page.evaluate("navigator.canShare = () => true, navigator.share = async (it) => window.shared = it, null")
    finish_round(page, "keyboard")
    expect(page.locator(".call .six_love")).to_have_text("Six-love!Ana and Cy")
    expect(page.locator("#spoken")).to_contain_text("Six-love! Ana and Cy")
    assert page.evaluate("[felt, [...moved].sort()]") == [
        [],
        ["offset", "transform", "translate"],
    ]  # it is muted

    button(page, "Share the result").tap()
    button(page, "Send a message").tap()
    assert page.evaluate("shared.text").startswith(
        "Six-love!\nAna & Cy (Easy): 6\nBen (Easy) & Di (Easy): 0\n"
    )
    assert_accessible(page)
    button(page, "Send the picture").tap()
    assert page.evaluate("createImageBitmap(shared.files[0]).then(({ width }) => width)") == 1080


def test_the_screen_stays_awake_during_a_round_and_no_longer(visit):
    page = visit("/history", PHONE)
    page.context.add_init_script(f"({SPIES})()")
    open_position(page, "6-6", "6-4")
    page.locator(PLAYABLE).wait_for()
    assert page.evaluate("awake") == 1
    finish_round(page, "touch")
    page.wait_for_function("() => awake === 0")
