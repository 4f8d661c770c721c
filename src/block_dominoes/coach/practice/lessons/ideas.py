"""Rules of thumb. Each picks out the moves that follow it, and `weighing` asks the engine if it is right."""

from collections.abc import Callable
from typing import NamedTuple

from ....core.evidence import passed_numbers, unseen_tiles
from ....core.language import mark, t, tn, whole
from ....core.moves import Move, move_text
from ....core.placement import fitting
from ....core.tiles import count_pips
from ....core.views import View
from ...inference import Inference, ends_left_by, hand_left_by
from ...wording import lacked_suits, percent, suit, suits
from .tasks import only_double

_MUCH_HEAVIER = 4  # pips
_MUCH_LIKELIER = 0.25
_REAL_RISK = 0.3  # of a block
_PLAIN_LEAD = 4  # in pips: enough that the learner can tell who is lower
_HEAVIEST_TO_HOLD = 4  # pips

_DOUBLE_OR_NOT = mark("Play your double, or hold it?")
_BLOCK_OR_NOT = mark("One move could block the round. Block, or keep it open?")


class Advice(NamedTuple):
    """The `moves` that follow an idea. The `clue` answers a wrong try, and `praise` a right one."""

    moves: list[Move]
    prompt: str
    clue: str
    praise: str


Idea = Callable[[Inference], Advice | None]


def shed_weight(known: Inference) -> Advice | None:
    view = known.view
    tiles = sorted({move.tile for move in view.legal_moves if move.tile}, key=lambda tile: -tile.pips)
    left = view.hand_sizes[known.others[0]]
    if len(tiles) < 2 or tiles[0].pips - tiles[1].pips < _MUCH_HEAVIER or tiles[0].is_double or left > 2:
        return None
    return Advice(
        [move for move in view.legal_moves if move.tile == tiles[0]],
        t("The round is nearly over. Find the best move."),
        tn(
            "Ben has only {count} tile left, and every pip that you still hold will count.",
            "Ben has only {count} tiles left, and every pip that you still hold will count.",
            left,
        ),
        tn(
            "That is {count} pip that can no longer count against you.",
            "That is {count} pips that can no longer count against you.",
            tiles[0].pips,
        ),
    )


def leave_scarce_numbers(known: Inference) -> Advice | None:
    view = known.view
    if passed_numbers(view.history, known.others[0]):
        return None
    fits = {move: len(fitting(unseen_tiles(view), ends_left_by(view, move))) for move in view.legal_moves}
    best, *others = sorted(fits, key=fits.__getitem__)
    if not 0 < fits[best] <= fits[others[0]] - 3 or not _forces_more_passes(known, best, others):
        return None
    scarce, chance = suits(ends_left_by(view, best), "or"), percent(known.pass_chance(best))
    return Advice(
        [best],
        t("Count, and leave the ends that Ben is least likely to match."),
        t("Few {suits} are still unseen.", suits=scarce),
        tn(
            "With only {count} unseen tile to fit, Ben must pass {chance} of the time.",
            "With only {count} unseen tiles to fit, Ben must pass {chance} of the time.",
            fits[best],
            chance=chance,
        ),
    )


def repeat_a_pass(known: Inference) -> Advice | None:
    view = known.view
    passed = passed_numbers(view.history, known.others[0])
    moves = _leaving_only(view, passed)
    if not moves or any(known.block_chance(move) for move in moves):
        return None
    if any(known.pass_chance(move) == 1 for move in view.legal_moves if move not in moves):
        return None
    return Advice(
        moves,
        t("Make sure that Ben has to pass again."),
        t("Ben holds no {suits}, so leave nothing else open.", suits=lacked_suits(passed)),
        t("Ben has passed on every number that is open, so you play again."),
    )


def hold_the_double(known: Inference) -> Advice | None:
    if not (double := only_double(known.view)):
        return None
    others = [move for move in known.view.legal_moves if move != double]
    moves = [move for move in others if _forces_more_passes(known, move, [double])]
    if not double.tile or double.tile.pips > _HEAVIEST_TO_HOLD or not moves:
        return None
    return Advice(
        moves,
        t(_DOUBLE_OR_NOT),
        t("{double} is light, so it can wait. Look for a move that may make Ben pass.", double=double.tile),
        t("{double} can wait, and your move was likelier to make Ben pass.", double=double.tile),
    )


