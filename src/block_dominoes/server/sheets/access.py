"""Who is asking for a score sheet, and telling its open pages when it changes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Request

from ...core.language import t
from ...core.limits import MAX_ROUNDS
from ...core.refusals import Forbidden, StoreError
from ...store.sheet_tokens import Holder, adopt, holder_of
from ...store.sheets import KeptSheet, load_sheet
from ..credentials import Anybody
from ..jobs import stop_if_abandoned
from ..sizes import is_small_sheet
from ..tables.access import Service, bearer_token, services_of

T = TypeVar("T")

RoundIndex = Annotated[int | None, Query(ge=0, le=MAX_ROUNDS, description="Counted from 0.")]


async def _holder(id: str, request: Request, visitor: Anybody, service: Service) -> Holder:
    holder = await service.blocking(holder_of, service.database, id, bearer_token(request), visitor.person)
    if holder.may_adopt:
        with suppress(StoreError):  # the next request tries again
            if device := (await visitor.recipient()).device:
                await service.blocking(adopt, service.database, id, device)
    return holder


Watching = Annotated[Holder, Depends(_holder)]


async def _keeper(holder: Watching) -> Holder:
    if holder.role != "keep":
        raise Forbidden(
            t("this link only shows the sheet: ask the score keeper for one that can write on it")
        )
    return holder


Keeping = Annotated[Holder, Depends(_keeper)]


async def _maker(holder: Watching) -> Holder:
    if not holder.is_maker:
        raise Forbidden(t("only whoever started this sheet may delete it or end its links"))
    return holder


Making = Annotated[Holder, Depends(_maker)]


async def with_sheet(
    request: Request, holder: Holder, job: Callable[[KeptSheet], T], *, is_search: bool = False
) -> T:
    """Judge the sheet and run `job` on it. That is light work, unless the sheet is long or it `is_search`."""
    service = services_of(request)

    def work() -> T:
        kept = load_sheet(service.database, holder.id).judged(stop_if_abandoned)
        stop_if_abandoned()
        return job(kept)

    if is_search:
        return await service.heavy(request, work)
    return await service.by_size(is_small_sheet(holder.size), request, work)


class SheetBells:
    """A bell for each socket, which rings when its sheet may have changed."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._bells: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def bell_for(self, id: str) -> Iterator[asyncio.Event]:
        bell = asyncio.Event()
        self._bells[id].add(bell)
        try:
            yield bell
        finally:
            self._bells[id].remove(bell)
            if not self._bells[id]:
                del self._bells[id]

    def ring(self, id: str) -> None:
        """Any thread may ring, so a job that stores a change tells of it even if its caller has gone."""
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._ring, id)

    def ring_all(self) -> None:
        """Each socket then finds out whether it still has access."""
        for id in self._bells:
            self._ring(id)

    def _ring(self, id: str) -> None:
        for bell in self._bells.get(id, ()):
            bell.set()
