"""A player's level and their own mistakes, and the owner's loss per decision.

Rounds are graded a few at a time, when a client asks. So it knows how far that has got, and can stop.
"""

from collections.abc import Sequence
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from ...core.language import t
from ...core.refusals import NotFound, WrongMoment
from ...progress.mistakes import KINDS
from ...store import history, reviews
from ...store.history import History
from ..bodies import Body, Secret
from ..coach.jobs import practising, study
from ..credentials import Player, Visitor
from ..replies.players import NextMistake, PlayerProgress, Retried
from ..replies.progress import Progress
from ..replies.shared import as_json
from ..services import Services
from ..tables.access import Owner, Service
from .progress_views import report, unsolved

router = APIRouter(prefix="/api", tags=["progress"])

_ROUNDS_AT_A_TIME = 4
_PLAYERS_ROUNDS_AT_A_TIME = 16


class RetryBody(Body):
    table: Secret
    round: int
    turn: int
    move: Secret | None
    """The first move tried, or null for a player who asked for the answer."""


@router.get("/player/progress", response_model=PlayerProgress)
async def player_progress(me: Player, request: Request) -> Response:
    """The player's level, and their costliest kind of mistake. `pending` rounds are not graded yet."""
    return as_json(report(await _history_of(me, request)))


@router.post("/player/progress", response_model=PlayerProgress)
async def advance_player_progress(me: Player, request: Request, service: Service) -> Response:
    """The same, after grading a few of the pending rounds."""
    rounds = (await _history_of(me, request)).rounds
    pending = [(round.table, round.number, round.seat) for round in rounds if round.is_pending]
    await _grade(request, service, pending[:_PLAYERS_ROUNDS_AT_A_TIME])
    return await player_progress(me, request)


@router.get("/player/mistake", response_model=NextMistake)
async def next_mistake(me: Player, request: Request, service: Service) -> Response:
    """One of the player's own mistakes that they have not yet got right, with every move graded."""
    left = unsolved(await _history_of(me, request))
    if not left:
        return as_json({"left": 0, "mistake": None})
    round, (turn, kind, _) = left[0][0], left[0][1].mistake
    table = (await service.tables.open(round.table)).table
    found = await study(request, service, practising.mistake, table, round.number, turn)
    cause = {"kind": kind, **KINDS[kind].worded()} if kind in KINDS else None
    return as_json({"left": len(left), "mistake": {**found, "cause": cause}})


@router.post("/player/mistake")
async def retry_mistake(me: Player, body: RetryBody, request: Request, service: Service) -> Retried:
    """Any move that is no mistake settles it. After another mistake it goes to the back of the queue."""
    known = await _history_of(me, request)
    own = [it for it in known.rounds if (it.table, it.number) == (body.table, body.round)]
    if not own or all(stored.mistake.turn != body.turn for stored in own[0].mistakes):
        raise NotFound(t("that turn is not among your mistakes"))
    service.edits.spend(me.address)
    table = (await service.tables.open(body.table)).table
    is_right = body.move is not None and await study(
        request, service, practising.is_sound, table, body.round, body.turn, body.move
    )
    await service.blocking(history.note_retry, service.database, own[0], body.turn, is_right)
    return Retried(right=is_right, left=len(unsolved(await _history_of(me, request))))


@router.get("/progress", response_model=Progress)
async def progress(_: Owner, request: Request, service: Service) -> Response:
    """The owner's loss per decision in their latest matches. `pending` rounds are not reviewed yet."""
    return as_json(await service.heavy(request, reviews.progress, service.database))


@router.post("/progress", response_model=Progress)
async def advance_progress(_: Owner, request: Request, service: Service) -> Response:
    """The same, after reviewing a few of the pending rounds."""
    standings = await service.heavy(request, reviews.standings, service.database)
    pending = [(it.summary["id"], number, it.seat) for it in standings for number in it.pending]
    await _grade(request, service, pending[:_ROUNDS_AT_A_TIME])
    return as_json(await service.heavy(request, reviews.progress, service.database))


async def _history_of(me: Visitor, request: Request) -> History:
    if me.person.player is None:
        return History()
    return await me.service.light(request, history.read_history, me.service.database, me.person.player)


async def _grade(request: Request, service: Services, rounds: Sequence[tuple[str, int, int]]) -> None:
    """Each is a table's id, a round's number and a seat."""
    for id, number, seat in rounds:
        with suppress(NotFound, WrongMoment):  # deleted or taken back meanwhile
            table = (await service.tables.open(id)).table
            graded = await study(request, service, practising.grade, table, number, seat)
            round = table.finished_rounds[number]
            await service.blocking(reviews.save_grading, service.database, id, number, round, seat, graded)
