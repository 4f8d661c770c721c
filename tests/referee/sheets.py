"""What the referee's tests share: the samples, short logs, and matches written out as a table would."""

import pytest

import block_dominoes as bd
from block_dominoes.core.rules import rules_to_dict
from block_dominoes.referee import SheetError, check
from tests.support import CASES

SAMPLES = CASES / "sheets"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def log(text, players="Ana, Ben"):
    """A log from lines parted by ` / `. The Players line is line 1."""
    return "\n".join([f"Players: {players}", *text.split(" / ")]) + "\n"


def refusal(sheet, **options):
    with pytest.raises(SheetError) as raised:
        check(sheet, **options)
    return str(raised.value)


def accused(report):
    return [(found.line, found.player, str(found.tile)) for found in report.false_passes]


def notes(report):
    return "\n".join(map(str, report.notes))


def rule_lines(rules):
    values = {
        name.replace("_", " "): value for name, value in rules_to_dict(rules).items() if name != "players"
    }
    return [(name, " ".join(map(str, it)) if isinstance(it, list) else it) for name, it in values.items()]


def written_in_full(match, rng):
    """A match as a log, and its false passes as the library knows them: (line, player, first tile seen)."""
    rules, names = match.rules, match.names
    lines = [f"Players: {', '.join(names)}"]
    lines += (f"{name}: {value}" for name, value in rule_lines(rules))
    false_passes = []
    for number, round in enumerate(match.rounds, start=1):
        lines.append(f"Round {number}")
        left = [rng.sample(hand, len(hand)) for hand in round.hands]
        for index, turn in enumerate(round.history):
            lines.append(f"{names[turn.seat]}: {turn.move}")
            if turn.false_pass:
                later = [
                    t.move.tile for t in round.history[index:] if t.seat == turn.seat and t.move != bd.PASS
                ]
                tile = next(t for t in [*later, *left[turn.seat]] if {t.high, t.low} & set(turn.ends))
                false_passes.append((len(lines), names[turn.seat], str(tile)))
        lines += (
            f"Left {names[seat]}: {', '.join(map(str, tiles))}" for seat, tiles in enumerate(left) if tiles
        )
    return "\n".join(lines), false_passes
