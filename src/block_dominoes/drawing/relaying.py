"""Laying a round afresh when an arm is boxed in. Every tile keeps its end, and most keep their place.

Turning one tile swings the whole arm beyond it. The search tries such turns from a fixed seed, and lets
tiles collide on the way, until none does.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .boards import Play, PlayingArea
from .choosing import crowding, size_cost, ways_at
from .frames import Frame
from .geometry import Box
from .grid import LIMIT, offset
from .joints import MARKER, Joint, Way, joint, opening_ways

_LEAST_TRIES = 150
_TRIES_WITHIN_WIDTH = 2_000
_MOST_TRIES = 12_000
_TOLERATED_CLASHES = 6
_MOVING_COST = 100


class _Verdict(NamedTuple):
    overlaps: bool  # whether a tile lies on another, or off the table
    clashes: int  # of every kind, down to an end that lacks room; 0 for a sound picture
    cost: int


def relay(old: PlayingArea, plays: Sequence[Play], end_id: int, frame: Frame) -> PlayingArea:
    """A board with all of `plays` on it: the tiles of `old`, and one more on the end `end_id`."""
    tree = _Tree(old, plays, end_id)
    first, *picks = _search(tree, frame._replace(max_width=max(frame.max_width, old.bounds.width)))
    board = PlayingArea().lay(plays[0], None, tree.openings[first])
    for play, joins, pick in zip(plays[1:], tree.joins, picks, strict=True):
        end = next(end for end in board.ends if end.id == joins)
        board = board.lay(play, end, ways_at(end.joint, play)[pick])
    return board


class _Tree:
    """Which end each tile joins. With a pick among the ways of each tile, that makes a picture."""

    def __init__(self, old: PlayingArea, plays: Sequence[Play], end_id: int) -> None:
        ends = {end.id: end for laid in old.tiles for end in laid.opens}
        self.openings = opening_ways(plays[0].tile.is_double, len(plays[0].opens))
        self.joins = [*(laid.end_id for laid in old.tiles if laid.end_id is not None), end_id]
        options = [self.openings]
        options += [
            ways_at(ends[joins].joint, play) for joins, play in zip(self.joins, plays[1:], strict=True)
        ]
        self.counts = [len(ways) for ways in options]
        self.picks = [*(ways.index(laid.way) for ways, laid in zip(options, old.tiles, strict=False)), 0]
        self._plays = plays
        self._old_places = {
            (ends[joins].x, ends[joins].y, laid.way)
            for joins, laid in zip(self.joins, old.tiles[1:], strict=False)
        }
        numbers = [number for play in plays for number in play.opens]
        self._open = [(id, number) for id, number in enumerate(numbers) if id not in self.joins]

    def judge(self, picks: Sequence[int], frame: Frame) -> _Verdict:
        opening = self.openings[picks[0]]
        grid, bodies = opening.covers << offset(0, 0), opening.body << offset(0, 0)
        left, top, right, bottom = opening.bounds
        ends = _exits(opening, 0, 0)
        overlaps, clashes, moved = False, 0, 0
        for play, joins, pick in zip(self._plays[1:], self.joins, picks[1:], strict=True):
            x, y, shape = ends[joins]
            way = ways_at(shape, play)[pick]
            ends += _exits(way, x, y)
            box = way.bounds
            left, right = min(left, x + box.left), max(right, x + box.right)
            top, bottom = min(top, y + box.top), max(bottom, y + box.bottom)
            moved += (x, y, way) not in self._old_places
            if abs(x) < LIMIT > abs(y):
                here = offset(x, y)
                clashes += ((grid >> here & way.needs).bit_count() + 3) // 4
                overlaps = overlaps or bool(bodies >> here & way.body)
                bodies |= way.body << here
                grid = grid & ~(MARKER << here) | way.covers << here
        bounds = Box(left, top, right, bottom)
        clashes += sum(max(0, abs(edge) - LIMIT) for edge in bounds) + max(0, bounds.width - frame.max_width)
        cost = _MOVING_COST * moved + size_cost(bounds.width, bounds.height, frame)
        for id, number in self._open:
            x, y, shape = ends[id]
            if abs(x) < LIMIT > abs(y):
                hemmed_in = crowding(grid >> offset(x, y), shape, number, self._plays[-1])
                clashes += hemmed_in is None
                cost += hemmed_in or 0
        return _Verdict(overlaps or max(map(abs, bounds)) > LIMIT, clashes, cost)


def _search(tree: _Tree, frame: Frame) -> list[int]:
    """The best picks found. Any picture is better than a search without end, so the tries are counted."""
    rng = Random(0)
    turnable = [index for index, count in enumerate(tree.counts) if count > 1]
    picks = best_picks = tree.picks
    verdict = best = tree.judge(picks, frame)
    for tries in range(_MOST_TRIES):
        if not best.clashes and tries >= _LEAST_TRIES:
            break
        if tries == _TRIES_WITHIN_WIDTH:
            frame = Frame(frame.width, frame.height)
            verdict, best = tree.judge(picks, frame), tree.judge(best_picks, frame)
        tried = picks.copy()
        # Of `Random`'s methods, only `random` is promised to repeat in every release of Python.
        for _ in range(1 + tries % 2):
            index = turnable[int(rng.random() * len(turnable))]
            count = tree.counts[index]
            tried[index] = (tried[index] + 1 + int(rng.random() * (count - 1))) % count
        judged = tree.judge(tried, frame)
        if judged < best:
            best_picks, best = tried, judged
        if _is_worth_following(judged, verdict, rng):
            picks, verdict = tried, judged
    return best_picks


def _is_worth_following(new: _Verdict, old: _Verdict, rng: Random) -> bool:
    """From a sound picture, only a better one. From an unsound one, sometimes a worse one too."""
    if not old.clashes:
        return new < old
    return new.clashes - old.clashes <= _TOLERATED_CLASHES * rng.random() * rng.random() * rng.random()


def _exits(way: Way, x: int, y: int) -> list[tuple[int, int, Joint]]:
    return [(x + at.x, y + at.y, joint(edge, heading)) for at, edge, heading in way.exits]
