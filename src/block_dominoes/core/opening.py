"""Who opens, with which tile, and what that tells. Nothing here needs to know the hands."""

from collections.abc import Iterable

from .errors import DealError
from .language import t
from .rules import Rules
from .scoring import Outcome
from .tiles import Tile


def opening_tile(rules: Rules, dealt: Iterable[Tile]) -> Tile:
    """The tile that must open: the highest double, else the agreed tile, else the heaviest."""
    return max(dealt, key=lambda tile: _claim_to_open(rules, tile))


def ruled_out_by_opening(rules: Rules, opened: Tile) -> tuple[Tile, ...]:
    """The tiles that would have had to open instead, and so are in the boneyard."""
    claim = _claim_to_open(rules, opened)
    return tuple(tile for tile in rules.tiles if _claim_to_open(rules, tile) > claim)


def next_leader(rules: Rules, previous: Outcome | None, opener: int | None = None) -> int | None:
    """The seat that leads any tile after a round that `opener` opened, or `None` for a forced opening."""
    if rules.opening == "rotate":
        return None if opener is None else (opener + 1) % rules.players
    if rules.opening == "highest_double" or previous is None:
        return None
    return None if any(item.kind == "reset" for item in previous.items) else previous.winner


def check_has_leaders(rules: Rules) -> None:
    if rules.opening == "highest_double":
        raise DealError(t("a round has a leader only under opening='winner', 'winning_side' or 'rotate'"))


def possible_leaders(rules: Rules, leader: int | None) -> tuple[int, ...]:
    """The seat whose lead it is and, where that seat may hand it over, the partner."""
    if leader is None:
        return ()
    return (leader, (leader + 2) % rules.players) if rules.opening == "winning_side" else (leader,)


def _claim_to_open(rules: Rules, tile: Tile) -> tuple[bool, bool, int, int]:
    return tile.is_double, tile == rules.agreed_tile, tile.pips, tile.high
