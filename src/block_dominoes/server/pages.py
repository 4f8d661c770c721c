"""The page's files, and the addresses that show them. They hold no secrets, so they are compressed."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware import Middleware
from starlette.routing import Route

STATIC = Path(__file__).with_name("static")

_SHORT_NAMES = {"table": "t"}


def add_pages(app: FastAPI) -> None:
    """`/NAME` and `/NAME/ID` show `NAME.html`, `NAME/index.html` or any folder's `NAME.html`."""
    # Windows takes these from its registry, where other programs often get them wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC)))
    _show(app, "/favicon.ico", STATIC / "icon.svg")
    for file in sorted([*STATIC.glob("*.html"), *STATIC.glob("*/*.html")]):
        if file == STATIC / "index.html":
            _show(app, "/", file)
            continue
        name = file.parent.name if file.stem == "index" else _SHORT_NAMES.get(file.stem, file.stem)
        for path in (f"/{name}", f"/{name}/", f"/{name}/{{id}}"):
            _show(app, path, file)


def _show(app: FastAPI, path: str, file: Path) -> None:
    async def page(_: Request) -> FileResponse:
        return FileResponse(file)

    app.router.routes.append(Route(path, page, middleware=[Middleware(GZipMiddleware)]))
