"""A score sheet as JSON values, for the store and the page. What is stored must be read for ever."""

from typing import Any

from ..core.checks import check_seat, is_whole
from ..core.errors import quoted
from ..core.moves import Move
from ..core.rules import rules_from_dict, rules_to_dict
from ..core.tiles import Hand, Tile
from ..referee.sheets import (
    MAX_PENALTY_POINTS,
    Entry,
    Left,
    Note,
    Penalty,
    Played,
    Scored,
    Sheet,
    SheetError,
    SheetRound,
    Shown,
)


def entry_to_dict(entry: Entry) -> dict[str, Any]:
    """`{"kind", "seat", "value"}`, and `"end"` for a tile that was put on a chosen end."""
    value: object
    if isinstance(entry, Played):
        kind, value = "played", str(entry.move)
    elif isinstance(entry, Shown):
        kind, value = "shown", str(entry.tile)
    elif isinstance(entry, Left):
        kind, value = "left", held_to_json(entry.held)
    else:
        kind, value = "penalty" if isinstance(entry, Penalty) else "scored", entry.points
    end = {"end": entry.end_id} if isinstance(entry, Played) and entry.end_id is not None else {}
    return {"kind": kind, "seat": entry.seat, "value": value, **end}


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
    if is_number and isinstance(value, int):
        if kind == "scored":
            return Scored(seat, value, line)
        if kind in ("left", "penalty") and value >= 0:
            return Left(seat, value, line) if kind == "left" else Penalty(seat, value, line)
    raise SheetError(f"an entry of the kind {quoted(kind)} cannot have the value {quoted(value)}")


def held_to_json(held: Hand | int | None) -> list[str] | int | None:
    return [str(tile) for tile in held] if isinstance(held, tuple) else held


def sheet_to_dict(sheet: Sheet) -> dict[str, Any]:
    return {
        "title": sheet.title,
        "names": list(sheet.names),
        "rules": rules_to_dict(sheet.rules),
        "cells": sheet.cells,
        "warnings": [[note.line, note.text] for note in sheet.warnings],
        "rounds": [
            {"entries": [entry_to_dict(e) | _line(e.line) for e in round.entries], **_line(round.line)}
            for round in sheet.rounds
        ],
    }


def sheet_from_dict(values: dict[str, Any]) -> Sheet:
    rules = rules_from_dict(values["rules"])
    rounds = tuple(
        SheetRound(tuple(entry_from_dict(e, rules.players) for e in round["entries"]), round.get("line"))
        for round in values["rounds"]
    )
    warnings = tuple(Note(line, text) for line, text in values["warnings"])
    return Sheet(rules, tuple(values["names"]), rounds, values["title"], values["cells"], warnings)


def _line(line: int | None) -> dict[str, int]:
    return {} if line is None else {"line": line}
