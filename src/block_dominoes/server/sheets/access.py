"""What a caller may see and do on a score sheet. Routes take these as dependencies."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Query

from ...core.language import t
from ...core.limits import MAX_ROUNDS
from ...core.refusals import Forbidden, StoreError, Unauthorized
from ...core.steps import Steps, as_steps
from ...referee.editing.edits import KeptSheet
from ...referee.judging.findings import JudgedSheet
from ...store.database import Database
from ...store.people import Person
from ...store.players import SECONDS_BETWEEN_VISITS
from ...store.sheet_tokens import Role, adopt, find_opening, note_seen
from ...store.sheets import load_sheet
from ..credentials import Anybody, Caller, Secrets
from ..jobs import JobKind
from ..sizes import work_on_sheet

T = TypeVar("T")

RoundIndex = Annotated[int | None, Query(ge=0, le=MAX_ROUNDS, description="Counted from 0.")]


@dataclass(frozen=True, slots=True)
class Holder:
    """Someone who may read the sheet `id`, by a `secret` that lasts as long as all that it `needs`."""

    id: str
    size: int  # of the sheet, in bytes
    version: int
    event: str | None  # the club night whose table it is for
    role: Role
    is_maker: bool
    secret: str = field(repr=False)
    needs: tuple[str, ...]
    may_adopt: bool = False


def holder_of(database: Database, id: str, token: str | None, person: Person) -> Holder:
    """The player who started a sheet needs no token for it. Whoever opens a sheet has not abandoned it."""
    if token is None and person.player is None:
        raise _no_access()
    found = find_opening(database, id, token)
    sheet, grant = (id, found.size, found.version, found.event), found.grant
    if token and grant and found.role == "maker":
        holder = Holder(*sheet, "keep", True, token, grant.needs, bool(found.is_nobodys))
    elif person.owns(found.device, found.owned):
        to = person.recipient_for(found.device, found.owned)
        holder = Holder(*sheet, "keep", True, person.secret, to.grant(person.secret).needs)
    elif token and grant:
        holder = Holder(*sheet, "keep" if found.role == "keep" else "watch", False, token, grant.needs)
    elif token and found.event:
        raise Unauthorized(t("this link no longer works: ask the organiser for the new one"))
    else:
        raise _no_access()
    if found.seen < time.time() - SECONDS_BETWEEN_VISITS:
        with suppress(StoreError):
            note_seen(database, id)
    return holder


def _no_access() -> Unauthorized:
    return Unauthorized(t("this score sheet needs its link, or the browser that started it"))


@dataclass(frozen=True)
class AtSheet:
    caller: Caller
    holder: Holder

    async def work(self, job: Callable[[KeptSheet], Steps[T] | T], kind: JobKind | None = None) -> T:
        """Run a job on the stored sheet. By default that is light work, unless the sheet is long."""
        database, holder = self.caller.services.database, self.holder
        return await self.caller.run(
            kind or work_on_sheet(holder.size), lambda: job(load_sheet(database, holder.id))
        )

    async def read(self, job: Callable[[JudgedSheet], Steps[T] | T], kind: JobKind | None = None) -> T:
        def steps(kept: KeptSheet) -> Steps[T]:
            report = yield from kept.judging()
            return (yield from as_steps(job(report)))

        return await self.work(steps, kind)


async def _watching(id: str, me: Anybody) -> AtSheet:
    holder = await me.with_store(holder_of, id, me.token, await me.person())
    if holder.may_adopt:
        with suppress(StoreError):  # the next request tries again
            if device := (await me.recipient()).device:
                await me.with_store(adopt, id, device)
    return AtSheet(me, holder)


Watching = Annotated[AtSheet, Secrets(), Depends(_watching)]


async def _keeping(me: Watching) -> AtSheet:
    if me.holder.role != "keep":
        raise Forbidden(
            t("this link only shows the sheet: ask the score keeper for one that can write on it")
        )
    return me


async def _making(me: Watching) -> AtSheet:
    if not me.holder.is_maker:
        raise Forbidden(t("only whoever started this sheet may delete it or end its links"))
    return me


Keeping = Annotated[AtSheet, Secrets(), Depends(_keeping)]
Making = Annotated[AtSheet, Secrets(), Depends(_making)]
