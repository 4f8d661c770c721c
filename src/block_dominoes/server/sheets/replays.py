"""A followed round as the library plays it, with the lead, stakes and scores that it had on its sheet."""

from contextlib import suppress

from ...core.dealing import check_hands
from ...core.errors import DominoesError, placed, quoted
from ...core.language import t
from ...core.moves import PASS
from ...core.refusals import NotFound
from ...core.rounds import Round, start_round
from ...core.rules import Rules
from ...core.score_items import Scores
from ...drawing.export import layout_to_dict
from ...drawing.layouts import lay_out
from ...referee.judging.findings import JudgedSheet, RoundReport
from ...referee.sheets import SheetError
from ...referee.writing.records import is_fully_known
from ...referee.writing.report_text import round_lines
from ..tables.views import Json, described, history_to_list


def replayed(report: JudgedSheet, index: int) -> tuple[Round, Scores]:
    """The round, and the scores before it. Unlike a record, it needs no other round to have been followed."""
    if not 0 <= index < len(report.rounds):
        raise NotFound(t("the sheet has no round {number}", number=quoted(index + 1)))
    try:
        round = _played(report.rules, report.rounds[index])
    except DominoesError as error:
        raise placed(
            SheetError, t("round {number} cannot be reviewed", number=index + 1), error, round=index
        ) from None
    return round, report.rounds[index - 1].scores if index else (0,) * report.rules.players


def reviewable_rounds(report: JudgedSheet) -> Json:
    rows = []
    for index in range(len(report.rounds)):
        with suppress(SheetError):
            replayed(report, index)
            rows.append({"round": index})
    return {"names": report.names, "rows": rows}


def face_up(report: JudgedSheet, index: int) -> Json:
    round, before = replayed(report, index)
    return {
        "round": index,
        "names": report.names,
        **described(report.rules),
        "dealt": [list(map(str, hand)) for hand in round.dealt],
        "history": history_to_list(round.history),
        "layout": layout_to_dict(lay_out(report.rules, round.history)),
        "explanation": round_lines(report, report.rounds[index]),
        "scores_before": before,
        "scores": report.rounds[index].scores,
    }


def _played(rules: Rules, written: RoundReport) -> Round:
    """Passes make themselves, except those that were false and stood at a price."""
    if not is_fully_known(written):
        raise SheetError(t("not every tile is known"))
    turns = [it for it in written.history if it.move.tile or (it.false_pass and rules.false_pass == "deduct")]
    hands = [
        [*held, *(turn.move.tile for turn in turns if turn.seat == seat and turn.move.tile)]
        for seat, held in enumerate(written.shown)
    ]
    leader = turns[0].seat if written.leaders else None
    round = start_round(rules, check_hands(rules, hands), leader, written.stakes)
    for turn in turns:
        if round.to_play != turn.seat:
            raise SheetError(
                t("a player who could play was passed over")
                if round.history
                else t("the wrong player opened")
            )
        round = round.play(turn.move, end_id=turn.end_id)
        while round.legal_moves == (PASS,):
            round = round.play(PASS)
    if not round.is_over:
        raise SheetError(t("the block was no block"))
    return round
