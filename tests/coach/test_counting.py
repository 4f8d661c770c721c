import pytest

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.core.tiles import count_pips
from tests.coach.brute_force import SMALL_GAMES, choices, must_pass, share, worlds
from tests.support import play, round_of

HAND = "6-6 6-5 6-4 3-3 2-1 1-0 0-0"
NO_SIXES = "5-5 5-4 5-3 4-4 4-3 4-2 3-2"


def test_a_pass_moves_the_odds_from_a_third_to_seven_seventeenths():
    opened = play(round_of(HAND, NO_SIXES), "6-6")
    assert [chances[1] for chances in coach.count(opened.view(0)).odds.values()] == pytest.approx(
        [1 / 3] * 21
    )
    count = coach.count(opened.play("pass").view(0))
    assert [chances[1] for tile, chances in count.odds.items() if 6 in tile] == [0] * 4
    assert [it[1] for tile, it in count.odds.items() if 6 not in tile] == pytest.approx([7 / 17] * 17)
    assert (count.down[6], count.held[6], count.unseen[6]) == (1, 2, 4)
    assert (count.lacks, count.why) == ({1: (6,)}, {1: ("passed on 6",)})


@pytest.mark.parametrize(
    ("hands", "rules", "told"),
    [
        (("4-4 1-0", "2-1 3-0"), {}, "4-4 opened, so 5-5 and 6-6 are in the boneyard"),
        (("5-5 1-0", "2-1 3-0"), {}, "5-5 opened, so 6-6 is in the boneyard"),
        (("6-6 1-0", "2-1 3-0"), {}, None),
        (("6-4 1-0", "2-1 3-0"), {}, "6-4 opened, so all the doubles and 6-5 are in the boneyard"),
        (
            ("6-4 1-0", "2-1 3-0"),
            {"agreed_tile": "1-0"},
            "1-0 opened, so all the doubles are in the boneyard",
        ),
        (
            ("4-1 1-0", "2-1 3-0"),
            {"agreed_tile": "2-0"},
            "4-1 opened, so all the doubles, 2-0 and all heavier tiles are in the boneyard",
        ),
        (("4-4 1-0", "2-1 3-0"), {"opening": "winner", "leader": 0}, None),
    ],
)
def test_what_the_opening_tells(hands, rules, told):
    round = round_of(*hands, **rules)
    assert coach.count(round.play(round.legal_moves[0]).view(1)).opening == told


def test_before_a_forced_opening_only_the_opener_has_odds():
    round = round_of("4-4 1-0", "2-1 3-0")
    opener, other = coach.count(round.view(0)), coach.count(round.view(1))
    assert opener.odds == bd.odds(round.play("4-4").view(0))
    assert opener.opening.startswith("4-4 opens")
    assert (other.odds, other.lacks, other.opening, other.pass_chances) == ({}, {0: ()}, None, {})


def test_a_false_pass_shows_nothing():
    round = play(round_of("6-6 1-0", "6-1 3-0", false_pass="deduct"), "6-6", "pass")
    assert coach.count(round.view(0)).lacks == {1: ()}


@pytest.mark.parametrize("rules", SMALL_GAMES)
def test_the_count_agrees_with_every_possible_deal(rules):
    for round in choices(rules, range(5)):
        seat, numbers = round.to_play, range(rules.top + 1)
        count, possible = coach.count(round.view(seat)), worlds(round, seat)
        assert {*map(sum, zip(count.down, count.held, count.unseen, strict=True))} == {rules.top + 1}
        for other, lacks in count.lacks.items():
            held = {tile for world in possible for tile in world.hands[other]}
            assert lacks == tuple(n for n in numbers if not any(n in tile for tile in held))
            assert all(str(number) in " ".join(count.why[other]) for number in lacks)
        for move in round.legal_moves:
            after = [world.play(move) for world in possible]
            assert count.pass_chances[move] == pytest.approx(share(must_pass, after))


def test_a_whole_round_is_refused():
    with pytest.raises(bd.DominoesError, match="needs a View"):
        coach.count(round_of(HAND, NO_SIXES))


def test_the_pips_to_expect_are_the_mean_over_every_deal():
    for round in choices(bd.Rules(3, top=3, hand_size=3), range(4)):
        possible = worlds(round, round.to_play)
        means = [sum(count_pips(it.hands[seat]) for it in possible) / len(possible) for seat in range(3)]
        assert coach.count(round.view(round.to_play)).pips == pytest.approx(means)
