"""A reason names an idea only where the search bears it out, and all that it says is true."""

import re
from dataclasses import replace
from itertools import islice

import pytest

import block_dominoes as bd
from benchmarks import reasons
from benchmarks.fact_check import untruths
from block_dominoes import coach
from block_dominoes.coach.appraisal import Appraisal
from block_dominoes.coach.claims import claim_of
from block_dominoes.coach.endings import KINDS, Ending, parts_from_pips, parts_of_gap
from block_dominoes.coach.ideas.partners import covers_their_number
from block_dominoes.coach.ideas.sequels import Sequel
from block_dominoes.coach.inference import Inference
from block_dominoes.coach.seat_reviews import explained_grades
from block_dominoes.core.presets import PRESETS
from tests.coach.brute_force import choices, worlds

NAMES = reasons.NAMES
CORRIDO = "hand=6-5,6-3,5-4,5-1,5-0,4-3,2-1/opener=3/turns=6-6,6-5,5-3,6-2,5-2,6-3,pass,6-0,5-5"
SHUT_OUT = (
    "hand=6-4,5-4,5-2,5-1,4-4,4-2,3-1/opener=2"
    "/turns=6-6,6-5,6-4,5-3,4-1,6-1,3-1,6-0,0-0,1-0on1,pass,3-0,pass,4-0"
)
PARTNERS_LEAD = "hand=6-5,5-3,4-1,3-2,2-1,2-0,1-0/leader=2/turns=5-5,5-4"


def dominican(position):
    view = bd.load_position(f"game=dominican/{position}")
    return view, {str(hint.move): hint for hint in coach.hints(view, NAMES)}


@pytest.mark.parametrize(
    ("position", "move", "idea", "reason"),
    [
        (
            CORRIDO,
            "5-0 on 0",
            "pase-corrido",
            "squares the ends to 5s, which nobody else holds, for a pase corrido worth 25",
        ),
        (SHUT_OUT, "4-4 on 4", "keep-partner-playing", "shuts out Cleo, who can hold no 3s or 4s"),
        (PARTNERS_LEAD, "6-5 on 5", "partners-number", "covers the 5 that Cleo opened with"),
        (PARTNERS_LEAD, "5-3 on 5", "partners-number", "covers the 5 that Cleo opened with"),
        (PARTNERS_LEAD, "4-1 on 4", "partners-number", "keeps open the 5 that Cleo opened with"),
    ],
)
def test_the_coach_says_what_a_strong_partner_would(position, move, idea, reason):
    view, hints = dominican(position)
    assert (hints[move].idea, hints[move].reason) == (idea, reason)
    assert "%" in hints[move].figures and untruths(view, NAMES, list(hints.values())) == []


@pytest.mark.slow
def test_most_mistakes_have_an_idea_and_nothing_untrue_is_said():
    found = [it for game in PRESETS for it in islice(reasons.mistakes(bd.Rules.preset(game), seed=2), 5)]
    assert [fault for _, faults in found for fault in faults] == []
    assert sum(idea is not None for idea, _ in found) >= 30


def test_the_check_notices_a_wrong_name_a_wrong_figure_and_a_reason_for_the_wrong_move():
    view, hints = dominican(SHUT_OUT)
    best, middle, worst = hints.values()
    for wrong in (
        replace(worst, reason=worst.reason.replace("Cleo", "Ben")),
        replace(worst, reason="is simply bad"),
        replace(worst, reason=best.reason),
        replace(worst, figures=worst.figures.replace("20%", "25%")),
        replace(worst, figures=re.sub(r"round \d+%", "round 90%", worst.figures)),
    ):
        assert len(untruths(view, NAMES, [best, middle, wrong])) == 1


def test_a_true_fact_is_not_offered_where_the_lead_does_not_depend_on_it():
    offered = []
    for view, _ in islice(reasons.choices(bd.Rules.preset("dominican"), seed=3), 25):
        best, *worse = coach.hints(view, NAMES)
        sequels = {it.move: Sequel(Inference(view), NAMES, it.move) for it in (best, *worse)}
        for hint in worse:
            if hint.figures and any(covers_their_number(sequels[best.move], sequels[hint.move])):
                offered.append(hint.idea)
    assert "cover-their-number" in offered and None in offered


def test_with_no_idea_a_reason_says_what_changes():
    _, hints = dominican(
        "hand=6-4,6-3,5-1,4-4,4-3,4-1,3-3/leader=0/turns=4-4,pass,5-4,5-3,4-3on3,pass,4-0,5-0"
    )
    hint = hints["4-1 on 4"]
    assert (hint.idea, hint.reason) == (None, "leaves 1s and 5s open, and scores less when the round is won")


def test_a_move_has_the_same_reason_in_a_review_as_in_a_hint():
    view, hints = dominican(SHUT_OUT)
    for move in hints:
        *_, last = explained_grades(bd.load_position(f"{bd.dump_position(view)},{move}"), NAMES)
        assert last.played == (hints[move].reason, hints[move].figures, hints[move].idea)
        assert last.best.words == hints[str(last.grade.best)].reason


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
    ("better", "worse", "merit"),
    [
        (
            endings(block_won=(0.61, 9), block_lost=(0.39, -5)),
            endings(block_won=(0.38, 9), block_lost=(0.62, -5)),
            "wins a block more often",
        ),
        (
            endings(out=(0.45, 8), beaten=(0.55, -5)),
            endings(out=(0.5, 8), beaten=(0.5, -12)),
            "costs less when the round is lost",
        ),
        (
            endings(block_tied=(0.5, 0), beaten=(0.5, -8)),
            endings(beaten=(1, -8)),
            "loses the round less often",
        ),
    ],
)
def test_the_parts_add_up_to_the_gap_and_the_largest_is_what_is_claimed(better, worse, merit):
    parts = parts_of_gap(better, worse, 0)
    gap = sum(
        one.chance * one.points - other.chance * other.points
        for one, other in zip(better, worse, strict=True)
    )
    assert sum(parts.values()) == pytest.approx(gap)
    assert claim_of(max(parts, key=parts.get), better, worse, "A", "B").merit == merit


def test_pips_are_not_blamed_for_more_than_they_can_do():
    worse = endings(out=(0.5, 5), block_won=(0.1, 5), block_lost=(0.4, -20))
    assert "winning" in parts_from_pips(
        2, endings(out=(0.5, 5), block_won=(0.4, 5), block_lost=(0.1, -20)), worse
    )
    assert "winning" not in parts_from_pips(2, endings(out=(0.9, 5), block_lost=(0.1, -20)), worse)
    assert [parts_from_pips(pips, endings(block_lost=(1, -10)), worse) for pips in (3, 8)] == [[], ["losses"]]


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
