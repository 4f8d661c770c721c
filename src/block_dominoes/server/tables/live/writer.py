"""Storing changes off the event loop. Those that arrive together share one transaction and one sync."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Sequence

from ....core.refusals import Conflict, StoreError
from ....store.tables import Change, write_table
from ...services import Services

_Job = tuple[Sequence[Change], int | None, asyncio.Future[None]]


class Writer:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._loop = asyncio.get_running_loop()
        self._jobs: deque[_Job] = deque()
        self._line = services.workers.line("writer")
        services.on_close.append(self._line.finish)

    async def save(self, *changes: Change, revoked: int | None = None) -> None:
        """Returns once all of these are on disk. If it raises, none of them is."""
        done = self._loop.create_future()
        self._jobs.append((changes, revoked, done))
        self._line.put(self._store_waiting)
        await done

    def _store_waiting(self) -> None:
        if jobs := [self._jobs.popleft() for _ in range(len(self._jobs))]:
            self._loop.call_soon_threadsafe(_report, jobs, self._commit(jobs))

    def _commit(self, jobs: Sequence[_Job]) -> list[Exception | None]:
        """What each job ran into, if anything."""
        try:
            with self._database.write() as sql:
                errors = [_write(sql, changes, revoked) for changes, revoked, _ in jobs]
        except StoreError as error:
            return [StoreError(f"{error}. Nothing was changed: try again in a moment") for _ in jobs]
        except Exception as error:
            return [error] * len(jobs)
        return errors


def _write(sql: sqlite3.Connection, changes: Sequence[Change], revoked: int | None) -> Exception | None:
    # Only a job's first change may be to a stored table, so a conflict comes before anything is written.
    try:
        for before, after in changes:
            write_table(sql, before, after, revoked)
    except Conflict as conflict:
        return conflict
    return None


def _report(jobs: Sequence[_Job], errors: Sequence[Exception | None]) -> None:
    for (*_, done), error in zip(jobs, errors, strict=True):
        if done.cancelled():
            continue
        if error is None:
            done.set_result(None)
        else:
            done.set_exception(error)
