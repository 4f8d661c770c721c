"""What the score keeper's page is told of a sheet: the scores, each round in brief, and one in detail."""

from collections.abc import Sequence
from typing import Literal, get_args

from typing_extensions import TypedDict

from ...core.explaining import call_out, extra_items
from ...core.language import mark, t, tn
from ...core.moments import moments
from ...core.presets import PRESETS
from ...core.rules import Rules, house_rules_of
from ...referee.editing.edits import KeptSheet
from ...referee.editing.history import Made
from ...referee.judging.counts import heaviest
from ...referee.judging.findings import JudgedSheet, RoundReport, Stage, sheet_of
from ...referee.reading.spelling import CELL_FLAGS
from ...referee.sheet_json import Standing, standing_to_dict
from ...referee.sheets import Played, Scored
from ...referee.sides import as_written
from ...referee.writing.report_text import findings, reading_of, round_lines, round_summary, standing
from ...store.sheet_tokens import Role
from ...store.sheets import Listed
from ...tables.export import MomentDict, ScoreItemDict, items_to_list, moments_to_list
from ..views import BySeat, RulesAndCard, Sides, Time, described, texts
from .access import Holder
from .round_views import SheetRoundDict, round_detail

Cells = Literal["left", "scored", "totals"]

_MOST_WARNINGS = 20
_CHOICES = {"left": mark("“Pips left”"), "scored": mark("“Points won”"), "totals": mark("“Running totals”")}


class NewSheet(TypedDict):
    id: str
    token: str


class SheetRow(TypedDict):
    round: int
    stage: Stage
    followed: bool
    """Whether the round was written turn by turn."""
    in_points: bool
    """Whether it was written as the points won."""
    changes: BySeat | None
    scores: BySeat
    summary: str
    explanation: list[str]
    findings: list[str]
    extras: list[ScoreItemDict]
    """What the pips do not account for, such as bonuses, a carry and a reset."""
    calls: list[str]
    """What the table calls out for each bonus so far, such as `¡Capicúa! +25`."""


class SheetChange(TypedDict):
    round: int | None
    """Null for a change of the names or the rules."""


class SheetState(RulesAndCard):
    id: str
    version: int
    title: str
    names: Sequence[str]
    reading: list[str]
    """How an uploaded file was understood, with any warnings."""
    scores: BySeat
    winner: int | None
    standing: str
    most_pips: int
    """The most that one hand can hold."""
    tile_pips: dict[str, int]
    """What each tile of the set counts."""
    rows: list[SheetRow]
    moments: list[MomentDict]
    """Those of the last round that is scored."""
    next: int
    """The round to be written next, counted from 0."""
    round: SheetRoundDict
    role: Role
    """Whether the caller may change the sheet, or only watch it."""
    event: str | None
    """The club night whose table this sheet is for."""
    undo: SheetChange | None
    redo: SheetChange | None
    was_undo: bool
    """Whether the latest change was an Undo. `redo` then says of what."""


def sheet_state(kept: KeptSheet, report: JudgedSheet, holder: Holder, index: int | None = None) -> SheetState:
    """The round in detail is, by default, the one to be written next."""
    sheet, upcoming = kept.sheet, _upcoming(report)
    rules = as_written(sheet)[0]
    # A pad that was started on the page holds points too, but nothing was read.
    was_read = sheet.cells and (sheet.cells != "scored" or any(round.line for round in sheet.rounds))
    return {
        "id": kept.id,
        "version": kept.history.version,
        "title": sheet.title,
        "names": sheet.names,
        **described(sheet.rules),
        "reading": [*([reading_of(sheet)] if was_read else []), *_at_most(sheet.warnings)],
        "scores": report.scores,
        "winner": report.winner,
        "standing": standing(report),
        "most_pips": heaviest(rules.tiles, rules.hand_size),
        "tile_pips": {str(tile): tile.pips for tile in rules.tiles},
        "rows": [
            _row(report, at, round)
            for at, round in enumerate(report.rounds)
            if round.entries or at < upcoming
        ],
        "moments": _moments(report),
        "next": upcoming,
        "round": round_detail(report, upcoming if index is None else index),
        "role": holder.role,
        "event": holder.event,
        "undo": _change(kept.history.top("undo")),
        "redo": _change(kept.history.top("redo")),
        "was_undo": any(made.stack == "redo" for made in kept.history.changes[:1]),
    }


