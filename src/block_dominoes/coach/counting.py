"""The count: what is down, what is unseen, and who can hold it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..core.evidence import known_boneyard, passed_numbers, unseen_tiles
from ..core.language import mark, t, tn
from ..core.moves import Move, laid_tiles
from ..core.phrases import listed
from ..core.pickling import may_gain_fields
from ..core.placement import fitting
from ..core.tiles import Tile
from ..core.views import View, check_view
from .inference import Inference, expected_pips
from .wording import lacked_suits

_MOST_TILES_LISTED = 4
_RULED_OUT = {
    ("boneyard",): mark("every unseen {number} is in the boneyard"),
    ("held",): mark("every unseen {number} must be in another hand"),
    ("passed",): mark("every unseen {number} has a number that they passed on"),
    ("boneyard", "held"): mark("every unseen {number} is in the boneyard or must be in another hand"),
    ("boneyard", "passed"): mark(
        "every unseen {number} has a number that they passed on or is in the boneyard"
    ),
    ("held", "passed"): mark(
        "every unseen {number} has a number that they passed on or must be in another hand"
    ),
    ("boneyard", "held", "passed"): mark(
        "every unseen {number} has a number that they passed on, "
        "is in the boneyard or must be in another hand"
    ),
}


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Count:
    """`down`, `held` and `unseen` go by number, and count the tiles that carry it.

    `lacks` and `why` go by other seat, in the order of play: the numbers that it cannot hold, and how that is
    known. `odds` are those of `bd.odds`. `pass_chances` gives, for each legal move, the chance that the next
    player must then pass. `pips` are those that each seat can be expected to hold, while there are odds.
    """

    down: tuple[int, ...]
    held: tuple[int, ...]
    unseen: tuple[int, ...]
    lacks: Mapping[int, tuple[int, ...]]
    why: Mapping[int, tuple[str, ...]]
    opening: str | None
    odds: Mapping[Tile, tuple[float, ...]]
    pass_chances: Mapping[Move, float]
    pips: tuple[float, ...] = ()


def count(view: View) -> Count:
    """Everything that follows exactly from what this seat has seen."""
    known = Inference(check_view(view))
    return Count(
        down=_by_number(view, laid_tiles(view.history)),
        held=_by_number(view, view.hand),
        unseen=_by_number(view, unseen_tiles(view)),
        lacks={seat: known.lacks(seat) for seat in known.others},
        why={seat: tuple(_why_lacking(known, seat)) for seat in known.others},
        opening=_what_the_opening_tells(known),
        odds=known.odds,
        pass_chances={move: known.pass_chance(move) for move in view.legal_moves},
        pips=expected_pips(view, known.odds),
    )


def _by_number(view: View, tiles: tuple[Tile, ...]) -> tuple[int, ...]:
    return tuple(sum(number in tile for tile in tiles) for number in range(view.rules.top + 1))


def _why_lacking(known: Inference, seat: int) -> Iterable[str]:
    if not known.view.hand_sizes[seat]:
        yield t("has no tiles left")
        return
    passed = passed_numbers(known.view.history, seat)
    if passed:
        yield t("passed on {numbers}", numbers=listed(sorted(passed)))
    unseen = {number: fitting(known.odds, [number]) for number in known.lacks(seat) if number not in passed}
    if gone := [number for number, tiles in unseen.items() if not tiles]:
        yield t("no {suits} are unseen", suits=lacked_suits(gone))
    boneyard = known_boneyard(known.evidence)
    for number, tiles in unseen.items():
        causes = sorted({_cause(tile, boneyard, passed) for tile in tiles})
        if causes:
            yield t(_RULED_OUT[tuple(causes)], number=number)


def _cause(tile: Tile, boneyard: tuple[Tile, ...], passed: frozenset[int]) -> str:
    if tile in boneyard:
        return "boneyard"
    return "passed" if fitting([tile], passed) else "held"


def _what_the_opening_tells(known: Inference) -> str | None:
    boneyard = known_boneyard(known.evidence)
    if not boneyard:
        return None
    opened, agreed = known.evidence.history[0].move.tile, known.view.rules.agreed_tile
    assert opened is not None  # nobody passes instead of opening
    others = [tile for tile in boneyard if not tile.is_double]
    if opened.is_double:
        parts = [str(tile) for tile in boneyard]
    elif len(others) <= _MOST_TILES_LISTED:
        parts = [t("all the doubles"), *map(str, others)]
    else:
        parts = [t("all the doubles"), *([str(agreed)] if agreed else []), t("all heavier tiles")]
    told = {"tile": opened, "tiles": listed(parts)}
    if known.view.history:
        return tn(
            "{tile} opened, so {tiles} is in the boneyard",
            "{tile} opened, so {tiles} are in the boneyard",
            len(boneyard),
            **told,
        )
    return tn(
        "{tile} opens, so {tiles} is in the boneyard",
        "{tile} opens, so {tiles} are in the boneyard",
        len(boneyard),
        **told,
    )
