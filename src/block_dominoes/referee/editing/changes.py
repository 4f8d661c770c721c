"""One change to a score sheet, as a value. Making it gives the change that takes it back."""

import json
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from ...core.language import t
from ...core.rules import Rules, rules_from_dict, rules_to_dict
from ..replays import no_such_round
from ..sheet_json import round_from_dict, round_to_dict
from ..sheets import Sheet, SheetError, SheetRound

Action = Literal["set", "insert", "delete"]

_BLANK = SheetRound(())


@dataclass(frozen=True, slots=True)
class RoundChange:
    """Setting the round after the last adds one."""

    round: int
    action: Action
    written: SheetRound = _BLANK

    def made_on(self, sheet: Sheet) -> tuple[Sheet, "RoundChange"]:
        rounds, at = sheet.rounds, self.round
        if not 0 <= at <= len(rounds) - (self.action == "delete"):
            raise no_such_round(at)
        if self.action == "delete":
            return replace(sheet, rounds=rounds[:at] + rounds[at + 1 :]), RoundChange(
                at, "insert", rounds[at]
            )
        is_added = self.action == "insert" or at == len(rounds)
        changed = replace(sheet, rounds=(*rounds[:at], self.written, *rounds[at + (not is_added) :]))
        return changed, RoundChange(at, "delete") if is_added else RoundChange(at, "set", rounds[at])


@dataclass(frozen=True, slots=True)
class TermsChange:
    """Other names or rules, by which every round is scored again."""

    names: tuple[str, ...]
    rules: Rules
    round: ClassVar[None] = None
    action: ClassVar[str] = "terms"

    def made_on(self, sheet: Sheet) -> tuple[Sheet, "TermsChange"]:
        seats = {entry.seat for round in sheet.rounds for entry in round.entries}
        # The two sides of a pad may become two players, or two pairs.
        if seats and (len(set(self.names)) != len(set(sheet.names)) or max(seats) >= len(self.names)):
            raise SheetError(
                t("the number of players cannot change once a round is written: start a new sheet")
            )
        return replace(sheet, names=self.names, rules=self.rules), TermsChange(sheet.names, sheet.rules)


Change = RoundChange | TermsChange


def change_to_json(change: Change) -> str:
    values: dict[str, object]
    if isinstance(change, TermsChange):
        values = {"names": change.names, "rules": rules_to_dict(change.rules)}
    else:
        values = {"round": change.round, "action": change.action, "written": round_to_dict(change.written)}
    return json.dumps(values, separators=(",", ":"))


def change_from_json(text: str, players: int) -> Change:
    values = json.loads(text)
    if "rules" in values:
        return TermsChange(tuple(values["names"]), rules_from_dict(values["rules"]))
    return RoundChange(values["round"], values["action"], round_from_dict(values["written"], players))
