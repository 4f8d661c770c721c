import json
from collections import deque

import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.engine.convert import game_of
from block_dominoes.engine.lanes import play_random_rounds
from block_dominoes.engine.rules import NOBODY
from block_dominoes.engine.runtime.chance import new_stream
from block_dominoes.engine.simulation import running_totals
from tests.support import any_rules, random_positions, run_command, run_python

# From a separate implementation, on 50 million rounds each: blocked, tied, mean award, opener wins.
REFERENCE = {
    2: (0.5483, 0.02245, 6.928, 0.5891),
    3: (0.3117, 0.01974, 15.772, 0.4728),
    4: (0.1457, 0.01063, 23.008, 0.4325),
}


def simulate(*arguments, **options):
    return deque(running_totals(*arguments, **options), maxlen=1).pop()


@pytest.mark.slow
@pytest.mark.parametrize("players", REFERENCE)
def test_random_play_agrees_with_a_separate_implementation(players):
    tally = simulate(bd.Rules(players), 4_000_000, seed=1)
    four_standard_errors = (0.0011, 0.0003, 0.025, 0.0011)
    for total, expected, error in zip(tally[1:5], REFERENCE[players], four_standard_errors, strict=True):
        assert total / tally.rounds == pytest.approx(expected, abs=error)


@pytest.mark.slow
@settings(max_examples=25)
@given(any_rules(max_hand=7))
def test_random_play_agrees_with_the_library_under_any_rules(rules):
    for leader in (None, 1) if rules.opening != "highest_double" else (None,):
        rounds = [random_positions(rules, seed)[-1] for seed in range(400)]
        found = np.array([figures(round) for round in rounds if round.leader == leader])
        tally = play_random_rounds(game_of(rules), leader or NOBODY, 20_000, new_stream(1))
        error = 4.5 * found.std(axis=0) / len(found) ** 0.5 + 6 / len(found)
        assert (abs(np.array(tally[1:]) / tally.rounds - found.mean(axis=0)) < error).all()


def figures(round):
    outcome, side_of = round.outcome, round.rules.side_of
    opener_wins = outcome.winner is not None and side_of(outcome.winner) == side_of(round.history[0].seat)
    bonuses = sum(item.points for item in outcome.items if item.kind not in ("award", "loss"))
    return outcome.kind == "block", outcome.winner is None, outcome.award, opener_wins, bonuses


@pytest.mark.parametrize(
    ("rules", "tally"),
    [
        (bd.Rules(), (82368, 3462, 1039860, 88623)),
        (bd.Rules(3, scoring="subtract"), (46714, 2995, 2364578, 71047)),
        (bd.Rules(4, layout="spinner", award_from="all"), (15713, 1200, 3149803, 75606)),
        (bd.Rules.preset("partners"), (37435, 2689, 2802948, 86891)),
        (bd.Rules.preset("double-nine"), (85797, 1844, 6124718, 81529)),
    ],
)
def test_a_seed_gives_the_first_releases_tally(rules, tally):
    assert simulate(rules, 150_000, seed=1)[1:] == (*tally, 0)


@pytest.mark.slow
def test_the_plainest_processor_gives_the_same_tally(tmp_path):
    script = """
import block_dominoes as bd
from block_dominoes.engine.runtime import bits
from block_dominoes.engine.simulation import running_totals
assert bits.nth_bit is bits._nth_bit_by_halves
print(next(running_totals(bd.Rules.preset("dominican"), 5000, seed=1)))
"""
    done = run_python("-c", script, env={"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)})
    assert done.stdout.strip() == str(simulate(bd.Rules.preset("dominican"), 5000, seed=1)), done.stderr


def test_workers_never_change_a_seeded_result():
    results = {simulate(bd.Rules(3), 350_001, seed=-5, workers=workers) for workers in (1, 2, 7)}
    assert [tally.rounds for tally in results] == [350_001]
    assert simulate(bd.Rules(3), 350_001, seed=6) not in results


def test_one_tile_each_is_always_a_domino_for_the_opener():
    tally = simulate(bd.Rules(hand_size=1), 77, seed=1)
    assert (tally.rounds, tally.blocked, tally.opener_wins) == (77, 0, 77)


@pytest.mark.slow
def test_the_command():
    done = run_command("simulate", "--rounds", 1000, "--seed", 3, "--preset", "partners", "--json")
    printed = json.loads(done.stdout)
    tally = simulate(bd.Rules.preset("partners"), 1000, seed=3)
    assert printed.pop("rounds_per_second") > 0
    shares = dict(
        zip(("blocked", "tied", "mean_award", "opener_wins"), np.array(tally[1:5]) / 1000, strict=True)
    )
    assert printed == {"rounds": 1000, **shares}
    assert "Opener wins" in run_command("simulate", "--rounds", 10).stdout


@pytest.mark.slow
def test_the_command_reports_bonuses_where_the_game_has_them():
    done = run_command("simulate", "--rounds", 1000, "--seed", 3, "--preset", "dominican")
    tally = simulate(bd.Rules.preset("dominican"), 1000, seed=3)
    assert tally.bonuses > 0
    assert f"Mean bonuses     {tally.bonuses / 1000:.3f}" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("flags", [("--rounds", 0), ("--players", 5), ("--preset", "nine"), ("--workers", 0)])
def test_bad_flags(flags):
    done = run_command("simulate", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert flags[0].removeprefix("--") in done.stderr
