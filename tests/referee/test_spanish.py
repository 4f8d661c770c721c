"""The referee's Spanish: what it tells people to write can be read, and what it exports stays the same."""

import pytest

from block_dominoes.core.language import speaking
from block_dominoes.core.presets import PRESETS
from block_dominoes.languages.catalogues import language_for
from block_dominoes.referee import check, to_csv, to_log
from block_dominoes.referee.reading.spelling import typed
from block_dominoes.referee.reading.words import fold
from block_dominoes.referee.reading.settings import CELLS, SETTINGS, read_setting
from tests.referee.sheets import notes, refusal, sample

SPANISH = language_for("es")
TWO = "Jugadores: Ana, Beto / "
FOUR = "Jugadores: Ana, Beto, Ceci, Dani / Modalidad: {game} / Mano 1 / "
TIED = "Ana: 5 pintas / Beto: 5 pintas / Ceci: 9 pintas / Dani: 10 pintas / "
BLOCKED = (
    "Jugadores: Ana, Beto, Ceci / Block winner: blocker / Award from: opponents / Mano 1 / "
    "Ana: 5 pintas / Beto: 9 pintas / Ceci: 3 pintas / "
)


@pytest.fixture(autouse=True)
def in_spanish():
    with speaking(SPANISH):
        yield


def sheet(text):
    return text.replace(" / ", "\n")


# Each sheet has a gap. With the slip in it, the refusal advises some words, and with those it can be read.
@pytest.mark.parametrize(
    ("text", "slip", "advice", "scores"),
    [
        (TWO + "{} / Ana: 5 tantos", "que viva", "Mano 2", (5, 0)),
        (TWO + "Beto: dominó / {}", "que viva", "Le quedan a Ana: 13 puntos", (0, 13)),
        (TWO + "Ana: 5 tantos / Mano 2 / Beto: 7 tantos / {} / Beto: 1 tanto", "", "Mano 2", (5, 8)),
        (TWO + "Ana: dominó / Beto: {}", "23", "23 pintas", (23, 0)),
        (TWO + "Ana: dominó / Quedan Beto: {}", "23", "23 pintas", (23, 0)),
        (TWO + "{} / Mano 1 / Ana: 100 tantos / Mano 2 / Ana: 5 tantos", "", "Meta: 200", (105, 0)),
        ("{} / Ana: 5 tantos", "Dominó del viernes", "Jugadores: Ana, Beto", (5, 0)),
        ("{} / 1,dominó,9", "", "Mano,Ana,Beto", (9, 0)),
        ("Nosotros y Ellos / {}", "treinta", "Nosotros 38", (38, 0)),
        ("Mano,Ana,Beto / 1,dominó,{}", "trece", "13 pintas", (13, 0)),
        ("Mano,Ana,Beto / 1,6-4,{}", "00", "dominó", (0, 10)),
        ("Mano,Ana,Beto / 1,6-4,{}", "", "dominó", (0, 10)),
        ("Mano,Ana,Beto / 1,dominó,6-4 / {},,5", "Otra", "Castigo", (10, -5)),
        ("Mano,Ana,Beto / 1,dominó,6-4 / {},,5", "Otra", "Bonificación", (10, 5)),
        (FOUR.format(game="dominicana") + TIED + "{} / Mano 2 / Ana: 1 tanto", "", "Salió Ana", (30, 0) * 2),
        (BLOCKED + "{} / Mano 2 / Ana: 1 tanto", "", "Trancó Ana", (13, 0, 0)),
    ],
)
def test_the_words_that_a_refusal_advises_can_be_read(text, slip, advice, scores):
    assert advice in refusal(sheet(text.format(slip)))
    assert check(sheet(text.format(advice))).scores == scores


def test_the_rules_that_a_warning_advises_can_be_read():
    rounds = sheet("Mano,Nosotros,Ellos / 1,138,")
    advised = notes(check(f"Torneo puertorriqueño a 250\n{rounds}"))
    rules = ["Modalidad: puertorriqueña", "Meta: 250"]
    assert all(f"'{rule}'" in advised for rule in rules)
    report = check("\n".join(["Torneo puertorriqueño a 250", *rules, rounds]))
    assert (report.rules.target, report.rules.round_bonuses != (), report.notes) == (250, True, ())


def test_each_rule_and_value_can_be_typed_as_messages_name_it():
    samples = {"preset": PRESETS, "cells": CELLS, "teams": ["sí"]}
    for name in SETTINGS:
        for value in samples.get(name, ["4"]):
            settings, (found, text) = Settings(), split_setting(fold(f"{typed(name)}: {typed(value)}"))
            assert found == name
            if name in ("preset", "cells"):
                settings.add(found, text, 1)
                assert settings.values == {name: value}


def test_a_slip_in_a_spanish_rule_is_named():
    assert refusal(sheet(TWO + "Meta: 2OO")) == "línea 2: 'meta' tiene que ser un número entero, no '2oo'"
    assert refusal(sheet(TWO + "Meta: 5000")).startswith("línea 2: 'meta' ")
    assert "dominicana, puertorriqueña" in refusal(sheet(TWO + "Modalidad: mexicana"))


@pytest.mark.parametrize("words", ["Le quedan a Beto:", "Quedaron a Beto", "Quedan Beto:", "Beto: le quedan"])
def test_tiles_that_were_left_are_not_taken_for_tiles_that_were_shown(words):
    report = check(sheet(f"{TWO}Ana: dominó / {words} 6-4"))
    assert (report.scores, report.notes) == ((10, 0), ())


def test_the_glossarys_false_pass_is_a_penalty():
    assert check(sheet(TWO + "Ana: 5 tantos / Pase en falso Beto: 10")).scores == (5, -10)


@pytest.mark.parametrize(
    "text",
    [
        sample("false-pass.txt"),
        sheet(FOUR.format(game="dominicana") + TIED + "Salió Ana / Pase corrido Beto / Bono Ceci: 5"),
        sheet("Jugadores: Jugador 1, Jugador 2 / Jugador 1: dominó / Jugador 2: 9 pintas"),
        sheet("Modalidad: dominicana / Nosotros 38 / Ellos 20"),
    ],
)
def test_exports_are_the_same_in_every_language(text):
    report = check(text)
    exports = to_log(report), to_csv(report)
    with speaking(language_for("en")):
        assert (to_log(check(text)), to_csv(check(text))) == exports
    assert [(it.names, it.scores) for it in map(check, exports)] == [(report.names, report.scores)] * 2
