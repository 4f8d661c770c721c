"""Stored matches: listing, resuming, deleting, downloading, and looking through them."""

import json
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ...core.language import t
from ...core.refusals import Forbidden, WrongMoment
from ...store import tables as table_store
from ...tables import seating
from ...tables.records import fits_a_record, has_record, recorded
from ...tables.secrets import new_secret
from ...tables.table import Table
from ..credentials import Player
from ..replies.shared import Record, as_json
from ..replies.tables import Replay, ScoreSheet, TableList, TableSummary, Tokens
from ..sizes import is_short
from .access import TOKEN_OR_KEY, Owner, Reader, Service, has_owner_key
from .views import round_replay, sheet_rows

router = APIRouter(prefix="/api/tables", tags=["matches"])


@router.get("", response_model=TableList)
async def list_tables(
    _: Owner,
    request: Request,
    service: Service,
    before: Annotated[float | None, Query(description="The `updated` of the last table so far.")] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> Response:
    """The matches in which the owner has a seat, newest first."""
    found = await service.light(request, table_store.list_summaries, service.database, before, limit + 1)
    return as_json({"tables": found[:limit], "more": len(found) > limit})


@router.post("/{id}/tokens")
async def fresh_tokens(id: str, me: Player, service: Service) -> Tokens:
    """New tokens for the owner's or the player's own seats, by seat. The earlier ones stay good."""
    tokens: list[str | None] = []
    live, person = await service.tables.open(id), me.person

    def step(table: Table) -> Table:
        for index, seat in enumerate(table.seats):
            held = person.hold_on(seat)
            if held is None and not person.owns(seat.device, seat.owned):
                tokens.append(None)
                continue
            to = (
                person.recipient_for(held.device, False)
                if held
                else person.recipient_for(seat.device, seat.owned)
            )
            tokens.append(token := new_secret())
            table = seating.add_token(table, index, token, to, held)
        if not any(tokens):
            raise Forbidden(t("you have no seat at this table"))
        return table

    await live.change(step)
    return Tokens(tokens=tokens)


@router.get("/{id}/summary", response_model=TableSummary, openapi_extra=TOKEN_OR_KEY)
async def summary(reader: Reader) -> Response:
    return as_json(table_store.summary_of(reader.table))


@router.delete("/{id}", status_code=204, openapi_extra=TOKEN_OR_KEY)
async def delete(reader: Reader, request: Request, service: Service) -> None:
    """Delete a match for good. The host who made it may, and so may the owner, if it is one of theirs."""
    seats = reader.table.seats
    if not (reader.made_it or (has_owner_key(request) and any(seat.owned for seat in seats))):
        raise Forbidden(t("only whoever made the table may delete this match"))
    await service.tables.delete(await service.tables.open(reader.table.id))


@router.get("/{id}/record", response_model=Record, openapi_extra=TOKEN_OR_KEY)
async def record(reader: Reader, request: Request, service: Service) -> Response:
    """The record of the finished rounds."""
    if not fits_a_record(reader.table):
        raise WrongMoment(
            t("a record cannot begin with this deal's lead or stakes: download the match that it is from")
        )
    text = await service.by_size(is_short(reader.table), request, _record_text, reader.table)
    headers = {"Content-Disposition": f'attachment; filename="dominoes-{reader.table.id}.json"'}
    return Response(text, headers=headers, media_type="application/json")


@router.get("/{id}/sheet", response_model=ScoreSheet, openapi_extra=TOKEN_OR_KEY)
async def sheet(reader: Reader, request: Request, service: Service) -> Response:
    """The score sheet of every finished round."""
    return await service.by_size(is_short(reader.table), request, _whole_sheet, reader.table)


@router.get("/{id}/rounds/{number}", response_model=Replay, openapi_extra=TOKEN_OR_KEY)
async def replay(reader: Reader, number: int, request: Request, service: Service) -> Response:
    """A finished round with every tile face up."""
    return as_json(await service.by_size(is_short(reader.table), request, round_replay, reader.table, number))


def _record_text(table: Table) -> str:
    return json.dumps(recorded(table).to_dict(finished_only=True), ensure_ascii=False)


def _whole_sheet(table: Table) -> Response:
    rows = sheet_rows(table, table.finished_count)
    return as_json({"names": table.shown_names, "rows": rows, "has_record": has_record(table)})
