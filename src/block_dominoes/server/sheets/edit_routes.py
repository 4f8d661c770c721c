"""Changing a score sheet: its rounds, its names and rules, Undo and Redo."""

from collections.abc import Callable
from typing import Any

from fastapi import Request
from pydantic import Field

from ...core.language import t
from ...core.limits import MAX_END_IDS, MAX_ROUNDS
from ...core.refusals import Forbidden
from ...referee.editing.changes import Action
from ...referee.editing.edits import KeptSheet, Seen, judged_after, reversing_edit, round_edit, terms_edit
from ...referee.editing.history import Edit
from ...referee.judging.findings import JudgedSheet
from ...referee.sheet_json import EntryKind, EntryValue
from ...store.database import Database
from ...store.sheets import check_room_to_grow, columns_for, load_sheet, save_sheet
from ..bells import Bells
from ..bodies import Body, RetryKey
from ..routing import Encoded, Router, encoded
from .access import AtSheet, Keeping, RoundIndex
from .round_views import SheetRoundDict, round_detail
from .views import SheetState, sheet_state

router = Router(prefix="/api/sheets/{id}", tags=["referee"])

Plan = Callable[[KeptSheet], Edit]
State = Encoded[SheetState]

_BYTES_WORTH_AN_EDIT = 4096


class Seeing(Body):
    version: int = Field(description="The version of the sheet that the person saw.")
    key: RetryKey = Field(None, description="Random. A change that is sent again with it counts once.")


class Mergeable(Seeing):
    merge: bool = Field(
        False,
        description="Whether an older `version` will do, if nothing since has touched what this changes.",
    )


class NewTerms(Mergeable):
    names: list[str] = Field(max_length=100, examples=[["Ana", "Ben"]])
    rules: dict[str, Any] = Field(default_factory=dict, examples=[{"target": 150}])


class Entry(Body):
    kind: EntryKind
    seat: int
    value: EntryValue = None
    points: int | None = None
    end: int | None = Field(None, ge=0, lt=MAX_END_IDS)


class RoundDraft(Body):
    round: int = Field(ge=0, le=MAX_ROUNDS)
    entries: list[Entry] = Field(default_factory=list)


class RoundEdit(Mergeable, RoundDraft):
    action: Action = "set"


@router.post("/edits")
async def edit_sheet(me: Keeping, body: RoundEdit, round: RoundIndex = None) -> State:
    """Set, insert or delete a round. Everything after it is scored again."""
    if body.action != "delete":
        await me.caller.with_store(check_room_to_grow, me.holder.id, me.caller.services.room)
    seen = Seen(body.version, body.key, body.merge, body.round)
    return await _change(
        me, seen, lambda old: round_edit(old, body.round, body.action, body.model_dump()), round
    )


@router.post("/terms")
async def agree_terms(me: Keeping, terms: NewTerms) -> State:
    """Change the names or the rules."""
    if me.holder.event is not None:
        raise Forbidden(t("this sheet has its names and rules from a club night, whose organiser sets them"))
    seen = Seen(terms.version, terms.key, terms.merge)
    return await _change(me, seen, lambda _: terms_edit(terms.names, terms.rules), None)


@router.post("/undo")
async def undo(me: Keeping, body: Seeing, round: RoundIndex = None) -> State:
    """Take back the latest change. With `round`, if that was elsewhere, take back this round's last entry."""
    return await _change(
        me, Seen(body.version, body.key), lambda old: reversing_edit(old, "undo", round), round
    )


@router.post("/redo")
async def redo(me: Keeping, body: Seeing, round: RoundIndex = None) -> State:
    """Bring back what Undo took, unless the sheet has been changed in another way since."""
    return await _change(
        me, Seen(body.version, body.key), lambda old: reversing_edit(old, "redo", None), round
    )


@router.post("/drafts")
async def try_round(me: Keeping, draft: RoundDraft) -> SheetRoundDict:
    """A round as it would stand with these entries, and so what must still be asked. Nothing is stored."""

    def tried(old: KeptSheet) -> SheetRoundDict:
        index = min(draft.round, len(old.sheet.rounds))
        return round_detail(judged_after(old, round_edit(old, index, "set", draft.model_dump())), index)

    return await me.work(tried)


def make_edit(database: Database, old: KeptSheet, seen: Seen, plan: Plan) -> tuple[KeptSheet, JudgedSheet]:
    """Store a change, unless it was made already. One that cannot be judged is refused whole."""
    while not old.history.has(seen.key):
        seen.check(old.history)
        edit = plan(old)
        report, new = judged_after(old, edit), old.after(edit, seen.key)
        if save_sheet(database, old, new.history, columns_for(report)):
            return new, report
        old = load_sheet(database, old.id)
    return old, old.judged()


async def _change(me: AtSheet, seen: Seen, plan: Plan, round: int | None) -> State:
    caller, bells = me.caller, me.caller.services.part(Bells)
    assert isinstance(caller.connection, Request)
    caller.services.edits.spend(
        caller.address, 1 + len(await caller.connection.body()) // _BYTES_WORTH_AN_EDIT
    )

    # One job stores the change and makes the reply, so the queue cannot refuse the reply to a stored change.
    def changed(old: KeptSheet) -> State:
        kept, report = make_edit(caller.services.database, old, seen, plan)
        bells.ring(kept.id, me.holder.event)
        # It must also be acknowledged if the round asked for has gone.
        return encoded(sheet_state(kept, report, me.holder, round and min(round, len(report.rounds))))

    return await me.work(changed)
