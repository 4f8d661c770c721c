"""The changes that a score keeper makes to a sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal

from ..core.errors import quoted
from ..core.rules import rules_from_dict
from ..referee.reading.names import check_names
from ..referee.sheets import Sheet, SheetError, SheetRound
from ..store.sheet_json import entry_from_dict
from ..tables.errors import NotFound

Action = Literal["set", "insert", "delete"]


def new_sheet(names: Iterable[str], rules: Mapping[str, Any]) -> Sheet:
    checked = check_names(names)
    agreed = rules_from_dict({"players": len(checked), **rules})
    if agreed.players != len(checked):
        raise SheetError(f"{agreed.players} players need {agreed.players} names, not {len(checked)}")
    return Sheet(agreed, checked)


def with_terms(sheet: Sheet, names: Iterable[str], rules: Mapping[str, Any]) -> Sheet:
    """The sheet with other names or rules, by which every round is scored again."""
    terms = new_sheet(names, rules)
    if len(terms.names) != len(sheet.names) and any(round.entries for round in sheet.rounds):
        raise SheetError("the number of players cannot change once a round is written: start a new sheet")
    return replace(sheet, names=terms.names, rules=terms.rules)


def with_round(sheet: Sheet, index: int, action: Action, entries: Iterable[dict[str, Any]]) -> Sheet:
    """The sheet with a round set, inserted or deleted. Setting the round after the last adds one."""
    rounds = sheet.rounds
    if not 0 <= index <= len(rounds) - (action == "delete"):
        raise NotFound(f"the sheet has no round {quoted(index + 1)}")
    written = SheetRound(tuple(entry_from_dict(entry, sheet.rules.players) for entry in entries))
    middle = () if action == "delete" else (written,)
    return replace(sheet, rounds=(*rounds[:index], *middle, *rounds[index + (action != "insert") :]))
