"""Scoring a sheet round by round, and ruling on what the table got wrong."""

from collections.abc import Container, Sequence
from dataclasses import replace

from ...core.errors import placed
from ...core.language import t
from ...core.limits import MAX_TARGET
from ...core.phrases import listed
from ...core.scoring import add_changes, match_winner
from ...core.stakes import Stakes, stakes_for
from ...core.steps import Steps, completed
from ..sheets import Note, Scored, Sheet, SheetError, SheetRound, check_round_count, error_at
from .findings import JudgedSheet, RoundReport, sheet_of
from .leads import check_leader, first_opener, lead_after, opening_entry
from .points import judge_points
from .tile_rounds import judge_tiles


def judge(sheet: Sheet, *, in_progress: bool = False, strict: Container[int] = ()) -> JudgedSheet:
    return completed(judging(sheet, in_progress=in_progress, strict=strict))


def judging(sheet: Sheet, *, in_progress: bool = False, strict: Container[int] = ()) -> Steps[JudgedSheet]:
    """Score and check a sheet, with a step for each round.

    One that is `in_progress` is still being kept, and a correction may upset the rounds after it. So it may
    have a round unfinished in the middle, a round led by the wrong player, and rounds after the win.

    It may also have been stored before a check existed, or under other rules. So its rounds' `faults` are
    only pointed out, except in the rounds whose places are in `strict`: pass those that are new input.
    A sheet that is not in progress is strict throughout.
    """
    check_round_count(len(sheet.rounds))
    rules, scores = sheet.rules, (0,) * sheet.rules.players
    last_written = max((at for at, round in enumerate(sheet.rounds) if round.entries), default=-1)
    reports: list[RoundReport] = []
    winner, scored, stakes = None, 0, stakes_for(rules, 0, scores, False)
    for at, round in enumerate(sheet.rounds):
        yield
        if winner is None:
            try:
                report = _judge_round(sheet, reports, stakes, in_progress)
                if report.faults and (at in strict or not in_progress):
                    raise error_at(report.faults[0].line, report.faults[0].text)
            except SheetError as error:
                raise (
                    error
                    if round.line
                    else placed(SheetError, t("round {number}", number=at + 1), error, round=at)
                ) from None
        elif in_progress or not round.entries:
            report = RoundReport("surplus", round.entries)
        else:
            raise error_at(round.line, _after_the_win(rules.target, scored))
        if report.changes is not None:
            scores, scored = add_changes(scores, report.changes), scored + 1
            winner, stakes = match_winner(rules, scores), stakes_for(rules, scored, scores, report.is_tie)
        elif at < last_written and not in_progress and winner is None:
            raise error_at(
                round.line,
                t(
                    "round {number} is unfinished, yet more follow: {cause}",
                    number=at + 1,
                    cause=missing(sheet, report),
                ),
            )
        reports.append(replace(report, scores=scores))
    return JudgedSheet(sheet, tuple(reports), scores, winner)


def next_round(report: JudgedSheet) -> RoundReport:
    """The round after the last, before anything is written in it: its stakes, leaders and claims."""
    if report.winner is not None:
        return RoundReport("surplus", ())
    so_far, scored = sheet_of(report), [round for round in report.rounds if round.changes is not None]
    stakes = stakes_for(report.rules, len(scored), report.scores, bool(scored) and scored[-1].is_tie)
    return _judge_round(replace(so_far, rounds=(*so_far.rounds, SheetRound(()))), report.rounds, stakes, True)


def missing(sheet: Sheet, round: RoundReport) -> str:
    """What an unfinished round still needs."""
    if round.stage == "playing" and round.to_play is not None:
        return t("{name} is to play", name=sheet.names[round.to_play])
    if asked := round.ask_blocker or round.ask_opener:
        name, is_in_a_file = sheet.names[asked[0]], bool(round.entries[0].line)
        if round.ask_blocker:
            text = t("who laid the last tile decides the block, and is not given")
            example = t("(write a line or row such as 'Blocked {name}')", name=name)
        else:
            text = t("who opened decides the block, and is not given")
            example = t("(write a line or row such as 'Opened {name}')", name=name)
        return f"{text} {example}" if is_in_a_file else text
    unknown = round.needed or [seat for seat, left in enumerate(round.left) if left is None]
    names = listed(dict.fromkeys(sheet.names[seat] for seat in unknown))
    return t("the pips left are not given for {names}", names=names)


def _after_the_win(target: int, round: int) -> str:
    cause = t(
        "a round after the match was won: round {number} reached the target of {target}",
        number=round,
        target=target,
    )
    if (higher := min(2 * target, MAX_TARGET)) == target:
        return cause
    return (
        cause
        + " "
        + t("(if the match was to more, set its target, as 'Target: {higher}' does)", higher=higher)
    )


def _judge_round(
    sheet: Sheet, before: Sequence[RoundReport], stakes: Stakes, in_progress: bool
) -> RoundReport:
    """The round after those `before`."""
    rules, at = sheet.rules, len(before)
    round, lead = sheet.rounds[at], lead_after(rules, before[-1] if before else None)
    notes = check_leader(sheet, round, lead, in_progress)
    said = entry.seat if (entry := opening_entry(round)) else None if before else first_opener(sheet)
    openers = (lead.seats or tuple(range(rules.players))) if said is None else (said,)
    if any(isinstance(entry, Scored) for entry in round.entries):
        report = judge_points(sheet, round, stakes)
        opener = openers[0] if len(openers) == 1 else None
    else:
        report = judge_tiles(sheet, at, lead, openers, stakes)
        opener = report.opener
    leader = None
    if lead.seats and lead.is_certain:
        leader = opener if opener in lead.seats else lead.seats[0]
    return replace(
        report,
        stakes=stakes,
        leaders=lead.seats,
        leader=leader,
        opener=opener,
        to_play=leader if report.stage == "playing" and not report.history else report.to_play,
        notes=(*notes, *report.notes, *(Note(fault.line, f"{fault.text}.") for fault in report.faults)),
    )
