"""A Dominican and a Jamaican match, kept on a phone."""

from playwright.sync_api import expect

from block_dominoes.referee import check_file
from tests.browser.keeper import FOUR, downloaded, enter, expect_scores, follow, lay, start_sheet, tap
from tests.browser.pages import assert_accessible, assert_fits_width


def expect_exports(page, *scores):
    tap(page, "Export")
    for name in ("Save as a log", "Save as CSV, for a spreadsheet"):
        assert check_file(downloaded(page, name)).scores == scores * 2


def test_a_dominican_match(visit):
    page = start_sheet(visit, FOUR, game="Dominican")
    tap(page, "Went out: Ana", *"101112", "Capicúa +25: Ana & Cy", "Pase corrido +25: Ben & Di")
    assert_accessible(page)
    assert_fits_width(page)
    enter(page, "Save the round")
    expect(page.locator(".call b")).to_have_text(["Domino!", "¡Capicúa! +25", "¡Pase corrido! +25"])
    expect_scores(page, 33 + 25, 25)
    expect(page.locator(".sheet .item")).to_have_text(["Capicúa +25", "Pase corrido +25"])

    # Ana won, so she opened: the tie is hers, and nobody is asked.
    enter(page, "It blocked", *"10102020", "Save the round")
    expect_scores(page, 118, 25)

    # A followed round finds its bonus as it is earned.
    follow(page)
    lay(page, "6-6 Pass")
    expect(page.locator(".call")).to_have_text("¡Pase de salida! +30")
    tap(page, "Write it in short")
    page.get_by_role("radio", name="Cy").tap()
    tap(page, *"201520", "Save the round")
    enter(page, "Drop the turns and save")
    page.get_by_role("link", name="See the scores").tap()
    expect_scores(page, 118 + 55 + 30, 25)
    expect(page.get_by_role("heading", name="Winner: Ana and Cy.")).to_be_visible()

    # In the first round nobody knows who opened, and only a tie makes it matter.
    tap(page, "Correct round 1")
    page.get_by_role("radio", name="Nobody").tap()
    tap(page, *"10", "Save the round")
    question = page.get_by_role("dialog", name="Who opened the round?")
    expect(question).to_be_visible()
    enter(page, "Cy")
    expect_scores(page, 43 + 60 + 85, 25)
    expect_exports(page, 188, 25)


def test_a_jamaican_match(visit):
    page = start_sheet(visit, FOUR, game="Jamaican")
    tap(page, "Went out: Ben")
    expect(page.get_by_role("textbox")).to_have_count(0)
    enter(page, "Save the round")
    expect_scores(page, 0, 1)
    enter(page, "Went out: Ana", "Save the round")
    expect_scores(page, 0, 0)
    expect(page.get_by_role("region", name="Scores")).to_contain_text("all scores go back to 0")
    expect(page.locator(".sheet .item").first).to_contain_text("Back to 0")
    enter(page, "It blocked", *"10101520", "Save the round")
    expect(page.locator(".stakes")).to_have_text("This round is worth 2.")
    enter(page, "Went out: Cy", "Save the round")
    expect_scores(page, 2, 0)
    expect(page.locator(".stakes")).to_have_count(0)
    page.get_by_role("link", name="Follow each tile").tap()
    expect(page.locator(".segments label")).to_have_text(["Cy", "Ana"])
    page.get_by_role("link", name="Scores").tap()
    for score in range(3, 7):
        enter(page, "Went out: Ana", "Save the round")
        expect_scores(page, score, 0)
    expect(page.get_by_role("heading", name="Winner: Ana and Cy.")).to_be_visible()
    assert_accessible(page)
    expect_exports(page, 6, 0)
