import json

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes import arena
from block_dominoes.arena.measures import measure_of
from block_dominoes.core.records import read_records
from tests.support import any_rules, run_command, seeds


def duel(a="heavy", b="random", **options):
    return arena.duel(a, b, **{"seed": 1, "workers": 1, "free_lead": True, **options})


def lead_of(name, match):
    items = [item for item in match.round.outcome.items if item.kind != "reset"]
    changes = [sum(item.points for item in items if item.seat in side) for side in match.rules.sides]
    return changes.pop(match.rules.side_of(match.names.index(name))) - sum(changes) / len(changes)


@pytest.mark.parametrize("preset", ["partners", "puerto-rican", "venezuelan", "jamaican", "cut-throat"])
def test_saved_games_are_records_whose_second_round_is_the_one_rated(preset, tmp_path):
    rules = bd.Rules.preset(preset)
    result = duel(rules=rules, deals=10, save=tmp_path / "games.jsonl")
    games, sides = list(read_records(tmp_path / "games.jsonl")), len(rules.sides)
    assert [game.round_count for game in games] == [2] * 10 * sides
    assert result.mean == pytest.approx(sum(lead_of("heavy", game) for game in games) / len(games))
    assert len({game.round.leader for game in games} - {None}) > 1
    for start in range(0, len(games), sides):
        trial = games[start : start + sides]
        ((_, _, leader),) = {(game.rounds[0], game.round.dealt, game.round.leader) for game in trial}
        assert leader is not None


@settings(max_examples=30)
@given(any_rules(max_hand=6, opening="rotate", target=1000), seeds)
def test_a_bot_is_level_with_itself_and_results_stay_within_their_bounds(rules, seed):
    assert duel("random", "random", rules=rules, deals=2, seed=seed).mean == 0
    assert abs(duel(rules=rules, deals=1, seed=seed).mean) <= measure_of("deals", rules).high


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs an opening that has one"),
        ({"rules": bd.Rules.preset("partners"), "matches": 2}, "is for single deals"),
        ({"rules": bd.Rules(hand_size=1, opening="winner", award_from="one", target=1)}, "raise the target"),
        ({"free_lead": "yes"}, "must be True or False"),
    ],
)
def test_a_free_lead_that_cannot_be_had_is_refused(options, message):
    with pytest.raises(arena.ArenaError, match=message):
        duel(**options)


def test_the_flag_applies_to_the_deals_and_not_to_the_matches():
    flags = ("--preset", "venezuelan", "--deals", 20, "--matches", 2, "--seed", 1, "--workers", 2)
    printed = json.loads(run_command("arena", "heavy", "random", "--free-lead", "--json", *flags).stdout)
    rules = bd.Rules.preset("venezuelan")
    free, forced = (duel(rules=rules, deals=20, free_lead=it).mean for it in (True, False))
    assert printed["points_per_round"] == free != forced
    assert printed["match_share"] == duel(rules=rules, matches=2, free_lead=False).mean
