"""An evening of matches on the score keeper."""

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import FOUR, downloaded, enter, expect_scores, second_phone, start_sheet, tap
from tests.browser.pages import assert_accessible, assert_controls_are_large


def test_a_six_love_is_called_and_the_next_sheet_keeps_the_names_the_game_and_the_tally(visit):
    page = start_sheet(visit, FOUR, game="Jamaican")
    calls = []
    for name in ("Ben", "Ben", *["Ana"] * 7):
        enter(page, f"Went out: {name}", "Save the round")
        calls += page.locator(".call p:not(.domino) b").all_inner_texts()
    assert calls == ["The run is broken at 2–love!", "Five-love!", "Six-love!"]
    expect(page.locator(".tally")).to_have_count(0)
    tap(page, "Share the result")
    assert downloaded(page, "Save the picture").read_bytes().startswith(b"\x89PNG")
    tap(page, "Close", "Start a new sheet")

    expect_scores(page, 0, 0)
    second = page.url
    page.go_back()
    tap(page, "Start a new sheet")
    page.wait_for_url(second)
    expect(page.locator(".tally b")).to_have_text(["Ana & Cy: 1", "Ben & Di: 0"])
    for _ in range(6):
        enter(page, "Went out: Di", "Save the round")
    expect(page.locator(".tally b")).to_have_text(["Ana & Cy: 1", "Ben & Di: 1"])
    assert_accessible(page)
    assert_controls_are_large(page)
    enter(page, "Undo")
    expect(page.locator(".tally b")).to_have_text(["Ana & Cy: 1", "Ben & Di: 0"])


@pytest.mark.needs_server
def test_a_phone_says_when_another_has_undone_a_round(visit):
    one = start_sheet(visit)
    two = second_phone(visit, one)
    enter(one, "Went out: Ana", "2", "3", "Save the round")
    expect_scores(two, 23, 0)
    enter(two, "Undo")
    expect(one.get_by_role("alert")).to_have_text("Another phone has undone round 1.")
    assert one.locator(".call").count() == two.get_by_role("alert").count() == 0
