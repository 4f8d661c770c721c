"""What a client can learn without a table: the server's health, its bots, and what some rules mean."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from ... import __version__
from ...core.language import mark, t
from ...core.presets import PRESETS
from ...core.refusals import StoreError
from ...core.rules import Rules, rules_to_dict, with_changes
from ...progress.levels import FIRST_OPPONENT, level_of
from ...store.charges import why_full
from ...store.database import Database
from ..bodies import RulesBody
from ..replies.info import Health, Info, RulesForm
from ..replies.shared import as_json
from ..tables.access import MaybeOwner, Service
from ..tables.views import described
from .views import form_for, games

router = APIRouter(prefix="/api", tags=["server"])

_BOTS = {
    "random": mark("Plays any tile that fits."),
    "heavy": mark("Gets rid of its heaviest tile."),
    "counter": mark("Counts the tiles and remembers who passed."),
    "sampler": mark("Imagines your hand many times over, and looks ahead."),
    "expert": mark("Looks ahead, and reads your choices too."),
}
_INSTALLED = mark("An installed bot.")
_PROBE_BYTES = 64 * 1024


class RulesQuestion(RulesBody):
    changes: dict[str, Any] = Field(
        {}, description="Made to the rules, which give way where they no longer fit."
    )


@router.get("/info", response_model=Info)
async def info(service: Service, is_owner: MaybeOwner) -> Response:
    return as_json(
        {
            "version": __version__,
            "owner": is_owner,
            "engine": service.engine.status,
            "bots": [
                {"name": name, "level": level_of(name), "description": t(_BOTS.get(name, _INSTALLED))}
                for name in service.bots
            ],
            "default_bot": service.default_bot,
            "first_bot": FIRST_OPPONENT,
            "presets": {name: rules_to_dict(Rules.preset(name)) for name in PRESETS},
            "games": games(),
            "loopback_only": service.settings.loopback_only,
            "base_url": service.settings.base_url,
        }
    )


@router.post("/rules", response_model=RulesForm)
async def check_rules(body: RulesQuestion) -> Response:
    """These rules as a record spells them out, their card in plain words, and the form that changes them."""
    rules = with_changes(body.chosen_rules(), body.changes)
    return as_json({**described(rules), "form": form_for(rules)})


@router.head("/health", include_in_schema=False)
@router.get("/health", response_model=Health, responses={503: {"model": Health}})
async def health(service: Service) -> Response:
    """200 while anybody can store something new, and 503 while the disk refuses or guests have no room."""
    database = service.database
    if database.trouble is not None:
        with suppress(StoreError):
            await service.blocking(_try_writing, database)
    with database.read() as sql:
        trouble = database.trouble or why_full(sql, service.room)
    found = {
        "status": "failing" if trouble else "ok",
        **({"detail": trouble} if trouble else {}),
        "version": __version__,
        "engine": service.engine.status,
        "live_tables": len(service.tables.live),
        "sockets": service.socket_count,
    }
    return as_json(found, 503 if trouble else 200)


def _try_writing(database: Database) -> None:
    """As much as a long sheet. A few bytes may still fit where that does not."""
    with database.write() as sql:
        added = sql.execute("INSERT INTO players (updated, body) VALUES (0, zeroblob(?))", (_PROBE_BYTES,))
        sql.execute("DELETE FROM players WHERE id = ?", (added.lastrowid,))
