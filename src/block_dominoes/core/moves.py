"""Moves, and the turns that a history is made of."""

from dataclasses import dataclass, field
from functools import cache

from .checks import is_whole, plain_int
from .errors import NotationError, quoted
from .language import t
from .limits import MAX_TOP
from .notation import Halves, read_move
from .tiles import Tile

Ends = tuple[int, ...]


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Move:
    """A tile and the number that it joins. The opening tile joins nothing, and `PASS` has no tile."""

    tile: Tile | None
    on: int | None

    def __init__(self, tile: Tile | str | None, on: int | None = None) -> None:
        on = plain_int(on)
        if on is not None and not (is_whole(on) and 0 <= on <= MAX_TOP):
            raise NotationError(f"a tile joins a number from 0 to {MAX_TOP}, not {quoted(on)}")
        if tile is None and on is not None:
            raise NotationError("a pass joins no number")
        object.__setattr__(self, "tile", None if tile is None else Tile.parse(tile))
        object.__setattr__(self, "on", on)

    @staticmethod
    def parse(move: "Move | Tile | str") -> "Move":
        """The move that this text names, in any accepted form. A bare tile leaves `on` open."""
        if isinstance(move, Move):
            return move
        if isinstance(move, Tile):
            return Move(move)
        return _shared_move(*read_move(move))

    def __str__(self) -> str:
        if self.tile is None:
            return "pass"
        return str(self.tile) if self.on is None else f"{self.tile} on {self.on}"

    def __repr__(self) -> str:
        return "PASS" if self.tile is None else f"Move({self.tile!r}, {self.on})"


PASS = Move(None)


@cache
def _shared_move(halves: Halves | None, on: int | None) -> Move:
    return PASS if halves is None else Move(Tile(*halves), on)


@dataclass(frozen=True, slots=True)
class Turn:
    """One entry of a round's history. `ends` are the open ends before the move.

    `end_id` says which of two equal ends took the tile. Only the picture reads it, so turns that differ
    in nothing else are equal.
    """

    seat: int
    move: Move
    ends: Ends
    false_pass: bool = False
    end_id: int | None = field(default=None, compare=False, repr=False)


History = tuple[Turn, ...]


def move_text(move: Move) -> str:
    """A move with a tile, in a sentence. In English this is its notation."""
    return str(move) if move.on is None else t("{tile} on {end}", tile=move.tile, end=move.on)


def is_true_pass(turn: Turn) -> bool:
    return turn.move.tile is None and not turn.false_pass


def laid_tiles(history: History) -> tuple[Tile, ...]:
    """The tiles that are down, in the order that they were laid."""
    return tuple(turn.move.tile for turn in history if turn.move.tile is not None)
