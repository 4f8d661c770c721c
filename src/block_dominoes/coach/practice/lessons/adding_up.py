"""Tasks on the end of a round, with every hand face up. The round's outcome says what is right."""

from collections.abc import Sequence
from random import Random

from ....core.explaining import side_name
from ....core.language import t, tn
from ....core.moves import Move, move_text
from ....core.placement import fitting
from ....core.rounds import Round
from ....core.scoring import Outcome, block_counts
from ..made_up_rounds import has_a_choice, names_around
from .placing import misfits
from .tasks import Answer, Task, question, sequel, view_on_turn


def go_out(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round)
    if not view or len(view.hand) != 1 or len(view.legal_moves) != 1 or min(view.hand_sizes) != 1:
        return None
    (move,) = view.legal_moves
    if move.tile is None or max(view.hand_sizes) < 2:
        return None
    answers = {str(move): Answer(True, t("You went out, and the pips in Ben’s hand are your points."))}
    return Task(round, view.seat, t("Lay your last tile."), answers, face_up=True)


def block_with_more_tiles(round: Round, _: Random) -> Task | None:
    view = view_on_turn(round)
    if not view or not has_a_choice(view) or len(view.hand) - 1 <= view.hand_sizes[1 - view.seat]:
        return None
    outcomes = {move: sequel(round, move).outcome for move in view.legal_moves}
    ended = [(move, outcome) for move, outcome in outcomes.items() if outcome]
    if len(ended) != 1 or ended[0][1].winner != view.seat:
        return None
    answers = {
        str(move): Answer(False, _why_it_goes_on(round, move)) for move in outcomes if not outcomes[move]
    }
    answers[str(ended[0][0])] = Answer(
        True, t("You hold more tiles than Ben but fewer pips, so the block is yours.")
    )
    prompt = t("Ben’s tiles are face up. Play so that neither of you can go on.")
    return Task(round, view.seat, prompt, {**misfits(view), **answers}, face_up=True)


def _why_it_goes_on(round: Round, move: Move) -> str:
    after = sequel(round, move)
    assert after.to_play is not None
    tile = fitting(after.hands[after.to_play], after.ends)[0]
    if after.to_play == round.to_play:
        return t("After {move}, Ben passes, but your own {tile} still fits.", move=move_text(move), tile=tile)
    return t("After {move}, Ben can still play {tile}.", move=move_text(move), tile=tile)


def points_for_going_out(round: Round, rng: Random) -> Task | None:
    outcome = round.outcome
    if not outcome or outcome.kind != "domino" or outcome.winner is None:
        return None
    left = round.hands[1 - outcome.winner]
    if len(left) < 2 or outcome.award < 6:
        return None
    wrong = Answer(False, t("You score every pip that Ben still holds. Add up both halves of each tile."))
    slips = {len(left), max(tile.pips for tile in left), outcome.award + rng.choice((-2, -1, 1, 2))}
    working = " + ".join(str(tile.pips) for tile in left)
    right = Answer(
        True, t("Ben’s pips are your points: {working} = {award}.", working=working, award=outcome.award)
    )
    answers = _in_order({**dict.fromkeys(slips, wrong), outcome.award: right})
    return question(
        round, outcome.winner, t("You went out. How many points do you score?"), answers, face_up=True
    )


def points_for_a_block(round: Round, _: Random) -> Task | None:
    if not (outcome := _won_block(round)) or outcome.winner is None:
        return None
    own, theirs = outcome.pips[outcome.winner], outcome.pips[1 - outcome.winner]
    if own < 2:
        return None
    wrong = Answer(
        False, t("After a block you score Ben’s pips less your own. Ben has {theirs}.", theirs=theirs)
    )
    right = Answer(
        True,
        t(
            "You score Ben’s pips less your own: {theirs} − {own} = {award}.",
            theirs=theirs,
            own=own,
            award=outcome.award,
        ),
    )
    slips = (own, theirs, theirs + own, outcome.award // 2)
    answers = _in_order({**dict.fromkeys(slips, wrong), outcome.award: right})
    prompt = t("The round is blocked, and you have fewer pips. How many points do you score?")
    return question(round, outcome.winner, prompt, answers, face_up=True)


def who_wins_the_block(round: Round, rng: Random) -> Task | None:
    """A block that is lost by the player with fewer tiles."""
    if not (outcome := _won_block(round)) or outcome.winner is None:
        return None
    if len(round.hands[1 - outcome.winner]) >= len(round.hands[outcome.winner]):
        return None
    wrong = t("The fewest pips win a block, and the number of tiles does not matter.")
    return _who_wins(round, outcome.pips, rng, wrong)


def which_pair_wins_the_block(round: Round, rng: Random) -> Task | None:
    """A block in which one pair has the lower total, and the other has the lowest hand."""
    if not (outcome := _won_block(round)):
        return None
    own, other = outcome.pips[::2], outcome.pips[1::2]
    if (sum(own) - sum(other)) * (min(own) - min(other)) >= 0:
        return None
    if round.rules.block_winner == "side":
        wrong = t("Partners add their pips together, and the lower total wins.")
    else:
        wrong = t("Partners do not add their pips in this game. The lowest single hand wins.")
    return _who_wins(round, outcome.pips, rng, wrong)


def _who_wins(round: Round, pips: Sequence[int], rng: Random, wrong: str) -> Task:
    rules, seat = round.rules, rng.randrange(2)
    counts, names = block_counts(rules, pips, None), names_around(round.view(seat))
    lowest = [min(counts[member] for member in side) for side in rules.sides]
    right = tn(
        "The lower count wins: {count} pip against {other}.",
        "The lower count wins: {count} pips against {other}.",
        min(lowest),
        other=max(lowest),
    )
    answers = {}
    for step in (0, 1):
        wins = lowest[(seat + step) % 2] == min(lowest)
        answers[side_name(rules, names[seat:] + names[:seat], step)] = Answer(wins, right if wins else wrong)
    return question(round, seat, t("Nobody can play. Who wins the round?"), answers, face_up=True)


def _won_block(round: Round) -> Outcome | None:
    return round.outcome if round.outcome and round.outcome.kind == "block" else None


def _in_order(answers: dict[int, Answer]) -> dict[str, Answer]:
    return {str(number): answers[number] for number in sorted(answers)}
