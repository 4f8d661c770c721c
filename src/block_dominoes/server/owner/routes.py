"""None of these shows a hand, a message or a secret."""

from typing import Annotated

from fastapi import Query
from typing_extensions import TypedDict

from ...store import contents
from ...store.contents import Kind
from ...tables.table import Phase
from .. import tables
from ..bells import Bells
from ..bodies import Limit
from ..credentials import Owner
from ..routing import Router
from ..views import Time

router = Router(prefix="/api/owner", tags=["owner"])

_MOST_LIVE = 200

Before = Annotated[int | None, Query(ge=0, lt=2**63, description="The `number` of the last thing so far.")]


class LiveEntry(TypedDict):
    kind: Kind
    id: str
    names: list[str]
    phase: Phase
    connected: int
    """How many people have it open."""


class StoredCounts(TypedDict):
    rooms: int
    tables: int
    sheets: int
    events: int
    players: int


class Overview(TypedDict):
    live: list[LiveEntry]
    """The latest 200 of the rooms and tables that somebody has open."""
    sockets: int
    stored: StoredCounts
    bytes: int
    has_passphrase: bool


class StoredEntry(TypedDict):
    number: int
    id: str
    names: str
    """Its players, an event's title, or the name under which a player last sat down."""
    updated: Time
    is_guests: bool
    """Whether the owner has no part in it."""


class StoredList(TypedDict):
    entries: list[StoredEntry]
    more: bool


@router.get("")
async def overview(me: Owner) -> Overview:
    counts = await me.run("light", contents.count_stored, me.services.database)
    watched = [live for live in reversed(tables.tables_of(me).live.values()) if live.broadcast.sockets]
    return {
        "live": [
            {
                "kind": "rooms" if live.table.holds_room else "tables",
                "id": live.table.address,
                "names": [person.name for person in live.table.people if person.taken],
                "phase": live.table.phase,
                "connected": len(live.broadcast.presence.connected),
            }
            for live in watched[:_MOST_LIVE]
        ],
        "sockets": me.services.sockets.count,
        "stored": StoredCounts(
            rooms=counts["rooms"],
            tables=counts["tables"],
            sheets=counts["sheets"],
            events=counts["events"],
            players=counts["players"],
        ),
        "bytes": await me.with_store(contents.stored_bytes),
        "has_passphrase": me.services.passphrase is not None,
    }


@router.get("/{kind}")
async def list_stored(me: Owner, kind: Kind, before: Before = None, limit: Limit = 50) -> StoredList:
    """Everybody's things of one kind, the newest first."""
    found = await me.run("light", contents.list_stored, me.services.database, kind, before, limit + 1)
    entries = [
        StoredEntry(number=it.number, id=it.id, names=it.names, updated=it.updated, is_guests=it.is_guests)
        for it in found[:limit]
    ]
    return {"entries": entries, "more": len(found) > limit}


@router.delete("/{kind}/{id}", status_code=204)
async def remove(me: Owner, kind: Kind, id: str) -> None:
    """Delete it for good, and close it for all who have it open. What has gone already is no error."""
    if id.isascii():
        await me.with_store(contents.delete_stored, kind, id)
        await tables.tables_of(me).refresh_watched()
        me.services.part(Bells).ring_all()
