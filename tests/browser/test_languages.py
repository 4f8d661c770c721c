"""Choosing a language, and sharing a table across two."""

from playwright.sync_api import expect

from tests.browser.pseudo import pseudo


def test_the_language_follows_the_browser_until_another_is_chosen(visit_pseudo):
    page = visit_pseudo("/learn")
    page.locator(".masthead button").last.tap()
    page.get_by_label(pseudo("Language")).select_option(label="Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.goto(page.url.replace("learn", "referee"))
    page.locator(".masthead button").last.tap()
    page.get_by_label("Idioma").select_option("")
    expect(page.locator("html")).to_have_attribute("lang", "el")
