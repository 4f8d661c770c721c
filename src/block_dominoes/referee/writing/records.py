"""Turning the rounds that were followed in full into a match, which the library replays move by move."""

from ...core.errors import DominoesError
from ...core.language import mark, t
from ...core.matches import Match, hand_over_lead, partner_to_lead
from ...core.rounds import stakes_of
from ..judging.findings import JudgedSheet
from ..replays import played_out, round_at
from ..sheets import SheetError


def to_match(report: JudgedSheet) -> Match:
    """A match of the rounds that were followed in full and played by the rules. The rest are left out."""
    match = Match(report.rules, report.names)
    reasons = []
    for number, round in enumerate(report.rounds, start=1):
        try:
            match = _with_round(match, report, number - 1)
        except DominoesError as error:
            if round.history:
                reasons.append(t("(round {number}: {cause})", number=number, cause=error))
    if not match.round_count:
        refusal = t("no round was followed in full and played by the rules")
        raise SheetError(" ".join([refusal, *reasons[:1]]))
    return match


def round_to_match(report: JudgedSheet, index: int) -> Match:
    """A match that ends with this round. It needs those before it that its lead or its stakes come from."""
    first, written = index, round_at(report, index)
    while first and (report.rounds[first].leader is not None or not _starts_afresh(report, first)):
        first -= 1
    match = Match(report.rules, report.names)
    for at in range(first, index + 1):
        try:
            match = _with_round(match, report, at)
        except DominoesError as error:
            if at == index:
                why = mark("round {number} cannot be a record: {cause}")
            elif written.leader is None:
                why = mark(
                    "round {number} cannot be a record: its worth depends on round {other}, and there {cause}"
                )
            else:
                why = mark(
                    "round {number} cannot be a record: its lead depends on round {other}, and there {cause}"
                )
            raise SheetError(t(why, number=index + 1, other=at + 1, cause=error)) from None
    return match


def _starts_afresh(report: JudgedSheet, index: int) -> bool:
    """Whether this round is worth what it would be as a match's first."""
    return report.rounds[index].stakes == report.rounds[0].stakes


def _with_round(match: Match, report: JudgedSheet, index: int) -> Match:
    written, played = report.rounds[index], played_out(report, index)
    match = match.deal(hands=played.dealt)
    if written.leader is not None and written.leader == partner_to_lead(match):
        match = hand_over_lead(match)
    if match.round.leader != written.leader:
        raise SheetError(t("its lead depends on a round that was not followed"))
    if stakes_of(match.round) != written.stakes:
        raise SheetError(t("its worth depends on a round that was not followed"))
    if match.round.to_play != played.history[0].seat:
        raise SheetError(t("the wrong player opened"))
    for turn in played.history:
        match = match.play(turn.move, end_id=turn.end_id)
    return match
