"""Telling a sheet's or an event's pages of a change. They hear the version, and ask for what they show."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Protocol

from ..store.database import Database
from ..store.people import Person
from .credentials import Caller
from .services import Services
from .sockets import CLOSE_CODES, Outbox

_SECONDS_BETWEEN_LOOKS = 15


class _Held(Protocol):
    @property
    def version(self) -> int: ...


Opener = Callable[[Database, str, str | None, Person], _Held]
"""Opens the thing with an id by a token or for a person, or refuses them."""


class Bells:
    """A bell for each socket, which rings when what it shows may have changed."""

    def __init__(self, _: Services) -> None:
        self._loop = asyncio.get_running_loop()
        self._bells: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @asynccontextmanager
    async def feed(self, opener: Opener, id: str, caller: Caller, outbox: Outbox) -> AsyncIterator[None]:
        self._bells[id].add(bell := asyncio.Event())
        telling = asyncio.create_task(_tell_versions(opener, id, caller, outbox, bell))
        try:
            yield
        finally:
            telling.cancel()
            self._bells[id].remove(bell)
            if not self._bells[id]:
                del self._bells[id]

    def ring(self, *ids: str | None) -> None:
        """Any thread may ring, so a job that stores a change tells of it even if its caller has gone."""
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._ring, *filter(None, ids))

    def ring_all(self) -> None:
        """Each socket then finds out whether it still has access."""
        self._ring(*self._bells)

    def _ring(self, *ids: str) -> None:
        for id in ids:
            for bell in self._bells.get(id, ()):
                bell.set()


async def _tell_versions(
    opener: Opener, id: str, caller: Caller, outbox: Outbox, bell: asyncio.Event
) -> None:
    """Until the caller loses access. It looks now and then unasked, and so also finds a restore."""
    try:
        while True:
            bell.clear()
            held = await caller.with_store(opener, id, caller.token, await replace(caller).person())
            outbox.push(json.dumps({"version": held.version}))
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
                    await bell.wait()
    except tuple(CLOSE_CODES) as refusal:
        outbox.dismiss(refusal)
