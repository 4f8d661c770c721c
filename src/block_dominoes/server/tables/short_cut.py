"""A short way into the routes that every turn takes. FastAPI's own costs about a seventh of a move."""

from collections.abc import Callable
from typing import Any, get_args, get_type_hints

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import Message, Receive, Scope, Send

from ..routing import Route

_WAITS = {b"": True, b"wait=true": True, b"wait=false": False}
_JSON = (b"content-type", b"application/json")


class ShortCut(Route):
    """For a route that takes `me`, `body` and `wait`. A request out of the ordinary goes the long way."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        hints, self._route = get_type_hints(endpoint, include_extras=True), endpoint
        self._sitter, self._read = get_args(hints["me"])[-1].dependency, hints["body"].model_validate_json

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        wait = _WAITS.get(scope["query_string"])
        if wait is None or scope["method"] != "POST" or _JSON not in scope["headers"]:
            return await super().handle(scope, receive, send)
        first = await receive()
        try:
            body = self._read(b"" if first.get("more_body") else first.get("body", b""))
        except ValidationError:
            return await super().handle(scope, _starting_with([first], receive), send)
        me = await self._sitter(scope["path_params"]["id"], Request(scope, receive))
        reply: Response = await self._route(me, body, wait)
        return await reply(scope, receive, send)


def _starting_with(taken: list[Message], receive: Receive) -> Receive:
    async def again() -> Message:
        return taken.pop() if taken else await receive()

    return again
