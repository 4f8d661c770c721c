"""Club nights: starting, reading, exporting and deleting one."""

from functools import partial
from typing import Annotated, Literal

from fastapi import Query, WebSocket
from pydantic import Field
from typing_extensions import TypedDict

from ... import club
from ...club.entrants import entrant
from ...club.kept import KeptEvent
from ...club.terms import MAX_STAY_ON_DRAWS
from ...core.steps import Steps, gathered
from ...store import events as event_store
from ...store.database import Database
from ...tables.secrets import derived_secret, new_id
from ..bells import Bells
from ..bodies import UPLOAD, RetryKey, Upload
from ..credentials import Caller, Player
from ..routing import Encoded, Router, encoded
from ..sizes import work_on_file, work_on_sheet
from ..sockets import serve
from . import views
from .access import Holder, InTheRoom, Organising, holder_of, ring_for
from .recent import RecentStates
from .terms import EventTerms

router = Router(prefix="/api/events", tags=["club"])

MOST_LISTED = 1000

_TEXT: dict[int | str, dict[str, object]] = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}


class EventWanted(EventTerms):
    after: str | None = Field(
        None, description="An earlier night of the organiser's, whose season this joins."
    )
    key: RetryKey = Field(None, description="Random. Terms that are sent again with it make one event.")


class NewEvent(TypedDict):
    id: str


class EventList(TypedDict):
    events: list[views.EventSummary]


@router.post("", status_code=201)
async def start_event(terms: EventWanted, me: Player) -> NewEvent:
    """A new event, with no draw yet. It is the player's, on all their devices."""
    me.trusted()
    season = None if terms.after is None else await _season_of(me, terms.after)
    return await _keep_new(me, await me.run("light", terms.event), season, terms.key)


@router.post("/upload", status_code=201, openapi_extra=UPLOAD)
async def upload_event(data: Upload, me: Player) -> NewEvent:
    """A new event from a saved one."""
    me.trusted()
    return await _keep_new(me, await me.run(work_on_file(data), club.loads, data), None, None)


@router.get("")
async def list_events(me: Player) -> EventList:
    """The events that the player organises, newest first."""
    player = (await me.person()).player
    found = (
        []
        if player is None
        else await me.run("light", event_store.list_events, me.services.database, player, MOST_LISTED)
    )
    return {
        "events": [
            {"id": it.id, "season": it.season, "made": it.made, "title": it.title, "entrants": it.entrants}
            for it in found
        ]
    }


@router.get("/{id}")
async def read_event(
    me: InTheRoom, sitting: Annotated[int | None, Query(ge=0, le=MAX_STAY_ON_DRAWS)] = None
) -> Encoded[views.EventState]:
    """The standings, and the tables of one sitting: by default, the latest."""
    recent, kind = me.caller.services.part(RecentStates), work_on_sheet(me.holder.size)
    return await me.caller.run(kind, lambda: encoded(recent.state_for(me.holder, sitting)))


@router.websocket("/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await serve(socket, id, partial(socket.app.state.services.part(Bells).feed, holder_of))


@router.get("/{id}/entrant")
async def read_entrant(me: InTheRoom, name: str, other: str | None = None) -> views.EntrantDetail:
    """One entrant's results, and why they stand where they do."""
    return await me.work(
        lambda kept: views.entrant_detail(kept.event, entrant(kept.event.names, name), other)
    )


@router.get("/{id}/season")
async def read_season(me: InTheRoom) -> views.Season:
    def season() -> Steps[views.Season]:
        nights = yield from _nights(me.caller.services.database, me.holder)
        return {**views.standings(nights, nights[-1].ranking), "nights": len(nights)}

    return await me.caller.run("reading", season)


@router.get("/{id}/export", responses=_TEXT)
async def export_event(
    me: Organising, format: Literal["event", "csv", "season"] = "event"
) -> Encoded[views.SavedEvent]:
    """The event as a file, or its standings or its season's as CSV."""

    def text(kept: KeptEvent) -> Steps[str]:
        if format == "season":
            return club.to_csv((yield from _nights(me.caller.services.database, me.holder)))
        return club.to_csv(kept.event) if format == "csv" else club.dumps(kept.event) + "\n"

    media_type, suffix = ("application/json", "json") if format == "event" else ("text/csv", "csv")
    headers = {"Content-Disposition": f'attachment; filename="{format}-{me.holder.id}.{suffix}"'}
    return Encoded(await me.work(text, "reading" if format == "season" else None), 200, headers, media_type)


@router.delete("/{id}", status_code=204)
async def delete_event(me: Organising) -> None:
    """With its tables' sheets."""
    database, bells = me.caller.services.database, me.caller.services.part(Bells)

    def delete(kept: KeptEvent) -> None:
        event_store.delete_event(database, kept.id)
        ring_for(bells, kept)

    await me.work(delete)


async def _season_of(me: Caller, id: str) -> str:
    """With no token, only its organiser gets in."""
    return (await me.with_store(holder_of, id, None, await me.person())).season


async def _keep_new(me: Caller, event: club.Event, season: str | None, key: str | None) -> NewEvent:
    me.services.new_tables.spend(me.address)
    id = derived_secret((await me.person()).secret, key and f"event {key}")[: len(new_id())]
    device = (await me.recipient()).device if me.is_owner else (await me.stored_device()).id
    await me.with_store(event_store.create_event, id, event, season or id, device, me.payer)
    return {"id": id}


def _nights(database: Database, holder: Holder) -> Steps[list[club.Event]]:
    ids = event_store.nights_of(database, holder.season) or [holder.id]
    return gathered(event_store.load_event(database, id).event for id in ids)
