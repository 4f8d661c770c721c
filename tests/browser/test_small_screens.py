"""What a thumb can press and an eye can read on a phone."""

import block_dominoes as bd
from tests.browser.on_site import Screen
from tests.browser.pages import PHONE, assert_controls_are_large, assert_fits_width
from tests.browser.table import PLAYABLE, button, open_position, open_record, play_turn, start_match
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
    page = visit("/history", NARROW)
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
        "/history": "#matches li",
        "/": "#continue",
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
    page = visit("/history", NARROW)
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


def test_a_pass_covers_no_count_and_like_names_stay_apart(visit):
    page = visit("/history", NARROW)
    names = ["Ana", "Counter 1", "Counter 2", "Counter 3"]
    open_position(page, "6-6 6-5", "1-0 2-0", "3-0 4-0", "1-1 2-1", names=names)
    play_turn(page, "touch")
    page.locator(PLAYABLE).wait_for()
    for seat in page.locator(".seat").all():
        bubble, count = (seat.locator(part).bounding_box() for part in (".bubble", ".held > b"))
        assert count["x"] + count["width"] <= bubble["x"]
    endings = page.locator("#game .names > bdi:has-text('Counter')").evaluate_all("""names => names.map(name => {
      const range = new Range();
      range.selectNode(name.lastChild);
      return range.getBoundingClientRect().right <= name.closest(".side, .name").getBoundingClientRect().right && range.toString();
    })""")  # noqa: E501
    assert endings == [" 1", " 2", " 3"] * 2
