"""Each kind of fact is read as a learner would read it, and held to every deal that is possible."""

import re
from dataclasses import replace
from functools import cache, cached_property
from itertools import permutations
from statistics import fmean

import pytest

from block_dominoes.coach.facts import BEARS_ON
from block_dominoes.coach.inference import Inference
from block_dominoes.coach.sequels import Sequel
from block_dominoes.core.tiles import count_pips
from tests.coach.brute_force import SMALL_GAMES, choices, is_blocked, must_pass, share, worlds

NAMES = ("Ana", "Ben", "Cleo", "Dev")
CHECKED_OF_EACH = 8


class Claim:
    """What was said of a move, and the rounds that the move may lead to."""

    def __init__(self, text, round, move):
        self.text, self.round, self.move, self.seat = text, round, move, round.to_play
        self.numbers = [int(digits) for digits in re.findall(r"\d+", text.replace("none", "0"))]
        self.after = round.play(move)
        self.kept = self.after.hands[self.seat]

    @cached_property
    def afters(self):
        return [world.play(self.move) for world in worlds(self.round, self.seat)]

    def others_may_hold(self, number):
        hands = (hand for after in self.afters for seat, hand in enumerate(after.hands) if seat != self.seat)
        return any(number in tile for hand in hands for tile in hand)

    def percent(self, test):
        return 100 * share(test, self.afters)


def shown(figure):
    """Only what is certain is shown as 0% or 100%."""
    return figure if figure in (0, 100) else min(max(figure, 1), 99)


def check_figures(better, worse, measure, sign=1):
    """Each sentence gives its own move's figure, then the other's, and the better move's is the better."""
    own, rival = measure(better), measure(worse)
    assert sign * (own - rival) > 0
    assert better.numbers[:2] == pytest.approx([shown(own), shown(rival)], abs=0.501)
    assert worse.numbers[:2] == pytest.approx([shown(rival), shown(own)], abs=0.501)


def fitting(round, seat):
    return [tile for tile in round.hands[seat] if any(number in tile for number in round.ends)]


def earned_at(round, kind, turn):
    """The points of this kind that a turn earns, when the round goes on by its first legal moves."""
    while not round.is_over:
        round = round.play(round.legal_moves[0])
    return sum(item.points for item in round.outcome.items if (item.kind, item.turn) == (kind, turn))


def check_chance_of_bonus(better, worse, kind, turn):
    check_figures(better, worse, lambda claim: claim.percent(lambda after: earned_at(after, kind, turn) > 0))
    assert {earned_at(after, kind, turn) for after in better.afters} - {0} == {better.numbers[2]}


def plays_for_a_pase_corrido(better, worse):
    check_chance_of_bonus(better, worse, "all_pass", len(better.round.history) + better.round.rules.players)


def plays_for_a_pase_de_salida(better, worse):
    assert NAMES[better.after.to_play] in better.text
    check_chance_of_bonus(better, worse, "opening_pass", 1)


def check_bonus_if_the_ends_stay(better, worse, kind):
    def earned(claim):
        again = replace(claim.after, to_play=claim.seat)
        return fitting(again, claim.seat) and earned_at(again, kind, len(again.history))

    assert [str(tile) for tile in better.kept] == re.findall(r"\d-\d", better.text)
    assert earned(better) == better.numbers[2] and not earned(worse)


def keeps_a_capicua(better, worse):
    check_bonus_if_the_ends_stay(better, worse, "both_ends")


def keeps_a_chuchazo(better, worse):
    check_bonus_if_the_ends_stay(better, worse, "double_blank")


def blocks(blocking, open):
    chance, rules = blocking.percent(is_blocked), blocking.round.rules
    assert 50 <= chance > open.percent(is_blocked)
    assert (open.numbers or [0]) == [pytest.approx(open.percent(is_blocked), abs=0.501)]
    said = [chance, count_pips(blocking.kept)] if chance < 100 else [count_pips(blocking.kept)]
    if chance == 100 and (rules.block_winner == "blocker" or rules.players == 2):
        said.append(fmean(count_pips(after.hands[after.to_play]) for after in blocking.afters))
    assert blocking.numbers == pytest.approx(said, abs=0.501)


