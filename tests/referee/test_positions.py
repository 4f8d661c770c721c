import pytest

import block_dominoes as bd
from block_dominoes import referee
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rounds import view_of
from block_dominoes.referee.writing.positions import is_hand_known, seat_position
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
