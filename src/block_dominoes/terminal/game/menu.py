"""The numbered list of legal moves, and what a typed line means by it."""

from collections.abc import Sequence

from ...core.errors import AmbiguousMove, IllegalMove
from ...core.moves import Move
from ...core.notation import normalise
from ...core.phrases import listed
from ...core.rules import check_in_set
from ...core.tiles import Tile
from ...core.views import View

# Two digits are a tile, so a tenth move and those after it are typed out.
_DIGITS = "123456789"


def numbered(moves: Sequence[Move]) -> dict[str, Move]:
    return dict(zip(_DIGITS, moves, strict=False))


def marks(moves: Sequence[Move]) -> dict[Tile, str]:
    """For each playable tile, the digits that play it; a caret if it has none."""
    digits: dict[Tile, list[str]] = {move.tile: [] for move in moves if move.tile}
    for digit, move in numbered(moves).items():
        if move.tile:
            digits[move.tile].append(f"[{digit}]")
    return {tile: " ".join(labels) or "^" for tile, labels in digits.items()}


def read_choice(typed: str, view: View) -> Move:
    """The move that this line asks for. Whether the rules allow it is for the round to say."""
    choices = numbered(view.legal_moves)
    plain = normalise(typed)
    if len(plain) == 1 and plain.isdecimal():
        if plain not in choices:
            allowed = f"1 to {len(choices)}" if len(choices) > 1 else "1"
            raise IllegalMove(f"there is no move {plain} in the list: type {allowed}, or a tile")
        return choices[plain]
    move = Move.parse(typed)
    if move.tile is None:
        return move
    if check_in_set(view.rules, move.tile) not in view.hand:
        raise IllegalMove(f"you do not hold {move.tile}")
    ways = [f"{digit} for {way}" for digit, way in choices.items() if way.tile == move.tile]
    if move.on is None and len(ways) > 1:
        raise AmbiguousMove(f"{move.tile} fits two ways: type {listed(ways, 'or')}")
    return move
