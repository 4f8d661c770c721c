"""The routes of "Save my data". They stand apart from the app, so that they work when its store does not."""

from pathlib import Path

from fastapi import APIRouter, FastAPI, Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ...core.language import speaking
from ...server.bodies import Upload
from ...server.failures import add_handlers
from ...server.routing import Router
from ...server.words import language_of
from ...store.files import FILE_NAME, store_errors
from . import saved_file


def saved_router(folder: Path) -> APIRouter:
    router = Router(prefix="/api/saved")

    @router.get("")
    async def save() -> Response:
        with store_errors("cannot read the store"):
            return Response(saved_file.saved(folder), media_type="application/octet-stream")

    @router.post("/preview")
    async def preview(data: Upload) -> saved_file.Contents:
        return saved_file.contents_of(data)

    @router.post("", status_code=204)
    async def restore(data: Upload) -> None:
        saved_file.restore(folder, data)

    @router.delete("", status_code=204)
    async def start_afresh() -> None:
        (folder / FILE_NAME).unlink(missing_ok=True)

    return router


def saved_app(folder: Path) -> ASGIApp:
    app = FastAPI(routes=saved_router(folder).routes, openapi_url=None)
    add_handlers(app)

    async def in_the_readers_language(scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(language_of(HTTPConnection(scope))):
            await app(scope, receive, send)

    return in_the_readers_language
