"""Random matches on random pads: each is scored rightly, refused, or read with a warning that says how."""

import random
from collections import Counter

import pytest

import block_dominoes as bd
from block_dominoes.referee import SheetError, check
from tests.support import random_match

ENGLISH = {
    "round": "Round",
    "out": "out",
    "sides": ("Us", "Them"),
    "total": "Total",
    "target": "Target",
    "left": "Pips left",
    "scored": "Points won",
    "totals": "Running totals",
    "extra": ("Time", "Notes", "Diff"),
}
SPANISH = {
    "round": "Mano",
    "out": "dominó",
    "sides": ("Nosotros", "Ellos"),
    "total": "Suma",
    "target": "Meta",
    "left": "Puntos restantes",
    "scored": "Puntos ganados",
    "totals": "Acumulado",
    "extra": ("Hora", "Notas", "Cuenta"),
}
DOUBTS = ("nothing says what these numbers are", "look like running totals")


def cells_of(match, kind, width, words, rng):
    blank, out, totals = rng.choice(["", "0", "-"]), rng.choice([words["out"], "0"]), [0] * width
    repeats = rng.random() < 0.6
    for round in match.rounds:
        changes = round.outcome.changes[:width]
        totals = [total + change for total, change in zip(totals, changes, strict=True)]
        if kind == "left":
            yield [(sum(tile.pips for tile in hand) or "[0|0]") if hand else out for hand in round.hands]
        elif kind == "scored":
            yield [change or blank for change in changes]
        else:
            yield [total if change or repeats else "" for total, change in zip(totals, changes, strict=True)]


def random_pad(match, kind, rng):
    words, rules = rng.choice([ENGLISH, SPANISH]), match.rules
    by_side = kind != "left" and len(rules.sides) == 2 and rng.random() < 0.6
    names = words["sides"] if by_side else match.names
    rows = [[words["round"], *names]]
    rows += ([at, *cells] for at, cells in enumerate(cells_of(match, kind, len(names), words, rng), start=1))
    extras = [
        [f"20:{10 + at}" for at in range(len(match.rounds))],
        [rng.choice(["close", "bien", "again"]) for _ in match.rounds],
        [round.outcome.award for round in match.rounds],
    ]
    is_turned = rng.random() < 0.15 and len(rows) > 2
    for heading, cells in list(zip(words["extra"], extras, strict=True))[: 3 if kind == "left" else 2]:
        if rng.random() < 0.25 and not is_turned and (len(rows) > 3 or heading != "Cuenta"):
            for row, cell in zip(rows, [heading, *cells], strict=True):
                row.append(cell)
    if rng.random() < 0.3:
        rows.append([words["total"], *match.scores[: len(names)], *[""] * (len(rows[0]) - len(names) - 1)])
    rows = list(zip(*rows, strict=True)) if is_turned else rows
    top = [[words["target"], rules.target], *[["Preset", "partners"]] * rules.teams]
    top = [[title] for title in ("Friday at the club", words[kind]) if rng.random() < 0.4] + top
    separator = rng.choice([",", ";", "\t", " | ", ""])
    width = 0 if separator else 10
    return "\n".join(separator.join(f"{cell!s:{width}}" for cell in row) for row in [*top, *rows])


@pytest.mark.parametrize("kind", ["left", "scored", "totals"])
def test_no_pad_is_silently_wrong(kind):
    rng, results = random.Random(kind), Counter()
    for seed in range(40):
        rules = rng.choice([bd.Rules(), bd.Rules(), bd.Rules(players=3), bd.Rules.preset("partners")])
        names = ("Ana", "Beto", "Cy", "Di")[: rules.players]
        match = random_match(rules, seed, names, max_rounds=rng.randint(1, 9))
        for _ in range(6):
            text = random_pad(match, kind, rng)
            assert check(text, cells=kind).scores == match.scores, text
            try:
                report = check(text)
            except SheetError:
                results["refused"] += 1
                continue
            is_right = report.scores == match.scores
            results["right" if is_right else "warned"] += 1
            assert is_right or any(doubt in note.text for note in report.notes for doubt in DOUBTS), text
    assert results["right"] > results["refused"] / 2 + results["warned"], results
