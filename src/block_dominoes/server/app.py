"""Putting the application together. A feature's files whose names end in `routes` are found unasked."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.routing import APIRoute

from ..store.database import Database
from .bodies import UPLOAD_MARK
from .failures import add_handlers
from .guard import Guard
from .openapi import document_for
from .pages import add_pages
from .routing import encoded
from .services import Services
from .settings import Settings
from .workers import Workers

_BUSIEST = ".tables.routes"


def create_app(database: Database, settings: Settings, workers: Workers) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = services = Services(database, settings, workers)
        try:
            yield
        finally:
            services.close()

    # FastAPI's own documentation pages load scripts from another host, so only the document is served.
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    served = [route for router in routers() for route in router.routes]
    app.router.routes += served  # `include_router` would add a layer that each request pays for
    routes = [route for route in served if isinstance(route, APIRoute)]
    app.openapi = cache(lambda: document_for(routes))  # type: ignore[method-assign]
    app.add_route("/openapi.json", lambda _: encoded(app.openapi()))
    if not settings.is_site:
        add_pages(app)
    add_handlers(app)
    app.add_middleware(
        Guard, uploads=[it.path_regex for it in routes if UPLOAD_MARK in (it.openapi_extra or {})]
    )
    return app


def routers() -> list[APIRouter]:
    """Routes are tried in order, so the one that every move takes comes first."""
    files = sorted(Path(__file__).parent.glob("*/*routes.py*"))  # the site has only their bytecode
    names = sorted((f".{file.parent.name}.{file.stem}" for file in files), key=_BUSIEST.__ne__)
    return [import_module(name, __package__).router for name in names]
