"""Whatever the score keeper accepts can be shown, exported and read back to the same scores."""

import random
from contextlib import suppress

import pytest

import block_dominoes as bd
from block_dominoes.core.explaining import FEATS
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rules import rules_to_dict
from block_dominoes.referee import check, to_csv, to_log
from block_dominoes.referee.editing.edits import (
    Seen,
    new_sheet,
    reversing_edit,
    round_edit,
    terms_edit,
)
from block_dominoes.referee.judging.judge import judge
from block_dominoes.referee.replays import replayed
from block_dominoes.server.sheets import Holder
from block_dominoes.server.sheets.edit_routes import make_edit
from block_dominoes.server.sheets.views import sheet_state
from block_dominoes.store.database import Database
from block_dominoes.store.sheets import columns_for, create_sheet, load_sheet
from tests.referee.sheets import written_in_full
from tests.server.keepers import FOUR
from tests.support import random_match

STEPS = 30


def entry(kind, seat, value=None):
    return {"kind": kind, "seat": seat, "value": value}


def in_short(rng, rules, people):
    """Careless entries: small counts clash, and bonuses are claimed at random."""
    out = rng.choice([None, *range(people)])

    def held():
        return rng.choice([rng.randrange(3), rng.randrange(30), list(map(str, rng.sample(rules.tiles, 2)))])

    hands = [
        entry("left", seat, [] if seat == out else held()) for seat in range(people) if rng.random() < 0.9
    ]
    return hands + extras(rng, people)


def in_points(rng, rules, people):
    sides = rng.sample(range(len(rules.sides)), rng.choice([1, 1, 2]))
    points = [0, 1, rng.randrange(-5, rules.target)]
    return [entry("scored", side, rng.choice(points)) for side in sides] + extras(rng, people)


def extras(rng, people):
    choices = [*(("bonus", feat) for feat in FEATS), ("penalty", None), ("opened", None), ("blocked", None)]
    return [entry(kind, rng.randrange(people), value) for kind, value in choices if rng.random() < 0.1]


def followed(rng, rules, people):
    """A round with false passes, which may stop short, and whose hands are shown or counted."""
    leader = None if rules.opening == "highest_double" else rng.choice([None, *range(rules.players)])
    round, entries = bd.Round.deal(rules, rng.randrange(10**6), leader), []
    while not round.is_over:
        if round.history and rng.random() < 0.03:
            entries.append(entry("played", round.to_play, "pass"))
        move = rng.choice(round.legal_moves)
        entries.append(entry("played", round.to_play, str(move)))
        round = round.play(move)
    for seat, hand in enumerate(round.hands):
        shown = [entry("shown", seat, str(tile)) for tile in hand]
        entries += rng.choice([shown, [entry("left", seat, sum(tile.pips for tile in hand))] * bool(hand)])
    return entries[: rng.choice([None, None, rng.randrange(len(entries))])] + extras(rng, people)


def any_rules(rng, preset):
    changes = {"false_pass": rng.choice(["deduct", "forced_play"]), "target": rng.choice([3, 60, 300])}
    return rules_to_dict(bd.Rules.preset(preset)) | changes


def any_edit(rng, old):
    sheet, chance = old.sheet, rng.random()
    if chance < 0.1:
        return terms_edit(list(sheet.names), any_rules(rng, rng.choice(list(PRESETS))))
    at = rng.choice([len(sheet.rounds), rng.randint(0, len(sheet.rounds))])
    if chance < 0.25:
        return reversing_edit(old, rng.choice(["undo", "redo"]), rng.choice([None, at]))
    write = rng.choice([in_short, in_short, in_points, followed])
    action = rng.choice(["set"] * 6 + ["insert", "delete"])
    return round_edit(old, at, action, {"entries": write(rng, sheet.rules, len(set(sheet.names)))})


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("preset", PRESETS)
def test_whatever_is_accepted_reads_back(tmp_path, preset, seed):
    rng = random.Random(f"{preset} {seed}")
    rules = any_rules(rng, preset)
    names = ["Us", "Them"] if rules["teams"] and seed % 3 == 0 else list(FOUR[: rules["players"]])
    with Database.open(tmp_path) as database:
        id, _ = create_sheet(database, columns_for(judge(new_sheet(names, rules), in_progress=True)))
        kept = load_sheet(database, id)
        for _ in range(STEPS):
            with suppress(bd.DominoesError):
                kept, _ = make_edit(
                    database, kept, Seen(kept.history.version), lambda old: any_edit(rng, old)
                )
            assert load_sheet(database, id) == kept
            report = kept.judged()
            sheet_state(
                kept,
                report,
                Holder("", 0, 0, None, "keep", True, "", ()),
                rng.randint(0, len(kept.sheet.rounds)),
            )
            if any(round.changes for round in report.rounds):
                for text in (to_log(report), to_csv(report)):
                    assert check(text).scores == report.scores, text
    assert kept.history.version > STEPS // 10


@pytest.mark.parametrize("preset", PRESETS)
def test_a_reviewed_round_is_the_round_that_was_played(preset):
    rules = bd.Rules.preset(preset, false_pass="deduct")
    match = random_match(rules, 1, FOUR[: rules.players], false_passes=0.05, max_rounds=12)
    report = check(written_in_full(match, random.Random(1))[0], **rules_to_dict(rules))
    scores = (0,) * rules.players
    for index, round in enumerate(match.rounds):
        assert replayed(report, index) == (round, scores)
        scores = report.rounds[index].scores
