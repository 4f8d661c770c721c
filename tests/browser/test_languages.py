"""Choosing a language, and sharing a table across two."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.pseudo import assert_translated, pseudo, server_with_pseudo
from tests.browser.table import button, choose, play_turn, whose_turn
from tests.support import SPANISH_ANDS


@pytest.mark.needs_server
def test_a_spanish_and_an_english_phone_play_a_round_at_one_table(visit):
    ana = visit("/", PHONE, locale="es-DO")
    expect(ana.locator("html")).to_have_attribute("lang", "es")
    lines = """label => {
      const range = new Range();
      range.selectNode(label.lastChild);
      return range.getClientRects().length;
    }"""
    choose(ana)
    assert ana.locator(".games label", has_text="Puertorriqueño").evaluate(lines) == 1
    with ana.expect_request("**/api/rules") as asked:
        button(ana, "Opciones").tap()
    assert asked.value.headers["accept-language"] == "es-DO"
    ana.get_by_label("Tu nombre").fill("Ana")
    ana.get_by_role("combobox", name="Puesto 2").select_option("human")
    ana.locator("dialog .primary").tap()

    # Ben has borrowed a Spanish phone, and finds English without losing his invite.
    ben = visit(ana.get_by_label("Enlace", exact=True).input_value(), PHONE, owner=False, locale="es-DO")
    button(ben, "Idioma").tap()
    assert_accessible(ben)
    ben.get_by_role("combobox", name="Idioma").select_option(label="English")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").tap()
    expect(ana.get_by_role("alert")).to_contain_text("Ben se sentó.")
    button(ana, "Empezar la partida").tap()

    while page := whose_turn([ana, ben]):
        expect(page.locator("#status")).to_contain_text("Te toca" if page is ana else "Your turn")
        play_turn(page, "touch")
    expect(ana.locator("#result")).to_contain_text(re.compile("dominó|Se trancó"))
    expect(ben.locator("#result")).to_contain_text(re.compile("went out|Nobody can play"))
    words = {ana: ("es", "Más", "Reglas", "Reparto"), ben: ("en", "More", "Rules", "Deal")}
    for page, (code, more, rules, deal) in words.items():
        expect(page.locator("html")).to_have_attribute("lang", code)
        assert_fits_width(page)
        button(page, more).tap()
        button(page, rules).tap()
        expect(page.locator("dialog dt").first).to_have_text(deal)


@pytest.mark.needs_server
def test_a_third_language_is_one_file_and_reaches_even_the_offline_page(visit, tmp_path):
    with server_with_pseudo(tmp_path, {}) as server:
        page = visit(f"{server.url}/referee", PHONE, owner=False, service_workers="allow", locale="el")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        button(page, pseudo("Settings")).tap()
        choice = page.get_by_role("combobox", name=pseudo("Language"))
        expect(choice.locator("[lang]")).to_have_text(["English", "Español", "Ελληνικά"])
        assert_translated(page)
        server.stop()
        page.reload()
        button(page, pseudo("Try now")).tap()
        expect(page.get_by_role("status")).to_have_text(
            pseudo("There is still no answer. This page keeps trying.")
        )
        assert_translated(page)
        page.close()
        forgive(page, "503", "ERR_CONNECTION")


def test_spanish_joins_names_by_their_sound(visit):
    page = visit("/referee", locale="es-DO")
    joined = page.evaluate(
        """async (names) => {
          const { listed, sideName } = await import("/static/ui/words.js");
          const { shortNames } = await import("/static/ui/names.js");
          const { sidesOf } = await import("/static/ui/sides.js");
          return names.map((name) => [
            listed(["Ana", name]),
            sideName([0, 1], ["Ana", name]),
            shortNames("Ana", name).textContent,
            sidesOf({ names: ["Ana", "Ben", name, "Di"], sides: [[0, 2], [1, 3]] })[0].name,
          ]);
        }""",
        list(SPANISH_ANDS),
    )
    assert joined == [[f"Ana {word} {name}"] * 4 for name, word in SPANISH_ANDS.items()]
