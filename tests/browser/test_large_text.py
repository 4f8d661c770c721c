"""A phone whose text is twice the usual size."""

import pytest
from playwright.sync_api import expect

from tests.browser.on_site import Screen
from tests.browser.pages import PHONE, assert_fits_width
from tests.browser.table import PLAYABLE, button, choose, start_match, to_history

SPILLING = """() => [...document.querySelectorAll("#tools button, #status > *, .who")].filter((it) => {
  const { left, right } = it.getBoundingClientRect();
  return left < 0 || right > innerWidth || it.scrollWidth > it.clientWidth + 1;
}).map((it) => it.textContent)"""


def enlarge(page, ready):
    page.locator(ready).first.wait_for()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_fits_width(page)


def test_the_pages_fit_and_the_table_keeps_its_room(visit):
    page = visit("/learn/weight", PHONE)
    enlarge(page, ".words h2")
    assert page.locator(".head").bounding_box()["height"] < 100

    page.goto(page.url.partition("/learn")[0])
    enlarge(page, "#play:enabled")
    choose(page, "Jamaican")
    button(page, "Start this game").tap()
    expect(page.locator("#score")).to_contain_text("first to 6")
    enlarge(page, PLAYABLE)
    assert page.evaluate(SPILLING) == []
    assert page.locator("#cloth .board").bounding_box()["height"] > 200

    to_history(page)
    enlarge(page, "#matches li")
    page.get_by_role("link", name="Block Dominoes").tap()
    enlarge(page, "#continue")
    if not isinstance(page, Screen):
        start_match(page, name="Ana", preset="standard", others=["human"])
        enlarge(page, ".qr")


@pytest.mark.parametrize("size", [(320, 568), (640, 360)], ids=str)
def test_a_small_table_keeps_its_hand_and_its_labels_in_spanish(visit, size):
    page = visit("/", {**PHONE, "viewport": dict(zip(("width", "height"), size, strict=True))}, locale="es")
    choose(page, "Principiante", "Cubano")
    page.locator("dialog .primary").tap()
    for ready in (lambda: page.locator(PLAYABLE).first.wait_for(), lambda: enlarge(page, PLAYABLE)):
        ready()
        assert page.evaluate(SPILLING) == []
        assert page.locator(".who").first.bounding_box()["height"] < 25
        expect(page.locator(".hand button").last).to_be_in_viewport(ratio=0.99)
