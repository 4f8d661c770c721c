"""The rounds of a referee's log in which a player's tiles are known, for `analyse` and `review`."""

from pathlib import Path
from typing import Any

from ..core.errors import DominoesError, quoted, suggestion
from ..core.phrases import listed
from ..referee import Report, check_file
from ..referee.replays import is_hand_known, seat_position

_HOW = "write each turn, and that player's Left line with the tiles themselves"


def known_hands(report: Report, player: str | None) -> list[tuple[int, int]]:
    """Each followed round and seat, of this player or of any, whose tiles were all laid or shown."""
    seats = range(len(report.names)) if player is None else [seat_named(report.names, player)]
    known = [
        (at, seat) for at, round in enumerate(report.rounds) for seat in seats if is_hand_known(round, seat)
    ]
    if not known:
        whose = "one player's" if player is None else f"{report.names[seats[0]]}'s"
        raise DominoesError(f"no round shows its turns and all of {whose} tiles: {_HOW}")
    return known


def seat_named(names: tuple[str, ...], player: str) -> int:
    folded = [name.casefold() for name in names]
    if player.casefold() not in folded:
        hint = suggestion(player, names)
        raise DominoesError(f"there is no player {quoted(player)}{hint}: choose {listed(names, 'or')}")
    return folded.index(player.casefold())


def position_in_log(
    path: Path, rules: dict[str, Any], player: str | None, number: int | None
) -> tuple[str, tuple[str, ...]]:
    """The position's text and the names. Without a round's number, it is the last round that will do."""
    report = check_file(path, **rules)
    known = known_hands(report, player)
    index = known[-1][0] if number is None else number - 1
    seats = [seat for at, seat in known if at == index]
    if not seats:
        raise DominoesError(f"round {index + 1} does not show its turns and a whole hand: {_HOW}")
    if len(seats) > 1:
        names = listed((report.names[seat] for seat in seats), "or")
        raise DominoesError(f"more than one hand of round {index + 1} is known: give --player, with {names}")
    return seat_position(report, index, seats[0]), report.names
