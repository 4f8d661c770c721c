"""A player's level and their own mistakes.

Rounds are graded a few at a time, when a client asks. So it knows how far that has got, and can stop.
"""

import time
from contextlib import suppress
from itertools import takewhile
from typing import Annotated

from fastapi import Query
from typing_extensions import TypedDict

from ...core.language import t
from ...core.refusals import NotFound, WrongMoment
from ...core.steps import Steps
from ...progress.mistakes import GradedChoices
from ...store import reviews
from ...tables.table import Table
from .. import coach, practice, tables
from ..bodies import Body, Secret
from ..credentials import Caller, Player
from ..routing import Router
from .own_play import OwnPlay, OwnRound, own_play, unsolved
from .progress_views import OwnMistake, PlayerProgress, chosen, own_mistake, progress

router = Router(prefix="/api/player", tags=["progress"])

_ROUNDS_AT_A_TIME = 16
_SECONDS_AT_A_TIME = 3.0  # after which no further round is begun

GameId = Annotated[str | None, Query(max_length=200, description="One of the progress's `games`.")]


class RetryBody(Body):
    table: Secret
    round: int
    turn: int
    move: Secret | None
    """The first move tried, or null for a player who asked for the answer."""


class NextMistake(TypedDict):
    left: int
    mistake: OwnMistake | None


class Retried(TypedDict):
    right: bool
    left: int


@router.get("/progress")
async def player_progress(me: Player, game: GameId = None) -> PlayerProgress:
    """The player's level, record and costliest mistake in a game, by default the one played last."""
    return progress(await _own_play(me), game)


@router.post("/progress")
async def advance_player_progress(me: Player, game: GameId = None) -> PlayerProgress:
    """The same, after grading a few of the `pending` rounds."""
    pending = [round for round in chosen(await _own_play(me), game).rounds if round.is_pending]
    until = time.monotonic() + _SECONDS_AT_A_TIME
    for own in takewhile(lambda _: time.monotonic() < until, pending[:_ROUNDS_AT_A_TIME]):
        with suppress(NotFound, WrongMoment):  # deleted or taken back meanwhile
            table = await _table(me, own.table)
            graded: GradedChoices = await me.run("heavy", _grade, table, own)
            round = table.finished_rounds[own.number]
            await me.with_store(reviews.save_grading, own.table, own.number, round, own.seat, graded)
    return await player_progress(me, game)


@router.get("/mistake")
async def next_mistake(me: Player, game: GameId = None) -> NextMistake:
    """One of the player's own mistakes that they have not yet got right, with every move graded."""
    left = unsolved(await _own_play(me, game))
    if not left:
        return {"left": 0, "mistake": None}
    round, stored = left[0]
    table = await _table(me, round.table)
    found: OwnMistake = await me.run("heavy", own_mistake, table, round.number, stored.mistake)
    return {"left": len(left), "mistake": found}


@router.post("/mistake")
async def retry_mistake(me: Player, body: RetryBody, game: GameId = None) -> Retried:
    """Any move that is no mistake settles it. After another mistake it goes to the back of the queue."""
    rounds = [round for played in await _own_play(me) for round in played.rounds]
    place = body.table, body.round, body.turn
    if place not in ((it.table, it.number, stored.mistake.turn) for it in rounds for stored in it.mistakes):
        raise NotFound(t("that turn is not among your mistakes"))
    me.services.edits.spend(me.address)
    table = await _table(me, body.table)
    is_right = body.move is not None and await me.run("heavy", _is_sound, table, body, body.move)
    await me.with_store(reviews.note_retry, *place, is_right)
    return {"right": is_right, "left": len(unsolved(await _own_play(me, game)))}


async def _own_play(me: Caller, only: str | None = None) -> list[OwnPlay]:
    games: list[OwnPlay] = await me.run("light", own_play, me.services.database, (await me.person()).player)
    return [played for played in games if only in (None, played.game.id)]


async def _table(me: Caller, id: str) -> Table:
    return (await tables.tables_of(me).open(id)).table


def _grade(table: Table, own: OwnRound) -> Steps[GradedChoices]:
    from ...coach.mistakes import grade_choices

    finished = tables.finished(table, own.number)
    return grade_choices(finished.round, finished.scores, own.seat)


def _is_sound(table: Table, place: RetryBody, move: str) -> bool:
    from ...coach.appraisal import Appraisal

    view = coach.view_of_choice(tables.finished(table, place.round), place.turn)
    return Appraisal(view).judge(practice.legal_move(view, move)).verdict != "mistake"
