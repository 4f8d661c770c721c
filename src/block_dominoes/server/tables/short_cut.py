"""A short way into the routes that every turn takes. FastAPI's own costs a seventh of a move."""

from collections.abc import Callable, Coroutine
from typing import Any, get_args, get_type_hints

from fastapi import Request, Response
from pydantic import ValidationError

from ..routing import Route

_WAITS = {b"": True, b"wait=true": True, b"wait=false": False}


class ShortCut(Route):
    """For a route that takes `me`, `body` and `wait`. A request out of the ordinary goes the long way."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        long_way, hints = super().get_route_handler(), get_type_hints(self.endpoint, include_extras=True)
        sitter, read = get_args(hints["me"])[-1].dependency, hints["body"].model_validate_json

        async def handle(request: Request) -> Response:
            wait = _WAITS.get(request.scope["query_string"])
            if wait is None or request.headers.get("content-type") != "application/json":
                return await long_way(request)
            try:
                body = read(await request.body())
            except ValidationError:
                return await long_way(request)
            me = await sitter(request.path_params["id"], request)
            reply: Response = await self.endpoint(me=me, body=body, wait=wait)
            return reply

        return handle
