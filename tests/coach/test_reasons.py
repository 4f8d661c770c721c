"""A reason names the part of the breakdown that makes the gap, and never speaks against the better move."""

from dataclasses import replace
from itertools import islice

import pytest

import block_dominoes as bd
from benchmarks.reasons import clear_positions, faults
from block_dominoes import coach
from block_dominoes.coach.appraisal import Appraisal
from block_dominoes.coach.endings import KINDS, Cause, Ending, main_cause, pips_can_explain
from block_dominoes.coach.inference import Inference
from block_dominoes.coach.reasons import reasons_for
from tests.coach.brute_force import choices, worlds


@pytest.fixture(scope="module")
def positions():
    return list(islice(clear_positions(seed=2), 40))


@pytest.mark.slow
def test_the_best_move_is_recommended_by_a_merit_of_its_own(positions):
    assert len({view.rules for view, _ in positions}) >= 8
    assert [(hints[0].reason, found) for _, hints in positions if (found := faults(hints))] == []
    assert sum(": " in hints[0].reason for _, hints in positions) >= 10


def test_the_check_notices_reasons_that_are_the_wrong_way_round(positions):
    for _, (best, second, *rest) in positions:
        if not second.for_match:
            assert "drawback" in faults([replace(best, reason=second.reason), second, *rest])


def test_compared_moves_are_explained_against_each_other(positions):
    view, (best, _, *_, worst) = next(it for it in positions if len(it[1]) > 2)
    reasons = reasons_for(Inference(view), ("A", "B", "C", "D"), {best.move, worst.move})
    assert f"than {worst.move}" in reasons[best.move] and f"than {best.move}" in reasons[worst.move]


@pytest.mark.parametrize(
    ("position", "best", "worse"),
    [
        (
            "game=partners/seat=1/hand=6-1,5-5,5-2,5-1,5-0,3-2,2-2/leader=0"
            "/turns=6-5,5-0,0-0,6-4,2-0,5-2,4-0,1-0,5-3,6-1,3-0,6-2,pass",
            "loses a block less often (",
            "loses a block more often (",
        ),
        # The better move wins only one round in a hundred more, which is not why it is better.
        (
            "seat=1/hand=6-5,6-1,5-4,5-2,4-4,2-1,2-0/opener=0/turns=6-6",
            "does better overall (",
            "does worse overall (",
        ),
    ],
)
def test_the_words_alone_tell_praise_from_blame(position, best, worse):
    first, second = coach.hints(bd.load_position(position))
    assert first.reason.startswith(best) and second.reason.startswith(worse)


def test_a_chance_to_win_the_round_is_the_figure_shown_beside_it():
    position = (
        "game=jamaican/seat=3/hand=64,61,52,22,11,10,00/leader=2/turns=42,22,40,20on2,30,00,60,63on3,pass"
    )
    best, *_, worst = coach.hints(bd.load_position(position))
    assert f"({best.points:.0%} against {worst.points:.0%}), with no single cause" in best.reason


@pytest.mark.slow
def test_a_mistake_never_shares_the_first_rank():
    mistakes = 0
    for round in choices(bd.Rules(target=30), range(6)):
        view = replace(round.view(round.to_play), scores=(22, 27))
        appraisal = Appraisal(view)
        ranks = [it.rank for it in coach.hints(view) if appraisal.judge(it.move).verdict == "mistake"]
        assert 1 not in ranks
        mistakes += len(ranks)
    assert mistakes > 10


def endings(**parts):
    return tuple(Ending(kind, *parts.get(kind, (0, 0))) for kind in KINDS)


@pytest.mark.parametrize(
    ("better", "worse", "cause"),
    [
        (
            endings(block_won=(0.61, 9), block_lost=(0.39, -5)),
            endings(block_won=(0.38, 9), block_lost=(0.62, -5)),
            ("block_won", "chance"),
        ),
        (
            endings(out=(0.45, 8), beaten=(0.55, -5)),
            endings(out=(0.5, 8), beaten=(0.5, -12)),
            ("beaten", "points"),
        ),
        (endings(out=(0.55, 10), beaten=(0.45, -8)), endings(out=(0.5, 8), beaten=(0.5, -10)), None),
    ],
)
def test_the_cause_is_what_makes_most_of_the_gap(better, worse, cause):
    assert main_cause(better, worse, 0) == cause


def test_pips_are_not_blamed_for_more_than_they_can_do():
    won, losses = Cause("block_won", "chance"), Cause("block_lost", "points")
    worse = endings(out=(0.5, 5), block_won=(0.1, 5), block_lost=(0.4, -20))
    assert pips_can_explain(2, won, endings(out=(0.5, 5), block_won=(0.4, 5), block_lost=(0.1, -20)), worse)
    assert not pips_can_explain(
        2, won, endings(out=(0.2, 5), block_won=(0.4, 5), block_lost=(0.4, -20)), worse
    )
    assert [pips_can_explain(pips, losses, endings(block_lost=(1, -10)), worse) for pips in (3, 8)] == [
        False,
        True,
    ]


def ending_of(round, seat):
    """Where nobody has a choice left."""
    while not round.is_over:
        round = round.play(round.legal_moves[0])
    winner, rules = round.outcome.winner, round.rules
    is_ours = winner is not None and rules.side_of(winner) == rules.side_of(seat)
    blocked = "block_tied" if winner is None else "block_won" if is_ours else "block_lost"
    return blocked if round.outcome.kind == "block" else "out" if is_ours else "beaten"


def test_the_breakdown_is_how_the_rounds_that_fit_really_end():
    """After a forced opening of two-tile hands, nobody else has had a choice, or will have one."""
    seen = set()
    for round in choices(bd.Rules(top=4, hand_size=2), range(80)):
        for hint in coach.hints(round.view(round.to_play)) if len(round.history) == 1 else ():
            afters = [world.play(hint.move) for world in worlds(round, round.to_play)]
            ends = [ending_of(after, round.to_play) for after in afters]
            for ending in hint.endings:
                assert ending.chance == pytest.approx(ends.count(ending.kind) / len(ends), abs=0.01)
            seen.update(ends)
    assert seen == set(KINDS)
