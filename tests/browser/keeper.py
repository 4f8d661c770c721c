"""Keeping score on a phone, as the browser tests do it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import PHONE

FOUR = ("Ana", "Ben", "Cy", "Di")


def start_sheet(visit, names=("Ana", "Ben"), choices=(), hand_size=None, owner=False, game=None):
    page = visit("/referee", PHONE, owner=owner)
    if game:
        page.get_by_role("combobox", name="Game").select_option(label=game)
        expect(page.get_by_role("radio", name="1 & 3 against 2 & 4")).to_be_checked()
    for choice in choices:
        page.get_by_label(choice, exact=True).tap()
    if hand_size:
        page.locator("summary", has_text="House rules").tap()
        page.get_by_label("Tiles in a hand").fill(str(hand_size))
    for seat, name in enumerate(names, start=1):
        page.get_by_label(f"Name {seat}").fill(name)
    tap(page, "Start the sheet")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    return page


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def enter(page, *names):
    """Tap controls whose last one stores an edit, and wait until the page shows it."""
    tap(page, *names[:-1])
    _store(page, page.get_by_role("button", name=names[-1], exact=True))


def undo_again(page):
    """An Undo straight after another is asked about."""
    tap(page, "Undo")
    _store(
        page,
        page.get_by_role("dialog", name="Undo another change?").get_by_role(
            "button", name="Undo", exact=True
        ),
    )


def _store(page, button):
    """What is drawn is noted only once the button is there, since the page before may still be leaving."""
    drawn = button.evaluate_handle("() => document.querySelector('main > .columns')")
    button.tap()
    page.wait_for_function("old => !old.isConnected", arg=drawn)


def lay(page, tiles):
    for tile in tiles.split():
        enter(page, tile)


def follow(page):
    page.get_by_role("link", name="Follow each tile").tap()
    expect(page.get_by_role("heading", name="Ana to open")).to_be_visible()


def expect_scores(page, *scores):
    expect(page.locator(".scores b")).to_have_text([str(score).replace("-", "−") for score in scores])


def downloaded(page, name):
    with page.expect_download() as download:
        tap(page, name)
    return Path(download.value.path())


def second_phone(visit, page, role="Keep score too"):
    tap(page, "Share")
    page.get_by_label(role).tap()
    expect(page.get_by_alt_text("The link as a QR code")).to_be_visible()
    link = page.get_by_label("Link", exact=True).input_value()
    tap(page, "Close")
    return visit(link, PHONE, owner=False)
