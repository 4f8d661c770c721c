"""Turning an error into a reply: a status, one sentence for people, and any kind and arguments."""

import json
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..core.errors import DominoesError
from ..tables.errors import Forbidden, NotFound, OverLimit, StoreError, Unauthorized, WrongMoment

_STATUSES = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    WrongMoment: 409,
    OverLimit: 429,
    StoreError: 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}
_NOT_JSON = "the body must be a JSON object, sent with Content-Type: application/json"
_NO_ROUTE = {
    404: "nothing is at this address: the home page is at /, and /openapi.json lists the routes",
    405: "this address does not take that method: /openapi.json lists the routes",
}


def failure(status: int, detail: str, **more: Any) -> Response:
    body = json.dumps({"detail": detail, **more})
    return Response(body, status, _HEADERS.get(status), "application/json")


def refusal(error: DominoesError) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
    if error.kind == type(error)().kind and not error.arguments:  # the status says as much
        return failure(status, str(error))
    return failure(status, str(error), kind=error.kind, arguments=error.arguments)


def add_handlers(app: FastAPI) -> None:
    @app.exception_handler(DominoesError)
    async def refused(_: Request, error: DominoesError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return failure(422, _describe(error))

    @app.exception_handler(HTTPException)
    async def unroutable(_: Request, error: HTTPException) -> Response:
        status = error.status_code
        # A body that is not UTF-8, or is nested without end, is as bad as any other bad JSON.
        reply = (
            failure(422, _NOT_JSON) if status == 400 else failure(status, _NO_ROUTE.get(status, error.detail))
        )
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(ClientDisconnect)
    async def cut_off(_: Request, __: ClientDisconnect) -> Response:
        return failure(400, "the request was cut short")

    @app.exception_handler(Exception)
    async def broken(_: Request, __: Exception) -> Response:
        return failure(500, "the server ran into a fault, and its log has the details")


def _describe(error: RequestValidationError) -> str:
    """Name the field, but never repeat its value, which could be a guess at a hidden tile."""
    first = error.errors()[0]
    path = [str(part) for part in first["loc"][1:]]
    if first["type"] == "json_invalid" or not path:
        return _NOT_JSON
    place = ".".join(part[:40] if part.isidentifier() or part.isdigit() else "?" for part in path)
    if first["type"] == "extra_forbidden":
        return f"{place}: there is no such field"
    words = str(first["msg"]).removeprefix("Value error, ").replace(" after validation", "")
    return f"{place}: {words[:1].lower()}{words[1:]}"
