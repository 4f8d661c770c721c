"""The score keeper: starting, reading, sharing and exporting a sheet, and the ruling on a pass."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...core.errors import quoted
from ...core.language import t
from ...core.records import dumps
from ...core.refusals import NotFound
from ...core.rules import rules_from_dict
from ...referee import may_pass, to_csv, to_log, to_match
from ...referee.editing.edits import new_sheet
from ...referee.judging.findings import JudgedSheet
from ...referee.questions import common_questions
from ...referee.writing.records import round_to_match
from ...store import sheets as sheet_store
from ...store.sheet_tokens import Role, stop_sharing, token_for
from ..bodies import Body
from ..credentials import Anybody, Player, Visitor
from ..links import sheet_link
from ..replies.shared import Record, Reply, as_json
from ..replies.sheets import NewSheet, PassAnswer, SheetLink, SheetList, SheetState, SheetSummary
from ..tables.access import TOKEN_OR_KEY, Service, address_of
from .access import Keeping, Making, RoundIndex, SheetBells, Watching, with_sheet
from .views import sheet_state

router = APIRouter(prefix="/api", tags=["referee"])

MOST_LISTED = 1000

_FILES = {"log": ("text/plain", "txt"), "csv": ("text/csv", "csv"), "record": ("application/json", "json")}
_TEXT_FILES = {_FILES[format][0]: {"schema": {"type": "string"}} for format in ("log", "csv")}


class Terms(Body):
    names: list[str] = Field(max_length=100, examples=[["Ana", "Ben"]])
    rules: dict[str, Any] = Field(default_factory=dict, examples=[{"target": 150}])
    in_points: bool = Field(False, description="Whether the table writes only the points won.")


class LinkWanted(Body):
    role: Role = "keep"


class Sharing(Reply):
    may_end: bool
    """Whether the caller started the sheet, and so may end its links or delete it."""


class LinksEnded(Reply):
    token: str | None
    """The maker's new token, for a sheet so old that its link to keep score was the maker's token itself."""


class PassQuestion(Body):
    ends: list[int]
    tiles: list[str] = Field(examples=[["4-4", "2-1"]])
    rules: dict[str, Any] = Field(default_factory=dict)


@router.post("/sheets", status_code=201)
async def start_sheet(terms: Terms, request: Request, visitor: Anybody, service: Service) -> NewSheet:
    """A new sheet. Its token holds it, so whoever keeps score needs no owner key."""
    service.new_tables.spend(address_of(request))
    sheet = new_sheet(terms.names, terms.rules, "scored" if terms.in_points else None)
    return await keep_new(visitor, sheet_store.prepared(sheet))


async def keep_new(visitor: Visitor, columns: sheet_store.Columns) -> NewSheet:
    service, to = visitor.service, await visitor.recipient()
    id, token = await service.blocking(sheet_store.create_sheet, service.database, columns, visitor.payer, to)
    return NewSheet(id=id, token=token)


@router.get("/sheets", response_model=SheetList)
async def list_sheets(me: Player, request: Request, service: Service) -> Response:
    """The sheets that the player or the owner started, newest first."""
    found = []
    if (player := me.person.player) is not None:
        found = await service.light(request, sheet_store.list_sheets, service.database, player, MOST_LISTED)
    return as_json({"sheets": found})


@router.get("/sheets/{id}", response_model=SheetState, openapi_extra=TOKEN_OR_KEY)
async def read_sheet(holder: Watching, request: Request, round: RoundIndex = None) -> Response:
    """The scores, and one round in detail: by default, the one to be written next."""
    return await with_sheet(request, holder, lambda kept: as_json(sheet_state(kept, holder.role, round)))


@router.get("/sheets/{id}/summary", response_model=SheetSummary, openapi_extra=TOKEN_OR_KEY)
async def summarise_sheet(holder: Watching, service: Service) -> Response:
    summary = await service.blocking(sheet_store.sheet_summary, service.database, holder.id)
    return as_json({**summary, "role": holder.role})


@router.post("/sheets/{id}/links", response_model=SheetLink, openapi_extra=TOKEN_OR_KEY)
async def share_sheet(holder: Keeping, wanted: LinkWanted, request: Request, service: Service) -> Response:
    """A link with which another device can keep the sheet too, or only watch it. Earlier links stay good."""
    service.edits.spend(address_of(request))
    token = await service.blocking(token_for, service.database, holder, wanted.role)
    return as_json(await service.light(request, sheet_link, service.settings, holder.id, token))


@router.get("/sheets/{id}/links", openapi_extra=TOKEN_OR_KEY)
async def sharing(holder: Keeping) -> Sharing:
    return Sharing(may_end=holder.is_maker)


@router.delete("/sheets/{id}/links", openapi_extra=TOKEN_OR_KEY)
async def end_links(holder: Making, visitor: Anybody, service: Service) -> LinksEnded:
    """End every link to this sheet. Those that are made afterwards are new ones."""
    service.new_tables.spend(visitor.address)  # what ends is remembered for good
    token = await service.blocking(stop_sharing, service.database, holder)
    service.extra(SheetBells).ring(holder.id)
    return LinksEnded(token=token)


@router.get(
    "/sheets/{id}/export",
    response_model=Record,
    responses={200: {"content": _TEXT_FILES}},
    openapi_extra=TOKEN_OR_KEY,
)
async def export_sheet(
    holder: Watching,
    request: Request,
    format: Literal["log", "csv", "record"] = "log",
    round: RoundIndex = None,
) -> Response:
    """The sheet as a file. A record holds the fully followed rounds, or ends with the one named."""
    text = await with_sheet(request, holder, lambda kept: _exported(kept.report, format, round))
    media_type, suffix = _FILES[format]
    headers = {"Content-Disposition": f'attachment; filename="sheet-{holder.id}.{suffix}"'}
    return Response(text, media_type=media_type, headers=headers)


@router.delete("/sheets/{id}", status_code=204, openapi_extra=TOKEN_OR_KEY)
async def delete_sheet(holder: Making, service: Service) -> None:
    await service.blocking(sheet_store.delete_sheet, service.database, holder.id)
    service.extra(SheetBells).ring(holder.id)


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


def _exported(report: JudgedSheet, format: str, round: int | None) -> str:
    if format != "record":
        return to_csv(report) if format == "csv" else to_log(report)
    if round is not None and round >= len(report.rounds):
        raise NotFound(t("the sheet has no round {number}", number=quoted(round + 1)))
    return dumps(to_match(report) if round is None else round_to_match(report, round)) + "\n"
