"""How a sheet spells its rules and keywords in the reader's language, for exports and for advice.

These are not in the catalogue, since a sheet may hold only what this package can read back. A language with
no table here gets English.
"""

import re

from ...core.errors import RulesError
from ...core.language import current_language
from ...core.rules import HOUSE_RULES

CELL_FLAGS = {"left": "--cells left", "scored": "--cells scored", "totals": "--cells totals"}
"""Messages take these as placeholders, so that the page can name its own choices in their place."""

_SPANISH = """
    preset=modalidad, cells=celdas, players=jugadores, teams=parejas, top=número más alto, target=meta,
    hand_size=fichas por jugador, layout=forma de la mesa, opening=regla de salida, penalty=castigo,
    agreed_tile=ficha acordada, scoring=forma de anotar, award_from=tantos de la mano, direction=sentido,
    false_pass=pase en falso, block_winner=ganador del tranque, block_tie=tranque empatado,
    love=vuelta a cero, both_ends_bonus=capicúa, double_blank_bonus=chuchazo,
    opening_pass_bonus=pase de salida, all_pass_bonus=pase corrido, round_bonuses=premios,
    pass_bonus_must_fit=no caben,

    standard=estándar, classic=clásica, partners=en parejas, double-nine=doble nueve, dominican=dominicana,
    puerto-rican=puertorriqueña, cuban=cubana, venezuelan=venezolana, jamaican=jamaiquina,
    cut-throat=todos contra todos, left=puntos restantes, scored=tantos ganados, totals=acumulado, yes=sí,
    branch=ramificada, line=en línea, spinner=en cruz, highest_double=doble más alto, winner=ganador,
    winning_side=pareja ganadora, rotate=por turnos, add=sumar, subtract=restar, difference=diferencia,
    opponents=rivales, all=todas las fichas, one=uno, forced_play=jugada obligada, deduct=descontar,
    clockwise=horario, anticlockwise=antihorario, side=bando, hand=jugador, blocker=quien tranca, void=nulo,
    opener=quien sale, carry=arrastre,

    Title=Título, Round=Mano, Left=Le quedan a, Shown=Mostró, Scored=Anotó, Penalty=Castigo, Opened=Salió,
    Blocked=Trancó, Bonus=Bonificación, Total score=Total, out=dominó, pass=paso, on=por el, pip=pinta,
    pips=pintas, points=tantos
"""
SPELLINGS = {"es": dict(re.findall(r"(\w[^=,]*)=([^,\n]+)", _SPANISH))}


def typed(word: str) -> str:
    """A rule, a rule's value or a keyword, as a sheet in the reader's language has it."""
    return SPELLINGS.get(current_language().code, {}).get(word) or word.replace("_", " ")


def typed_value(value: object) -> str:
    """A rule's value as a sheet gives it."""
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return typed("yes" if value is True else str(value))


def with_typed_rules(error: RulesError) -> RulesError:
    """The library names rules by their keys, which somebody who wrote `Meta: 5000` has never seen."""

    def spelled(found: re.Match[str]) -> str:
        key = {"True": "yes", "False": "no"}.get(found[0], found[0].strip("'"))
        return found[0] if typed(key) == found[0].strip("'").replace("_", " ") else f"'{typed(key)}'"

    text = re.sub(rf"\b(?:{'|'.join(HOUSE_RULES)}|True|False)\b|'\w+'", spelled, str(error))
    return RulesError(text, kind=error.kind, **error.arguments)
