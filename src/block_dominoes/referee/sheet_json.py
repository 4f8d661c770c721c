"""A score sheet as JSON values, for the store and the page. What is stored must be read for ever."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from ..core.checks import check_seat, is_whole
from ..core.errors import quoted
from ..core.explaining import FEATS
from ..core.language import t
from ..core.moves import Move
from ..core.phrases import grouped
from ..core.rules import rules_from_dict, rules_to_dict
from ..core.tiles import Hand, Tile
from .judging.findings import JudgedSheet
from .reading.warnings import warning
from .sheets import (
    MAX_PENALTY_POINTS,
    Blocked,
    Bonus,
    Entry,
    Left,
    Note,
    Opened,
    Penalty,
    Played,
    Scored,
    Sheet,
    SheetError,
    SheetRound,
    Shown,
)

EntryKind = Literal["played", "shown", "left", "penalty", "scored", "bonus", "opened", "blocked"]
EntryValue = str | int | list[str] | None


class SheetEntry(TypedDict):
    kind: EntryKind
    seat: int
    value: EntryValue
    """A move, a tile, what was left, points, or a bonus's kind. A null penalty costs what the rules say."""
    points: NotRequired[int]
    """What a named bonus is worth, if not what the rules say."""
    end: NotRequired[int]
    """The id of the end on which a tile was put, if one was chosen."""


def entry_to_dict(entry: Entry) -> SheetEntry:
    kind: EntryKind
    value: EntryValue
    if isinstance(entry, Played):
        kind, value = "played", str(entry.move)
        if entry.end_id is not None:
            return {"kind": kind, "seat": entry.seat, "value": value, "end": entry.end_id}
    elif isinstance(entry, Shown):
        kind, value = "shown", str(entry.tile)
    elif isinstance(entry, Left):
        kind, value = "left", held_to_json(entry.held)
    elif isinstance(entry, Opened | Blocked):
        kind, value = "opened" if isinstance(entry, Opened) else "blocked", None
    elif isinstance(entry, Bonus):
        kind, value = "bonus", entry.points if entry.kind == "agreed" else entry.kind
        if entry.kind != "agreed" and entry.points is not None:
            return {"kind": kind, "seat": entry.seat, "value": value, "points": entry.points}
    else:
        kind, value = "penalty" if isinstance(entry, Penalty) else "scored", entry.points
    return {"kind": kind, "seat": entry.seat, "value": value}


def entry_from_dict(values: dict[str, Any], players: int) -> Entry:
    kind, value, line = values["kind"], values.get("value"), values.get("line")
    seat = check_seat(values["seat"], players)
    is_number = is_whole(value) and abs(value) <= MAX_PENALTY_POINTS
    if kind == "played" and isinstance(value, str):
        return Played(seat, Move.parse(value), line, values.get("end"))
    if kind == "shown" and isinstance(value, str):
        return Shown(seat, Tile.parse(value), line)
    if kind == "left" and isinstance(value, list):
        return Left(seat, tuple(map(Tile.parse, value)), line)
    if kind == "penalty" and value is None:
        return Penalty(seat, None, line)
    if kind in ("opened", "blocked") and value is None:
        return Opened(seat, line) if kind == "opened" else Blocked(seat, line)
    if kind == "bonus" and (feat := next((each for each in FEATS if each == value), None)):
        value = values.get("points")
        if value is None or (is_whole(value) and 0 <= value <= MAX_PENALTY_POINTS):
            return Bonus(seat, feat, value, line)
    if is_number and isinstance(value, int):
        if kind == "scored":
            return Scored(seat, value, line)
        if kind == "bonus" and value >= 0:
            return Bonus(seat, "agreed", value, line)
        if kind in ("left", "penalty") and value >= 0:
            return Left(seat, value, line) if kind == "left" else Penalty(seat, value, line)
    if is_whole(value) and abs(value) > MAX_PENALTY_POINTS:
        limit = grouped(MAX_PENALTY_POINTS)
        raise SheetError(t("{number} is too large: the limit is {limit}", number=quoted(value), limit=limit))
    raise SheetError(f"an entry of the kind {quoted(kind)} cannot have the value {quoted(value)}")


def held_to_json(held: Hand | int | None) -> list[str] | int | None:
    return [str(tile) for tile in held] if isinstance(held, tuple) else held


def sheet_to_dict(sheet: Sheet) -> dict[str, Any]:
    return {
        "title": sheet.title,
        "names": list(sheet.names),
        "rules": rules_to_dict(sheet.rules),
        "cells": sheet.cells,
        "warnings": [_warning_to_list(note) for note in sheet.warnings],
        "rounds": [round_to_dict(round) for round in sheet.rounds],
    }


def sheet_from_dict(values: dict[str, Any]) -> Sheet:
    rules = rules_from_dict(values["rules"])
    rounds = tuple(round_from_dict(round, rules.players) for round in values["rounds"])
    warnings = tuple(map(_warning_from_list, values["warnings"]))
    return Sheet(rules, tuple(values["names"]), rounds, values["title"], values["cells"], warnings)


class Standing(TypedDict):
    """It is stored beside the sheet, so that a list need not judge each one."""

    names: Sequence[str]
    teams: bool
    scores: Sequence[int]
    winner: int | None
    rounds: int


def standing_to_dict(report: JudgedSheet) -> Standing:
    return {
        "names": report.names,
        "teams": report.rules.teams,
        "scores": report.scores,
        "winner": report.winner,
        "rounds": sum(round.stage == "scored" for round in report.rounds),
    }


def round_to_dict(round: SheetRound) -> dict[str, Any]:
    """A round from schema 1 is told by its lack of `needs_every_count`."""
    entries = [{**entry_to_dict(entry), **_line(entry.line)} for entry in round.entries]
    mark = {} if round.needs_every_count else {"needs_every_count": False}
    return {"entries": entries, **_line(round.line), **mark}


def round_from_dict(values: Mapping[str, Any], players: int) -> SheetRound:
    entries = tuple(entry_from_dict(entry, players) for entry in values["entries"])
    return SheetRound(entries, values.get("line"), values.get("needs_every_count", True))


def _warning_to_list(note: Note) -> list[Any]:
    """Facts, since the next reader may have another language. Earlier releases stored an English sentence."""
    return [note.line, note.kind, note.arguments] if note.kind else [note.line, note.text]


def _warning_from_list(values: list[Any]) -> Note:
    return Note(*values) if len(values) == 2 else warning(values[0], values[1], **values[2])


def _line(line: int | None) -> dict[str, int]:
    return {} if line is None else {"line": line}
