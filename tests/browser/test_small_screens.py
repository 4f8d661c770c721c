"""What a thumb can press and an eye can read on a phone."""

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from tests.browser.on_site import Screen
from tests.browser.pages import PHONE, assert_controls_are_large, assert_fits_width
from tests.browser.table import PLAYABLE, RESULT, button, open_position, open_record, play_turn, start_match
from tests.support import random_match

NARROW = {**PHONE, "viewport": {"width": 320, "height": 568}}


def check(page):
    assert_controls_are_large(page)
    assert_fits_width(page)


def check_dialog(page, *path):
    for name in path:
        page.get_by_role("button", name=name).last.tap()
    page.locator("dialog").wait_for()
    check(page)
    page.keyboard.press("Escape")


def test_every_page_fits_and_every_control_is_44_px(visit):
    page = visit("/", NARROW)
    open_position(page, "6-6 6-4 4-1", "6-3 5-5 5-2", false_pass="deduct")
    play_turn(page, "touch")
    button(page, "Pass (−10)").wait_for()
    check(page)
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    check_dialog(page, "More")
    check_dialog(page, "More", "Settings")
    while play_turn(page, "touch"):
        pass
    check(page)
    id = page.url.rpartition("/")[2]
    root = page.url.partition("/t/")[0]
    for path, ready in {
        f"/replay/{id}": ".shown",
        "/referee": "summary",
        "/": "#matches li",
    }.items():
        page.goto(root + path)
        page.locator(ready).first.wait_for()
        check(page)
    if not isinstance(page, Screen):
        start_match(page, name="Ana", others=["human"])
        page.locator(".qr").wait_for()
        check(page)


def test_the_review_and_the_practice_page_fit_and_no_label_spills(visit):
    spilling = """() => [...document.querySelectorAll("main :is(button, .button, .figures p)")].filter((it) => {
      const [range, box] = [new Range(), it.getBoundingClientRect()];
      range.selectNodeContents(it);
      const text = range.getBoundingClientRect();
      return box.width && (text.left < box.left - 1 || text.right > box.right + 1);
    }).map((it) => it.textContent)"""  # noqa: E501
    page = visit("/", NARROW)
    open_record(page, random_match(bd.Rules(), seed=3, names=["Maximiliana Bartholomew", "Ben"]))
    page.wait_for_url("**round=0")
    page.goto(page.url.replace("/replay/", "/review?table=").replace("?round", "&round"))
    button(page, "Next mistake").tap()
    button(page, "Try again").wait_for()
    check(page)
    assert page.evaluate(spilling) == []
    page.goto(page.url.partition("/review")[0] + "/practice")
    page.locator(".stage .tile").first.wait_for()
    check(page)
    assert page.evaluate(spilling) == []


@pytest.mark.parametrize("preset", ["partners", "double-nine"])
def test_a_finished_layout_can_be_read(visit, preset):
    page = visit("/", PHONE)
    open_record(page, random_match(bd.Rules.preset(preset, target=1), seed=2))
    page.get_by_role("link", name="To the table").tap()
    page.locator(RESULT).wait_for()
    page.wait_for_function("""() => {
      const sizes = (selector, size) => [...document.querySelectorAll(selector)].map(size);
      const numbers = sizes(".end text", (it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a);
      const tiles = sizes(".laid", (it) => Math.min(it.getBoundingClientRect().width, it.getBoundingClientRect().height));
      return numbers.length && Math.min(...numbers) >= 11.9 && Math.min(...tiles) >= 15;
    }""")  # noqa: E501
    for part in ("#result h2", "#onward", "#tools"):
        expect(page.locator(part)).to_be_in_viewport()


def test_a_pass_covers_no_count_and_like_names_stay_apart(visit):
    page = visit("/", NARROW)
    names = ["Ana", "Counter 1", "Counter 2", "Counter 3"]
    open_position(page, "6-6 6-5", "1-0 2-0", "3-0 4-0", "1-1 2-1", names=names)
    play_turn(page, "touch")
    page.locator(PLAYABLE).wait_for()
    for seat in page.locator(".seat").all():
        bubble, count = (seat.locator(part).bounding_box() for part in (".bubble", "small"))
        assert bubble["y"] + bubble["height"] <= count["y"]
    endings = page.locator("#game .names > bdi:has-text('Counter')").evaluate_all("""names => names.map(name => {
      const range = new Range();
      range.selectNode(name.lastChild);
      return range.getBoundingClientRect().right <= name.closest(".side, .name").getBoundingClientRect().right && range.toString();
    })""")  # noqa: E501
    assert endings == [" 1", " 2", " 3"] * 2
