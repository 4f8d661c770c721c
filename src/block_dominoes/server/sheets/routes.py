"""The score keeper: starting, reading, sharing and exporting a sheet, and the ruling on a pass."""

from functools import partial
from typing import Any, Literal

from fastapi import WebSocket
from pydantic import Field
from typing_extensions import TypedDict

from ...core.language import t
from ...core.records import dumps
from ...core.rules import rules_from_dict
from ...core.steps import Steps
from ...referee import may_pass, to_csv, to_log, to_match
from ...referee.editing.edits import KeptSheet, new_sheet
from ...referee.judging.findings import JudgedSheet
from ...referee.judging.judge import judge
from ...referee.questions import common_questions
from ...referee.writing.records import round_to_match
from ...store import sheets as sheet_store
from ...store.sheet_tokens import Role, add_link, stop_sharing
from ..bells import Bells
from ..bodies import Body
from ..credentials import Caller, Player, Trusted
from ..links import Link, link_to
from ..routing import Encoded, Router, encoded
from ..sockets import serve
from ..views import FaceUpRound, Record, texts
from . import round_views
from .access import Keeping, Making, RoundIndex, Watching, holder_of
from .views import HeldSheet, NewSheet, SheetState, SheetSummary, sheet_state, sheet_summary

router = Router(prefix="/api", tags=["referee"])

MOST_LISTED = 1000

_FILES = {"log": ("text/plain", "txt"), "csv": ("text/csv", "csv"), "record": ("application/json", "json")}
_TEXT_FILES = {_FILES[format][0]: {"schema": {"type": "string"}} for format in ("log", "csv")}


class Terms(Body):
    names: list[str] = Field(max_length=100, examples=[["Ana", "Ben"]])
    rules: dict[str, Any] = Field(default_factory=dict, examples=[{"target": 150}])
    in_points: bool = Field(False, description="Whether the table writes only the points won.")


class LinkWanted(Body):
    role: Role = "keep"


class Sharing(TypedDict):
    may_end: bool
    """Whether the caller started the sheet, and so may end its links or delete it."""


class LinksEnded(TypedDict):
    token: str | None
    """The maker's new token, for a sheet so old that its link to keep score was the maker's token itself."""


class SheetLink(Link):
    token: str


class SheetList(TypedDict):
    sheets: list[SheetSummary]


class PassQuestion(Body):
    ends: list[int]
    tiles: list[str] = Field(examples=[["4-4", "2-1"]])
    rules: dict[str, Any] = Field(default_factory=dict)


class Ruling(TypedDict):
    allowed: bool
    moves: list[str]
    """The moves that forbid the pass."""
    reason: str
    rule: str


class PassAnswer(TypedDict):
    ruling: Ruling | None
    questions: list[tuple[str, str]]
    """Other common questions, each with its answer."""


@router.post("/sheets", status_code=201)
async def start_sheet(terms: Terms, me: Trusted) -> NewSheet:
    """A new sheet. Its token holds it, so whoever keeps score needs no owner key."""
    me.services.new_tables.spend(me.address)
    sheet = new_sheet(terms.names, terms.rules, "scored" if terms.in_points else None)
    return await keep_new(me, sheet_store.columns_for(judge(sheet, in_progress=True)))


async def keep_new(me: Caller, columns: sheet_store.Columns) -> NewSheet:
    id, token = await me.with_store(sheet_store.create_sheet, columns, me.payer, await me.recipient())
    return {"id": id, "token": token}


@router.get("/sheets")
async def list_sheets(me: Player) -> SheetList:
    """The sheets that the player or the owner started, newest first."""
    player, database = (await me.person()).player, me.services.database

    def listed() -> SheetList:
        found = [] if player is None else sheet_store.list_sheets(database, player, MOST_LISTED)
        return {"sheets": list(map(sheet_summary, found))}

    return await me.run("light", listed)


