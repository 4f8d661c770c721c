"""What a caller may see and do at an event. Routes take these as dependencies."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from fastapi import Depends

from ...club.kept import KeptEvent
from ...core.language import t
from ...core.refusals import Forbidden, Unauthorized
from ...core.steps import Steps
from ...store.database import Database
from ...store.event_links import find_opening
from ...store.events import load_event
from ...store.people import Person
from ..bells import Bells
from ..credentials import Anybody, Caller, Secrets
from ..jobs import JobKind
from ..sizes import work_on_sheet

T = TypeVar("T")

Role = Literal["organiser", "table", "room"]


@dataclass(frozen=True, slots=True)
class Holder:
    """Someone who may read the event `id`, by a `secret` that lasts as long as all that it `needs`."""

    id: str
    season: str
    size: int  # of the event, in bytes
    version: int
    role: Role
    table: int | None  # whose link they hold
    secret: str = field(repr=False)
    needs: tuple[str, ...]


def holder_of(database: Database, id: str, token: str | None, person: Person) -> Holder:
    if token is not None or person.player is not None:
        found = find_opening(database, id, token)
        event = (id, found.season, found.size, found.version)
        if person.owns(found.device, found.owned):
            needs = person.recipient_for(found.device, found.owned).grant(person.secret).needs
            return Holder(*event, "organiser", found.table, person.secret, needs)
        if token and found.grant:
            return Holder(
                *event, "room" if found.table is None else "table", found.table, token, found.grant.needs
            )
    if token is not None:
        raise Unauthorized(t("this link no longer works: ask the organiser for the new one"))
    raise Unauthorized(t("this club night needs its link, or the browser that started it"))


@dataclass(frozen=True)
class AtEvent:
    caller: Caller
    holder: Holder

    async def work(self, job: Callable[[KeptEvent], Steps[T] | T], kind: JobKind | None = None) -> T:
        """Run a job on the stored event. By default that is light work, unless the event is large."""
        database, holder = self.caller.services.database, self.holder
        return await self.caller.run(
            kind or work_on_sheet(holder.size), lambda: job(load_event(database, holder.id))
        )


def ring_for(bells: Bells, kept: KeptEvent) -> None:
    """A table's sheet shows the clock too, and its names and links are the event's."""
    bells.ring(kept.id, *(sheet.id for sheet in kept.sheets.values()))


async def _in_the_room(id: str, me: Anybody) -> AtEvent:
    return AtEvent(me, await me.with_store(holder_of, id, me.token, await me.person()))


InTheRoom = Annotated[AtEvent, Secrets(), Depends(_in_the_room)]


async def _organising(me: InTheRoom) -> AtEvent:
    if me.holder.role != "organiser":
        raise Forbidden(t("only the organiser may do that"))
    return me


Organising = Annotated[AtEvent, Secrets(("playerKey", "ownerKey")), Depends(_organising)]
