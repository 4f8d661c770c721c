import random

import pytest

import block_dominoes as bd
from block_dominoes import referee
from block_dominoes.core.placement import fitting_moves
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rounds import positions, view_of
from block_dominoes.referee.replays import is_hand_known, replayed, seat_position
from tests.support import random_match


def log_of(match, seat):
    """Only this seat shows its tiles. The others give a count."""
    lines = [f"Players: {', '.join(match.names)}"]
    for number, round in enumerate(match.rounds, start=1):
        lines += [f"Round {number}", *(f"{match.names[turn.seat]}: {turn.move}" for turn in round.history)]
        for each, hand in enumerate(round.hands):
            is_shown = each == seat or not round.outcome.pips[each]
            held = ", ".join(map(str, hand)) if is_shown else f"{round.outcome.pips[each]} pips"
            lines += [f"Left {match.names[each]}: {held}"] if hand else []
    return "\n".join(lines)


@pytest.mark.parametrize("preset", ["standard", "puerto-rican", "venezuelan", "jamaican"])
def test_a_followed_round_gives_the_view_of_the_one_hand_that_was_shown(preset):
    match = random_match(bd.Rules.preset(preset), 3, max_rounds=4)
    report = referee.check(log_of(match, 1), **PRESETS[preset].values)
    for index, round in enumerate(match.rounds):
        scores = report.rounds[index - 1].scores if index else (0,) * match.rules.players
        assert is_hand_known(report.rounds[index], 1)
        assert bd.load_position(seat_position(report, index, 1)) == view_of(round, 1, scores)


@pytest.mark.parametrize(
    ("rule", "turns", "stood"),
    [
        ("forced_play", "Ben: pass\nBen: 6-4", "6-6,6-4"),
        ("deduct", "Ben: pass\nAna: 6-1\nBen: 6-4", "6-6,false-pass,6-1,6-4"),
    ],
)
def test_a_false_pass_is_kept_only_where_it_stood(rule, turns, stood):
    report = referee.check(f"Players: Ana, Ben\nRound 1\nAna: 6-6\n{turns}", false_pass=rule)
    assert not is_hand_known(report.rounds[0], 0)
    assert seat_position(report, 0, 0).endswith(f"/opener=0/turns={stood}")


CAUGHT = """Players: Ana, Ben, Cy
Round 1
Cy: 6-6
Ana: pass
Ben: pass
Cy: pass
Cy: 6-4 on 6
"""


def test_a_false_pass_stands_at_its_price_though_its_player_then_lays_out_of_turn():
    report = referee.check(CAUGHT + "Ana: 4-1\nBen: 1-0\nCy: 6-0 on 0", false_pass="deduct")
    turns = "6-6,pass,pass,false-pass,pass,pass,6-4"
    assert f"/opener=2/turns={turns}," in seat_position(report, 0, 0)


def careless_log(rng, rules):
    """A round as a table writes it: whoever is caught passing falsely plays at once, and passes run on."""
    round = bd.Round.deal(rules, rng.randrange(10**9))
    lines = [f"Players: {', '.join('ABCD'[: rules.players])}", "Round 1"]
    while not round.is_over:
        seat, move = round.to_play, rng.choice(round.legal_moves)
        passes = [f"{'ABCD'[(seat + step) % rules.players]}: pass" for step in range(rules.players)]
        if round.history and move.tile and rng.random() < 0.4:
            others = [hand for at, hand in enumerate(round.hands) if at != seat]
            if not any(fitting_moves(hand, round.ends) for hand in others):
                lines += (passes * 2)[: rng.randint(rules.players, rules.players + 1)]
        lines.append(f"{'ABCD'[seat]}: {move}")
        round = round.play(move)
    lines += [
        f"Left {'ABCD'[at]}: {', '.join(map(str, hand))}" for at, hand in enumerate(round.hands) if hand
    ]
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["deduct", "forced_play"])
def test_the_review_the_record_and_the_board_replay_a_round_alike(rule):
    rng, caught = random.Random(rule), 0
    for players in [2, 3, 4] * 60:
        rules = bd.Rules(players=players, false_pass=rule)
        try:
            report = referee.check(careless_log(rng, rules), false_pass=rule)
            round, scores = replayed(report, 0)
        except referee.SheetError:  # such as a second false pass on the same ends
            continue
        caught += bool(report.false_passes)
        assert referee.to_match(report).round == round
        assert round.outcome.changes == report.rounds[0].changes
        for seat in range(players):
            seen = bd.load_position(seat_position(report, 0, seat))
            assert seen == view_of(positions(round)[len(seen.history)], seat, scores)
            assert not any(turn.move.tile or turn.false_pass for turn in round.history[len(seen.history) :])
    assert caught > 20


def test_a_lead_after_a_round_of_points_alone_is_free_on_the_board_as_in_the_review():
    match = random_match(bd.Rules(opening="winner"), 3, max_rounds=2)
    second = log_of(match, 1).partition("Round 2")[2]
    winner = match.names[match.rounds[0].outcome.winner]
    first = f"Players: {', '.join(match.names)}\nRound 1\n{winner} scores 9"
    report = referee.check(f"{first}\nRound 2{second}", opening="winner")
    assert bd.load_position(seat_position(report, 1, 1)).leader == match.round.leader is not None
