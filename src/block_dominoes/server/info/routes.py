"""The server's bots and games, the check of some rules, and its health."""

from contextlib import suppress
from typing import Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from ... import __version__
from ...core.refusals import StoreError
from ...core.rules import with_changes
from ...store.charges import why_full
from ...store.players import try_writing
from .. import tables
from ..bodies import RulesBody
from ..credentials import Anybody
from ..engine_loader import EngineStatus
from ..routing import Encoded, Router, encoded
from . import views

router = Router(prefix="/api", tags=["server"])


class RulesQuestion(RulesBody):
    changes: dict[str, Any] = Field(
        {}, description="Made to the rules, which give way where they no longer fit."
    )


class Health(TypedDict):
    status: Literal["ok", "failing"]
    detail: NotRequired[str]
    """Why it is failing."""
    version: str
    engine: EngineStatus
    live_tables: int
    sockets: int


@router.get("/info")
async def info(me: Anybody) -> views.Info:
    services = me.services
    return views.info(services.bots, services.settings, services.engine.status, is_owner=me.is_owner)


@router.post("/rules")
async def check_rules(body: RulesQuestion) -> views.RulesForm:
    """These rules as a record spells them out, their card in plain words, and the form that changes them."""
    return views.rules_form(with_changes(body.chosen_rules(), body.changes))


@router.head("/health", include_in_schema=False)
@router.get("/health", responses={503: {"description": "Failing"}})
async def health(me: Anybody) -> Encoded[Health]:
    """200 while anybody can store something new, and 503 while the disk refuses or guests have no room."""
    services, database = me.services, me.services.database
    if database.trouble is not None:
        with suppress(StoreError):
            await me.with_store(try_writing)
    with database.read() as sql:
        trouble = database.trouble or why_full(sql, services.room)
    found: Health = {
        "status": "failing" if trouble else "ok",
        "version": __version__,
        "engine": services.engine.status,
        "live_tables": len(tables.tables_of(me).live),
        "sockets": services.sockets.count,
    }
    if trouble:
        found["detail"] = trouble
    return encoded(found, 503 if trouble else 200)
