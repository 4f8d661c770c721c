"""Tasks on laying a tile: matching, opening, doubles and passing. The rules say what is right."""

from random import Random

from ....core.language import mark, t, tn
from ....core.moves import PASS
from ....core.phrases import listed
from ....core.placement import fitting
from ....core.rounds import Round
from ....core.tiles import Tile
from ....core.views import View
from ...wording import lacked_suits, suit
from .tasks import Answer, Task, only_double, question, view_on_turn


def misfits(view: View) -> dict[str, Answer]:
    """What is said of each tile that fits no end."""
    shown = listed(sorted(set(view.ends)))
    return {
        str(tile): Answer(
            False,
            t("Neither half of {tile} matches. The open ends show {numbers}.", tile=tile, numbers=shown),
        )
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
    says = t(
        "The {suit} touch, and now that end shows {number}.",
        suit=suit(move.on),
        number=move.tile.other_half(move.on),
    )
    answers = {**misfits(view), str(move): Answer(True, says)}
    return Task(round, view.seat, t("One of your tiles fits. Play it."), answers, aided=False)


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
        str(right): Answer(
            True, t("You covered the {number}, so both ends show {other}.", number=right.on, other=wrong.on)
        ),
        str(wrong): Answer(
            False,
            t(
                "That covers the {number}, and leaves two {suit}. Try the other end.",
                number=wrong.on,
                suit=suit(right.on),
            ),
        ),
    }
    prompt = t(
        "Your {tile} fits both ends. Play it so that only {suit} are open.",
        tile=one.tile,
        suit=suit(wrong.on),
    )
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
        prompt, says = (
            t("You have the tile that must open. Play it."),
            t("{tile} is the highest double dealt.", tile=first),
        )
    else:
        if any(tile.pips == first.pips for tile in rivals):
            return None
        prompt = t("Nobody was dealt a double, and you must open.")
        says = tn(
            "With {count} pip, {tile} is the heaviest tile dealt.",
            "With {count} pips, {tile} is the heaviest tile dealt.",
            first.pips,
            tile=first,
        )
    answers = {str(tile): Answer(False, _why_not_first(tile, first)) for tile in rivals}
    return Task(round, view.seat, prompt, {**answers, str(first): Answer(True, says)}, aided=False)


def _why_not_first(tile: Tile, first: Tile) -> str:
    if not first.is_double:
        return t(
            "Without a double, the tile with the most pips opens. You have a heavier one than {tile}.",
            tile=tile,
        )
    if tile.is_double:
        return t("The highest double opens, and you have a higher one than {tile}.", tile=tile)
    return t("{tile} is not a double. A double has two equal halves, and the highest one opens.", tile=tile)


def add_an_end(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=2)
    if not view or not (double := only_double(view)) or len(view.legal_moves) < 2:
        return None
    count = len(view.ends)
    answers = misfits(view)
    for move in view.legal_moves:
        answers[str(move)] = Answer(
            False,
            t(
                "{tile} closes one end and opens one, so there are still {count}.",
                tile=move.tile,
                count=count,
            ),
        )
    answers[str(double)] = Answer(
        True,
        t(
            "{double} closed one {number}, and opened one at each of its tips.",
            double=double.tile,
            number=double.on,
        ),
    )
    return Task(
        round,
        view.seat,
        tn(
            "There is {count} open end. Play so that there are {more}.",
            "There are {count} open ends. Play so that there are {more}.",
            count,
            more=count + 1,
        ),
        answers,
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
            Answer(True, t("The other tip of {double} is still open, for either player.", double=double))
            if move.on == number
            else Answer(
                False,
                t(
                    "That fits, but on the {other}. The tips of {double} show {number}.",
                    other=move.on,
                    double=double,
                    number=number,
                ),
            )
        )
    return Task(round, view.seat, t("Ben laid {double}. Play on one of its tips.", double=double), answers)


def ends_after_a_double(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=4)
    if not view or not (double := only_double(view)) or len(view.ends) < 3:
        return None
    before, after = len(view.ends), len(view.ends_after(double))
    wrong = Answer(
        False, t("There are {before} now. A double closes one of them, and opens two.", before=before)
    )
    answers = {str(count): wrong for count in range(before - 1, before + 3)}
    answers[str(after)] = Answer(
        True, t("One end closes and two open: {before} − 1 + 2 = {after}.", before=before, after=after)
    )
    return question(
        round, view.seat, t("If you play {double}, how many ends will be open?", double=double.tile), answers
    )


_PLAY_OR_PASS = mark("Play a tile if you can. If you cannot, pass.")


def must_pass(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round, least_turns=3)
    if not view or view.legal_moves != (PASS,) or len(view.hand) < 3 or view.history[-1].move == PASS:
        return None
    says = t(
        "Nothing fits, so you pass. Now Ben knows that you hold no {suits}.", suits=lacked_suits(view.ends)
    )
    return Task(
        round, view.seat, t(_PLAY_OR_PASS), {**misfits(view), str(PASS): Answer(True, says)}, aided=False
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
        str(move): Answer(True, t("{tile} fits, so you had to play it.", tile=move.tile)),
        str(PASS): Answer(
            False,
            t(
                "A pass would tell Ben that you hold no {suit}, but you hold one. Play it.",
                suit=suit(move.on),
            ),
        ),
    }
    return Task(round, view.seat, t(_PLAY_OR_PASS), answers, aided=False)
