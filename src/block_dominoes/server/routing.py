"""How a route replies. Its return type is all that declares the reply, for mypy and for `openapi` alike."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Any, Generic, TypeVar

from fastapi import APIRouter, Response
from fastapi.routing import APIRoute
from pydantic_core import to_json

T = TypeVar("T")


class Encoded(Response, Generic[T]):
    """A `T` that is JSON already, because it was encoded off the event loop, or once for many readers."""

    media_type = "application/json"


def encoded(value: T, status: int = 200) -> Encoded[T]:
    return Encoded(to_json(value, inf_nan_mode="null"), status)


class Route(APIRoute):
    """Sends a reply as it was built. FastAPI would check it again, and prepare for that at each start."""

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any) -> None:
        status = options.get("status_code") or 200

        @wraps(endpoint)
        async def sending(**given: Any) -> Response | None:
            value = await endpoint(**given)
            return value if value is None or isinstance(value, Response) else encoded(value, status)

        options["response_model"] = None
        super().__init__(path, sending, **options)


Router = partial(APIRouter, route_class=Route)
