"""From the library's values to the engine's numbers, and back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..core.moves import PASS, Move, laid_tiles
from ..core.rounds import Round
from ..core.rules import Rules
from ..core.tiles import Tile
from ..core.views import View
from . import masks
from .masks import TILE_INDEX, TILES, mask_of
from .rules import Board, Game, Hands

_DOUBLE_OPENS = {"branch": (2, 2), "line": (1, 1), "spinner": (3, 1)}
_OWN_PIPS = {"difference": (0, -1), "opponents": (0, 0), "all": (1, 1)}


@lru_cache(maxsize=256)
def game_of(rules: Rules) -> Game:
    return Game(
        rules.players,
        len(rules.sides),
        mask_of(rules.tiles),
        rules.hand_size,
        mask_of([rules.agreed_tile] if rules.agreed_tile else []),
        *_DOUBLE_OPENS[rules.layout],
        *_OWN_PIPS[rules.award_from],
        int(rules.scoring == "subtract"),
        rules.target,
    )


def board_of(position: Round | View) -> Board:
    return Board(
        down=mask_of(laid_tiles(position.history)),
        ends=sum(1 << 4 * number for number in position.ends),
        open=numbers_mask(position.ends),
        seat=position.to_play or 0,
    )


def hands_of(hands: Iterable[Iterable[Tile]]) -> Hands:
    return four([mask_of(hand) for hand in hands])


def four(values: Sequence[int]) -> tuple[int, int, int, int]:
    """A value for each of four seats, with 0 for those that are not in the game."""
    first, second, third, fourth = (*values, 0, 0)[:4]
    return first, second, third, fourth


def numbers_mask(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def code_of(move: Move) -> int:
    if move.tile is None:
        return masks.PASS
    return 2 * TILE_INDEX[move.tile] + (move.on is not None and move.on != move.tile.low)


def move_of(code: int, *, opening: bool = False) -> Move:
    if code == masks.PASS:
        return PASS
    tile = TILES[code >> 1]
    return Move(tile, None if opening else tile.high if code & 1 else tile.low)
