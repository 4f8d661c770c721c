"""Several phones on one score sheet, and replies that get lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import enter, expect_scores, follow, lay, second_phone, start_sheet, tap
from tests.browser.pages import assert_accessible, forgive

pytestmark = pytest.mark.needs_server


def lose_replies(page):
    """The server gets each change, and the page hears nothing."""
    page.route("**/api/sheets/*/{edits,undo}*", lambda route: (route.fetch(), route.abort()))


def test_two_phones_write_the_same_round_and_neither_is_lost(visit):
    one = start_sheet(visit)
    two, watcher = second_phone(visit, one), second_phone(visit, one, "Only watch")
    tap(two, "Went out: Ben", "8")
    enter(one, "Went out: Ana", "2", "3", "Save the round")
    for page in (two, watcher):
        expect_scores(page, 23, 0)
    clash = two.get_by_role("dialog", name="Round 1 has changed")
    tap(two, "Save the round")
    expect(clash).to_be_visible()
    two.keyboard.press("Escape")
    tap(two, "Save the round")  # trying again overwrites nothing
    expect(clash).to_contain_text("Ana 23, Ben 0")
    assert_accessible(two)
    tap(two, "Save mine as round 2")
    forgive(two, "409")
    for page in (one, two, watcher):
        expect_scores(page, 23, 8)

    # A correction goes through while the other phone is busy with another round.
    tap(two, "Correct round 1", "2", "4")
    follow(one)
    lay(one, "6-6 6-4")
    tap(two, "Save the round")
    expect_scores(watcher, 24, 8)
    for name in ("Undo", "Share", "Correct round 1", "It blocked"):
        expect(watcher.get_by_role("button", name=name)).to_have_count(0)
    watcher.get_by_role("link", name="Watch the tiles").tap()
    lay(one, "4-1")
    expect(watcher.locator(".laid")).to_have_count(3)
    expect(watcher.locator(".picker")).to_have_count(0)


def test_a_change_whose_reply_is_lost_counts_once(visit):
    page = start_sheet(visit)
    for _ in range(3):
        enter(page, "Went out: Ana", "5", "Save the round")
    lose_replies(page)
    tap(page, "Correct round 1", "Delete")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be reached")
    expect_scores(page, 10, 0)
    page.unroute_all()
    tap(page, "Delete")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect_scores(page, 10, 0)

    lose_replies(page)
    tap(page, "Undo")
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.unroute_all()
    with page.expect_response("**/undo") as again:
        tap(page, "Undo")
    assert again.value.json()["scores"] == [15, 0]
    forgive(page, "ERR_FAILED")


def test_an_open_sheet_keeps_the_screen_awake_and_hears_of_its_end(visit):
    page = start_sheet(visit)
    page.add_init_script("""Object.defineProperty(navigator, "wakeLock", {
      value: { request: async () => (window.locks ??= []).push({}) && locks.at(-1) },
    })""")
    page.reload()
    page.wait_for_function("() => window.locks?.[0].onrelease")
    page.evaluate("locks[0].onrelease(), document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.length") == 2
    page.evaluate("""async () => {
      const [sheet] = await (await import("/static/ui/sheets.js")).listSheets(false);
      await sheet.remove();
    }""")
    expect(page.get_by_text("no such score sheet")).to_be_visible()
    forgive(page, "404")