def avoids_a_block(better, worse):
    blocks(worse, better)


def forces_a_pass(better, worse):
    assert set(better.numbers) == set(better.after.ends) and NAMES[better.after.to_play] in better.text
    assert better.percent(must_pass) == 100
    assert 0 < worse.numbers[0] == pytest.approx(100 - worse.percent(must_pass), abs=0.501)
    passes = [t for t in better.round.history if t.seat == better.after.to_play and not t.move.tile]
    passed = {number for turn in passes if not turn.false_pass for number in turn.ends}
    assert ("passed on" in better.text) == (set(better.after.ends) <= passed)


def saves_the_double(better, worse):
    def is_never_played(round):
        moves = round.legal_moves
        return all(str(move.tile) != double and is_never_played(round.play(move)) for move in moves)

    double = re.search(r"\d-\d", worse.text)[0]
    assert double in better.text and all(map(is_never_played, worse.afters))
    assert ("it lays" in better.text) == (str(better.move.tile) == double)
    others = [tile for tile in better.kept if str(tile) != double and int(double[0]) in tile]
    assert "it lays" in better.text or others or int(double[0]) in better.after.ends


def keeps_an_end(better, worse):
    def own_ends(claim):
        held = [end for end in claim.after.ends if any(end in tile for tile in claim.kept)]
        return [end for end in held if not claim.others_may_hold(end)]

    (number,) = better.numbers
    assert number in own_ends(better) and not own_ends(worse)
    assert ("that end" in better.text) == (better.after.ends.count(number) == 1)
    assert ("the last" in better.text) == (not any(number in tile for tile in better.after.boneyard))
    assert worse.numbers in ([], [worse.move.on])


def sheds_more(better, worse):
    check_figures(better, worse, lambda claim: claim.move.tile.pips)


def pass_likelier(better, worse):
    assert NAMES[better.after.to_play] in better.text
    check_figures(better, worse, lambda claim: claim.percent(must_pass))


def suits_the_partner(better, worse):
    partner = (better.seat + 2) % 4
    assert NAMES[partner] in better.text
    check_figures(better, worse, lambda claim: claim.percent(lambda after: bool(fitting(after, partner))))


def keeps_more_replies(better, worse):
    check_figures(better, worse, lambda claim: len(fitting(claim.after, claim.seat)))


def sheds_the_double(better, worse):
    assert better.move.tile == better.move.tile.parse(f"{better.numbers[0]}-{better.numbers[0]}")
    assert better.move.tile in worse.kept and not worse.move.tile.is_double


def keeps_more_numbers(better, worse):
    check_figures(better, worse, lambda claim: sum(any(n in it for it in claim.kept) for n in range(10)))


def opens_fewer_ends(better, worse):
    check_figures(better, worse, lambda claim: len(claim.after.ends), sign=-1)


@cache
def pairs():
    """By game, every two moves of the choices in some random rounds."""
    return [
        [
            (round, *pair)
            for round in choices(rules, range(60))
            if len(round.hands[round.to_play]) > 1
            for known in [Inference(round.view(round.to_play))]
            for pair in permutations([Sequel(known, NAMES, move) for move in round.legal_moves], 2)
        ]
        for rules in SMALL_GAMES
    ]


@pytest.mark.slow
@pytest.mark.parametrize("kind", BEARS_ON, ids=lambda kind: kind.__name__)
def test_each_kind_of_fact_is_true_of_the_better_move_and_not_of_the_worse(kind):
    checked = 0
    for of_one_game in pairs():
        said = [(fact, round, one, other) for round, one, other in of_one_game if (fact := kind(one, other))]
        for fact, round, better, worse in said[:: len(said) // CHECKED_OF_EACH + 1]:
            assert kind(worse, better) is None
            claims = Claim(fact.merit, round, better.move), Claim(fact.drawback, round, worse.move)
            globals()[kind.__name__](*claims)
            checked += 1
    assert checked >= 5
