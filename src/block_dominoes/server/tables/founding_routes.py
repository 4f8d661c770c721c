"""New tables: from rules, from a record, as a rematch, or as one deal played from another seat."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from ...core.checks import check_seat
from ...core.errors import DominoesError
from ...progress.levels import shown_player
from ...tables import new_tables, seating, turns
from ...tables.records import Recorded, read_recorded
from ...tables.secrets import digest, new_secret
from ...tables.table import HUMAN, Table
from ..bodies import UPLOAD, Body, Name, RulesBody, Upload, Wait
from ..credentials import Anybody, Visitor
from ..replies.tables import Founded, RecordPreview, Rematch
from ..services import Services
from ..sizes import is_small_file
from .access import Seated, Service, address_of

router = APIRouter(prefix="/api", tags=["new tables"])

_BYTES_WORTH_A_TABLE = 100_000


class TableBody(RulesBody):
    seats: list[str] = Field(min_length=2, max_length=4, examples=[["human", "heavy"]])
    name: Name | None = None
    companions: list[Name] = Field([], max_length=3, description="More people who share this device.")
    companion_seats: list[int] | None = Field(None, description="Their seats, if not the next human ones.")
    lobby: bool = Field(False, description="Deal when the host starts, rather than when the seats are full.")
    aids: bool = Field(False, description="Sitting down means agreeing to the count and hints.")
    nicknames: bool = Field(False, description="The built-in bots get short names, such as Bolt and Cog.")


class SwapBody(Body):
    round: int | None = None


@router.post("/tables", status_code=201)
async def create(
    body: TableBody, request: Request, service: Service, visitor: Anybody, wait: Wait = True
) -> Founded:
    """Make a table. The caller takes the first human seat, and is its host."""
    people = [body.name, *body.companions]
    if body.seats.count(HUMAN) < len(people):
        raise DominoesError(
            f"seats needs a {HUMAN!r} for you{' and each companion' if body.companions else ''}"
        )
    places = [None] * len(body.companions) if body.companion_seats is None else body.companion_seats
    if len(places) != len(body.companions):
        raise DominoesError("companion_seats needs one seat for each companion")
    players = _checked(service, body.seats)
    table = new_tables.from_rules(body.chosen_rules(players=len(players)), players)
    table = replace(
        table, lobby=body.lobby, aids=body.aids, nicknames=body.nicknames, seed=service.settings.seed
    )
    service.new_tables.spend(address_of(request))
    tokens, to = [new_secret() for _ in people], await visitor.recipient()
    for name, token, place in zip(people, tokens, [None, *places], strict=True):
        table = seating.sit(table, name, token, owned=visitor.person.is_owner, to=to, index=place)
    return await open_table(request, visitor, turns.dealt_if_due(table), tokens, wait)


@router.post("/records/preview", openapi_extra=UPLOAD)
async def preview_record(data: Upload, request: Request, service: Service) -> RecordPreview:
    """Check a record, and say who played it. Nothing is stored."""
    record = await _read(data, request, service)
    likely = record.likely_players(service.bots)
    return RecordPreview(
        names=list(map(shown_player, record.match.names, likely)),
        seats=record.players(service.bots),
        likely_seats=likely,
        is_over=record.match.is_over or (record.other_seat and record.match.round.is_over),
    )


@router.post("/records", status_code=201, openapi_extra=UPLOAD)
async def upload(
    data: Upload,
    request: Request,
    service: Service,
    visitor: Anybody,
    seat: Annotated[int | None, Query(description="The seat to take: the first person's, or 0.")] = None,
    bot: Annotated[str | None, Query(description="Who plays all the others, if the match goes on.")] = None,
    seats: Annotated[list[str] | None, Query(max_length=4, description="Or who plays each seat.")] = None,
) -> Founded:
    """Open a record, to look through it or to play on from it. Unless you say, all sit where they sat."""
    if bot is not None and seats is not None:
        raise DominoesError("give bot or seats, not both")
    opponent = service.default_bot if bot is None else service.check_bot(bot)
    chosen = seats and _checked(service, seats)
    record = await _read(data, request, service)
    players = chosen or [player or opponent for player in record.players(service.bots)]
    if seat is None:
        seat = players.index(HUMAN) if HUMAN in players else 0
    seat = check_seat(seat, record.match.rules.players)
    if bot is not None or not (chosen or players[seat] == HUMAN):
        players = [opponent if bot or player == HUMAN else player for player in players]
    players = [HUMAN if index == seat else player for index, player in enumerate(players)]
    table = new_tables.from_record(record, players, owned=visitor.person.is_owner, host=seat)
    # The file shows its reader the hands of an unfinished round, so playing on from it is practice.
    practice = table.practice or table.phase == "playing"
    table = replace(table, origin="record", practice=practice, seed=service.settings.seed)
    tokens = {index: new_secret() for index in (seat, *range(len(players))) if players[index] == HUMAN}
    to = await visitor.recipient()
    for index, token in tokens.items():
        table = seating.give_seat(table, index, token, to)
    return await open_table(request, visitor, turns.dealt_if_due(table), list(tokens.values()), None)


@router.post("/tables/{id}/rematch")
async def rematch(
    me: Seated, visitor: Anybody, request: Request, service: Service, wait: Wait = True
) -> Rematch:
    """A new match with the same seats, at which the same tokens work. A repeat gives the same table."""

    def step(table: Table, seat: int) -> Table | tuple[Table, Table]:
        if table.rematch is not None and service.tables.has(table.rematch):
            return table
        client = service.tables.client_with_room(visitor.payer)
        service.new_tables.spend(address_of(request))
        return new_tables.rematch(table, seat, client)

    id = str((await me.change(step, while_waiting=True)).rematch)
    live = await service.tables.open(id)
    live.wake(service.asker(request, id).client)
    if wait:
        await live.rest()
    return Rematch(id=id)


@router.post("/tables/{id}/swap", status_code=201)
async def swap(
    me: Seated,
    visitor: Anybody,
    request: Request,
    service: Service,
    body: SwapBody | None = None,
    wait: Wait = True,
) -> Founded:
    """Play a finished deal again from the next seat, at a table of its own and outside the score."""
    number = max(me.table.finished_count - 1, 0) if body is None or body.round is None else body.round
    token, owned = new_secret(), me.table.seats[me.seat].owned and me.grant.link is None
    table = new_tables.swap(
        me.table, me.seat, number, me.grant.passed_on(token), service.default_bot, owned=owned
    )
    service.new_tables.spend(address_of(request))
    return await open_table(request, visitor, table, [token], wait)


def _checked(service: Services, players: list[str]) -> list[str]:
    return [player if player == HUMAN else service.check_bot(player) for player in players]


async def _read(data: bytes, request: Request, service: Services) -> Recorded:
    service.new_tables.spend(address_of(request), 1 + len(data) // _BYTES_WORTH_A_TABLE)
    return await service.by_size(is_small_file(data), request, read_recorded, data)


async def open_table(
    request: Request, visitor: Visitor, table: Table, tokens: list[str], wait: bool | None
) -> Founded:
    """Store the table. With `wait=None` its bots stay still until somebody asks for its state."""
    service, invite = visitor.service, new_secret()
    host = table.seats[table.host or 0].grants[0]
    live = await service.tables.add(seating.add_invite(table, invite, host), visitor.payer)
    if wait is not None:
        live.wake(service.asker(request, table.id).client)
    if wait:
        await live.rest()
    by_digest = {digest(token): token for token in tokens}
    by_seat = [by_digest.get(seat.grants[0].digest) if seat.grants else None for seat in table.seats]
    return Founded(id=table.id, token=tokens[0], invite=invite, seat=by_seat.index(tokens[0]), tokens=by_seat)
