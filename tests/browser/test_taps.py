"""Where a second tap lands, case by case. The screens' own layout is tested with the tap guard off."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.keeper import expect_scores, tap
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, forgive, taken_errors
from tests.browser.scenes import Scene, followed, pad, table
from tests.browser.table import OFFERED, PLAYABLE, RESULT, button, centre, hand, laid

SLOW = 600  # milliseconds
HINT = "Tap again if you meant that."


@pytest.fixture(scope="module")
def phone(browser, server):
    with scenes.phone(browser, server, PHONE) as opened:
        yield opened


@pytest.fixture
def show(phone):
    finger, url = phone

    def show_scene(scene, screen=PHONE, guard=False):
        finger.page.set_viewport_size(screen["viewport"])
        scene.storage["settings"] = {"pace": 0, "sound": False, "guard": guard}
        scenes.show(finger, url, scene)
        return finger.page, finger

    yield show_scene
    finger.page.unroute_all()
    assert not taken_errors(finger.page)


def test_a_double_tap_shows_no_hand_and_plays_no_tile_on_a_shared_device(show, api):
    page, finger = show(table(api, "6-6", "6-4", other="human"))
    finger.double_tap(button(page, "Show my tiles"), SLOW)
    assert (hand(page), laid(page)) == (["6-6"], {})
    finger.double_tap(page.locator(PLAYABLE), SLOW)
    expect(page.locator(RESULT)).to_be_visible()
    finger.double_tap(button(page, "Next round"), SLOW)
    assert hand(page) == []
    expect(page.locator("#score")).to_contain_text("Round 2")


def test_a_double_tap_on_a_tile_does_not_lift_the_curtain(show, api):
    page, finger = show(table(api, "6-6 5-3", "6-4 4-3", other="human"))
    finger.press(button(page, "Show my tiles"))
    finger.double_tap(page.locator(PLAYABLE), SLOW)
    assert hand(page) == []
    finger.press(button(page, "Show my tiles"))
    assert hand(page) == ["6-4", "4-3"]


def test_the_curtains_button_makes_way_for_a_tap_on_the_table(show, api):
    page, finger = show(table(api, "6-6 5-3", "6-4 4-3", other="human"))
    finger.press(button(page, "Show my tiles"))
    finger.tap(finger.point, SLOW)  # as on an end that lies there
    page.locator(PLAYABLE).dispatch_event("click")
    button(page, "Show my tiles").wait_for()
    finger.tap(finger.point, SLOW)
    assert hand(page) == []


def test_the_curtain_leaves_nothing_private_in_the_page(show, api):
    page, finger = show(table(api, "6-6 5-3 2-1", "6-4 4-3 1-0", other="human"))
    page.route(
        "**/count", lambda route: route.fulfill(status=503)
    )  # the panel goes, whatever it has been told
    button(page, "Coach").press("Enter")
    page.get_by_label("Allow the coach").press("Space")
    expect(page.locator("dialog")).to_contain_text("on for everyone")
    page.keyboard.press("Escape")
    button(page, "Coach").press("Enter")
    finger.press(button(page, "Show my tiles"))
    page.locator("#coach .panel .error").wait_for()
    page.keyboard.press("h")
    page.keyboard.press("2")
    page.locator("#typed").fill("2-1")
    page.locator(".hand").focus()
    assert "5-3" in page.content()

    finger.press(page.locator(PLAYABLE))
    button(page, "Show my tiles").wait_for()
    assert hand(page) == []
    words = page.evaluate("document.body.textContent + document.getElementById('typed').value")
    assert "5-3" not in words and "2-1" not in words
    expect(page.locator("#coach *")).to_have_count(0)
    forgive(page, "503")


@pytest.mark.parametrize("target, onward", [(100, "Next round"), (1, "Rematch")])
@pytest.mark.parametrize("others", ["6-4", "6-4 5-4 3-2"])
def test_the_next_hand_is_not_dealt_under_the_finger(show, api, target, onward, others):
    page, _ = show(table(api, "6-6", *others.split(), plays="6-6", target=target))
    box = button(page, onward).bounding_box()
    show(table(api, "6-6", "6-4"))
    assert box["y"] + box["height"] + 32 < page.locator(".hand").bounding_box()["y"]


def test_a_tile_that_is_played_leaves_its_place_empty(show, api):
    page, finger = show(table(api, "6-6 6-5 5-4 4-3", "0-0 1-0 2-0 1-1", plays="6-6 6-5"))
    other = page.locator(".hand [data-tile='4-3']")
    before = other.bounding_box()["x"]
    finger.double_tap(page.locator(PLAYABLE), SLOW)
    assert (hand(page), other.bounding_box()["x"]) == (["4-3"], before)
    page.keyboard.press("1")
    page.locator(RESULT).wait_for()


@pytest.mark.parametrize("gap", [60, 200])
def test_a_double_tap_lays_one_tile_and_quick_play_is_not_held_up(show, api, gap):
    page, finger = show(table(api, "6-6 6-5 5-4", "0-0 1-0 2-0"), guard=True)
    finger.double_tap(page.locator(PLAYABLE), gap)
    page.locator(f"{PLAYABLE}[data-tile='6-5']").wait_for()
    expect(page.locator(OFFERED)).to_have_count(0)

    finger.press(page.locator(PLAYABLE))
    finger.tap(centre(page.locator(OFFERED).first), gap)
    page.locator(f"{PLAYABLE}[data-tile='5-4']").press("Enter")
    page.locator(RESULT).wait_for()
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_contain_text("Round 2")

    page.goto(page.url.replace("/t/", "/replay/"))
    expect(page.locator("[role=status]")).to_have_text("The deal.")
    finger.press(button(page, "Next move"))
    for _ in range(2):
        finger.tap(finger.point, gap)
    expect(page.get_by_label("Move", exact=True)).to_have_value("3")


def test_a_second_take_back_is_asked_about(show, api):
    page, finger = show(table(api, "6-6 6-5 5-4 4-3", "0-0 1-0 2-0 1-1", plays="6-6 6-5 5-4"))
    finger.double_tap(button(page, "Take back"), SLOW)
    assert hand(page) == ["5-4", "4-3"]
    finger.press(button(page.get_by_role("dialog", name="Take back another move?"), "Take back"))
    expect(page.locator(".hand button")).to_have_count(3)


@pytest.mark.needs_server
def test_a_double_tap_on_play_makes_one_match(show):
    page, finger = show(Scene("/", {"bot": "heavy"}), guard=True)
    page.route("**/t/*", lambda route: route.fulfill(status=204))  # a next page that is slow to come
    with page.expect_response("**/t/*"):
        finger.touch(centre(page.locator("#play")))
    finger.touch(finger.point, SLOW)
    page.evaluate("fetch('/api/health')")
    assert page.evaluate("sessionStorage.writes").split().count("/api/tables?wait=false") == 1


@pytest.mark.needs_server
@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_double_tap_on_next_round_does_not_give_a_friends_seat_away(show, api, screen):
    page, finger = show(scenes.without_friend(api), screen)
    finger.double_tap(button(page, "Next round"), SLOW)
    assert "stand-in" not in page.evaluate("sessionStorage.writes")
    expect(button(page, "Ben is away. Let a bot play")).to_be_visible()


@pytest.mark.parametrize("height", [640, 740])
def test_the_keypad_does_not_open_under_the_finger(show, api, height):
    page, finger = show(pad(api, 5), {"viewport": {"width": 360, "height": height}})
    for name, scores in [("Ana", (40, 0)), ("Ben", (40, 35))]:
        finger.double_tap(button(page, f"Points for {name}"), SLOW)
        expect(page.get_by_role("textbox", name=f"Points for {name}")).to_be_focused()
        tap(page, "3", "5", "Save the round")
        expect_scores(page, *scores)


def test_a_figure_that_no_round_could_be_worth_is_asked_about(show, api):
    page, _ = show(pad(api))
    tap(page, "Points for Ana", *"735", "Save the round")
    question = page.get_by_role("dialog", name="735 for Ana?")
    assert question.count() == 1
    expect(question).to_contain_text("cannot be worth more than 69 points")
    assert_accessible(page)
    tap(page, "Correct it")
    expect(page.get_by_role("textbox", name="Points for Ana")).to_be_focused()
    tap(page, *"69", "Save the round")
    expect_scores(page, 69, 0)
    tap(page, "Points for Ben", *"70", "Change the sign", "Save the round", "Save −70")
    expect_scores(page, 69, -70)
    tap(page, "Correct round 2", "Save the round")  # it was agreed to once
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    "label, again, rounds",
    [("Nobody scored", "Save the round", (3, 4)), ("Undo", "Undo", (1, 0)), ("Redo", "Redo", (3, 4))],
)
def test_a_repeated_change_to_a_sheet_is_asked_about(show, api, label, again, rounds):
    page, finger = show(pad(api, 5, 6, 7, 8, undone=2))
    finger.double_tap(button(page, label), SLOW)
    assert page.locator(".rounds tbody").count() == rounds[0]
    finger.press(button(page.get_by_role("dialog"), again))
    expect(page.locator(".rounds tbody")).to_have_count(rounds[1])


def test_the_keyboard_repeats_without_a_question(show, api):
    page, finger = show(pad(api, 5, 6, 7), guard=True)
    finger.press(button(page, "Undo"))
    for score in (5, 0):
        button(page, "Undo").press("Enter")
        expect_scores(page, score, 0)
        finger.settle()


def test_the_next_players_pass_is_in_another_place(show, api):
    page, finger = show(followed(api, "6-6"))
    finger.double_tap(button(page, "Pass"), SLOW)
    assert page.locator(".prompt h2").inner_text() == "Ana to play"
    expect(page.locator(".picker")).to_contain_text("Ben passed")
    finger.press(button(page, "Pass"))
    expect(page.get_by_role("heading", name="Tap Ana’s 6 tiles")).to_be_visible()


def test_a_choice_of_ends_does_not_give_way_to_pass(show, api):
    page, finger = show(followed(api, "6-6 6-5 6-4", presses=("5-4",)))
    finger.double_tap(button(page, "On 5"), SLOW)
    assert page.locator(".prompt h2").inner_text() == "Ana to play"


def test_the_tiles_stay_put_when_a_round_is_opened_on_a_wide_screen(show, api):
    page, finger = show(followed(api, ""), DESKTOP)
    before = page.locator(".picker").bounding_box()
    finger.press(button(page, "6-6"))
    assert page.locator(".picker").bounding_box() == before


def test_a_double_tap_does_not_skip_an_answer(show):
    page, finger = show(Scene("/practice?theme=block&seed=1"))
    finger.double_tap(button(page, "Show the answer"), SLOW)
    assert button(page, "Next puzzle").count() == 1

    page, finger = show(Scene("/learn/passing"))
    finger.press(button(page, "Pass"))
    button(page, "Continue").wait_for()
    finger.tap(finger.point, SLOW)
    assert button(page, "Continue").count() == 1


def test_what_lay_beneath_a_dialog_waits_to_be_tapped_again(show, api):
    page, finger = show(pad(api, 5), guard=True)
    place = centre(button(page, "Nobody scored"))
    button(page, "May I pass?").press("Enter")
    # However the dialog goes, the finger's last tap was on it.
    finger.tap(place)
    page.evaluate("document.querySelector('dialog').close()")
    for gap, hints in [(150, 0), (60_000, 1), (150, 1)]:
        finger.tap(place, gap)
        assert (page.locator(".rounds tbody").count(), page.get_by_text(HINT).count()) == (1, hints)
    finger.tap(place, SLOW)
    assert (page.locator(".rounds tbody").count(), page.get_by_text(HINT).count()) == (2, 0)


def test_a_digit_can_be_typed_twice_but_a_bonus_is_not_let_go_by_accident(show, api):
    page, finger = show(scenes.sheet(api, both_ends_bonus=25, presses=("Went out: Ana",)), guard=True)
    finger.double_tap(button(page, "5"), 150)
    finger.press(bonus := button(page, "Capicúa +25: Ana"))
    expect(bonus).to_be_enabled()
    finger.tap(finger.point, SLOW)
    finger.press(button(page, "Save the round"))
    assert page.locator(".scores b").all_inner_texts() == ["80", "0"]


def test_a_control_that_has_only_just_appeared_unasked_is_not_pressed(show):
    page, finger = show(Scene("/"), guard=True)
    page.keyboard.press("Shift")
    page.wait_for_timeout(1100)  # after this long, nothing that appears is an answer to that key
    finger.now = page.evaluate("""() => {
      const button = Object.assign(document.createElement("button"), { onclick: () => button.append("!") });
      Object.assign(button.style, { position: "fixed", top: 0, left: 0 });
      document.body.append(Object.assign(button, { id: "sudden" }));
      return Date.now() / 1000;
    }""")
    finger.tap((20, 20), 100)
    expect(page.locator("#sudden")).to_have_text("")
    finger.tap((20, 20), SLOW)  # which may be the rest of a double tap
    expect(page.get_by_text(HINT)).to_be_visible()
    finger.tap((20, 20))
    expect(page.locator("#sudden")).to_have_text("!")
