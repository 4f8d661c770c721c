"""What a caller may see and do on a score sheet. Routes take these as dependencies."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Query

from ...core.language import t
from ...core.limits import MAX_ROUNDS
from ...core.refusals import Forbidden, StoreError
from ...referee.editing.edits import KeptSheet
from ...referee.judging.findings import JudgedSheet
from ...store.sheet_tokens import Holder, adopt, holder_of
from ...store.sheets import load_sheet
from ..credentials import Anybody, Caller, Secrets
from ..jobs import JobKind, stop_if_abandoned
from ..sizes import work_on_sheet
from .bells import Bells

T = TypeVar("T")

RoundIndex = Annotated[int | None, Query(ge=0, le=MAX_ROUNDS, description="Counted from 0.")]


@dataclass(frozen=True)
class AtSheet:
    caller: Caller
    holder: Holder

    @property
    def bells(self) -> Bells:
        return self.caller.services.part(Bells)

    async def work(self, job: Callable[[KeptSheet], T], kind: JobKind | None = None) -> T:
        """Run a job on the stored sheet. By default that is light work, unless the sheet is long."""
        database, holder = self.caller.services.database, self.holder
        return await self.caller.run(
            kind or work_on_sheet(holder.size), lambda: job(load_sheet(database, holder.id))
        )

    async def read(self, job: Callable[[JudgedSheet], T], kind: JobKind | None = None) -> T:
        return await self.work(lambda kept: job(kept.judged(stop_if_abandoned)), kind)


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
