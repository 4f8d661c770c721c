"""Who is asking for a score sheet, and telling its open pages when it changes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Request

from ...core.language import t
from ...core.limits import MAX_ROUNDS
from ...store.sheet_tokens import Holder, holder_of
from ...store.sheets import KeptSheet, load_sheet
from ...tables.errors import Forbidden
from ..access import MaybeOwner, Service, bearer_token, services_of
from ..service import OWNER_HEADER
from ..work_queue import stop_if_abandoned

T = TypeVar("T")

RoundIndex = Annotated[int | None, Query(ge=0, le=MAX_ROUNDS, description="Counted from 0.")]


async def _holder(id: str, request: Request, is_owner: MaybeOwner, service: Service) -> Holder:
    owner_key = request.headers[OWNER_HEADER] if is_owner else None
    return await service.blocking(holder_of, service.database, id, bearer_token(request), owner_key)


Watching = Annotated[Holder, Depends(_holder)]


async def _keeper(holder: Watching) -> Holder:
    if holder.role != "keep":
        raise Forbidden(
            t("this link only shows the sheet: ask the score keeper for one that can write on it")
        )
    return holder


Keeping = Annotated[Holder, Depends(_keeper)]


async def with_sheet(request: Request, holder: Holder, job: Callable[[KeptSheet], T]) -> T:
    """Judge the sheet and run `job` on it. A sheet may be long, so this queues with other heavy work."""
    service = services_of(request)

    def work() -> T:
        kept = load_sheet(service.database, holder.id).judged(stop_if_abandoned)
        stop_if_abandoned()
        return job(kept)

    return await service.heavy(request, work)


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

    def _ring(self, id: str) -> None:
        for bell in self._bells.get(id, ()):
            bell.set()