@router.get("/sheets/{id}")
async def read_sheet(me: Watching, round: RoundIndex = None) -> Encoded[SheetState]:
    """The scores, and one round in detail: by default, the one to be written next."""

    def state(kept: KeptSheet) -> Steps[Encoded[SheetState]]:
        report = yield from kept.judging()
        return encoded(sheet_state(kept, report, me.holder, round))

    return await me.work(state)


@router.websocket("/sheets/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await serve(socket, id, partial(socket.app.state.services.part(Bells).feed, holder_of))


@router.get("/sheets/{id}/summary")
async def summarise_sheet(me: Watching) -> HeldSheet:
    listed = await me.caller.with_store(sheet_store.sheet_summary, me.holder.id)
    return {**sheet_summary(listed), "role": me.holder.role}


@router.get("/sheets/{id}/rounds")
async def list_reviewable_rounds(me: Watching) -> round_views.ReviewableRounds:
    """The rounds of which every tile is known, and which were played by the rules."""
    return await me.read(round_views.reviewable_rounds)


@router.get("/sheets/{id}/rounds/{number}")
async def followed_round(me: Watching, number: int) -> FaceUpRound:
    """One of those rounds with every tile face up."""
    return await me.read(lambda report: round_views.followed_round(report, number))


@router.post("/sheets/{id}/links")
async def share_sheet(me: Keeping, wanted: LinkWanted) -> SheetLink:
    """A link with which another device can keep the sheet too, or only watch it. Earlier links stay good."""
    caller, holder = me.caller, me.holder
    caller.services.edits.spend(caller.address)
    if wanted.role == "keep" and not holder.is_maker:
        token = holder.secret
    else:
        token = await caller.with_store(add_link, holder.id, wanted.role, holder.secret, holder.needs)
    path, comfort = f"/referee#sheet={holder.id}&token={token}", t("This sheet will be kept.")
    link = await caller.run("light", link_to, caller.services.settings, path, comfort)
    return {**link, "token": token}


@router.get("/sheets/{id}/links")
async def sharing(me: Keeping) -> Sharing:
    return {"may_end": me.holder.is_maker}


@router.delete("/sheets/{id}/links")
async def end_links(me: Making) -> LinksEnded:
    """End every link to this sheet. Those that are made afterwards are new ones."""
    me.caller.services.new_tables.spend(me.caller.address)  # what ends is remembered for good
    token = await me.caller.with_store(stop_sharing, me.holder.id)
    me.caller.services.part(Bells).ring(me.holder.id)
    return {"token": token}


@router.get("/sheets/{id}/export", responses={200: {"content": _TEXT_FILES}})
async def export_sheet(
    me: Watching, format: Literal["log", "csv", "record"] = "log", round: RoundIndex = None
) -> Encoded[Record]:
    """The sheet as a file. A record holds the fully followed rounds, or ends with the one named."""
    text = await me.read(lambda report: _exported(report, format, round))
    media_type, suffix = _FILES[format]
    headers = {"Content-Disposition": f'attachment; filename="sheet-{me.holder.id}.{suffix}"'}
    return Encoded(text, media_type=media_type, headers=headers)


@router.delete("/sheets/{id}", status_code=204)
async def delete_sheet(me: Making) -> None:
    await me.caller.with_store(sheet_store.delete_sheet, me.holder.id)
    me.caller.services.part(Bells).ring(me.holder.id)


@router.post("/referee/pass")
async def rule_on_a_pass(question: PassQuestion) -> PassAnswer:
    """May I pass? With no tiles there is no ruling, but the other common questions are answered."""
    rules, ruling = rules_from_dict(question.rules), None
    if question.tiles:
        found = may_pass(question.ends, question.tiles, rules)
        ruling = Ruling(allowed=found.allowed, moves=texts(found.moves), reason=found.reason, rule=found.rule)
    return {"ruling": ruling, "questions": common_questions(rules)}


def _exported(report: JudgedSheet, format: str, round: int | None) -> str:
    if format != "record":
        return to_csv(report) if format == "csv" else to_log(report)
    return dumps(to_match(report) if round is None else round_to_match(report, round)) + "\n"
