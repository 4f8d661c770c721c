"""Laying a round afresh when an arm is boxed in. Every tile keeps its end, and most keep their place."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random

from .boards import Board, Step
from .choosing import Frame, priced_ways

_MOVING_COST = 150
_JITTER = 120
_ATTEMPTS_WITHIN_WIDTH = 60


def relay(old: Board, steps: Sequence[Step], end_id: int, frame: Frame) -> Board:
    """A board with all of `steps` on it: the tiles of `old`, and one more on the end `end_id`.

    Each attempt lifts more tiles than the last, and lays them again knowing what failed: the arm that ran
    out of room claims more of it. A seeded jitter keeps attempts from repeating.
    """
    end_ids = [*(laid.end_id for laid in old.tiles), end_id]
    grows_from = {end.id: laid.end_id for laid in old.tiles for end in laid.opens}
    prefixes = [Board()]
    for step, laid in zip(steps, old.tiles, strict=False):
        prefixes.append(prefixes[-1].lay(step, prefixes[-1].end(laid.end_id), laid.way))
    demands = Counter(range(old.next_id + len(steps[-1].opens)))
    rng = Random(0)
    stuck_at: int | None = end_id
    for attempt in count():
        for _ in range(3):
            if stuck_at is not None:
                demands[stuck_at] += 1
                stuck_at = grows_from[stuck_at]
        if attempt == _ATTEMPTS_WITHIN_WIDTH:
            frame = Frame(frame.width, frame.height)
        kept = max(1, len(old.tiles) - 1 - attempt * (attempt + 1) // 2)
        board = prefixes[kept]
        for index in range(kept, len(steps)):
            end = board.end(end_ids[index])
            assert end is not None
            before = old.tiles[index].box if index < len(old.tiles) else None
            options = [
                (
                    cost
                    + int(rng.random() * _JITTER * (attempt + 1))
                    + _MOVING_COST * (way.box.moved(end.x, end.y) != before),
                    way,
                )
                for cost, way in priced_ways(board, steps[index], end, frame, demands)
            ]
            if not options:
                stuck_at = end.id
                break
            board = board.lay(steps[index], end, min(options, key=lambda option: option[0])[1])
        else:
            break
    return board
