"""What a caller may see and do at a table. Routes take these as dependencies."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from ...core.language import ENGLISH, current_language, t
from ...core.refusals import Forbidden, Unauthorized, WrongMoment
from ...core.steps import Steps
from ...core.views import View
from ...tables.grants import Grant
from ...tables.hosting import founder
from ...tables.next_match import back_to_the_room
from ...tables.seating import add_invite, find_grant, find_seat
from ...tables.secrets import digest, new_secret
from ...tables.table import Table
from ...tables.turns import only_watching
from ..credentials import Caller, Secrets
from ..jobs import JobKind
from ..links import Link, link_to
from ..previews import PREVIEW_LANGUAGE
from ..routing import Encoded
from ..sizes import work_on_table
from .live.open_tables import OpenTables
from .live.table import LiveTable
from .match_views import Founded
from .views import SeatState

T = TypeVar("T")

SeatChange = Callable[[Table, int], Table | tuple[Table, Table]]
State = Encoded[SeatState]


def tables_of(caller: Caller) -> OpenTables:
    return caller.services.part(OpenTables)


@dataclass(frozen=True)
class Sitter:
    """Whoever holds a token. Their place is looked up anew each time, since people move.

    Unless they `may_watch`, they are refused whenever that place is not a seat.
    """

    caller: Caller
    live: LiveTable
    token_digest: str
    may_watch: bool = False

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def seat(self) -> int:
        return self.place()[0]

    @property
    def grant(self) -> Grant:
        return self.origin()[1]

    def origin(self) -> tuple[int, Grant]:
        """The seat that this token was given for, even if a rejoin link has moved it since."""
        found = find_grant(self.table, self.token_digest)
        if found is None:
            raise Unauthorized(t("this token holds no seat at this table"))
        return found

    def place(self) -> tuple[int, bool]:
        """The place, and whether this token still waits for the next round."""
        found = find_seat(self.table, self.token_digest)
        if found is None:
            seat, _ = self.origin()
            raise Unauthorized(
                t("a rejoin link has moved this seat to another device"), kind="seat_moved", seat=seat
            )
        if found[0] >= len(self.table.seats) and not self.may_watch:
            raise only_watching()
        return found[0], found[1].from_round is not None

    def aided_view(self) -> View:
        if not self.table.aids_allowed:
            raise Forbidden(t("the count and hints are off until everybody at this table agrees to them"))
        seat = self._active_seat()
        if self.table.round is None:
            raise WrongMoment(t("no round has been dealt yet"))
        return self.table.match.view(seat)

    async def take_up_hosting(self) -> None:
        """A host who asks for something is not away, even with no socket, and so has the powers back."""
        await self.change(self.live.attendance.welcome)
        if not self.table.people[self.seat].host:
            raise Forbidden(t("only the host may do that"))

    async def change(
        self, change: SeatChange, *, while_waiting: bool = False, on_trust: bool = False
    ) -> Table:
        """Change the table as this seat, and start on any turns that follow by themselves."""
        try:
            return await self.live.change(
                lambda table: change(table, self.seat if while_waiting else self._active_seat()), on_trust
            )
        finally:
            self.wake()

    async def link(self, secret: str) -> Link:
        language, settings = current_language(), self.caller.services.settings
        preview = "" if language is ENGLISH else f"?{PREVIEW_LANGUAGE}={language.code}"
        path = f"/t/{self.table.address}{preview}#{secret}"
        return await self.caller.run("light", link_to, settings, path, t("This table will be kept."))

    def wake(self) -> bool:
        has_bots = any(seat.playing_bot for seat in self.table.seats)
        return self.live.wake(self.caller.asker().client if has_bots else None)

    async def reply(self, wait: bool) -> State:
        """This seat's state: with `wait`, once the turns that make themselves are done."""
        if wait:
            await self.live.rest()
        return Encoded(self.live.broadcast.text_for(*self.place(), current_language()))

    def _active_seat(self) -> int:
        seat, waiting = self.place()
        if waiting:
            raise too_early()
        return seat


def too_early() -> WrongMoment:
    return WrongMoment(t("your rejoin link is good from the next round"))


@dataclass(frozen=True)
class Onlooker:
    """Someone who may read a table's finished rounds: anybody who has a place there."""

    caller: Caller
    table: Table
    seat: int
    made_it: bool  # and did not come to the maker's seat by a rejoin link

    async def read(self, job: Callable[[Table], Steps[T] | T], kind: JobKind | None = None) -> T:
        return await self.caller.run(kind or work_on_table(self.table), job, self.table)


