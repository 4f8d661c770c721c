"""The app, reached by messages from the page in place of a network.

A conversation is one request or one socket. Its messages are ASGI's own, as JSON with any body beside it.
"""

import asyncio
import gc
import json
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from ... import bots, coach
from ...core.refusals import StoreError
from ...languages.catalogues import catalogue_files, language_for
from ...server.app import create_app, routers
from ...server.settings import Settings
from ...store.database import Database
from ...store.files import recover
from .one_thread import OneThread

log = logging.getLogger(__name__)

SAVED_PATH = "/api/saved"

Post = Callable[[int, str, bytes], None]

_generators: list[Random] = []  # that importing made, which would give the same numbers at every start


def preload() -> None:
    """Do all of a start that is the same each time. `page/site/snapshot.js` keeps the result."""
    from ...engine.runtime.wasm.calling import exported

    routers()
    for name in bots.LADDER:
        bots.load(name)
    for name in coach.__all__:
        getattr(coach, name)
    for code in catalogue_files():
        language_for(code)
    if exported.cache_info().currsize:
        raise RuntimeError("a kernel was called on import, and its address would not hold at the next start")
    _generators.extend(it for it in gc.get_objects() if type(it) is Random)
    gc.freeze()  # what is loaded by now stays, so collections need not walk through it


class Host:
    """`post(id, message, body)` sends to the page."""

    def __init__(self, folder: str, post: Post) -> None:
        self.folder, self._post = Path(folder), post
        self._app: ASGIApp | None = None
        self._conversations: dict[int, tuple[asyncio.Queue[Message], asyncio.Task[None]]] = {}
        self._running = AsyncExitStack()
        self._workers = OneThread()
        for generator in _generators:
            generator.seed()

    async def open(self) -> str | None:
        """Start the app, unless it runs already. Gives the kind of trouble, if the store cannot be opened."""
        if self._app is None:
            try:
                recover(self.folder)
                database = self._running.enter_context(Database.open(self.folder, is_sole_server=True))
            except StoreError as error:
                return error.kind
            app = create_app(database, Settings(is_site=True, warm_up=False), self._workers)
            await self._running.enter_async_context(app.router.lifespan_context(app))
            self._app = app
        return None

    async def close(self) -> None:
        self._app = None
        await self._running.aclose()

    def converse(self, id: int, opening: str) -> None:
        """`opening` has the `type`, `address`, `headers` and any `method`."""
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._conversations[id] = (
            inbox,
            asyncio.create_task(self._serve(id, _scope(**json.loads(opening)), inbox)),
        )

    def hear(self, id: int, message: str, body: Any = None) -> None:
        """`body` is a script's buffer. A message that comes after its conversation has ended is dropped."""
        self._workers.stir()
        if id in self._conversations:
            self._conversations[id][0].put_nowait(
                {**json.loads(message), "body": body.to_bytes() if body else b""}
            )

    async def _serve(self, id: int, scope: Scope, inbox: asyncio.Queue[Message]) -> None:
        async def send(message: Message) -> None:
            fields = {name: it for name, it in message.items() if name != "body"}
            self._post(id, json.dumps(fields, default=bytes.decode), message.get("body", b""))

        try:
            await self._app_for(scope)(scope, inbox.get, send)
        except Exception:  # the app has answered 500
            log.exception("A request failed")
        finally:
            del self._conversations[id]

    def _app_for(self, scope: Scope) -> ASGIApp:
        if self._app is not None and not scope["path"].startswith(SAVED_PATH):
            return self._app
        from .saved_routes import saved_app

        return saved_app(self.folder)


def _scope(type: str, address: str, headers: dict[str, str], method: str = "GET") -> dict[str, Any]:
    path, _, query = address.partition("?")
    named = {**headers, "host": "localhost"}
    return {
        "type": type,
        "method": method,
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in named.items()],
        "client": ("127.0.0.1", 0),
    }
