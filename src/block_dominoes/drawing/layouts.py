"""Where each tile of a round lies: a pure function of the rules and the history."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..core.moves import PASS, History, Move, Turn
from ..core.placement import opened_by, place
from ..core.rules import Rules
from ..core.tiles import Tile
from .boards import End, Laid, Play, PlayingArea
from .choosing import priced_ways, ways_at
from .frames import Frame, frame_for
from .geometry import Box
from .joints import Way, opening_ways
from .relaying import relay

_REMEMBERED_LAYOUTS = 4096
_ANY_DOUBLE = Move(Tile(0, 0), 0)


class Spot(NamedTuple):
    """Where a move would lie on one end. If it `relays` the picture, the place is only provisional."""

    laid: Laid
    is_best: bool
    relays: bool


class _Choice(NamedTuple):
    is_stuck: bool
    cost: int
    end: End | None
    way: Way


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """A round's picture so far. `relaid` counts the times that laid tiles had to move."""

    rules: Rules
    frame: Frame
    relaid: int = 0
    _board: PlayingArea = field(default=PlayingArea(), repr=False)
    _plays: tuple[Play, ...] = field(default=(), repr=False)
    _history: History = field(default=(), repr=False)
    # A move is usually offered as a spot before it is made, and is worked out only once.
    _choices: dict[tuple[int, tuple[int, ...]], _Choice] = field(default_factory=dict, repr=False)

    @property
    def tiles(self) -> tuple[Laid, ...]:
        """In the order laid."""
        return self._board.tiles

    @property
    def ends(self) -> tuple[End, ...]:
        """The open ends, by id."""
        return self._board.ends

    @property
    def bounds(self) -> Box:
        """A box that holds every tile and every end's marker."""
        return self._board.bounds

    def after(self, move: Move, end_id: int | None = None) -> "Layout":
        """The layout after one more turn. Without the id of an end that fits, the tile takes the best one."""
        board, plays, relaid = self._board, self._plays, self.relaid
        if move.tile is not None:
            play, ends = self._play(move.tile, move.on)
            chosen = [end for end in ends if end and end.id == end_id] or ends
            choice = min((self._choose(play, end) for end in chosen), key=_rank)
            plays = (*plays, play)
            if choice.is_stuck and choice.end:
                board, relaid = relay(board, plays, choice.end.id, self.frame), relaid + 1
            else:
                board = board.lay(play, choice.end, choice.way)
        return Layout(self.rules, self.frame, relaid, board, plays, (*self._history, Turn(0, move, ())))

    def spots(self, move: Move) -> Iterator[Spot]:
        """Where this move would lie on each end that it fits."""
        if move.tile is None:
            return
        play, ends = self._play(move.tile, move.on)
        choices = [self._choose(play, end) for end in ends]
        best = min(choices, key=_rank)
        for choice in choices:
            yield Spot(self._board.placed(play, choice.end, choice.way), choice is best, choice.is_stuck)

    def _play(self, tile: Tile, on: int | None) -> tuple[Play, list[End | None]]:
        """What the rules make of this move, and the ends that it may take."""
        move, history = place(tile, on, tuple(end.number for end in self.ends)), self._history
        doubles_down = self._plays[-1].doubles_down if self._plays else frozenset()
        play = Play(
            tile=tile,
            turn=len(history),
            opens=opened_by(self.rules, move, history),
            doubles_down=doubles_down | {tile.high} if tile.is_double else doubles_down,
            next_double_opens=len(opened_by(self.rules, _ANY_DOUBLE, (*history, Turn(0, move, ())))),
        )
        return play, [end for end in self.ends if end.number == move.on] or [None]

    def _choose(self, play: Play, end: End | None) -> _Choice:
        if end is None:
            return _Choice(False, 0, None, opening_ways(play.tile.is_double, len(play.opens))[0])
        key = (end.id, play.opens)
        if key not in self._choices:
            priced = priced_ways(self._board, play, end, self.frame)
            stuck = _Choice(True, 0, end, ways_at(end.joint, play)[0])
            self._choices[key] = min(
                (_Choice(False, cost, end, way) for cost, way in priced), key=_rank, default=stuck
            )
        return self._choices[key]


def _rank(choice: _Choice) -> tuple[bool, int]:
    return choice.is_stuck, choice.cost


def lay_out(rules: Rules, history: History, columns: int | None = None) -> Layout:
    """The layout after these turns. Recent ones are remembered, so one more turn costs only one tile.

    It aims to be square or, given `columns`, to fit that much text.
    """
    # Turns that differ only in `end_id` are equal, so they cannot be the key themselves.
    key = tuple(
        (tile.high, tile.low, turn.move.on, turn.end_id) if (tile := turn.move.tile) else None
        for turn in history
    )
    return _remembered(rules, frame_for(rules, columns), key)


@lru_cache(maxsize=_REMEMBERED_LAYOUTS)
def _remembered(
    rules: Rules, frame: Frame, turns: tuple[tuple[int, int, int | None, int | None] | None, ...]
) -> Layout:
    if not turns:
        return Layout(rules, frame)
    before = _remembered(rules, frame, turns[:-1])
    if turns[-1] is None:
        return before.after(PASS)
    high, low, on, end_id = turns[-1]
    return before.after(Move(Tile(high, low), on), end_id)
