"""What every request passes first: language, Host, Origin, rate, size, pace. Replies get strict headers."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from contextlib import ExitStack

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..core.language import ENGLISH, current_language, mark, speaking, t
from ..core.limits import MAX_FILE_BYTES
from ..core.refusals import OverLimit
from .credentials import Caller
from .failures import failure, refusal
from .limits import MAX_MESSAGE_BYTES, Limits
from .words import language_of

log = logging.getLogger(__name__)

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_HEADERS = (
    _NO_SNIFFING,
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
)
# Browsers ask again for the page's files, so that an upgrade shows at once, and never keep a hand.
_ASK_AGAIN = (b"cache-control", b"no-cache")
_PART_HEADERS = (_NO_SNIFFING, _ASK_AGAIN)
_PAGE_HEADERS = (*_HEADERS, _ASK_AGAIN, (b"content-security-policy", _POLICY))
_API_HEADERS = (*_HEADERS, (b"cache-control", b"no-store"), (b"content-security-policy", _POLICY))
# A page's scripts and styles hold no secret and run under its policies. Their own would add a sixth to it.
_PART_OF_A_PAGE = re.compile(r"/static/[\w/-]+\.(js|css)")
_UNKNOWN_HOST = mark(
    "this server does not answer to that host name: start it with --lan or --public-host NAME"
)
_TOO_SLOW = mark("the request took too long to arrive: check the connection, and try again")


class Guard:
    def __init__(self, app: ASGIApp, uploads: Sequence[re.Pattern[str]]) -> None:
        self._app = app
        self._uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        with speaking(language_of(connection)):
            await self._admit(Caller.of(connection), receive, send)

    async def _admit(self, caller: Caller, receive: Receive, send: Send) -> None:
        scope, refused = caller.connection.scope, _check_sender(caller)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if refused else self._app(scope, receive, send))
            return
        is_upload = any(pattern.match(scope["path"]) for pattern in self._uploads)
        limit = MAX_FILE_BYTES if is_upload else MAX_MESSAGE_BYTES
        services, size = caller.services, _declared_size(caller.connection, limit)
        if refused is None and size > limit:
            refused = failure(413, _too_large(limit))
        with ExitStack() as place:
            # An upload is in memory until it is answered. One of an ordinary size is never kept out.
            if refused is None and size > MAX_MESSAGE_BYTES and not caller.is_owner:
                try:
                    place.enter_context(services.large_uploads.held_by(caller.address))
                except OverLimit as error:
                    refused = refusal(error)
            receive = _limited(receive, limit, services.settings.limits)
            await (refused or self._app)(scope, receive, _with_headers(caller, send))


def _check_sender(caller: Caller) -> Response | None:
    services, connection = caller.services, caller.connection
    host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
    if not services.settings.allows_host(host):
        return failure(400, t(_UNKNOWN_HOST))
    if origin is not None and not services.settings.allows_origin(origin, host):
        return failure(403, "requests from other sites are refused")
    try:
        services.requests.spend(caller.address)
    except OverLimit as error:
        return refusal(error)
    return None


def _declared_size(connection: HTTPConnection, limit: int) -> int:
    """A body that is sent in chunks declares no length, and so may be as large as the limit."""
    length = connection.headers.get("content-length", "")
    if not length.isdecimal():
        return limit if "transfer-encoding" in connection.headers else 0
    return int(length) if len(length) <= 20 else limit + 1


def _limited(receive: Receive, limit: int, limits: Limits) -> Receive:
    """Counts and times the body as it comes."""
    size, has_ended, deadline = 0, False, time.monotonic() + limits.seconds_to_transfer

    async def counted() -> Message:
        nonlocal size, has_ended
        if has_ended:
            return await receive()
        try:
            async with asyncio.timeout(min(limits.seconds_of_silence, deadline - time.monotonic())):
                message = await receive()
        except TimeoutError:
            raise HTTPException(408, t(_TOO_SLOW), {"Connection": "close"}) from None
        size, has_ended = size + len(message.get("body", b"")), not message.get("more_body")
        if size > limit:
            raise HTTPException(413, _too_large(limit))
        return message

    return counted


def _too_large(limit: int) -> str:
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
    return t("the request is larger than the limit of {size}", size=size)


def _with_headers(caller: Caller, send: Send) -> Send:
    started, scope = time.perf_counter(), caller.connection.scope
    path = scope["path"]

    async def sent(message: Message) -> None:
        if message["type"] == "http.response.start":
            extra: Sequence[tuple[bytes, bytes]] = _API_HEADERS if path.startswith("/api/") else _PAGE_HEADERS
            if message["status"] < 400 and _PART_OF_A_PAGE.fullmatch(path):
                extra = _PART_HEADERS
            if path.startswith("/api/") and (language := current_language()) is not ENGLISH:
                extra = (*extra, (b"content-language", language.code.encode()))
            message["headers"] = [*message.get("headers", ()), *extra]
            if log.isEnabledFor(logging.DEBUG):
                taken = (time.perf_counter() - started) * 1000
                log.debug(
                    "%s %s %a %d %.1f ms",
                    caller.address,
                    scope["method"],
                    path[:200],
                    message["status"],
                    taken,
                )
        await send(message)

    return sent
