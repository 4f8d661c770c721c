"""The organiser's changes to an event. Each answers the version that they saw, and counts once."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from pydantic import Field

from ...club.entrants import EventError
from ...club.events import Event
from ...club.kept import MAX_MINUTES, KeptEvent, Place
from ...store.events import load_event, save_event
from ...store.sheets import check_room_to_grow
from ..bells import Bells
from ..bodies import Body, RetryKey
from ..routing import Encoded, Router, encoded
from .access import AtEvent, Organising, ring_for
from .terms import EventTerms
from .views import EventState, for_holder, shared_state

router = Router(prefix="/api/events/{id}", tags=["club"])

State = Encoded[EventState]


class EventChange(Body):
    version: int = Field(description="The version of the event that the organiser saw.")
    key: RetryKey = Field(
        None, description="Random. A change that is sent again with it gets the same answer."
    )


class NewEventTerms(EventChange, EventTerms):
    pass


class TableResult(EventChange):
    sitting: int
    table: int
    scores: list[int] | None = Field(None, examples=[[132, 28]])
    forfeited: list[str] | None = Field(None, max_length=4)


class Swap(EventChange):
    one: str
    other: str


class EntrantChange(EventChange):
    action: Literal["join", "leave", "remove", "rename"]
    name: str
    new_name: str = ""


class ClockChange(EventChange):
    minutes: int | None = Field(ge=1, le=MAX_MINUTES)


@router.post("/terms")
async def change_terms(me: Organising, body: NewEventTerms) -> State:
    """Replace the names, the rules and the format, while there is no draw."""
    return await _change(me, body, lambda old: old.with_terms(body.event()))


@router.post("/draw")
async def draw(me: Organising, body: EventChange) -> State:
    """Draw the next sitting."""
    await me.caller.with_store(check_room_to_grow, me.holder.id, me.caller.services.room)
    return await _change(me, body, KeptEvent.drawn)


@router.post("/withdraw")
async def withdraw(me: Organising, body: EventChange) -> State:
    """Take back the latest sitting, if none of its tables has begun."""
    return await _change(me, body, KeptEvent.withdrawn)


@router.post("/results")
async def enter_result(me: Organising, body: TableResult) -> State:
    """Enter a table's scores or a forfeit. With neither, the table's sheet counts again, if it has one."""
    place = body.sitting, body.table

    def entered(event: Event) -> Event:
        if body.scores is not None and body.forfeited is not None:
            raise EventError("give scores or forfeited, not both")
        if body.forfeited is not None:
            return event.forfeit(*place, body.forfeited)
        return event.clear(*place) if body.scores is None else event.record(*place, body.scores)

    return await _change(me, body, lambda old: replace(old, entered=entered(old.entered)), place)


@router.post("/swap")
async def swap(me: Organising, body: Swap) -> State:
    return await _change(me, body, lambda old: old.swapped(body.one, body.other))


@router.post("/entrants")
async def change_entrant(me: Organising, body: EntrantChange) -> State:
    """Add a latecomer, let somebody leave, remove a name that was never drawn, or correct one."""

    def changed(event: Event) -> Event:
        if body.action == "rename":
            return event.rename(body.name, body.new_name)
        return {"join": event.join, "leave": event.leave, "remove": event.remove}[body.action](body.name)

    return await _change(me, body, lambda old: replace(old, entered=changed(old.entered)))


@router.post("/clock")
async def set_clock(me: Organising, body: ClockChange) -> State:
    """Give the latest sitting so many minutes from now, or no limit."""
    return await _change(me, body, lambda old: old.timed(body.minutes, time.time()))


async def _change(
    me: AtEvent, seen: EventChange, plan: Callable[[KeptEvent], KeptEvent], place: Place | None = None
) -> State:
    services, bells = me.caller.services, me.caller.services.part(Bells)
    services.edits.spend(me.caller.address)

    # One job stores the change and makes the reply, so the queue cannot refuse the reply to a stored change.
    def changed(kept: KeptEvent) -> State:
        is_made = False
        while not is_made and (seen.key is None or seen.key != kept.key):
            kept.check_seen(seen.version, place)
            if is_made := save_event(services.database, replace(plan(kept), key=seen.key)):
                ring_for(bells, kept)
            kept = load_event(services.database, kept.id)
        return encoded(for_holder(me.holder, shared_state(kept), kept.ends))

    return await me.work(changed)