def shed_the_double(known: Inference) -> Advice | None:
    if not (double := only_double(known.view)):
        return None
    others = [move for move in known.view.legal_moves if move != double]
    if any(double.on in ends_left_by(known.view, move) for move in others):
        return None
    return Advice(
        [double],
        t(_DOUBLE_OR_NOT),
        t(
            "That covers the only open {number}, and {double} may never get another chance.",
            number=double.on,
            double=double.tile,
        ),
        t(
            "You played {double} while you could. Any other move would have covered the {number}.",
            double=double.tile,
            number=double.on,
        ),
    )


def keep_your_end(known: Inference) -> Advice | None:
    view = known.view
    for number in sorted(known.nobody_holds):
        spending = [move for move in view.legal_moves if move.on == number]
        if not spending or any(number in ends_left_by(view, move) for move in spending):
            continue
        keeping = [move for move in view.legal_moves if move not in spending]
        if not all(fitting(hand_left_by(view, move), [number]) for move in keeping):
            continue
        if number in passed_numbers(view.history, known.others[0]):
            cause = t("Ben has passed on {suit}, so that end will wait for you.", suit=suit(number))
        elif not fitting(unseen_tiles(view), [number]):
            cause = t(
                "Every {number} is on the table or in your hand, so that end will wait for you.",
                number=number,
            )
        else:
            continue
        praise = t("Only you can play on the {number}, so you have a sure move in reserve.", number=number)
        return Advice(keeping, t("Find the best move."), cause, praise)
    return None


def block_when_lower(known: Inference) -> Advice | None:
    if not (block := _block(known, 1.0)) or block.theirs - block.own < _PLAIN_LEAD:
        return None
    praise = tn(
        "With {count} pip against about {other}, a block was likely to be yours.",
        "With {count} pips against about {other}, a block was likely to be yours.",
        block.own,
        other=block.theirs,
    )
    return Advice([block.move], t(_BLOCK_OR_NOT), block.comparison, praise)


def stay_open_when_higher(known: Inference) -> Advice | None:
    if not (block := _block(known, _REAL_RISK)) or block.own - block.theirs < _PLAIN_LEAD:
        return None
    others = [move for move in known.view.legal_moves if move != block.move]
    praise = tn(
        "With {count} pip against about {other}, a block was likely to be Ben’s.",
        "With {count} pips against about {other}, a block was likely to be Ben’s.",
        block.own,
        other=block.theirs,
    )
    return Advice(others, t(_BLOCK_OR_NOT), block.comparison, praise)


def skip_to_partner(known: Inference) -> Advice | None:
    view = known.view
    bens, cleos = (passed_numbers(view.history, seat) for seat in known.others[:2])
    moves = [move for move in _leaving_only(view, bens) if move not in _leaving_only(view, cleos)]
    return Advice(
        moves,
        t("Ben plays next, and then Cleo. Get the turn to her."),
        t("Ben holds no {suits}, so leave nothing else open.", suits=lacked_suits(bens)),
        t("Ben has to pass, so Cleo gets the ends just as you left them."),
    )


class _Block(NamedTuple):
    move: Move
    own: int
    theirs: int

    @property
    def comparison(self) -> str:
        return tn(
            "A block after {move} would leave you {count} pip, and Ben holds about {other}.",
            "A block after {move} would leave you {count} pips, and Ben holds about {other}.",
            self.own,
            move=move_text(self.move),
            other=self.theirs,
        )


def _block(known: Inference, least_chance: float) -> _Block | None:
    """The one move that could block, if it is at least this likely to."""
    blocking = [move for move in known.view.legal_moves if known.block_chance(move)]
    if len(blocking) != 1 or known.block_chance(blocking[0]) < least_chance:
        return None
    own = count_pips(hand_left_by(known.view, blocking[0]))
    return _Block(blocking[0], own, whole(known.expected_pips(known.others[0])))


def _forces_more_passes(known: Inference, move: Move, others: list[Move]) -> bool:
    return known.pass_chance(move) >= max(map(known.pass_chance, others)) + _MUCH_LIKELIER


def _leaving_only(view: View, numbers: frozenset[int]) -> list[Move]:
    return [move for move in view.legal_moves if numbers.issuperset(ends_left_by(view, move))]
