"""The score keeper: sheets for a table with real tiles, and the ruling on a pass."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from ...core.errors import quoted
from ...core.limits import MAX_END_IDS, MAX_ROUNDS
from ...core.records import dumps
from ...core.rules import rules_from_dict
from ...referee import SheetError, check, may_pass, to_csv, to_log, to_match
from ...referee.judging.findings import JudgedSheet, sheet_of
from ...referee.questions import common_questions
from ...referee.sheets import Sheet
from ...referee.writing.records import round_to_match
from ...store import sheets as sheet_store
from ...tables.errors import NotFound
from ..access import TOKEN_OR_KEY, MaybeOwner, Owner, Service, address_of, bearer_token
from ..bodies import UPLOAD, Body, Upload
from ..replies.shared import Record, as_json
from ..replies.sheets import NewSheet, PassAnswer, SheetList, SheetState, SheetSummary
from ..sheet_edits import Action, new_sheet, with_round, with_terms
from ..sheet_states import sheet_state

router = APIRouter(prefix="/api", tags=["referee"])

MOST_LISTED = 1000

_BYTES_WORTH_A_SHEET = 100_000  # against the limit on how fast one address may make them
_FILES = {"log": ("text/plain", "txt"), "csv": ("text/csv", "csv"), "record": ("application/json", "json")}
_TEXT_FILES = {_FILES[format][0]: {"schema": {"type": "string"}} for format in ("log", "csv")}
# The library's advice names the command's flags, and on the page the choice is on the form.
_ADVICE = {
    "ambiguous_cells": "line {line}: the grid is ambiguous: choose “Pips left” or “Points won”",
    "not_points": "line {line}: {value!r} is not a number of points won: choose “Pips left”",
}

RoundIndex = Annotated[int | None, Query(ge=0, le=MAX_ROUNDS, description="Counted from 0.")]


class Terms(Body):
    names: list[str] = Field(max_length=100, examples=[["Ana", "Ben"]])
    rules: dict[str, Any] = Field(default_factory=dict, examples=[{"target": 150}])


class NewTerms(Terms):
    version: int


class Entry(Body):
    kind: Literal["played", "shown", "left", "penalty", "scored"]
    seat: int
    value: str | int | list[str] | None = None
    end: int | None = Field(None, ge=0, lt=MAX_END_IDS)


class Edit(Body):
    version: int
    round: int = Field(ge=0, le=MAX_ROUNDS)
    action: Action = "set"
    entries: list[Entry] = Field(default_factory=list)


class PassQuestion(Body):
    ends: list[int]
    tiles: list[str] = Field(examples=[["4-4", "2-1"]])
    rules: dict[str, Any] = Field(default_factory=dict)


async def _held_sheet(id: str, request: Request, is_owner: MaybeOwner, service: Service) -> str:
    await service.blocking(sheet_store.check_holder, service.database, id, bearer_token(request), is_owner)
    return id


Held = Annotated[str, Depends(_held_sheet)]


@router.post("/sheets", status_code=201)
async def start_sheet(terms: Terms, request: Request, is_owner: MaybeOwner, service: Service) -> NewSheet:
    """A new sheet. Its token holds it, so whoever keeps score needs no owner key."""
    service.new_tables.spend(address_of(request))
    return await _create(lambda: new_sheet(terms.names, terms.rules), is_owner, service)


@router.post("/sheets/upload", status_code=201, openapi_extra=UPLOAD)
async def upload_sheet(
    data: Upload,
    request: Request,
    is_owner: MaybeOwner,
    service: Service,
    cells: Literal["left", "scored"] | None = None,
) -> NewSheet:
    """A new sheet from a log or a grid, checked as the command checks it."""
    service.new_tables.spend(address_of(request), 1 + len(data) // _BYTES_WORTH_A_SHEET)
    try:
        return await _create(lambda: sheet_of(check(data, cells=cells)), is_owner, service)
    except SheetError as error:
        advice = _ADVICE.get(error.kind)
        raise (
            error
            if advice is None
            else SheetError(advice.format(**error.arguments), kind=error.kind, **error.arguments)
        ) from None


@router.get("/sheets", response_model=SheetList)
async def list_sheets(_: Owner, service: Service) -> Response:
    """The owner's sheets, newest first."""
    return as_json({"sheets": await service.blocking(sheet_store.list_sheets, service.database, MOST_LISTED)})


