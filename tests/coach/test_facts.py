"""Each fact of each idea is read as a player would read it, and held to a count that is not the coach's."""

from collections import Counter
from functools import cache
from itertools import islice, permutations
from random import Random
from statistics import fmean

import pytest

import block_dominoes as bd
from benchmarks.fact_check import untrue_words
from benchmarks.hidden_deals import HiddenDeals
from block_dominoes.coach.ideas.proving import FINDERS
from block_dominoes.coach.ideas.sequels import Sequel
from block_dominoes.coach.ideas.vocabulary import IDEAS
from block_dominoes.coach.inference import Inference
from block_dominoes.core.placement import fitting
from block_dominoes.core.tiles import count_pips
from tests.coach.brute_force import SMALL_GAMES, choices, worlds

NAMES = ("Ana", "Ben", "Cleo", "Dev")
GAMES = [*SMALL_GAMES, bd.Rules.preset("dominican"), bd.Rules.preset("venezuelan")]
CHECKED_OF_EACH = 3  # of one wording in one game


def rounds_with_a_choice(rules, count):
    yield from choices(rules, range(count))
    for seed in range(
        count if rules.teams and rules.opening != "highest_double" else 0
    ):  # a free lead says more than a forced opening
        round, rng = bd.Round.deal(rules, seed, leader=0), Random(seed)
        while len(round.history) < 6 and not round.is_over:
            yield round
            round = round.play(rng.choice(round.legal_moves))


@cache
def pairs(rules):
    """Every two moves of the choices in some random rounds."""
    return [
        pair
        for round in rounds_with_a_choice(rules, 60 if rules in SMALL_GAMES else 25)
        if len(round.hands[round.to_play]) > 1 < len(round.legal_moves)
        for known in [Inference(round.view(round.to_play))]
        for pair in permutations([Sequel(known, NAMES, move) for move in round.legal_moves], 2)
    ]


@pytest.mark.slow
def test_each_fact_is_true_of_its_move_and_false_of_the_other():
    checked = Counter()
    for rules in GAMES:
        times = Counter()
        for better, worse in pairs(rules):
            view, moves = better.view, (better.move, worse.move)
            for finder, fact in ((find, fact) for _, find in FINDERS for fact in find(better, worse)):
                wording = "".join(filter(str.isalpha, fact.merit + fact.drawback))
                times[wording] += 1
                if times[wording] <= CHECKED_OF_EACH:
                    checked[finder] += 1
                    assert untrue_words(view, NAMES, *moves, fact.merit, fact.figures) == []
                    assert untrue_words(view, NAMES, *moves[::-1], fact.drawback) == []
                    assert untrue_words(view, NAMES, *moves[::-1], fact.merit) == [fact.merit]
    assert [finder.__name__ for _, finder in FINDERS if checked[finder] < 3] == []


def test_every_idea_has_facts_and_every_fact_an_idea():
    assert {idea for idea, _ in FINDERS} == set(IDEAS)


@pytest.mark.parametrize("rules", SMALL_GAMES[:6])
def test_the_check_s_own_count_is_that_of_every_deal(rules):
    for round in islice(choices(rules, range(3)), 8):
        view = round.view(seat := round.to_play)
        possible, other = worlds(round, seat), (seat + 1) % rules.players
        deals, rng = HiddenDeals(view), Random(0)
        assert deals.count == len(possible)
        stuck = fmean(not fitting(world.hands[other], view.ends) for world in possible)
        assert HiddenDeals(view, [other], view.ends).count / deals.count == pytest.approx(stuck)
        pips = fmean(count_pips(world.hands[other]) for world in possible)
        assert fmean(deals.draw(rng)[other] for _ in range(200)) == pytest.approx(pips, abs=1)
