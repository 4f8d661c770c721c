"""Each kind of reason is read as a learner would read it, and held to every deal that is possible."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from block_dominoes.coach import reasons
from block_dominoes.coach.inference import Inference
from block_dominoes.core.rules import Rules
from block_dominoes.core.tiles import count_pips
from tests.coach.brute_force import SMALL_GAMES, choices, is_blocked, must_pass, share, worlds

NAMES = ("Ana", "Ben", "Cleo", "Dev")
CHECKED_OF_EACH = 25


class Claim:
    """What was said of a move, and the rounds that the move may lead to."""

    def __init__(self, text, round, move):
        self.text, self.round, self.move, self.seat = text, round, move, round.to_play
        self.numbers = [int(digits) for digits in re.findall(r"\d+", text)]
        self.afters = [world.play(move) for world in worlds(round, self.seat)]
        self.after = self.afters[0]
        self.kept = self.after.hands[self.seat]
        self.rivals = [other for other in round.legal_moves if other.tile != move.tile]

    def others_may_hold(self, number):
        hands = (hand for after in self.afters for seat, hand in enumerate(after.hands) if seat != self.seat)
        return any(number in tile for hand in hands for tile in hand)

    def check_open_numbers(self):
        said = re.search("leaves (.*) open", self.text)[1]
        assert {*map(int, re.findall(r"\d", said))} == set(self.after.ends)

    def replies(self, round):
        return [tile for tile in round.hands[self.seat] if any(number in tile for number in round.ends)]


def goes_out(claim):
    assert all(after.outcome.winner == claim.seat for after in claim.afters)
    earned = {item.kind: item.points for item in claim.after.outcome.items}
    assert claim.numbers == [earned[kind] for kind in ("both_ends", "double_blank") if kind in earned]
    assert ("capicúa" in claim.text, "chuchazo" in claim.text) == (
        "both_ends" in earned,
        "double_blank" in earned,
    )


def earned_at(round, kind, turn):
    """The points of this kind that a turn earns, when the round goes on by its first legal moves."""
    while not round.is_over:
        round = round.play(round.legal_moves[0])
    return sum(item.points for item in round.outcome.items if (item.kind, item.turn) == (kind, turn))


def check_chance_of_bonus(claim, kind, turn):
    chance, bonus = claim.numbers
    earned = [earned_at(after, kind, turn) for after in claim.afters]
    assert set(earned) - {0} == {bonus}
    assert chance == pytest.approx(100 * share(bool, earned), abs=0.501)


def plays_for_a_pase_corrido(claim):
    check_chance_of_bonus(claim, "all_pass", len(claim.round.history) + claim.round.rules.players)


def plays_for_a_pase_de_salida(claim):
    assert NAMES[claim.after.to_play] in claim.text
    check_chance_of_bonus(claim, "opening_pass", 1)


def check_bonus_if_the_ends_stay(claim, kind):
    assert [str(tile) for tile in claim.kept] == re.findall(r"\d-\d", claim.text)
    again = replace(claim.after, to_play=claim.seat)
    assert earned_at(again, kind, len(again.history)) == claim.numbers[2]


def keeps_a_capicua(claim):
    check_bonus_if_the_ends_stay(claim, "both_ends")


def keeps_a_chuchazo(claim):
    check_bonus_if_the_ends_stay(claim, "double_blank")


def blocks(claim):
    assert all(map(is_blocked, claim.afters))
    assert claim.numbers[0] == count_pips(claim.kept)
    rules = claim.round.rules
    assert ("single hand" in claim.text) == (rules.block_winner == "hand" and rules.players > 2)
    assert ("against" in claim.text) == (rules.block_winner == "blocker" or rules.players == 2)
    if "against" in claim.text:
        theirs = fmean(count_pips(after.hands[after.to_play]) for after in claim.afters)
        assert claim.numbers[1] == pytest.approx(theirs, abs=0.501)


def block_likely(claim):
    shed, chance, kept = claim.numbers
    assert (shed, kept) == (claim.move.tile.pips, count_pips(claim.kept))
    assert 50 <= chance == pytest.approx(100 * share(is_blocked, claim.afters), abs=0.501)


def forces_a_pass(claim):
    claim.check_open_numbers()
    assert all(map(must_pass, claim.afters))
    assert NAMES[claim.after.to_play] in claim.text
    passes = [t for t in claim.round.history if t.seat == claim.after.to_play and not t.move.tile]
    passed = {number for turn in passes if not turn.false_pass for number in turn.ends}
    assert ("passed on" in claim.text) == (set(claim.after.ends) <= passed)
    assert "both" not in claim.text or len(set(claim.after.ends)) == 2


def pass_likely(claim):
    claim.check_open_numbers()
    assert NAMES[claim.after.to_play] in claim.text
    assert claim.numbers[-1] == pytest.approx(100 * share(must_pass, claim.afters), abs=0.501)


def keeps_an_end(claim):
    (number,) = claim.numbers
    own = sum(number in tile for tile in claim.kept)
    assert own and not claim.others_may_hold(number)
    assert (
        claim.after.ends.count(number) == 1
        if "that end" in claim.text
        else claim.after.ends.count(number) > 1
    )
    if "the last" in claim.text:
        assert not any(number in tile for tile in claim.after.boneyard)
        assert (own == 1) == (f"{number} is yours" in claim.text)


def spends_an_end(claim):
    (number,) = claim.numbers
    assert number == claim.move.on and not claim.others_may_hold(number)
    assert number not in claim.after.ends or not any(number in tile for tile in claim.kept)


def strands_the_double(claim):
    def is_never_played(round):
        moves = round.legal_moves
        return all(str(move.tile) != double and is_never_played(round.play(move)) for move in moves)

    double = re.search(r"\d-\d", claim.text)[0]
    assert double in map(str, claim.kept)
    assert all(map(is_never_played, claim.afters))


def sheds_the_double(claim):
    assert claim.numbers * 2 == [claim.move.tile.high, claim.move.tile.low]


def leaves_no_reply(claim):
    claim.check_open_numbers()
    assert not claim.replies(claim.after)


def keeps_a_reply(claim):
    def has_a_reply(round):
        if round.to_play == claim.seat:
            return not must_pass(round)
        return all(has_a_reply(round.play(move)) for move in round.legal_moves)

    assert all(map(has_a_reply, claim.afters))


def keeps_the_most_numbers(claim):
    def variety(move):
        return sum(any(n in tile for tile in claim.round.play(move).hands[claim.seat]) for n in range(10))

    assert claim.numbers[0] == variety(claim.move) > max(map(variety, claim.rivals))


def sheds_the_most(claim):
    assert claim.numbers[0] == claim.move.tile.pips > max(move.tile.pips for move in claim.rivals)


def leaves_open(claim):
    claim.check_open_numbers()
    assert f"which {len(claim.replies(claim.after)) or 'none'} of" in claim.text


@cache
def sequels():
    """By game, every move of some random rounds."""
    return [
        [
            (round, reasons.Sequel(known, NAMES, move))
            for round in choices(rules, range(40))
            for known in [Inference(round.view(round.to_play))]
            for move in round.legal_moves
        ]
        for rules in SMALL_GAMES
    ]


@pytest.mark.parametrize("kind", reasons.KINDS, ids=lambda kind: kind.__name__)
def test_each_kind_of_reason_is_true(kind):
    checked = 0
    for of_one_game in sequels():
        said = [(text, round, after.move) for round, after in of_one_game if (text := kind(after))]
        for text, round, move in said[:: len(said) // CHECKED_OF_EACH + 1]:
            globals()[kind.__name__](Claim(text, round, move))
            checked += 1
    assert checked >= 10


def test_compared_moves_get_different_reasons_wherever_they_differ():
    mended = 0
    for round in choices(Rules(), range(10)):
        known = Inference(round.view(round.to_play))
        plain = reasons.reasons_for(known, NAMES)
        for pair in combinations(round.legal_moves, 2):
            facts = [{kind(reasons.Sequel(known, NAMES, move)) for kind in reasons.KINDS} for move in pair]
            if plain[pair[0]] == plain[pair[1]] and facts[0] != facts[1] and len(known.view.hand) > 1:
                told = reasons.reasons_for(known, NAMES, pair)
                assert told[pair[0]] != told[pair[1]]
                mended += 1
    assert mended
