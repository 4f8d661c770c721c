"""Running a club night on a phone, as the browser tests do it."""

from playwright.sync_api import expect

from tests.browser.keeper import tap
from tests.browser.pages import PHONE
from tests.club.nights import FOURTEEN


def start_night(visit, names=FOURTEEN[:8], format=None, **options):
    page = visit("/club", PHONE, owner=False, **options)
    page.get_by_label("Names").fill("\n".join(names))
    if format:
        page.get_by_label(format).tap()
    is_asked = format and "&" not in names[0]
    tap(page, "Start the night", *["Go on"] * bool(is_asked), "Make the first draw")
    expect(page.locator(".match").first).to_be_visible()
    return page


def open_table(page, number):
    page.locator("main .match").nth(number).tap()
    return page.get_by_role("dialog")


def enter_result(page, number, *scores):
    dialog = open_table(page, number)
    for field, score in zip(dialog.get_by_role("textbox").all(), scores, strict=True):
        field.fill(str(score))
    tap(page, "Save the result", *["Save it"] * (max(scores) < 100))
    expect(dialog).to_have_count(0)


def close(page):
    page.get_by_role("dialog").last.get_by_role("button", name="Close").tap()


def link_for(page, label):
    tap(page, "Codes")
    page.get_by_label("The code for").select_option(label=label)
    expect(page.get_by_role("dialog")).to_contain_text("standings" if label == "The room" else "score sheet")
    link = page.get_by_label("Link", exact=True).input_value()
    close(page)
    return link


def standings(page):
    rows = page.locator("main .standings tbody tr")
    return rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))")
