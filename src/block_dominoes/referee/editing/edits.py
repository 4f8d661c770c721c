"""The changes that a score keeper makes to a sheet. Each answers the sheet that its maker saw."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...core.errors import placed
from ...core.language import t
from ...core.refusals import Conflict, WrongMoment
from ...core.rules import rules_from_dict
from ...core.steps import Steps, completed
from ..judging.findings import JudgedSheet, RoundReport, sheet_of
from ..judging.judge import judge, judging
from ..reading.names import check_names
from ..sheet_json import round_from_dict
from ..sheets import Sheet, SheetError
from ..sides import seat_names
from .changes import Action, RoundChange, TermsChange, change_from_json
from .history import Edit, History, Stack


class Seen(NamedTuple):
    """The `version` that a person saw, and a `key` that is the same each time their change is sent.

    With `merge`, it is enough that the `round` being changed (`None` for names and rules) is as it was then.
    """

    version: int
    key: str | None = None
    merge: bool = False
    round: int | None = None

    def check(self, history: History) -> None:
        if self.version != history.version and not (
            self.merge and history.is_untouched(self.round, self.version)
        ):
            raise Conflict(t("the sheet was changed elsewhere meanwhile: look at it first"))


class KeptSheet(NamedTuple):
    """A sheet that a score keeper writes on, with its latest changes."""

    id: str
    sheet: Sheet
    history: History

    def judged(self) -> JudgedSheet:
        return completed(self.judging())

    def judging(self) -> Steps[JudgedSheet]:
        return judging(self.sheet, in_progress=True)

    def after(self, edit: Edit, retry_key: str | None) -> "KeptSheet":
        sheet, reverse = edit.change.made_on(self.sheet)
        return KeptSheet(self.id, sheet, self.history.after(edit, reverse, retry_key))


def new_sheet(names: list[str], rules: Mapping[str, Any], cells: str | None = None) -> Sheet:
    """A game of partners takes four names, or those of its two sides, once or by seat."""
    is_by_seat = len(names) == 4 and names[:2] == names[2:] and rules.get("teams")
    written = check_names(names[:2] if is_by_seat else names)
    agreed = rules_from_dict({"players": len(names), **rules})
    seated = seat_names(agreed, written)
    if agreed.players != len(seated):
        raise SheetError(
            t(
                "{players} players need {players} names, not {number}",
                players=agreed.players,
                number=len(names),
            )
        )
    return Sheet(agreed, seated, cells=cells)


def terms_edit(names: list[str], rules: Mapping[str, Any]) -> Edit:
    terms = new_sheet(names, rules)
    return Edit(TermsChange(terms.names, terms.rules))


def round_edit(old: KeptSheet, round: int, action: Action, written: Mapping[str, Any]) -> Edit:
    """`written` is a round as JSON values, in the form in which it is stored."""
    new = round_from_dict({**written, "needs_every_count": False}, old.sheet.rules.players)
    return Edit(RoundChange(round, action, new))


def reversing_edit(old: KeptSheet, stack: Stack, within: int | None) -> Edit:
    """Undo or Redo. Undo `within` a round goes on back through its entries, however they came there."""
    latest = old.history.top(stack)
    other: Stack = "redo" if stack == "undo" else "undo"
    if latest and latest.reverse and within in (None, latest.round):
        return Edit(change_from_json(latest.reverse, old.sheet.rules.players), other, latest)
    rounds = old.sheet.rounds
    if stack == "undo" and within is not None and within < len(rounds) and rounds[within].entries:
        shorter = replace(rounds[within], entries=rounds[within].entries[:-1])
        return Edit(RoundChange(within, "set", shorter), "redo")
    raise WrongMoment(t("there is nothing to undo") if stack == "undo" else t("there is nothing to redo"))


def judged_after(old: KeptSheet, edit: Edit) -> JudgedSheet:
    """New input is checked strictly. What was stored before, and what Undo brings back, only has to score."""
    change, sheet = edit.change, edit.change.made_on(old.sheet)[0]
    strict: list[int] = []
    if edit.is_fresh and isinstance(change, TermsChange):
        strict = [at for at, round in enumerate(old.judged().rounds) if not round.faults]
    elif edit.is_fresh and isinstance(change, RoundChange) and change.action != "delete":
        strict = [change.round]
    report = judge(sheet, in_progress=True, strict=set(strict))
    for at in strict:
        if report.rounds[at].stage == "surplus":
            judged_alone(report, at, is_strict=True)
    return report


def judged_alone(report: JudgedSheet, index: int, *, is_strict: bool = False) -> RoundReport:
    """A round after the win, as it would stand by itself. A correction may yet make it count."""
    sheet = sheet_of(report)
    alone = replace(sheet, rounds=(sheet.rounds[index],))
    try:
        return judge(alone, in_progress=True, strict=[0] * is_strict).rounds[0]
    except SheetError as error:
        if "round" not in error.arguments:
            raise
        raise placed(
            SheetError,
            t("round {number}", number=index + 1),
            SheetError(error.arguments["cause"]),
            round=index,
        ) from None
