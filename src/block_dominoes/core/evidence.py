"""What a view proves about the tiles that it cannot see."""

from .moves import History, is_true_pass, laid_tiles
from .opening import ruled_out_by_opening
from .tiles import Tile
from .views import View


def unseen_tiles(view: View) -> tuple[Tile, ...]:
    """The tiles in other hands or the boneyard, ascending."""
    seen = {*view.hand, *laid_tiles(view.history)}
    return tuple(tile for tile in view.rules.tiles if tile not in seen)


def known_boneyard(view: View) -> tuple[Tile, ...]:
    """The tiles that a forced opening shows to be in the boneyard. A free lead shows nothing."""
    opened = view.history[0].move.tile if view.history else None
    if opened is None or view.leader is not None:
        return ()
    return ruled_out_by_opening(view.rules, opened)


def passed_numbers(history: History, seat: int) -> frozenset[int]:
    """The numbers that this seat's true passes show it does not hold. A false pass shows nothing."""
    return frozenset(
        number for turn in history if turn.seat == seat and is_true_pass(turn) for number in turn.ends
    )