class SheetSummary(Standing):
    id: str
    updated: Time
    sides: Sides


class HeldSheet(SheetSummary):
    role: Role


def sheet_summary(listed: Listed) -> SheetSummary:
    id, updated, it = listed
    return {
        **it,
        "id": id,
        "updated": updated,
        "sides": Rules(players=len(it["names"]), teams=it["teams"]).sides,
    }


class SheetReading(Standing):
    """How a file was understood, for its writer to confirm."""

    sides: Sides
    cells: Cells | None
    """What the sheet's bare numbers were taken to be. It is null for a log that has none."""
    preset: str | None
    """The game whose rules these are, but for the target and the number of players. Null for house rules."""
    target: int
    title: str
    standing: str
    findings: list[str]


def sheet_reading(report: JudgedSheet) -> SheetReading:
    sheet = sheet_of(report)
    return {
        **standing_to_dict(report),
        "sides": report.rules.sides,
        "cells": next((cells for cells in get_args(Cells) if cells == sheet.cells), None),
        "preset": _preset_of(report.rules),
        "target": report.rules.target,
        "title": sheet.title,
        "standing": standing(report),
        "findings": _at_most(findings(report)),
    }


def without_flags(message: object) -> str:
    """The library's advice names the command's flags, and on the page each is a choice on the form."""
    text = str(message)
    for cells, choice in _CHOICES.items():
        text = text.replace(CELL_FLAGS[cells], t(choice))
    return text


def readings_named(message: object) -> list[str]:
    """The readings that a piece of advice tells its reader to choose from."""
    return [cells for cells in _CHOICES if CELL_FLAGS[cells] in str(message)]


def _preset_of(rules: Rules) -> str | None:
    """A game stays itself whatever its target, and however many play it."""
    return next((it for it in PRESETS if set(house_rules_of(rules, it)) <= {"players", "target"}), None)


def _at_most(notes: Sequence[object]) -> list[str]:
    told = [without_flags(note) for note in notes[:_MOST_WARNINGS]]
    more = len(notes) - len(told)
    return [*told, tn("And {count} more warning.", "And {count} more warnings.", more)] if more else told


def _upcoming(report: JudgedSheet) -> int:
    """The round that is under way, or else the first after those written."""
    written = [at for at, round in enumerate(report.rounds) if round.entries]
    if not written:
        return 0
    return written[-1] + (report.rounds[written[-1]].stage in ("scored", "surplus"))


def _row(report: JudgedSheet, index: int, round: RoundReport) -> SheetRow:
    return {
        "round": index,
        "stage": round.stage,
        "followed": any(isinstance(entry, Played) for entry in round.entries),
        "in_points": any(isinstance(entry, Scored) for entry in round.entries),
        "changes": round.changes,
        "scores": round.scores,
        "summary": round_summary(report, round),
        "explanation": round_lines(report, round),
        "findings": texts(findings(report, round)),
        "extras": items_to_list(extra_items(round.items)),
        "calls": [call for item in round.items if (call := call_out(item))],
    }


def _moments(report: JudgedSheet) -> list[MomentDict]:
    last = next((round for round in reversed(report.rounds) if round.stage == "scored"), None)
    if last is None:
        return []
    found = moments(*as_written(sheet_of(report)), last.outcome, last.items, last.scores)
    if last.outcome and last.outcome.blocker is not None and last.blocker is None:
        found[0] = found[0]._replace(detail="")  # the sheet does not say whose counts were compared
    return moments_to_list(found)


def _change(made: Made | None) -> SheetChange | None:
    return None if made is None else {"round": made.round}
