"""Changing a score sheet: its rounds, its names and rules, Undo and Redo."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...core.limits import MAX_END_IDS, MAX_ROUNDS
from ...referee.editing.changes import Action
from ...referee.editing.edits import Seen, judged_after, reversing_step, round_step, take_step, terms_step
from ...store.sheet_history import Step
from ...store.sheet_tokens import Holder
from ...store.sheets import StoredSheet, check_room_to_grow, load_sheet
from ..bodies import Body, RetryKey
from ..replies.shared import as_json
from ..replies.sheets import EntryKind, SheetRound, SheetState
from ..sizes import is_small_sheet
from ..tables.access import TOKEN_OR_KEY, Service, address_of, services_of
from .access import Keeping, RoundIndex, SheetBells
from .round_views import round_detail
from .views import sheet_state

router = APIRouter(prefix="/api/sheets/{id}", tags=["referee"])

_BYTES_WORTH_AN_EDIT = 4096


class Answer(Body):
    version: int = Field(description="The version of the sheet that the person saw.")
    key: RetryKey = Field(None, description="Random. A change that is sent again with it counts once.")


class Mergeable(Answer):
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
    value: str | int | list[str] | None = None
    points: int | None = None
    end: int | None = Field(None, ge=0, lt=MAX_END_IDS)


class Draft(Body):
    round: int = Field(ge=0, le=MAX_ROUNDS)
    entries: list[Entry] = Field(default_factory=list)

    def written(self) -> list[dict[str, Any]]:
        return [entry.model_dump() for entry in self.entries]


class Edit(Mergeable, Draft):
    action: Action = "set"


@router.post("/edits", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def edit_sheet(
    holder: Keeping, edit: Edit, request: Request, service: Service, round: RoundIndex = None
) -> Response:
    """Set, insert or delete a round. Everything after it is scored again."""
    if edit.action != "delete":
        await service.blocking(check_room_to_grow, service.database, holder.id, service.room)
    seen = Seen(edit.version, edit.key, edit.merge, edit.round)
    return await _change(
        request, holder, seen, lambda old: round_step(old, edit.round, edit.action, edit.written()), round
    )


@router.post("/terms", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def agree_terms(holder: Keeping, terms: NewTerms, request: Request) -> Response:
    """Change the names or the rules."""
    seen = Seen(terms.version, terms.key, terms.merge)
    return await _change(request, holder, seen, lambda _: terms_step(terms.names, terms.rules), None)


@router.post("/undo", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def undo(holder: Keeping, answer: Answer, request: Request, round: RoundIndex = None) -> Response:
    """Take back the latest change. With `round`, if that was elsewhere, take back this round's last entry."""
    seen = Seen(answer.version, answer.key)
    return await _change(request, holder, seen, lambda old: reversing_step(old, "undo", round), round)


@router.post("/redo", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def redo(holder: Keeping, answer: Answer, request: Request, round: RoundIndex = None) -> Response:
    """Bring back what Undo took, unless the sheet has been changed in another way since."""
    seen = Seen(answer.version, answer.key)
    return await _change(request, holder, seen, lambda old: reversing_step(old, "redo", None), round)


@router.post("/drafts", response_model=SheetRound, openapi_extra=TOKEN_OR_KEY)
async def try_round(holder: Keeping, draft: Draft, request: Request, service: Service) -> Response:
    """A round as it would stand with these entries, and so what must still be asked. Nothing is stored."""

    def tried() -> Response:
        old = load_sheet(service.database, holder.id)
        index = min(draft.round, len(old.sheet.rounds))
        return as_json(round_detail(judged_after(old, round_step(old, index, "set", draft.written())), index))

    return await service.by_size(is_small_sheet(holder.size), request, tried)


async def _change(
    request: Request, holder: Holder, seen: Seen, plan: Callable[[StoredSheet], Step], round: int | None
) -> Response:
    service = services_of(request)
    service.edits.spend(address_of(request), 1 + len(await request.body()) // _BYTES_WORTH_AN_EDIT)
    bells = service.extra(SheetBells)

    # One job stores the change and makes the reply, so the queue cannot refuse the reply to a stored change.
    def changed() -> Response:
        kept = take_step(service.database, holder.id, seen, plan)
        bells.ring(holder.id)
        # It must also be acknowledged if the round asked for has gone.
        return as_json(sheet_state(kept, holder.role, round and min(round, len(kept.report.rounds))))

    return await service.by_size(is_small_sheet(holder.size), request, changed)