async def sitter_at(id: str, caller: Caller, *, on_trust: bool = False, may_watch: bool = False) -> Sitter:
    token = caller.require("token").token or ""
    return Sitter(caller, await tables_of(caller).open(id, on_trust=on_trust), digest(token), may_watch)


async def _seated(id: str, request: Request) -> Sitter:
    me = await sitter_at(id, Caller.of(request))
    me.place()
    return me


async def _present(id: str, request: Request) -> Sitter:
    me = await sitter_at(id, Caller.of(request), may_watch=True)
    me.place()
    return me


async def _moving(id: str, request: Request) -> Sitter:
    me = await sitter_at(id, Caller.of(request), on_trust=True, may_watch=True)
    if find_seat(me.table, me.token_digest) is None:
        return await _present(id, request)
    return me


async def _ever_seated(id: str, request: Request) -> Sitter:
    me = await sitter_at(id, Caller.of(request), may_watch=True)
    me.origin()
    return me


async def _host(id: str, request: Request) -> Sitter:
    me = await _present(id, request)
    await me.take_up_hosting()
    return me


async def _onlooker(id: str, request: Request) -> Onlooker:
    """A watcher looks on from the first seat."""
    caller = Caller.of(request)
    if not caller.has_key:
        caller.require("token")
    table = (await tables_of(caller).open(id)).table
    if caller.token and (found := find_grant(table, digest(caller.token))):
        place, made_it = found[0], found[0] == founder(table) and found[1].link is None
    elif own := (person := await caller.person()).places_at(table):
        made = [table.people[at] for at in own if at == founder(table)]
        place, made_it = own[0], any(person.owns(it.device, it.owned) for it in made)
    else:
        raise Unauthorized(t("this needs the token of a seat at this table"))
    return Onlooker(caller, table, place if place < len(table.seats) else 0, made_it)


_TOKEN = Secrets(("token",))

Seated = Annotated[Sitter, _TOKEN, Depends(_seated)]
Present = Annotated[Sitter, _TOKEN, Depends(_present)]
"""Seated, or watching."""
Moving = Annotated[Sitter, _TOKEN, Depends(_moving)]
"""Present at the table as it is in memory. The route must make its change `on_trust`."""
EverSeated = Annotated[Sitter, _TOKEN, Depends(_ever_seated)]
"""Also somebody whose seat a rejoin link has moved."""
Host = Annotated[Sitter, _TOKEN, Depends(_host)]
Reader = Annotated[Onlooker, Secrets(), Depends(_onlooker)]


async def found_table(caller: Caller, table: Table, tokens: list[str], wait: bool | None) -> Founded:
    """Store a new table. With `wait=None` its bots stay still until somebody asks for its state."""
    invite, host = new_secret(), table.seats[table.host or 0].grants[0]
    live = await tables_of(caller).add(add_invite(table, invite, host), caller.payer)
    if wait is not None:
        await live.go_on(caller.asker(table.id).client, wait)
    by_digest = {digest(token): token for token in tokens}
    by_seat = [by_digest.get(seat.grants[0].digest) if seat.grants else None for seat in table.seats]
    seat = by_seat.index(tokens[0])
    return Founded(id=table.address, token=tokens[0], invite=invite, seat=seat, tokens=by_seat)


async def go_back_to_the_room(me: Sitter, *, even_unfinished: bool = False) -> str:
    """Gives the id of the room's present table. If the room is between matches, nothing changes."""
    caller, tables = me.caller, tables_of(me.caller)

    def change(table: Table, _: int) -> Table | tuple[Table, Table]:
        if table.room is not None and (table.rematch is not None or table.phase == "lobby"):
            return table
        if table.phase != "over" and not even_unfinished:
            raise WrongMoment(t("the match is not over"))
        client = tables.client_with_room(caller.payer)
        caller.services.new_tables.spend(caller.address)
        return back_to_the_room(table, me.live.broadcast.presence.connected, client)

    room = (await me.change(change, while_waiting=not even_unfinished)).room
    assert room is not None
    return (await tables.open(room.id)).table.id


async def past_the_result(me: Sitter, place: int) -> Sitter:
    """For taking somebody out of a room. A match that they have just finished stays theirs."""
    if not (me.table.holds_room and me.table.phase == "over" and place < len(me.table.seats)):
        return me
    return replace(me, live=await tables_of(me.caller).open(await go_back_to_the_room(me)))