@router.get("/sheets/{id}", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def read_sheet(id: Held, service: Service, round: RoundIndex = None) -> Response:
    """The scores, and one round in detail: by default, the one to be written next."""
    return await service.blocking(
        lambda: as_json(sheet_state(sheet_store.load_sheet(service.database, id), round))
    )


@router.get("/sheets/{id}/summary", response_model=SheetSummary, openapi_extra=TOKEN_OR_KEY)
async def summarise_sheet(id: Held, service: Service) -> Response:
    return as_json(await service.blocking(sheet_store.sheet_summary, service.database, id))


@router.post("/sheets/{id}/edits", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def edit_sheet(id: Held, edit: Edit, service: Service, round: RoundIndex = None) -> Response:
    """Set, insert or delete a round. Everything after it is scored again."""
    entries = [entry.model_dump() for entry in edit.entries]
    return await _change(
        service, id, edit.version, lambda old: with_round(old, edit.round, edit.action, entries), round
    )


@router.post("/sheets/{id}/terms", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def agree_terms(id: Held, terms: NewTerms, service: Service) -> Response:
    """Change the names or the rules."""
    return await _change(
        service, id, terms.version, lambda old: with_terms(old, terms.names, terms.rules), None
    )


@router.get(
    "/sheets/{id}/export",
    response_model=Record,
    responses={200: {"content": _TEXT_FILES}},
    openapi_extra=TOKEN_OR_KEY,
)
async def export_sheet(
    id: Held, service: Service, format: Literal["log", "csv", "record"] = "log", round: RoundIndex = None
) -> Response:
    """The sheet as a file. A record holds the fully followed rounds, or ends with the one named."""
    text = await service.blocking(
        lambda: _exported(sheet_store.load_sheet(service.database, id).report, format, round)
    )
    media_type, suffix = _FILES[format]
    headers = {"Content-Disposition": f'attachment; filename="sheet-{id}.{suffix}"'}
    return Response(text, media_type=media_type, headers=headers)


@router.delete("/sheets/{id}", status_code=204, openapi_extra=TOKEN_OR_KEY)
async def delete_sheet(id: Held, service: Service) -> None:
    await service.blocking(sheet_store.delete_sheet, service.database, id)


@router.post("/referee/pass", response_model=PassAnswer)
async def rule_on_a_pass(question: PassQuestion) -> Response:
    """May I pass? With no tiles there is no ruling, but the other common questions are answered."""
    rules = rules_from_dict(question.rules)
    ruling = None
    if question.tiles:
        found = may_pass(question.ends, question.tiles, rules)
        moves = [str(move) for move in found.moves]
        ruling = {"allowed": found.allowed, "moves": moves, "reason": found.reason, "rule": found.rule}
    return as_json({"ruling": ruling, "questions": common_questions(rules)})


async def _create(make: Callable[[], Sheet], is_owner: bool, service: Service) -> NewSheet:
    id, token = await service.blocking(lambda: sheet_store.create_sheet(service.database, make(), is_owner))
    return NewSheet(id=id, token=token)


async def _change(
    service: Service, id: str, version: int, change: Callable[[Sheet], Sheet], round: int | None
) -> Response:
    def changed() -> Response:
        kept = sheet_store.change_sheet(service.database, id, version, change)
        # The change is stored, so it must be acknowledged even if the round asked for has gone.
        return as_json(sheet_state(kept, round and min(round, len(kept.report.rounds))))

    return await service.blocking(changed)


def _exported(report: JudgedSheet, format: str, round: int | None) -> str:
    if format != "record":
        return to_csv(report) if format == "csv" else to_log(report)
    if round is not None and round >= len(report.rounds):
        raise NotFound(f"the sheet has no round {quoted(round + 1)}")
    return dumps(to_match(report) if round is None else round_to_match(report, round)) + "\n"
