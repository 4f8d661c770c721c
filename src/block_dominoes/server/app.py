"""Putting the application together. A feature's files whose names end in `routes` are found by themselves."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.routing import APIRoute

from .. import __version__
from ..store.database import Database
from .bodies import UPLOAD_MARK
from .failures import add_handlers
from .guard import Guard
from .pages import add_pages
from .replies.shared import Failure
from .services import Services
from .settings import Settings

_FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "Refused"},
    500: {"model": Failure, "description": "A fault in the server"},
    503: {"model": Failure, "description": "The store cannot be used just now"},
}
_BUSIEST = ".tables.routes"


def create_app(database: Database, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = services = Services(database, settings)
        try:
            yield
        finally:
            services.close()

    # FastAPI's own documentation pages load scripts from another host, so only the document is served.
    app = FastAPI(
        title="Block Dominoes",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    for router in routers():
        app.include_router(router, responses=_FAILURES)
    add_pages(app)
    add_handlers(app)
    uploads = [
        route.path_regex
        for router in routers()
        for route in router.routes
        if isinstance(route, APIRoute) and UPLOAD_MARK in (route.openapi_extra or {})
    ]
    app.add_middleware(Guard, uploads=uploads)
    app.openapi = partial(_document, app.openapi)  # type: ignore[method-assign]
    return app


def _document(generate: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """`Seated` reads the table's id from the path by itself, so FastAPI does not know to describe it."""
    document = generate()
    for path, operations in document["paths"].items():
        for operation in operations.values():
            parameters = operation.setdefault("parameters", [])
            if "{id}" in path and all(parameter["name"] != "id" for parameter in parameters):
                parameters.insert(
                    0, {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
                )
    return document


def routers() -> list[APIRouter]:
    """Routes are tried in order, so the one that every move takes comes first."""
    files = sorted(Path(__file__).parent.glob("*/*routes.py"))
    names = sorted((f".{file.parent.name}.{file.stem}" for file in files), key=_BUSIEST.__ne__)
    return [import_module(name, __package__).router for name in names]
