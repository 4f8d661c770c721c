"""The page's files, and the addresses that show them. They hold no secrets, so they are compressed."""

import gzip
import json
import re
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from starlette.routing import Route

from ..core.language import current_language, t, tc
from ..languages.html import translated
from .previews import preview_tags
from .words import words_for

STATIC = Path(__file__).parent.parent / "page"

_HEAD = STATIC / "ui/head.html"
LOST = STATIC / "lost/index.html"
_SHORT_NAMES = {"home": "", "table": "t"}
# Not from `mimetypes`, which on Windows takes them from the registry, where programs often get them wrong.
_KINDS = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Browsers look for the icons here.
_AT_THE_ROOT = {"/favicon.ico": "icon.svg", "/apple-touch-icon.png": "install/apple-touch-icon.png"}


def add_pages(app: FastAPI) -> None:
    """`/NAME` and `/NAME/ID` show the screen `NAME/index.html`."""
    for path in ("/static/{name:path}", *_AT_THE_ROOT):
        app.router.routes.append(Route(path, _file))
    _word(app, "/manifest.webmanifest", lambda _: manifest(), "application/manifest+json")
    # A worker's reach ends at its own folder.
    _word(app, "/service-worker.js", lambda _: _service_worker(), _KINDS[".js"])
    for name, file in screens().items():
        for path in (f"/{name}", f"/{name}/", f"/{name}/{{id}}") if name else ("/",):
            _show(app, path, file)


def screens() -> dict[str, Path]:
    """By the first part of their address."""
    files = sorted({*STATIC.glob("*/index.html")} - {LOST})
    return {_SHORT_NAMES.get(file.parent.name, file.parent.name): file for file in files}


def lost_page() -> Response:
    """What a browser shows for an address that leads nowhere."""
    return HTMLResponse(page(LOST), 404)


def _show(app: FastAPI, path: str, file: Path) -> None:
    is_invited_to = file.parent.name == "table"
    _word(app, path, lambda asked: page(file, tags=preview_tags(asked) if is_invited_to else ""), "text/html")


def page(file: Path, head: Path = _HEAD, tags: str = "") -> str:
    """A screen's own HTML, with the head that all screens share and the words for its scripts.

    Any `tags` come before the words, because a chat reads only the start of a page.
    """
    words = f'<script type="application/json" id="words">{words_for(current_language(), file, head)}</script>'
    html = translated(file.read_text(encoding="utf-8"))
    return html.replace("<head>", f"<head>\n{head.read_text(encoding='utf-8')}{tags}{words}", 1)


def manifest() -> str:
    words = {
        "lang": current_language().code,
        "short_name": tc("app", "Dominoes"),
        "description": t("Play Block Dominoes, learn it, and keep score at a real table."),
    }
    return json.dumps(json.loads((STATIC / "install/manifest.json").read_bytes()) | words)


def _service_worker() -> str:
    """Its words are a part of it, so a browser takes another language for a new version of the worker."""
    file = STATIC / "install/service-worker.js"
    return f"const words = {words_for(current_language(), file)};\n{file.read_text(encoding='utf-8')}"


def _word(app: FastAPI, path: str, text: Callable[[Request], str], kind: str) -> None:
    """Something that differs from one language to the next."""

    def reply(request: Request) -> Response:
        headers = {
            "Content-Language": current_language().code,
            "Vary": "Accept-Language, Cookie, Accept-Encoding",
        }
        return _reply(request, text(request).encode(), kind, headers)

    app.router.routes.append(Route(path, reply))


@cache
def _files() -> dict[str, Path]:
    """By address. Nothing else can be asked for."""
    files = (file for file in STATIC.rglob("*") if file.suffix in _KINDS)
    at_the_root = {path: STATIC / name for path, name in _AT_THE_ROOT.items()}
    return {f"/static/{file.relative_to(STATIC).as_posix()}": file for file in files} | at_the_root


async def _file(request: Request) -> Response:
    """Each is a few kilobytes, which are quicker to read than to hand to a thread."""
    if (file := _files().get(request.scope["path"])) is None:
        raise HTTPException(404)
    body = _bare(file.read_bytes()) if file.suffix in (".css", ".js") else file.read_bytes()
    return _reply(request, body, _KINDS[file.suffix], {"Vary": "Accept-Encoding"})


@lru_cache(maxsize=512)
def _bare(source: bytes) -> bytes:
    """Without its indents, and the comments that start a line. No string in these files spans two lines."""
    return re.sub(rb"(?ms)^ *(//[^\n]*|/\*.*?\*/)?", b"", source)


def _reply(request: Request, body: bytes, kind: str, headers: dict[str, str]) -> Response:
    headers["ETag"] = f'W/"{zlib.crc32(body):x}-{len(body):x}"'
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(_compressed(body)) < len(body):
        return Response(_compressed(body), 200, headers | {"Content-Encoding": "gzip"}, kind)
    return Response(body, 200, headers, kind)


@lru_cache(maxsize=512)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
