"""A two-sided pad, which names the two sides of a partners' game and not its four players.

Its `Sheet` still has a name and a score for each seat: partners share their side's name, as in
`("Us", "Them", "Us", "Them")`. Its entries are for seats 0 and 1, and a `Left` is a whole side's. In a game
for two, the sides are the players, and nothing here changes anything.
"""

from dataclasses import replace
from functools import lru_cache

from ..core.explaining import side_name
from ..core.rules import Rules
from .sheets import Sheet


def seat_names(rules: Rules, written: tuple[str, ...]) -> tuple[str, ...]:
    """A name for each seat, from those of the players or of the two sides."""
    return written * 2 if rules.teams and len(written) == 2 else written


def is_two_sided(sheet: Sheet) -> bool:
    return sheet.rules.teams and sheet.names[:2] == sheet.names[2:]


def as_written(sheet: Sheet) -> tuple[Rules, tuple[str, ...]]:
    """The rules and names in which to speak of a sheet. On a two-sided pad, each side is one player."""
    return (_for_two(sheet.rules), sheet.names[:2]) if is_two_sided(sheet) else (sheet.rules, sheet.names)


def side_label(sheet: Sheet, seat: int) -> str:
    """`Ana`, `Ana and Cy`, or on a two-sided pad `Us`."""
    return side_name(*as_written(sheet), sheet.rules.side_of(seat))


@lru_cache(maxsize=16)
def _for_two(rules: Rules) -> Rules:
    return replace(
        rules, players=2, teams=False, hand_size=2 * rules.hand_size, opening="winner", block_winner="side"
    )
