"""Turning an error into a reply: a status, one sentence for people, and any kind and arguments."""

import json
import re
from typing import Any, NotRequired

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from typing_extensions import TypedDict

from ..core.errors import DominoesError
from ..core.language import ENGLISH, current_language, mark, speaking, t
from ..core.refusals import Forbidden, NotFound, OverLimit, StoreError, Unauthorized, WrongMoment
from ..core.rules import HOUSE_RULES
from ..referee.sheets import SheetError
from .pages import lost_page
from .words import language_of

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
    404: mark("nothing is at this address: the home page is at /, and /openapi.json lists the routes"),
    405: "this address does not take that method: /openapi.json lists the routes",
}
# What a person can get wrong on a form, by Pydantic's name for it.
_FOR_PEOPLE = {
    "value_error": "{error}",
    "string_too_long": mark("that is longer than the limit of {max_length} characters"),
    "too_long": mark("that is more than the limit of {max_length}"),
    "less_than_equal": mark("that number must be {le} or less"),
    "greater_than_equal": mark("that number must be {ge} or more"),
    "int_type": mark("that must be a whole number"),
}


class Failure(TypedDict):
    detail: str
    """A sentence for people."""
    kind: NotRequired[str]
    """What went wrong, for programs, where the status does not say it all."""
    arguments: NotRequired[dict[str, Any]]
    """The values in the sentence, which go by `kind` and come with it."""


def failure(status: int, detail: str, cause: DominoesError | None = None) -> Response:
    body: Failure = {"detail": detail}
    # Where the kind is only that of its class, the status says as much.
    if cause is not None and (cause.arguments or cause.kind != type(cause)().kind):
        body = {"detail": detail, "kind": cause.kind, "arguments": cause.arguments}
    return Response(json.dumps(body), status, _HEADERS.get(status), "application/json")


def words_of(error: DominoesError) -> str:
    """The store's errors are English, like the log: they come from other threads, and quote the system."""
    if current_language() is ENGLISH or isinstance(error, SheetError):
        return str(error)
    if isinstance(error, StoreError):
        return t("the disk cannot be used, and may be full, or what is stored on it is damaged")
    return _with_rule_labels(error)


def _with_rule_labels(error: DominoesError) -> str:
    """A rule's key is English, so its label goes beside it. The key is what a record or a link has."""
    text = str(error)
    for key in (error.arguments.get("rule"), error.arguments.get("needs")):
        if key in HOUSE_RULES:
            labelled = t("“{label}” ({key})", label=t(HOUSE_RULES[key].label), key=key)
            text = re.sub(rf"\b{key}\b", labelled, text, count=1)
    return text


def refusal(error: DominoesError) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
    return failure(status, words_of(error), error)


def add_handlers(app: FastAPI) -> None:
    @app.exception_handler(DominoesError)
    async def refused(_: Request, error: DominoesError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return failure(422, _describe(error))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        status = error.status_code
        is_for_a_person = "text/html" in request.headers.get("accept", "")
        if status == 404 and is_for_a_person and not request.scope["path"].startswith("/api/"):
            return lost_page()
        # A body that is not UTF-8, or is nested without end, is as bad as any other bad JSON.
        reply = (
            failure(422, _NOT_JSON)
            if status == 400
            else failure(status, t(_NO_ROUTE[status]) if status in _NO_ROUTE else error.detail)
        )
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(ClientDisconnect)
    async def cut_off(_: Request, __: ClientDisconnect) -> Response:
        return failure(400, "the request was cut short")

    @app.exception_handler(Exception)
    async def broken(request: Request, _: Exception) -> Response:
        with speaking(language_of(request)):  # this one is called from outside the guard
            return failure(500, t("Block Dominoes ran into a fault, and its log has the details"))


def _describe(error: RequestValidationError) -> str:
    """Name the field, but never repeat its value, which could be a guess at a hidden tile."""
    first = error.errors()[0]
    path = [str(part) for part in first["loc"][1:]]
    if first["type"] == "json_invalid" or not path:
        return _NOT_JSON
    # A field's name and Pydantic's words are English.
    if current_language() is not ENGLISH and (message := _FOR_PEOPLE.get(first["type"])):
        limits = first.get("ctx", {})
        return t(message, **limits)
    place = ".".join(part[:40] if part.isidentifier() or part.isdigit() else "?" for part in path)
    if first["type"] == "extra_forbidden":
        return f"{place}: there is no such field"
    words = str(first["msg"]).removeprefix("Value error, ").replace(" after validation", "")
    return f"{place}: {words[:1].lower()}{words[1:]}"
