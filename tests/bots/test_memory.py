"""What `expert` makes of a match's earlier rounds."""

from dataclasses import replace
from functools import cache
from random import Random

import numba
import numpy as np
import pytest

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.bots import memory
from block_dominoes.bots.memory import ROUNDS_RECALLED, readership, styles_recalled
from block_dominoes.bots.worlds import replay, strangers
from block_dominoes.engine.convert import board_of, code_of, codes_of, game_of, hands_of
from block_dominoes.engine.inference.styles import CARELESS, HEAVY, LOOSE, SKILLED, THUMB
from block_dominoes.engine.inference.thumb import rate_by_thumb
from block_dominoes.engine.masks import MOVES

LINE = bd.Rules(layout="line", award_from="opponents", target=1000)
PARTNERS = bd.Rules.preset("partners", target=1000)

thumb_scores = numba.njit(lambda *given: rate_by_thumb(*given))


def played(match, names, rounds):
    rng, bots = Random(match.round_count), list(map(bd.bots.load, names))
    for _ in range(rounds):
        match = match.deal(seed=3)
        while (seat := match.round.to_play) is not None:
            match = match.play(bots[seat].choose(match.view(seat), rng))
    return match


def next_view(match):
    return match.deal(seed=3).view(0)


@cache
def choices_against_heavy():
    """Seat 0's, in rounds 4 to 15."""
    match, found = played(bd.Match(LINE), ["heavy"] * 2, 3), []
    for _ in range(12):
        match = match.deal(seed=3)
        while (seat := match.round.to_play) is not None:
            view = match.view(seat)
            found += [match] * (seat == 0 and len(view.legal_moves) > 1)
            match = match.play(bd.bots.load("heavy").choose(view, Random(1)))
    return found


def test_in_the_first_round_the_others_are_strangers():
    view = next_view(bd.Match(PARTNERS))
    assert np.array_equal(styles_recalled(view), strangers(view))
    assert readership(view, styles_recalled(view)) == 1


def test_each_seat_s_style_is_learned_apart():
    styles = styles_recalled(
        next_view(played(bd.Match(PARTNERS), ["heavy", "counter", "heavy", "random"], 8))
    )
    assert styles[1:].argmax(axis=1).tolist() == [THUMB, HEAVY, CARELESS]
    assert styles.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("rules", [bd.Rules(), bd.Rules(3), PARTNERS, bd.Rules.preset("double-nine")])
def test_the_club_player_s_style_nearly_always_puts_counter_s_move_first(rules):
    """They differ only where a tile has one place left to be, which `counter` does not work out."""
    agreed = []
    for seed in range(15):
        round = bd.Round.deal(rules, seed)
        while round.to_play is not None:
            view = round.view(round.to_play)
            move = bd.bots.load("counter").choose(view, Random(0))
            if len(view.legal_moves) > 1:
                scores, hands = np.zeros(MOVES), hands_of(round.hands)
                thumb_scores(game_of(rules), hands, board_of(view), replay(view).clues, scores)
                agreed.append(
                    scores[code_of(move)] == pytest.approx(scores[codes_of(view.legal_moves)].max())
                )
            round = round.play(move)
    assert np.mean(agreed) > 0.95


def test_a_bait_leaves_every_style_possible_and_is_soon_forgotten():
    match = played(bd.Match(LINE), ["heavy"] * 2, 40)
    baited = styles_recalled(next_view(match))[1]
    assert baited[HEAVY] > 0.85 and baited.min() > 0.004
    later = styles_recalled(next_view(played(match, ["heavy", "expert"], 2)))[1]
    assert later[HEAVY] < 0.05 and later[SKILLED] + later[LOOSE] > 0.6


@pytest.mark.parametrize(
    ("others", "is_read"), [(["expert", "heavy", "expert"], False), (["heavy", "expert", "heavy"], True)]
)
def test_it_leans_on_the_policy_only_for_a_partner_who_reads_it(others, is_read):
    view = next_view(played(bd.Match(PARTNERS), ["heavy", *others], 5))
    assert readership(view, styles_recalled(view)) == pytest.approx(float(is_read), abs=0.25)


def test_a_long_match_costs_no_more_than_its_latest_rounds(monkeypatch):
    view, asked = next_view(played(bd.Match(LINE), ["heavy", "random"], 30)), []
    chances = memory._chances_of_choices
    monkeypatch.setattr(memory, "_chances_of_choices", lambda round: asked.append(round) or chances(round))
    styles_recalled(view)
    assert tuple(asked) == view.earlier[-ROUNDS_RECALLED:]


def test_the_memory_changes_moves_and_a_record_brings_it_back():
    def moves(views):
        return [bd.bots.load("expert").choose(view, Random(1)) for view in views]

    views = [match.view(0) for match in choices_against_heavy()]
    remembering = moves(views)
    assert remembering != moves(replace(view, earlier=()) for view in views)
    memory._chances_of_choices.cache_clear()
    assert remembering == moves(bd.loads(bd.dumps(match)).view(0) for match in choices_against_heavy())


def test_the_coach_goes_by_the_round_alone():
    for view in (match.view(0) for match in choices_against_heavy()[:8]):
        stranger = replace(view, earlier=())
        assert coach.hints(view) == coach.hints(stranger)
        assert coach.grades(view) == coach.grades(stranger)
        assert coach.beliefs(view) == coach.beliefs(stranger)
