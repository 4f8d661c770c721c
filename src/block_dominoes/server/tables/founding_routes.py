"""New tables: from rules, from a record, as a rematch, or as one deal played from another seat."""

from dataclasses import replace
from typing import Annotated

from fastapi import Query
from pydantic import Field
from typing_extensions import TypedDict

from ...core.checks import check_seat
from ...core.errors import DominoesError
from ...progress.levels import shown_player
from ...tables import new_tables, seating, turns
from ...tables.records import Recorded, read_recorded
from ...tables.room import Room
from ...tables.secrets import new_secret
from ...tables.table import HUMAN, Table
from ..bodies import UPLOAD, Body, Name, RulesBody, Upload, Wait
from ..credentials import Caller, Trusted
from ..routing import Router
from ..sizes import work_on_file
from .access import Present, Seated, found_table, go_back_to_the_room, tables_of
from .match_views import Founded, Rematch

router = Router(prefix="/api", tags=["new tables"])

_BYTES_WORTH_A_TABLE = 100_000


class TableBody(RulesBody):
    seats: list[str] = Field(min_length=2, max_length=4, examples=[["human", "heavy"]])
    name: Name | None = None
    companions: list[Name] = Field([], max_length=3, description="More people who share this device.")
    companion_seats: list[int] | None = Field(None, description="Their seats, if not the next human ones.")
    lobby: bool = Field(False, description="Deal when the host starts, rather than when the seats are full.")
    room: bool = Field(False, description="Make a room, whose id and link last from match to match.")
    aids: bool = Field(False, description="Sitting down means agreeing to the count and hints.")
    nicknames: bool = Field(False, description="The built-in bots get short names, such as Bolt and Cog.")


class SwapBody(Body):
    round: int | None = None


class RecordPreview(TypedDict):
    """What a record says of its players."""

    names: list[str]
    seats: list[str | None]
    """By seat, `human` or an installed bot, or null where the record names neither."""
    likely_seats: list[str | None]
    """The same, but going by the names where the record does not say."""
    is_over: bool


@router.post("/tables", status_code=201)
async def create(body: TableBody, me: Trusted, wait: Wait = True) -> Founded:
    """Make a table. The caller takes the first human seat, and is its host."""
    people = [body.name, *body.companions]
    if body.seats.count(HUMAN) < len(people):
        raise DominoesError(
            f"seats needs a {HUMAN!r} for you{' and each companion' if body.companions else ''}"
        )
    places = [None] * len(body.companions) if body.companion_seats is None else body.companion_seats
    if len(places) != len(body.companions):
        raise DominoesError("companion_seats needs one seat for each companion")
    players = list(map(me.services.check_player, body.seats))
    table = new_tables.from_rules(body.chosen_rules(players=len(players)), players)
    table = replace(
        table, lobby=body.lobby, aids=body.aids, nicknames=body.nicknames, seed=me.services.settings.seed
    )
    if body.room:
        table = replace(table, room=Room(), lobby=True)
    me.services.new_tables.spend(me.address)
    tokens, to = [new_secret() for _ in people], await me.recipient()
    for name, token, place in zip(people, tokens, [None, *places], strict=True):
        table = seating.sit(table, name, token, owned=me.is_owner, to=to, index=place)
    return await found_table(me, turns.dealt_if_due(table), tokens, wait)


@router.post("/records/preview", openapi_extra=UPLOAD)
async def preview_record(data: Upload, me: Trusted) -> RecordPreview:
    """Check a record, and say who played it. Nothing is stored."""
    record = await _read(data, me)
    likely = record.likely_players(me.services.bots)
    return RecordPreview(
        names=list(map(shown_player, record.match.names, likely)),
        seats=record.players(me.services.bots),
        likely_seats=likely,
        is_over=record.match.is_over or (record.other_seat and record.match.round.is_over),
    )


@router.post("/records", status_code=201, openapi_extra=UPLOAD)
async def upload(
    data: Upload,
    me: Trusted,
    seat: Annotated[int | None, Query(description="The seat to take: the first person's, or 0.")] = None,
    bot: Annotated[str | None, Query(description="Who plays all the others, if the match goes on.")] = None,
    seats: Annotated[list[str] | None, Query(max_length=4, description="Or who plays each seat.")] = None,
) -> Founded:
    """Open a record, to look through it or to play on from it. Unless you say, all sit where they sat."""
    if bot is not None and seats is not None:
        raise DominoesError("give bot or seats, not both")
    opponent = me.services.check_bot(bot)
    chosen = seats and list(map(me.services.check_player, seats))
    record = await _read(data, me)
    players = chosen or [player or opponent for player in record.players(me.services.bots)]
    if seat is None:
        seat = players.index(HUMAN) if HUMAN in players else 0
    seat = check_seat(seat, record.match.rules.players)
    if bot is not None or not (chosen or players[seat] == HUMAN):
        players = [opponent if bot or player == HUMAN else player for player in players]
    players = [HUMAN if index == seat else player for index, player in enumerate(players)]
    table = new_tables.from_record(record, players, owned=me.is_owner, host=seat)
    # The file shows its reader the hands of an unfinished round, so playing on from it is practice.
    practice = table.practice or table.phase == "playing"
    table = replace(table, origin="record", practice=practice, seed=me.services.settings.seed)
    tokens = {index: new_secret() for index in (seat, *range(len(players))) if players[index] == HUMAN}
    to = await me.recipient()
    for index, token in tokens.items():
        table = seating.give_seat(table, index, token, to)
    return await found_table(me, turns.dealt_if_due(table), list(tokens.values()), None)


@router.post("/tables/{id}/rematch")
async def rematch(me: Present, wait: Wait = True) -> Rematch:
    """A new match with the same seats, at which the same tokens work. A repeat gives the same table.

    In a room it is not dealt until the host starts it.
    """
    if me.table.room is not None:
        return {"id": await go_back_to_the_room(me)}
    caller, tables = me.caller, tables_of(me.caller)

    def change(table: Table, seat: int) -> Table | tuple[Table, Table]:
        if table.rematch is not None and tables.has(table.rematch):
            return table
        client = tables.client_with_room(caller.payer)
        caller.services.new_tables.spend(caller.address)
        return new_tables.rematch(table, seat, client)

    id = str((await me.change(change, while_waiting=True)).rematch)
    await (await tables.open(id)).go_on(caller.asker(id).client, wait)
    return {"id": id}


@router.post("/tables/{id}/swap", status_code=201)
async def swap(me: Seated, _: Trusted, body: SwapBody | None = None, wait: Wait = True) -> Founded:
    """Play a finished deal again from the next seat, at a table of its own and outside the score."""
    number = max(me.table.finished_count - 1, 0) if body is None or body.round is None else body.round
    token, owned = new_secret(), me.table.seats[me.seat].owned and me.grant.link is None
    services = me.caller.services
    table = new_tables.swap(
        me.table, me.seat, number, me.grant.passed_on(token), services.default_bot, owned=owned
    )
    services.new_tables.spend(me.caller.address)
    return await found_table(me.caller, table, [token], wait)


async def _read(data: bytes, me: Caller) -> Recorded:
    me.services.new_tables.spend(me.address, 1 + len(data) // _BYTES_WORTH_A_TABLE)
    return await me.run(work_on_file(data), read_recorded, data)
