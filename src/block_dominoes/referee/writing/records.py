"""Turning the rounds that were followed in full into a match, which the library replays move by move."""

from ...core.errors import DominoesError
from ...core.language import mark, t
from ...core.matches import Match, hand_over_lead, partner_to_lead
from ...core.moves import PASS, Turn
from ...core.rounds import stakes_of
from ...core.tiles import Tile
from ..judging.findings import JudgedSheet, RoundReport
from ..sheets import SheetError


def to_match(report: JudgedSheet) -> Match:
    """A match of the rounds that were followed in full and played by the rules. The rest are left out."""
    match = Match(report.rules, report.names)
    reasons = []
    for number, round in enumerate(report.rounds, start=1):
        try:
            match = _with_round(match, round)
        except DominoesError as error:
            if round.history:
                reasons.append(t("(round {number}: {cause})", number=number, cause=error))
    if not match.round_count:
        refusal = t("no round was followed in full and played by the rules")
        raise SheetError(" ".join([refusal, *reasons[:1]]))
    return match


def round_to_match(report: JudgedSheet, index: int) -> Match:
    """A match that ends with this round. It needs those before it that its lead or its stakes come from."""
    first = index
    while first and (report.rounds[first].leader is not None or not _starts_afresh(report, first)):
        first -= 1
    match = Match(report.rules, report.names)
    for at in range(first, index + 1):
        try:
            match = _with_round(match, report.rounds[at])
        except DominoesError as error:
            if at == index:
                why = mark("round {number} cannot be a record: {cause}")
            elif report.rounds[index].leader is None:
                why = mark(
                    "round {number} cannot be a record: its worth depends on round {other}, and there {cause}"
                )
            else:
                why = mark(
                    "round {number} cannot be a record: its lead depends on round {other}, and there {cause}"
                )
            raise SheetError(t(why, number=index + 1, other=at + 1, cause=error)) from None
    return match


def is_fully_known(round: RoundReport) -> bool:
    return bool(round.history) and round.stage == "scored" and all(isinstance(h, tuple) for h in round.left)


def _starts_afresh(report: JudgedSheet, index: int) -> bool:
    """Whether this round is worth what it would be as a match's first."""
    return report.rounds[index].stakes == report.rounds[0].stakes


def _with_round(match: Match, round: RoundReport) -> Match:
    if not is_fully_known(round):
        raise SheetError(t("not every tile is known"))
    hands: list[list[Tile]] = [list(held) for held in round.shown]
    for turn in round.history:
        if turn.move.tile is not None:
            hands[turn.seat].append(turn.move.tile)
    match = match.deal(hands=hands)
    if round.leader is not None and round.leader == partner_to_lead(match):
        match = hand_over_lead(match)
    if match.round.leader != round.leader:
        raise SheetError(t("its lead depends on a round that was not followed"))
    if stakes_of(match.round) != round.stakes:
        raise SheetError(t("its worth depends on a round that was not followed"))
    if match.round.to_play != round.history[0].seat:
        raise SheetError(t("the wrong player opened"))
    for turn in _standing_turns(round, match.rules.false_pass):
        match = _pass_until(match, turn.seat)
        if match.round.is_over:
            break  # the table went on passing after the block
        match = match.play(turn.move, end_id=turn.end_id)
    match = _pass_until(match, None)
    if not match.round.is_over:
        raise SheetError(t("the block was no block"))
    return match


def _standing_turns(round: RoundReport, false_pass: str) -> list[Turn]:
    """The turns, without any pass that forced play took back before another tile was laid."""
    turns: list[Turn] = []
    since_tile = 0
    for turn in round.history:
        if turn.move != PASS:
            own = [at for at in range(since_tile, len(turns)) if turns[at].seat == turn.seat]
            if own and false_pass == "forced_play":
                del turns[own[0] :]
            since_tile = len(turns) + 1
        turns.append(turn)
    return turns


def _pass_until(match: Match, seat: int | None) -> Match:
    """Make the passes that a table does not bother to write."""
    while match.round.to_play not in (seat, None) and match.round.legal_moves == (PASS,):
        match = match.play(PASS)
    if seat is not None and match.round.to_play not in (seat, None):
        raise SheetError(t("a player who could play was passed over"))
    return match
