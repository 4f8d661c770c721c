"""The count: what is down, what is unseen, and who can hold it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..core.evidence import known_boneyard, passed_numbers, unseen_tiles
from ..core.moves import Move, laid_tiles
from ..core.phrases import listed
from ..core.placement import fitting
from ..core.tiles import Tile
from ..core.views import View
from .inference import Inference, check_view
from .wording import suits

_MOST_TILES_LISTED = 4


@dataclass(frozen=True, slots=True)
class Count:
    """`down`, `held` and `unseen` go by number, and count the tiles that carry it.

    `lacks` and `why` go by other seat, in the order of play: the numbers that it cannot hold, and how that is
    known. `odds` are those of `bd.odds`. `pass_chances` gives, for each legal move, the chance that the next
    player must then pass.
    """

    down: tuple[int, ...]
    held: tuple[int, ...]
    unseen: tuple[int, ...]
    lacks: Mapping[int, tuple[int, ...]]
    why: Mapping[int, tuple[str, ...]]
    opening: str | None
    odds: Mapping[Tile, tuple[float, ...]]
    pass_chances: Mapping[Move, float]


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
    )


def _by_number(view: View, tiles: tuple[Tile, ...]) -> tuple[int, ...]:
    return tuple(sum(number in tile for tile in tiles) for number in range(view.rules.top + 1))


def _why_lacking(known: Inference, seat: int) -> Iterable[str]:
    if not known.view.hand_sizes[seat]:
        yield "has no tiles left"
        return
    passed = passed_numbers(known.view.history, seat)
    if passed:
        yield f"passed on {listed(sorted(passed))}"
    unseen = {number: fitting(known.odds, [number]) for number in known.lacks(seat) if number not in passed}
    if gone := [number for number, tiles in unseen.items() if not tiles]:
        yield f"no {suits(gone, 'or')} are unseen"
    boneyard = known_boneyard(known.evidence)
    for number, tiles in unseen.items():
        causes = sorted({_cause(tile, boneyard, passed) for tile in tiles})
        if causes:
            yield f"every unseen {number} {listed(causes, 'or')}"


def _cause(tile: Tile, boneyard: tuple[Tile, ...], passed: frozenset[int]) -> str:
    if tile in boneyard:
        return "is in the boneyard"
    return "has a number that they passed on" if fitting([tile], passed) else "must be in another hand"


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
        parts = ["all the doubles", *map(str, others)]
    else:
        parts = ["all the doubles", *([str(agreed)] if agreed else []), "all heavier tiles"]
    verb = "opened" if known.view.history else "opens"
    return f"{opened} {verb}, so {listed(parts)} {'is' if len(boneyard) == 1 else 'are'} in the boneyard"
