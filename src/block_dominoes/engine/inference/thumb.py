"""The scores that a club player's rules of thumb give a decision's moves."""

from ...core import habits
from ..masks import DOUBLES, Floats, numbers_in, pips_of, shown_number, tile_bit, tiles_with
from ..rules import Board, Game, Hands, after_move, has_move, moves_for, take_move
from ..runtime.bits import count_bits
from ..runtime.compiling import inlined, shared
from .clues import Clues
from .situations import Situation, chance_to_lack, situation_of


@shared
def rate_by_thumb(game: Game, hands: Hands, board: Board, clues: Clues, scores: Floats) -> None:
    """Fill `scores`, by move, with its worth in pips. Of the other hands this reads only the sizes."""
    situation = situation_of(game, hands, board, clues)
    moves = moves_for(board, situation.hand)
    while has_move(moves):
        move, moves = take_move(moves)
        ends, kept = after_move(game, board, move).open, numbers_in(situation.hand ^ tile_bit(move))
        can_be_covered = situation.hidden_numbers >> shown_number(move) & 1
        double = habits.SHEDDING_A_DOUBLE if can_be_covered else habits.A_DOUBLE_THAT_CAN_WAIT
        scores[move] = (
            pips_of(move)
            + _pressure(game, situation, tiles_with(ends))
            + habits.EACH_NUMBER_KEPT * count_bits(kept)
            + habits.EACH_NUMBER_TO_PLAY_ON * count_bits(kept & ends)
            + habits.AN_END_OF_ONES_OWN * (kept & ends & ~situation.hidden_numbers != 0)
            + double * (tile_bit(move) & DOUBLES != 0)
        )


@inlined
def _pressure(game: Game, situation: Situation, fitting: int) -> float:
    """A pass counts for less, the later the seat's turn. An empty seat adds the same to every move."""
    across = habits.FORCING_A_PASS if game.sides == game.players else habits.STRANDING_THE_PARTNER
    return (
        habits.FORCING_A_PASS * chance_to_lack(situation.next, fitting)
        + across * chance_to_lack(situation.across, fitting) / 2
        + habits.FORCING_A_PASS * chance_to_lack(situation.last, fitting) / 3
    )
