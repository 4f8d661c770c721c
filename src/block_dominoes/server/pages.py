"""The page's files, and the addresses that show them. They hold no secrets, so they are compressed."""

import json
import mimetypes
import zlib
from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware import Middleware
from starlette.routing import Route

from ..core.language import current_language, t, tc
from ..languages.html import translated
from .words import words_for

STATIC = Path(__file__).parent.parent / "page"

_HEAD = STATIC / "ui/head.html"
_HOME = STATIC / "home/index.html"
_LOST = STATIC / "lost/index.html"
_SHORT_NAMES = {"table": "t"}
_KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
# Browsers look for the icons here.
_AT_THE_ROOT = {
    "/favicon.ico": ("icon.svg", _KINDS[".svg"]),
    "/apple-touch-icon.png": ("install/apple-touch-icon.png", _KINDS[".png"]),
}


def add_pages(app: FastAPI) -> None:
    """`/NAME` and `/NAME/ID` show the screen `NAME/index.html`."""
    # Windows takes these from its registry, where other programs often get them wrong.
    for suffix, kind in _KINDS.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC)))
    for path, (name, kind) in _AT_THE_ROOT.items():
        _send(app, path, STATIC / name, kind)
    _word(app, "/manifest.webmanifest", _manifest, "application/manifest+json")
    _word(app, "/service-worker.js", _service_worker, _KINDS[".js"])  # its reach ends at its own folder
    _show(app, "/", _HOME)
    for file in sorted({*STATIC.glob("*/index.html")} - {_HOME, _LOST}):
        name = _SHORT_NAMES.get(file.parent.name, file.parent.name)
        for path in (f"/{name}", f"/{name}/", f"/{name}/{{id}}"):
            _show(app, path, file)


def lost_page() -> Response:
    """What a browser shows for an address that leads nowhere."""
    return HTMLResponse(_page(_LOST), 404)


def _show(app: FastAPI, path: str, file: Path) -> None:
    _word(app, path, lambda: _page(file), "text/html")


def _page(file: Path) -> str:
    """A screen's own HTML, with the head that all screens share and the words for its scripts."""
    words = f'<script type="application/json" id="words">{words_for(file, current_language())}</script>'
    html = translated(file.read_text(encoding="utf-8"))
    return html.replace("<head>", f"<head>\n{_HEAD.read_text(encoding='utf-8')}{words}", 1)


def _manifest() -> str:
    words = {
        "lang": current_language().code,
        "short_name": tc("app", "Dominoes"),
        "description": t("Play Block Dominoes, learn it, and keep score at a real table."),
    }
    return json.dumps(json.loads((STATIC / "install/manifest.json").read_bytes()) | words)


def _service_worker() -> str:
    """Its words are a part of it, so a browser takes another language for a new version of the worker."""
    file = STATIC / "install/service-worker.js"
    return f"const words = {words_for(file, current_language())};\n{file.read_text(encoding='utf-8')}"


def _word(app: FastAPI, path: str, text: Callable[[], str], kind: str) -> None:
    """Something that differs from one language to the next."""

    def reply(request: Request) -> Response:
        body = text().encode()
        headers = {
            "ETag": f'W/"{zlib.crc32(body):x}-{len(body):x}"',
            "Content-Language": current_language().code,
            "Vary": "Accept-Language, Cookie",
        }
        if headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        return Response(body, 200, headers, kind)

    _route(app, path, reply)


def _send(app: FastAPI, path: str, file: Path, kind: str) -> None:
    _route(app, path, lambda _: FileResponse(file, media_type=kind))


def _route(app: FastAPI, path: str, reply: Callable[[Request], Response]) -> None:
    app.router.routes.append(Route(path, reply, middleware=[Middleware(GZipMiddleware)]))
