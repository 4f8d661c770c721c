"""What a client can learn without a table: the server's health, its bots, and what some rules mean."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from ... import __version__
from ...core.language import mark, t
from ...core.presets import PRESETS
from ...core.rules import Rules, rules_to_dict, with_changes
from ...progress.levels import FIRST_OPPONENT, level_of
from ...store.database import Database
from ...store.schema import version_of
from ...tables.errors import StoreError
from ..access import MaybeOwner, Service
from ..bodies import RulesBody
from ..replies.info import Health, Info, RulesForm
from ..replies.shared import as_json
from ..rules_form import form_for, games
from ..table_states import described

router = APIRouter(prefix="/api", tags=["server"])

_BOTS = {
    "random": mark("Plays any tile that fits."),
    "heavy": mark("Gets rid of its heaviest tile."),
    "counter": mark("Counts the tiles and remembers who passed."),
    "sampler": mark("Imagines your hand many times over, and looks ahead."),
    "expert": mark("Looks ahead, and reads your choices too."),
}
_INSTALLED = mark("An installed bot.")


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


@router.get("/health", response_model=Health, responses={503: {"model": Health}})
async def health(service: Service) -> Response:
    """200 while moves can be stored, and 503 from a refused write until the disk takes one again."""
    if service.writer.trouble is not None:
        with suppress(StoreError):
            await service.blocking(_try_writing, service.database)
            service.writer.trouble = None
    trouble = service.writer.trouble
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
    with database.write() as sql:
        sql.execute(f"PRAGMA user_version = {version_of(sql)}")
