"""What the score keeper's page is told of a sheet. The page holds no rules, so this says what fits."""

from typing import Any

from ..core.errors import quoted
from ..core.phrases import counted
from ..core.placement import fitting_moves
from ..core.rules import rules_card, rules_to_dict
from ..core.scoring import outcome_to_dict
from ..drawing.export import layout_to_dict
from ..drawing.layouts import lay_out
from ..referee.judging.counts import heaviest
from ..referee.judging.findings import JudgedSheet, ProvenFalsePass, RoundReport, sheet_of
from ..referee.judging.judge import next_round
from ..referee.sheets import Note, Penalty, SheetError, Shown
from ..referee.writing.records import is_fully_known, round_to_match
from ..referee.writing.report_text import false_pass_text, reading_of, round_lines, round_summary, standing
from ..store.sheet_json import entry_to_dict, held_to_json
from ..store.sheets import KeptSheet
from ..tables.errors import NotFound

_MOST_WARNINGS = 20


def sheet_state(kept: KeptSheet, index: int | None = None) -> dict[str, Any]:
    """The whole sheet in brief, and one round in detail: by default, the one to be written next."""
    report, sheet, rules = kept.report, sheet_of(kept.report), kept.report.rules
    upcoming = _upcoming(report)
    warnings = [str(note) for note in sheet.warnings[:_MOST_WARNINGS]]
    if more := len(sheet.warnings) - len(warnings):
        warnings.append(f"And {counted(more, 'more warning')}.")
    return {
        "id": kept.id,
        "version": kept.version,
        "title": sheet.title,
        "names": list(sheet.names),
        "rules": rules_to_dict(rules),
        "card": rules_card(rules),
        "reading": [*([reading_of(sheet)] if sheet.cells else []), *warnings],
        "scores": list(report.scores),
        "winner": report.winner,
        "standing": standing(report),
        "most_pips": heaviest(rules.tiles, rules.hand_size),
        "rows": [
            _row(report, at, round)
            for at, round in enumerate(report.rounds)
            if round.entries or at < upcoming
        ],
        "next": upcoming,
        "round": _detail(report, upcoming if index is None else index),
    }


def _upcoming(report: JudgedSheet) -> int:
    """The round that is under way, or else the first after those written."""
    written = [at for at, round in enumerate(report.rounds) if round.entries]
    if not written:
        return 0
    return written[-1] + (report.rounds[written[-1]].stage in ("scored", "surplus"))


def _row(report: JudgedSheet, index: int, round: RoundReport) -> dict[str, Any]:
    return {
        "round": index,
        "stage": round.stage,
        "followed": bool(round.history),
        "changes": round.changes,
        "scores": round.scores,
        "summary": round_summary(report, round),
        "explanation": round_lines(report, round),
        "findings": [*(_told(report, found) for found in round.false_passes), *map(str, round.notes)],
    }


def _detail(report: JudgedSheet, index: int) -> dict[str, Any]:
    if not 0 <= index <= len(report.rounds):
        raise NotFound(f"the sheet has no round {quoted(index + 1)}")
    round = report.rounds[index] if index < len(report.rounds) else next_round(report)
    rules = report.rules
    laid = {turn.move.tile for turn in round.history if turn.move.tile}
    hidden = [tile for tile in rules.tiles if tile not in laid]
    fits: dict[str, list[int | None]] = {} if round.history else {str(tile): [] for tile in hidden}
    for move in fitting_moves(hidden, round.ends):
        fits.setdefault(str(move.tile), []).append(move.on)
    return {
        "index": index,
        "is_new": index == len(report.rounds),
        "stage": round.stage,
        "entries": [entry_to_dict(entry) for entry in round.entries],
        "to_play": round.to_play,
        "ends": round.ends,
        "fits": fits,
        "layout": layout_to_dict(lay_out(rules, round.history)),
        "hand_sizes": [
            rules.hand_size - sum(turn.seat == seat and bool(turn.move.tile) for turn in round.history)
            for seat in range(rules.players)
        ],
        "shown": [held_to_json(tiles) for tiles in round.shown],
        "left": [held_to_json(held) for held in round.left],
        "charges": [entry_to_dict(charge) for charge in _charges(round)],
        "outcome": outcome_to_dict(round.outcome),
        "false_passes": [_false_pass(report, round, found) for found in round.false_passes],
        "notes": [str(note) for note in round.notes],
        "false_block": round.is_false_block,
        "no_record": _why_no_record(report, index, round),
    }


def _charges(round: RoundReport) -> list[Penalty]:
    """The penalties to carry over if the round is written again in short."""
    if round.history:
        return [Penalty(seat, points) for seat, points in enumerate(round.penalties) if points]
    return [entry for entry in round.entries if isinstance(entry, Penalty)]


def _told(report: JudgedSheet, found: ProvenFalsePass) -> str:
    return str(Note(found.line, false_pass_text(report, found)))


def _false_pass(report: JudgedSheet, round: RoundReport, found: ProvenFalsePass) -> dict[str, Any]:
    """`wind_back` is the round's entries as they would stand if the player were made to play."""
    wind_back = None
    if report.rules.false_pass == "forced_play":
        wind_back = [
            entry_to_dict(each) for each in (*round.entries[: found.entry], Shown(found.seat, found.tile))
        ]
    return {"turn": found.turn, "tile": str(found.tile), "text": _told(report, found), "wind_back": wind_back}


def _why_no_record(report: JudgedSheet, index: int, round: RoundReport) -> str | None:
    if not is_fully_known(round):
        return "a record needs every turn, and every tile that was left"
    try:
        round_to_match(report, index)
    except SheetError as error:
        return str(error)
    return None
