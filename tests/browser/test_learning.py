"""The guided round and the course, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    UNANSWERED,
    assert_accessible,
    assert_controls_are_large,
    assert_fits_width,
    forgive,
)

PROMPT = ".words h2"
VERDICT = ".verdict"


def tap_tile(page, text):
    page.locator(f'.hand [data-tile="{text}"]').tap()


def tap_button(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def assert_well_made(page):
    assert_accessible(page)
    assert_fits_width(page)
    assert_controls_are_large(page)


def is_guided(page):
    return page.evaluate("localStorage['dominoes.guided']") == "true"


@pytest.mark.also_on_site
def test_a_newcomer_plays_the_guided_round(visit):
    page = visit("/learn/start", PHONE, owner=False)
    prompt, ends = page.locator(PROMPT), page.locator(".end")
    expect(page.locator(".words")).to_contain_text("called pips")
    assert_well_made(page)
    tap_tile(page, "6-6")
    expect(page.locator('.laid[data-tile="6-6"]')).to_be_visible()

    expect(prompt).to_contain_text("Tap 4-2")
    tap_tile(page, "3-1")
    expect(page.locator(VERDICT)).to_contain_text("3-1 cannot be played now")
    tap_tile(page, "4-2")
    expect(prompt).to_contain_text("Tap 2-2")
    tap_tile(page, "5-2")
    expect(page.locator(VERDICT)).to_contain_text("save it for your next turn")
    expect(ends).to_have_count(2)
    tap_tile(page, "2-2")
    expect(prompt).to_contain_text("Tap 5-2")
    expect(ends).to_have_text(["0", "2", "2"])
    tap_tile(page, "5-2")
    page.get_by_role("button", name="Play on 2").first.tap()

    expect(prompt).to_contain_text("tap Pass")
    where = page.locator('.laid[data-tile="5-2"]').get_attribute("style")
    page.reload()
    expect(page.locator('.laid[data-tile="5-2"]')).to_have_attribute("style", where)
    tap_button(page, "Pass")
    expect(prompt).to_contain_text("Go out")
    tap_tile(page, "3-1")
    expect(page.locator(VERDICT)).to_contain_text("You score 8")
    tap_button(page, "Continue")

    expect(prompt).to_contain_text("Tap 6-5")
    assert not is_guided(page)
    tap_tile(page, "6-5")
    tap_button(page, "Pass")
    expect(page.locator(VERDICT)).to_contain_text("You score 9: Ben's 14, less your 5.")
    expect(page.locator(".pips")).to_have_text(["14 pips", "5 pips"])
    assert_well_made(page)
    tap_button(page, "Continue")
    expect(page.locator(".words")).to_contain_text("first player to reach 100 points")
    assert is_guided(page)
    assert_well_made(page)
    page.get_by_role("link", name="Play your first match").tap()
    expect(page.locator("#play")).to_be_visible()


def test_the_guided_round_can_be_skipped(visit):
    page = visit("/learn/start", PHONE, owner=False)
    page.get_by_role("link", name="Skip").tap()
    expect(page.locator("#play")).to_be_visible()
    assert is_guided(page)


class Pupil:
    """Knows the answers, by listening to what the page is told."""

    def __init__(self, page):
        self.page, self.replies = page, []
        page.on("response", lambda reply: "/api/lessons/" in reply.url and self.replies.append(reply))

    def answer(self, right=True):
        expect(self.page.locator(PROMPT)).to_be_visible()
        step = self.replies[-1].json()
        answers = [it for it in step["answers"] if it["right"] == right]
        answer = max(answers, key=lambda it: len(it["answer"]))
        text = answer["answer"]
        if step["options"]:
            self.page.locator(f'[data-answer="{text}"]').tap()
        else:
            tap_tile(self.page, text[:3])
            spots = [spot for spot in step["table"]["spots"] if spot["tile"]["tile"] == text[:3]]
            if len(spots) > 1:
                self.page.get_by_role("button", name=f"Play on {text[-1]}").first.press("Enter")
        expect(self.page.locator(VERDICT)).to_contain_text(answer["says"])
        return answer


def test_a_lesson_explains_a_wrong_try_asks_again_and_is_ticked(visit):
    page = visit("/learn", PHONE, owner=False)
    pupil, progress = Pupil(page), page.get_by_role("progressbar")
    expect(page.locator(".lessons a")).to_have_count(14)
    expect(page.locator(".origins")).to_contain_text("Italy")
    assert_well_made(page)

    page.get_by_role("link", name="Counting a number").tap()
    expect(page.locator(".laid[data-dim]").first).to_be_visible()
    assert_well_made(page)
    pupil.answer(right=False)  # which costs nothing in a worked example
    for _ in range(4):
        pupil.answer()
        tap_button(page, "Continue")

    reason = pupil.answer(right=False)["coach"]
    expect(page.locator(".coach")).to_contain_text(reason, ignore_case=True)
    assert_well_made(page)
    page.route("**/api/lessons/**", lambda route: route.abort(), times=1)
    pupil.answer()
    tap_button(page, "Try another like it")
    expect(page.get_by_role("alert")).to_contain_text(UNANSWERED)
    forgive(page, "ERR_FAILED")
    expect(progress).to_have_attribute("aria-valuenow", "4")
    tap_button(page, "Try again")
    pupil.answer()
    tap_button(page, "Continue")

    expect(page.get_by_role("link", name="Next: Reading the table")).to_be_visible()
    page.get_by_role("link", name="All lessons").tap()
    expect(page.locator(".lessons a", has_text="Finished")).to_have_text(re.compile("^Counting a number"))
    expect(page.locator(".welcome")).to_contain_text("1 of 14")


def test_nothing_gives_away_which_tile_fits(visit):
    page = visit("/learn", PHONE, owner=False)
    pupil = Pupil(page)
    page.get_by_role("link", name="Matching and opening").tap()
    for _ in range(3):
        pupil.answer()
        tap_button(page, "Continue")
    expect(page.locator(PROMPT)).to_have_text("One of your tiles fits. Play it.")
    looks = page.locator(".hand button").evaluate_all(
        "all => all.map(it => [it.className, it.ariaDisabled, it.ariaLabel === it.dataset.tile].join())"
    )
    assert len(looks) > 3
    assert len(set(looks)) == 1
    assert pupil.answer(right=False)["says"].startswith("Neither half")


def test_a_lesson_that_does_not_exist_leads_back_to_the_others(visit):
    page = visit("/learn/dubles", PHONE, owner=False)
    expect(page.locator(".reason")).to_contain_text("doubles")
    expect(page.get_by_role("link", name="All lessons")).to_be_visible()
    forgive(page, "404")
