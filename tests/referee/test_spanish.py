"""The referee's Spanish: what it tells people to write can be read, and so can what it exports."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from block_dominoes.core.language import speaking
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rules import HOUSE_RULES
from block_dominoes.languages.catalogues import language_for
from block_dominoes.referee import check, to_csv, to_log, to_match
from block_dominoes.referee.reading.settings import CELLS, SETTINGS, read_setting
from block_dominoes.referee.reading.spelling import typed
from block_dominoes.referee.reading.words import fold
from tests.referee.sheets import notes, refusal, sample, written_in_full
from tests.support import any_rules, random_match, seeds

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
        (TWO + "{} / Mano 1 / Ana: 100 tantos / Mano 2 / Ana: 5 tantos", "Meta: 100", "Meta: 200", (105, 0)),
        ("{} / Ana: 5 tantos", "Dominó del viernes", "Jugadores: Ana, Beto", (5, 0)),
        ("{} / 1,dominó,9", "", "Mano,Ana,Beto", (9, 0)),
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


def test_what_a_title_set_is_said_in_spanish():
    assert notes(check(sheet("Torneo puertorriqueño a 250 / Mano,Nosotros,Ellos / 1,138,"))) == (
        "Línea 1: el título 'Torneo puertorriqueño a 250' fijó la modalidad: puertorriqueña.\n"
        "Línea 1: el título 'Torneo puertorriqueño a 250' fijó la meta en 250."
    )


def test_each_rule_and_value_has_a_spelling_that_can_be_read():
    choices = {
        name: [it.value for it in rule.choices] for name, rule in HOUSE_RULES.items() if rule.kind == "choice"
    }
    choices |= {"preset": PRESETS, "cells": CELLS}
    for name in SETTINGS:
        for value in choices.get(name, ()):
            assert value != typed(value)
            assert read_setting(fold(f"{typed(name)}: {typed(value)}")) == (name, value)
        text = {"switch": "sí", "tile": "6-4"}.get(getattr(HOUSE_RULES.get(name), "kind", ""), "4")
        assert name in choices or read_setting(fold(f"{typed(name)}: {text}"))[0] == name


def test_rules_that_do_not_go_together_are_named_in_spanish():
    message = refusal(sheet(TWO + "Vuelta a cero: sí"))
    assert all(
        word in message for word in ("'vuelta a cero'", "'tantos de la mano'", "'uno'", "'diferencia'")
    )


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
def test_exports_are_in_spanish_and_read_back_in_any_language(text):
    report = check(text)
    exports = to_log(report), to_csv(report)
    assert "Jugadores: " in exports[0]
    assert "Celdas," in exports[1]
    assert not re.search(r"Round|Target|Left|pass|pips|points|\bon\b|out", "".join(exports))
    with speaking(language_for("en")):
        again = [(it.names, it.rules, it.scores) for it in map(check, exports)]
    assert again == [(report.names, report.rules, report.scores)] * 2


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules(max_hand=10), seeds)
def test_a_match_under_any_rules_reads_back_from_its_spanish_exports(rules, seed):
    match = random_match(replace(rules, false_pass="deduct"), seed, false_passes=0.1, max_rounds=3)
    report = check(written_in_full(match, random.Random(seed))[0])
    log, grid = check(to_log(report)), check(to_csv(report))
    assert (log.rules, log.scores) == (grid.rules, grid.scores) == (match.rules, match.scores)
    assert to_match(log) == match
