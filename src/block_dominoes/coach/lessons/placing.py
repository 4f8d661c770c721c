"""Tasks on laying a tile: matching, opening, doubles and passing. The rules say what is right."""

from random import Random

from ...core.moves import PASS, Move
from ...core.phrases import listed
from ...core.placement import fitting
from ...core.rounds import Round
from ...core.tiles import Tile
from ...core.views import View
from ..inference import ends_left_by
from ..wording import suits
from .tasks import Answer, Task, question, view_on_turn


def misfits(view: View) -> dict[str, Answer]:
    """What is said of each tile that fits no end."""
    shown = listed(sorted(set(view.ends)))
    return {
        str(tile): Answer(False, f"Neither half of {tile} matches. The open ends show {shown}.")
        for tile in view.hand
        if not fitting([tile], view.ends)
    }


def find_the_match(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=2)
    if not view or len(view.legal_moves) != 1 or len(view.ends) != len(set(view.ends)):
        return None
    (move,) = view.legal_moves
    if move.tile is None or move.tile.is_double or not move.on or len(view.hand) < 4:
        return None
    says = f"The {move.on}s touch, and now that end shows {move.tile.other_half(move.on)}."
    answers = {**misfits(view), str(move): Answer(True, says)}
    return Task(round, view.seat, "One of your tiles fits. Play it.", answers, aided=False)


def choose_the_end(round: Round, rng: Random) -> Task | None:
    view = view_on_turn(round, least_turns=2)
    if not view or len(view.ends) != 2 or len(view.legal_moves) != 2:
        return None
    one, other = view.legal_moves
    if one.tile != other.tile:
        return None
    right, wrong = rng.sample([one, other], 2)
    answers = {
        **misfits(view),
        str(right): Answer(True, f"You covered the {right.on}, so both ends show {wrong.on}."),
        str(wrong): Answer(
            False, f"That covers the {wrong.on}, and leaves two {right.on}s. Try the other end."
        ),
    }
    prompt = f"Your {one.tile} fits both ends. Play it so that only {wrong.on}s are open."
    return Task(round, view.seat, prompt, answers)


def open_the_round(round: Round, _: Random) -> Task | None:
    view = round.view(round.to_play or 0)
    first = view.legal_moves[0].tile
    assert first is not None  # nobody passes instead of opening
    rivals = [tile for tile in view.hand if tile != first]
    if first.is_double:
        # It takes a lower double and a heavier tile to make the rule matter.
        if not any(tile.is_double for tile in rivals) or max(tile.pips for tile in rivals) <= first.pips:
            return None
        prompt, says = "You have the tile that must open. Play it.", f"{first} is the highest double dealt."
    else:
        if any(tile.pips == first.pips for tile in rivals):
            return None
        prompt = "Nobody was dealt a double, and you must open."
        says = f"With {first.pips} pips, {first} is the heaviest tile dealt."
    answers = {str(tile): Answer(False, _why_not_first(tile, first)) for tile in rivals}
    return Task(round, view.seat, prompt, {**answers, str(first): Answer(True, says)}, aided=False)


def _why_not_first(tile: Tile, first: Tile) -> str:
    if not first.is_double:
        return f"Without a double, the tile with the most pips opens. You have a heavier one than {tile}."
    if tile.is_double:
        return f"The highest double opens, and you have a higher one than {tile}."
    return f"{tile} is not a double. A double has two equal halves, and the highest one opens."


def add_an_end(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=2)
    if not view or not (double := _only_double(view)) or len(view.legal_moves) < 2:
        return None
    count = len(view.ends)
    answers = misfits(view)
    for move in view.legal_moves:
        answers[str(move)] = Answer(
            False, f"{move.tile} closes one end and opens one, so there are still {count}."
        )
    answers[str(double)] = Answer(
        True, f"{double.tile} closed one {double.on}, and opened one at each of its tips."
    )
    return Task(
        round, view.seat, f"There are {count} open ends. Play so that there are {count + 1}.", answers
    )


def play_on_a_tip(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=3)
    double = view.history[-1].move.tile if view else None
    if not view or not double or not double.is_double or view.ends.count(double.high) != 2:
        return None
    number = double.high
    if [move.on for move in view.legal_moves].count(number) != 1:
        return None
    answers = misfits(view)
    for move in view.legal_moves:
        answers[str(move)] = (
            Answer(True, f"The other tip of {double} is still open, for either player.")
            if move.on == number
            else Answer(False, f"That fits, but on the {move.on}. The tips of {double} show {number}.")
        )
    return Task(round, view.seat, f"Ben laid {double}. Play on one of its tips.", answers)


def ends_after_a_double(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=4)
    if not view or not (double := _only_double(view)) or len(view.ends) < 3:
        return None
    before, after = len(view.ends), len(ends_left_by(view, double))
    wrong = Answer(False, f"There are {before} now. A double closes one of them, and opens two.")
    answers = {str(count): wrong for count in range(before - 1, before + 3)}
    answers[str(after)] = Answer(True, f"One end closes and two open: {before} − 1 + 2 = {after}.")
    return question(round, view.seat, f"If you play {double.tile}, how many ends will be open?", answers)


def _only_double(view: View) -> Move | None:
    doubles = [move for move in view.legal_moves if move.tile and move.tile.is_double]
    return doubles[0] if len(doubles) == 1 else None


_PLAY_OR_PASS = "Play a tile if you can. If you cannot, pass."


def must_pass(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=3)
    if not view or view.legal_moves != (PASS,) or len(view.hand) < 3 or view.history[-1].move == PASS:
        return None
    says = f"Nothing fits, so you pass. Now Ben knows that you hold no {suits(view.ends, 'or')}."
    return Task(
        round, view.seat, _PLAY_OR_PASS, {**misfits(view), str(PASS): Answer(True, says)}, aided=False
    )


def must_play(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=4)
    if not view or len(view.legal_moves) != 1 or len(view.hand) < 3:
        return None
    (move,) = view.legal_moves
    if move == PASS:
        return None
    answers = {
        **misfits(view),
        str(move): Answer(True, f"{move.tile} fits, so you had to play it."),
        str(PASS): Answer(
            False, f"A pass would tell Ben that you hold no {move.on}s, but you hold one. Play it."
        ),
    }
    return Task(round, view.seat, _PLAY_OR_PASS, answers, aided=False)
