"""An event's links, a table's way to its score sheet, and ending that sheet's match at time."""

import time
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from ...club.kept import KeptEvent, Place
from ...club.proceedings import current_tables
from ...club.terms import MAX_TABLES
from ...core.language import t
from ...core.refusals import Forbidden, NotFound, WrongMoment
from ...core.steps import gathered
from ...store import event_links
from ...store.database import Database
from ...store.events import end_at_time, load_event, open_sheet
from ...store.sheet_tokens import add_link
from .. import sheets
from ..bells import Bells
from ..bodies import Body, Secret
from ..jobs import JobKind
from ..links import Link, link_to
from ..routing import Router
from .access import InTheRoom, Organising, ring_for
from .views import SheetAtEvent, sheet_at_event

router = Router(prefix="/api", tags=["club"])

TableNumber = Annotated[int, Field(ge=0, lt=MAX_TABLES)]

_LIGHT_LINKS = 8


class LinksWanted(Body):
    tables: list[TableNumber | None] = Field(
        max_length=MAX_TABLES + 1, description="Each is a table's number, or null for the room."
    )


class OldLink(Body):
    table: TableNumber | None = None
    token: Secret


class SheetWanted(Body):
    table: TableNumber | None = Field(None, description="By default, the table whose link is shown.")
    sitting: int | None = Field(None, description="By default, that of the table's latest match.")


class MatchEnding(Body):
    version: int = Field(description="The version of the event that the person saw.")
    has_ended: bool = True


class EventLink(Link):
    token: str


class EventLinks(TypedDict):
    links: list[EventLink]


class OpenedSheet(TypedDict):
    id: str
    token: str


@router.post("/events/{id}/links")
async def make_links(me: InTheRoom, wanted: LinksWanted) -> EventLinks:
    """The same links each time, until they are replaced. Whoever has a link may ask for that one."""
    caller, holder = me.caller, me.holder
    caller.services.edits.spend(caller.address, 1 + len(wanted.tables) // _LIGHT_LINKS)
    if holder.role == "organiser":
        tokens = await caller.with_store(
            event_links.add_links, holder.id, wanted.tables, holder.secret, holder.needs
        )
    elif wanted.tables == [holder.table]:
        tokens = [holder.secret]
    else:
        raise Forbidden(t("only the organiser may do that"))

    def link(table: int | None, token: str) -> EventLink:
        path = f"/club#event={holder.id}&{'token' if table is None else 'table'}={token}"
        return {**link_to(caller.services.settings, path, t("This club night will be kept.")), "token": token}

    kind: JobKind = "light" if len(tokens) <= _LIGHT_LINKS else "reading"
    return {"links": await caller.run(kind, lambda: gathered(map(link, wanted.tables, tokens)))}


@router.post("/events/{id}/links/replace")
async def replace_link(me: Organising, old: OldLink) -> EventLink:
    """End a table's link or the room's, and give the new one. Sending it again ends nothing more."""
    services, bells = me.caller.services, me.caller.services.part(Bells)
    services.new_tables.spend(me.caller.address)  # what ends is remembered for good

    def end(kept: KeptEvent) -> None:
        event_links.end_link(services.database, kept.id, old.table, old.token)
        ring_for(bells, kept)

    await me.work(end)
    return (await make_links(me, LinksWanted(tables=[old.table])))["links"][0]


@router.post("/events/{id}/sheets")
async def open_table_sheet(me: InTheRoom, wanted: SheetWanted) -> OpenedSheet:
    """A table's score sheet, with a token for keeping score on it. A table's link opens its latest match."""
    services, holder = me.caller.services, me.holder
    services.edits.spend(me.caller.address)
    number = holder.table if wanted.table is None else wanted.table
    if holder.role != "organiser" and (
        number is None or number != holder.table or wanted.sitting is not None
    ):
        raise Forbidden(t("only that table's own link opens its score sheet"))
    if number is None:
        raise Forbidden(t("this link no longer works: ask the organiser for the new one"))

    def opened(kept: KeptEvent) -> OpenedSheet:
        latest = (at for at, table in current_tables(kept.event) if table.number == number)
        if (sitting := next(latest, None) if wanted.sitting is None else wanted.sitting) is None:
            raise WrongMoment(t("table {number} has no match just now", number=number + 1))
        known = kept.sheets.get((sitting, number))
        id = known.id if known else open_sheet(services.database, kept.id, (sitting, number), services.room)
        return {"id": id, "token": add_link(services.database, id, "keep", holder.secret, holder.needs)}

    return await me.work(opened)


@router.get("/sheets/{id}/event")
async def event_of_sheet(me: sheets.Watching) -> SheetAtEvent:
    """Which table of which event this sheet is for, and its clock."""
    return await me.caller.run(
        "light", lambda: sheet_at_event(*_event_of(me.caller.services.database, me.holder))
    )


@router.post("/sheets/{id}/event")
async def end_match(me: sheets.Keeping, body: MatchEnding) -> SheetAtEvent:
    """Once the time is up, make the scores as they stand the result, or take that back."""
    database, bells = me.caller.services.database, me.caller.services.part(Bells)
    me.caller.services.edits.spend(me.caller.address)

    def end() -> SheetAtEvent:
        kept, place = _event_of(database, me.holder)
        while kept.sheets[place].ended_at_time != body.has_ended:
            kept.check_sheet_seen(body.version, place)
            if body.has_ended:
                kept.check_may_end(place, time.time())
            if end_at_time(database, kept, me.holder.id, body.has_ended):
                bells.ring(kept.id, me.holder.id)
            kept, place = _event_of(database, me.holder)
        return sheet_at_event(kept, place)

    return await me.caller.run("light", end)


def _event_of(database: Database, sheet: sheets.Holder) -> tuple[KeptEvent, Place]:
    if sheet.event is not None:
        kept = load_event(database, sheet.event)
        for place, it in kept.sheets.items():
            if it.id == sheet.id:
                return kept, place
    raise NotFound(t("this score sheet belongs to no club night"))
