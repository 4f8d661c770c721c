"""Telling a sheet's open pages when it changes. They hear only the version, and ask for what they show."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from ..credentials import Caller
from ..services import Services
from ..sockets import CLOSE_CODES, Outbox
from .access import holder_of

_SECONDS_BETWEEN_LOOKS = 15


class Bells:
    """A bell for each socket, which rings when its sheet may have changed."""

    def __init__(self, _: Services) -> None:
        self._loop = asyncio.get_running_loop()
        self._bells: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @asynccontextmanager
    async def feed(self, id: str, caller: Caller, outbox: Outbox) -> AsyncIterator[None]:
        self._bells[id].add(bell := asyncio.Event())
        telling = asyncio.create_task(_tell_versions(id, caller, outbox, bell))
        try:
            yield
        finally:
            telling.cancel()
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


async def _tell_versions(id: str, caller: Caller, outbox: Outbox, bell: asyncio.Event) -> None:
    """Until the caller loses access. It looks now and then unasked, and so also finds a restore."""
    try:
        while True:
            bell.clear()
            holder = await caller.with_store(holder_of, id, caller.token, await replace(caller).person())
            outbox.push(json.dumps({"version": holder.version}))
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
                    await bell.wait()
    except tuple(CLOSE_CODES) as refusal:
        outbox.dismiss(refusal)
