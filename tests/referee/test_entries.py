"""Sheets as the score keeper builds them, entry by entry: what is asked, claimed, carried and refused."""

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core.explaining import FEATS
from block_dominoes.referee.judging.judge import judge, next_round
from block_dominoes.referee.judging.needs import counts_needed
from block_dominoes.referee.sheet_json import sheet_from_dict, sheet_to_dict
from block_dominoes.referee.sheets import (
    Blocked,
    Bonus,
    Left,
    Opened,
    Penalty,
    Scored,
    Sheet,
    SheetError,
    SheetRound,
)
from block_dominoes.referee.sides import seat_names
from block_dominoes.referee.writing.report_text import round_lines, standing
from tests.support import any_rules, random_match, seeds

NAMES = ("Ana", "Ben", "Cy", "Di")


def sheet(rules, *rounds, names=NAMES):
    rules = bd.Rules.preset(rules) if isinstance(rules, str) else rules
    names = seat_names(rules, names[: rules.players])
    return Sheet(rules, names, tuple(SheetRound(tuple(entries)) for entries in rounds))


def kept(*arguments, **options):
    return judge(sheet(*arguments, **options), in_progress=True)


def counts(*pips):
    return [Left(seat, held) for seat, held in enumerate(pips)]


@pytest.mark.slow
@settings(max_examples=150)
@given(any_rules(), seeds)
def test_answering_only_what_is_asked_gives_the_librarys_scores(rules, seed):
    match, rounds = random_match(rules, seed, false_passes=0.05, max_rounds=5), []
    for played in match.rounds:
        outcome, last = played.outcome, next(turn.seat for turn in reversed(played.history) if turn.move.tile)
        out = last if outcome.kind == "domino" else None
        entries = [Left(seat, outcome.pips[seat]) for seat in counts_needed(rules, out)]
        entries += [] if out is None else [Left(out, ())]
        entries += (Bonus(item.seat, item.kind) for item in outcome.items if item.kind in FEATS)
        entries += (Penalty(item.seat) for item in outcome.items if item.kind == "penalty")
        rounds.append(entries)
        if last in kept(rules, *rounds).rounds[-1].ask_blocker:
            entries.append(Blocked(last))
        if played.history[0].seat in kept(rules, *rounds).rounds[-1].ask_opener:
            entries.append(Opened(played.history[0].seat))
    written = sheet(rules, *rounds)
    report = judge(written)
    assert [round.changes for round in report.rounds] == [round.outcome.changes for round in match.rounds]
    assert (report.winner, report.notes) == (match.winner, ())
    assert sheet_from_dict(sheet_to_dict(written)) == written


def test_only_the_counts_that_score_are_needed():
    out = [Left(0, ())]
    assert kept("venezuelan", out).rounds[0].needed == (1, 3)
    assert kept("dominican", out).rounds[0].needed == (1, 2, 3)
    assert kept("jamaican", out).scores == (1, 0, 1, 0)


def test_the_opener_is_asked_only_where_that_decides_and_the_sheet_does_not_show_it():
    tie = counts(5, 5, 9, 10)
    assert kept("dominican", counts(4, 5, 9, 10)).scores[:2] == (28, 0)
    assert kept("dominican", tie).rounds[0].ask_opener == (0, 1, 2, 3)
    assert kept("dominican", [*tie, Opened(3)]).scores[:2] == (0, 29)
    assert kept("dominican", [*tie, Bonus(2, "opening_pass")]).scores[:2] == (59, 0)
    assert kept("dominican", counts(3, (), 3, 4), tie).scores[:2] == (0, 39)
    rotating = bd.Rules.preset("dominican", opening="rotate")
    report = kept(rotating, tie, [Opened(2), *counts((), 1, 2, 3)])
    assert (report.rounds[0].changes[:2], next_round(report).leaders) == ((0, 29), (3,))


def test_the_blocker_is_asked_only_where_that_decides():
    rules = bd.Rules.preset("venezuelan", block_winner="blocker")
    assert kept(rules, counts(4, 6, 9, 12)).rounds[0].ask_blocker == (0, 1, 2, 3)
    assert kept(rules, [*counts(4, 6, 9, 12), Blocked(1)]).scores[:2] == (0, 13)
    assert kept(rules, [Blocked(0), Left(0, 4), Left(1, 6)]).rounds[0].needed == (3,)
    report = kept(rules, counts(4, 16, 9, 12))
    assert report.scores[:2] == (28, 0)
    assert "It makes no difference who laid the last tile." in round_lines(report, report.rounds[0])


def test_the_claims_follow_how_the_round_ended():
    def offered(entries):
        return {claim.kind: claim.seats for claim in kept("puerto-rican", entries).rounds[0].claims}

    assert offered([Left(1, ())]) == {"both_ends": (1,), "double_blank": (1,)}
    assert offered(counts(4, 5, 6, 7)) == {}


def test_points_stand_as_written_under_a_carry_and_a_premio_and_are_reset_under_love():
    report = kept("jamaican", [Scored(0, 1)], [Scored(0, 0)], names=("Us", "Them"))
    assert next_round(report).stakes.carry == 1
    report = kept(
        "jamaican", [Scored(0, 0)], [Scored(0, 1)], [Scored(1, 1)], [Scored(1, 6)], names=("Us", "Them")
    )
    assert [round.scores[:2] for round in report.rounds] == [(0, 0), (1, 0), (0, 0), (0, 6)]
    assert [note.text for note in report.notes] == [
        "this round is worth at least 2 points, but the points stand as written."
    ]
    assert standing(report) == "Winner: Them."
    assert kept("puerto-rican", [Scored(0, 238), Bonus(0, "both_ends")]).scores[:2] == (338, 0)


def test_a_sides_count_is_both_partners():
    report = kept("partners", counts((), 90), counts(12, 30), names=("Us", "Them"))
    assert report.scores == (120, 0, 120, 0)
    with pytest.raises(SheetError, match="single hands decide"):
        kept("cuban", counts(12, 30), names=("Us", "Them"))


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (counts(0, 0, 5, 6), "only one 0-0"),
        (counts(1, 1, 5, 6), "the same tile"),
        ([*counts((), 4, 5, 6), Bonus(1, "both_ends")], "earned by going out"),
        ([*counts((), 4, 5, 6), Bonus(0, "both_ends"), Bonus(0, "both_ends")], "only one"),
        ([*counts((), 0, 5, 6), Bonus(0, "double_blank")], "0-0 was left"),
    ],
)
def test_a_fault_is_refused_in_new_input_and_pointed_out_in_a_stored_sheet(entries, cause):
    written = sheet("puerto-rican", counts((), 4, 5, 6), entries)
    assert cause in judge(written, in_progress=True, strict={0}).notes[0].text
    with pytest.raises(SheetError, match=f"round 2: .*{cause}"):
        judge(written, in_progress=True, strict={1})


def test_a_round_that_the_first_release_left_unscored_stays_so():
    stored = sheet_to_dict(sheet("partners", [Left(0, ()), Left(1, 12), Left(3, 9)]))
    assert judge(sheet_from_dict(stored)).scores[0] == 21
    del stored["rounds"][0]["needs_every_count"]
    report = judge(sheet_from_dict(stored))
    assert (report.scores[0], report.rounds[0].needed) == (0, (2,))
    assert sheet_to_dict(sheet_from_dict(stored)) == stored
