"""Stored matches: listing, resuming, deleting, downloading, and looking through them."""

import json
from typing import Annotated

from fastapi import Query
from typing_extensions import TypedDict

from ...core.language import t
from ...core.refusals import Forbidden, WrongMoment
from ...store import match_lists
from ...tables import seating
from ...tables.next_match import back_to_the_room
from ...tables.records import fits_a_record, recorded
from ...tables.secrets import new_secret
from ...tables.summaries import summary_of
from ...tables.table import Table
from ..bodies import Limit
from ..credentials import Owner, Player
from ..routing import Encoded, Router, encoded
from ..views import Record
from . import match_views
from .access import Reader, tables_of
from .match_views import Replay, ScoreSheet, TableSummary, table_summary

router = Router(prefix="/api", tags=["matches"])

Before = Annotated[float | None, Query(description="The `updated` of the last table so far.")]


class TableList(TypedDict):
    tables: list[TableSummary]
    more: bool


class Tokens(TypedDict):
    tokens: list[str | None]
    """By place, and null for those that are not the caller's."""


@router.get("/player/matches")
async def list_matches(me: Player, before: Before = None, limit: Limit = 50) -> TableList:
    """The matches in which the player has a seat, newest first."""
    player, database = (await me.person()).player, me.services.database

    def listed() -> TableList:
        found = [] if player is None else match_lists.list_matches(database, player, before, limit + 1)
        return {"tables": list(map(table_summary, found[:limit])), "more": len(found) > limit}

    return await me.run("light", listed)


@router.get("/tables")
async def list_tables(me: Owner, before: Before = None, limit: Limit = 50) -> TableList:
    """The owner's `/player/matches`."""
    return await list_matches(me, before, limit)


@router.delete("/player/matches/{id}", status_code=204)
async def forget_match(id: str, me: Player) -> None:
    """Take a match out of the player's history. It stays for the others who played."""
    if (await me.person()).player is not None:
        await me.with_store(match_lists.forget_match, await me.stored_player(), id)


@router.post("/tables/{id}/tokens")
async def fresh_tokens(id: str, me: Player) -> Tokens:
    """New tokens for the owner's or the player's own seats, by seat. The earlier ones stay good."""
    tokens: list[str | None] = []
    live, person = await tables_of(me).open(id), await me.person()

    def change(table: Table) -> Table:
        for index, seat in enumerate(table.people):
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

    await live.change(change)
    return Tokens(tokens=tokens)


@router.get("/tables/{id}/summary")
async def summary(reader: Reader) -> TableSummary:
    return table_summary(summary_of(reader.table))


@router.delete("/tables/{id}", status_code=204)
async def delete(id: str, reader: Reader) -> None:
    """Delete a match for good. The host who made it may, and so may the owner, if it is one of theirs.

    A room outlasts its match. A room's id deletes the room, with its talk and any match under way.
    """
    caller, table = reader.caller, reader.table
    if not (reader.made_it or (caller.is_owner and any(seat.owned for seat in table.seats))):
        raise Forbidden(t("only whoever made the table may delete this match"))
    live, payer = await tables_of(caller).open(table.id), caller.payer

    def move_the_room_on(table: Table) -> Table | tuple[Table, Table]:
        present = live.broadcast.presence.connected
        return back_to_the_room(table, present, payer and payer.client) if table.holds_room else table

    if id == table.id or table.phase == "over":
        await live.change(move_the_room_on)
        live = await tables_of(caller).open(id)
    await tables_of(caller).delete(live)


@router.get("/tables/{id}/record")
async def record(reader: Reader) -> Encoded[Record]:
    """The record of the finished rounds."""
    if not fits_a_record(reader.table):
        raise WrongMoment(
            t("a record cannot begin with this deal's lead or stakes: download the match that it is from")
        )
    text = await reader.read(
        lambda it: json.dumps(recorded(it).to_dict(finished_only=True), ensure_ascii=False)
    )
    return Encoded(
        text, headers={"Content-Disposition": f'attachment; filename="dominoes-{reader.table.id}.json"'}
    )


@router.get("/tables/{id}/sheet")
async def sheet(reader: Reader) -> Encoded[ScoreSheet]:
    """The score sheet of every finished round."""
    return await reader.read(lambda table: encoded(match_views.score_sheet(table)))


@router.get("/tables/{id}/rounds/{number}")
async def replay(reader: Reader, number: int) -> Replay:
    """A finished round with every tile face up."""
    return await reader.read(lambda table: match_views.replay(table, number))
