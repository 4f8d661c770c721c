"""The analysis board. A position comes in each request, so nothing is stored and no token is needed."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...core.limits import MAX_EFFORT, MAX_POSITION_LENGTH
from ...core.position_text import view_from_arguments
from ...core.turn_lists import split_turns
from ...tables import seating
from ...tables.secrets import new_secret
from ...tables.table import HUMAN
from ..bodies import Body, Name, RulesBody, Wait
from ..coach.jobs import study, studying
from ..credentials import Anybody
from ..replies.analysis import (
    Analysis,
    BoardState,
    Draft,
    EntryForm,
    RoundPositions,
    SeatPositions,
    SeatReview,
)
from ..replies.shared import as_json
from ..replies.tables import Founded
from ..sheets.access import Watching, with_sheet
from ..sizes import is_short
from ..tables.access import TOKEN_OR_KEY, Reader, Service, address_of
from ..tables.founding_routes import open_table
from . import views as board_states

router = APIRouter(prefix="/api", tags=["analysis"])

Names = Annotated[list[Name] | None, Field(max_length=4, description="By seat, for the sentences.")]
Turns = Annotated[str, Field(max_length=MAX_POSITION_LENGTH, examples=["6-6, 6-4, pass"])]


class TextBody(Body):
    position: str = Field(examples=["hand=6-6,6-1,5-4,4-2,3-3,2-0,1-0/opener=0/turns=6-6,6-4"])


class PositionBody(TextBody):
    names: Names = None


class StepBody(PositionBody):
    turns: Turns = Field("", description="More turns, to take after the position's own.")
    at: int | None = Field(None, ge=0, description="Go back to where only this many turns had been taken.")


class AnalysisBody(PositionBody):
    effort: int = Field(1, ge=1, le=MAX_EFFORT, description="As much work as this many hints.")


class PlayOutBody(TextBody):
    bot: str | None = None


class FormBody(RulesBody):
    seat: int = 0


class EntryBody(FormBody):
    hand: list[str] = Field(max_length=55, description="The seat's tiles, as they were dealt.")
    first: int = Field(description="The seat that opens.")
    is_free: bool = Field(False, description="Whether it may lead any tile.")
    scores: list[int] | None = None
    round: int | None = None
    carry: int = 0
    turns: Turns = ""
    names: Names = None


@router.post("/analysis", response_model=Analysis)
async def analyse(body: AnalysisBody, request: Request, service: Service) -> Response:
    """The seat's moves ranked, or another seat's likely replies, and what the others probably hold."""
    return as_json(await study(request, service, studying.analysis, body.position, body.names, body.effort))


@router.post("/analysis/board", response_model=BoardState)
async def board(body: StepBody, request: Request, service: Service) -> Response:
    """A position's picture, and the turns that could come next. An impossible position is refused."""
    asked = body.position, body.turns, body.at, body.names
    return as_json(await service.light(request, board_states.board_at, *asked))


@router.post("/analysis/review", response_model=SeatReview)
async def review(body: PositionBody, request: Request, service: Service) -> Response:
    """Each choice that the position's seat has made so far, graded."""
    return as_json(await study(request, service, studying.review, body.position, body.names))


@router.post("/analysis/form", response_model=EntryForm)
async def form(body: FormBody) -> Response:
    """What there is to ask about a position under these rules."""
    return as_json(board_states.entry_form(body.chosen_rules(), body.seat))


@router.post("/analysis/entry", response_model=BoardState)
async def entry(body: EntryBody, request: Request, service: Service) -> Response:
    """The board for a position that is given in its parts."""

    def run() -> dict[str, Any]:
        given = {
            "rules": body.chosen_rules(),
            "seat": body.seat,
            "dealt": body.hand,
            "moves": split_turns(body.turns),
            "leader" if body.is_free else "opener": body.first,
            "scores": body.scores,
            "round_number": body.round,
            "carry": body.carry,
        }
        return board_states.board_state(view_from_arguments(given, body.names), body.names)

    return as_json(await service.light(request, run))


@router.post("/analysis/draft", response_model=Draft)
async def draft(body: TextBody, request: Request, service: Service) -> Response:
    """The parts of a position's text, to complete or correct."""
    return as_json(await service.light(request, board_states.draft, body.position))


@router.post("/analysis/tables", status_code=201)
async def play_out(
    body: PlayOutBody, request: Request, service: Service, visitor: Anybody, wait: Wait = True
) -> Founded:
    """Deal the unknown tiles at random, to fit, and play the rest of the round against a bot."""
    bot = service.default_bot if body.bot is None else service.check_bot(body.bot)
    service.new_tables.spend(address_of(request))
    seed, token, is_owner = service.settings.seed, new_secret(), visitor.person.is_owner
    table = await study(request, service, studying.practice_table, body.position, bot, seed, is_owner)
    table = seating.give_seat(table, table.players.index(HUMAN), token, await visitor.recipient())
    return await open_table(request, visitor, table, [token], wait)


@router.get("/tables/{id}/positions/{number}", response_model=RoundPositions, openapi_extra=TOKEN_OR_KEY)
async def positions(reader: Reader, number: int, request: Request, service: Service) -> Response:
    """Each moment of a finished round as each seat saw it, for links to the board."""
    return as_json(
        await service.by_size(
            is_short(reader.table), request, board_states.table_positions, reader.table, number
        )
    )


@router.get("/sheets/{id}/positions/{number}", response_model=SeatPositions, openapi_extra=TOKEN_OR_KEY)
async def sheet_positions(holder: Watching, number: int, request: Request) -> Response:
    """A followed round as each player saw it, whether or not the other hands were shown."""
    return as_json(
        await with_sheet(request, holder, lambda kept: board_states.sheet_positions(kept.report, number))
    )
