"""Stored matches: listing, resuming, deleting, downloading, and looking through them."""

import json
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ...core.records import match_to_dict
from ...store import tables as table_store
from ...tables import seating
from ...tables.errors import Forbidden, WrongMoment
from ...tables.secrets import new_secret
from ...tables.table import Table
from ..access import TOKEN_OR_KEY, Owner, Reader, Service, has_owner_key
from ..replies.shared import Record, as_json
from ..replies.tables import Replay, ScoreSheet, TableList, TableSummary, Tokens
from ..table_states import round_replay, sheet_rows

router = APIRouter(prefix="/api/tables", tags=["matches"])


@router.get("", response_model=TableList)
async def list_tables(
    _: Owner,
    service: Service,
    before: Annotated[float | None, Query(description="The `updated` of the last table so far.")] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> Response:
    """The matches in which the owner has a seat, newest first."""
    found = await service.blocking(table_store.list_summaries, service.database, before, limit + 1)
    return as_json({"tables": found[:limit], "more": len(found) > limit})


@router.post("/{id}/tokens")
async def fresh_tokens(id: str, _: Owner, service: Service) -> Tokens:
    """New tokens for the owner's own seats, by seat. The earlier ones stay good."""
    tokens: list[str | None] = []

    def step(table: Table) -> Table:
        tokens.extend(new_secret() if seat.owned else None for seat in table.seats)
        if not any(tokens):
            raise Forbidden("the owner has no seat at this table")
        for seat, token in enumerate(tokens):
            table = table if token is None else seating.add_token(table, seat, token)
        return table

    await (await service.tables.open(id)).change(step)
    return Tokens(tokens=tokens)


@router.get("/{id}/summary", response_model=TableSummary, openapi_extra=TOKEN_OR_KEY)
async def summary(reader: Reader) -> Response:
    return as_json(table_store.summary_of(reader.table))


@router.delete("/{id}", status_code=204, openapi_extra=TOKEN_OR_KEY)
async def delete(reader: Reader, request: Request, service: Service) -> None:
    """Delete a match for good. Its host may, and so may the owner, if it is one of theirs."""
    seats = reader.table.seats
    if not (seats[reader.seat].host or (has_owner_key(request) and any(seat.owned for seat in seats))):
        raise Forbidden("only the host may delete this match")
    await service.tables.delete(await service.tables.open(reader.table.id))


@router.get("/{id}/record", response_model=Record, openapi_extra=TOKEN_OR_KEY)
async def record(reader: Reader, service: Service) -> Response:
    """The record of the finished rounds."""
    match = reader.table.match
    if match.round_count and match.rounds[0].leader is not None:
        raise WrongMoment("a record cannot begin with a free lead: download the match that this deal is from")
    values = await service.blocking(lambda: match_to_dict(match, finished_only=True))
    headers = {"Content-Disposition": f'attachment; filename="dominoes-{reader.table.id}.json"'}
    return Response(json.dumps(values, ensure_ascii=False), headers=headers, media_type="application/json")


@router.get("/{id}/sheet", response_model=ScoreSheet, openapi_extra=TOKEN_OR_KEY)
async def sheet(reader: Reader, service: Service) -> Response:
    """The score sheet of every finished round."""
    table = reader.table
    rows = await service.blocking(sheet_rows, table, table.finished_count)
    return as_json({"names": table.match.names, "rows": rows})


@router.get("/{id}/rounds/{number}", response_model=Replay, openapi_extra=TOKEN_OR_KEY)
async def replay(reader: Reader, number: int, service: Service) -> Response:
    """A finished round with every tile face up."""
    return as_json(await service.blocking(round_replay, reader.table, number))
