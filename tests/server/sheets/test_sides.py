"""A side's name fits each sentence of a sheet, whether it is one person's, a pronoun or a plural."""

import pytest

from block_dominoes.referee import check
from tests.server.clients import ok, open_client
from tests.server.keepers import start

SIDES = [("Us", "Them"), ("Nosotros", "Ellos"), ("The Smiths", "The Lees"), ("Ana and Cy", "Ben and Di")]
OUT = [("left", 0, []), ("left", 1, 23)]
BLOCK = [("left", 0, 4), ("left", 1, 23)]
# The rules, a round's entries, and its explanation in English and in Spanish.
ROUNDS = {
    "domino": ({}, OUT, "Went out: {0}. {0}: +23 (23 left by {1}).", "Dominó: {0}. {0}: +23 (23 de {1})."),
    "block": (
        {"award_from": "difference"},
        BLOCK,
        "Nobody can play. Fewest pips: {0}. {0}: +19 (23 left by {1}, less 4 left by {0}).",
        "Se trancó. Menos puntos: {0}. {0}: +19 (23 de {1}, menos 4 de {0}).",
    ),
    "bonus and penalty": (
        {"both_ends_bonus": 25, "false_pass": "deduct"},
        [*OUT, ("bonus", 0, "both_ends"), ("penalty", 1, None)],
        "Went out: {0}. {0}: +23 (23 left by {1}). {1}: −10 for passing falsely. "
        "¡Capicúa! {0}: +25 for going out on both ends.",
        "Dominó: {0}. {0}: +23 (23 de {1}). {1}: −10 por pasar en falso. "
        "¡Capicúa! {0}: +25 por dominar por las dos puntas.",
    ),
    "losers subtract": (
        {"scoring": "subtract"},
        OUT,
        "Went out: {0}. {1}: −23 for the pips left.",
        "Dominó: {0}. {1}: −23 por los puntos que quedaron.",
    ),
    "rounds won": (
        {"award_from": "one"},
        OUT,
        "Went out: {0}. {0}: +1 for the round.",
        "Dominó: {0}. {0}: +1 por la mano.",
    ),
}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("sides")) as opened:
        yield opened


def in_both_languages(keeper):
    headers = ({**keeper.headers, "Accept-Language": code} for code in ("en", "es"))
    return [ok(keeper.client.get(keeper.path, headers=each)) for each in headers]


@pytest.mark.slow
@pytest.mark.parametrize("seats", [{}, {"players": 4, "teams": True}])
@pytest.mark.parametrize("names", SIDES)
@pytest.mark.parametrize("kind", ROUNDS)
def test_a_round_is_explained_with_no_verb_that_must_agree(client, kind, names, seats):
    rules, entries, *explanations = ROUNDS[kind]
    keeper = start(client, names=names, **rules, **seats)
    ok(keeper.write(0, *entries))
    said = [" ".join(state["rows"][0]["explanation"]) for state in in_both_languages(keeper)]
    assert said == [text.format(*names) for text in explanations]


@pytest.mark.parametrize("names", [*SIDES, ("Ana", "Ben")])
def test_the_winner_is_named_alike_on_the_page_and_in_the_report(client, names):
    keeper = start(client, names=names, target=20)
    ok(keeper.write(0, *OUT))
    standings = [state["standing"] for state in in_both_languages(keeper)]
    assert standings == [f"Winner: {names[0]}.", f"Bando ganador: {names[0]}."]
    pad = f"Round,{names[0]},{names[1]}\n1,23,0\n"
    assert f"\nWinner: {names[0]}." in str(check(pad, cells="scored", target=20))
