"""Entering a position, stepping through it, ranking its moves, and playing it out."""

from dataclasses import replace
from random import Random
from typing import Annotated

from pydantic import Field

from ...core.errors import IllegalMove
from ...core.language import t
from ...core.limits import MAX_EFFORT, MAX_POSITION_LENGTH
from ...core.lines import names_told_to
from ...core.matches import match_of_rounds
from ...core.names import stored_name
from ...core.position_text import view_from_arguments, view_from_text
from ...core.turn_lists import split_turns
from ...tables import new_tables, seating
from ...tables.secrets import new_secret
from ...tables.table import HUMAN, Table
from .. import sheets, tables
from ..bodies import Body, Name, RulesBody, Wait
from ..credentials import Anybody, Trusted
from ..routing import Router
from ..views import RoundPositions, round_positions
from . import views

router = Router(prefix="/api", tags=["analysis"])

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


@router.post("/analysis")
async def analyse(body: AnalysisBody, me: Trusted) -> views.Analysis:
    """The seat's moves ranked, or another seat's likely replies, and what the others probably hold."""
    return await me.run("heavy", views.analysis, body.position, body.names, body.effort)


@router.post("/analysis/board")
async def board(body: StepBody, me: Anybody) -> views.BoardState:
    """A position's picture, and the turns that could come next. An impossible position is refused."""
    return await me.run("light", views.board_at, body.position, body.turns, body.at, body.names)


@router.post("/analysis/review")
async def review(body: PositionBody, me: Trusted) -> views.SeatReview:
    """Each choice that the position's seat has made so far, graded."""
    return await me.run("heavy", views.review, body.position, body.names)


@router.post("/analysis/form")
async def form(body: FormBody) -> views.EntryForm:
    return views.entry_form(body.chosen_rules(), body.seat)


@router.post("/analysis/entry")
async def entry(body: EntryBody, me: Anybody) -> views.BoardState:
    """The board for a position that is given in its parts."""

    def run() -> views.BoardState:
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
        return views.board_state(view_from_arguments(given, body.names), body.names)

    return await me.run("light", run)


@router.post("/analysis/draft")
async def draft(body: TextBody, me: Anybody) -> views.Draft:
    """The parts of a position's text, to complete or correct."""
    return await me.run("light", views.draft, body.position)


@router.post("/analysis/tables", status_code=201)
async def play_out(body: PlayOutBody, me: Trusted, wait: Wait = True) -> tables.Founded:
    """Deal the unknown tiles at random, to fit, and play the rest of the round against a bot."""
    bot, token = me.services.check_bot(body.bot), new_secret()
    me.services.new_tables.spend(me.address)
    table = await me.run("heavy", _practice_table, body.position, bot, me.services.settings.seed, me.is_owner)
    table = seating.give_seat(table, table.players.index(HUMAN), token, await me.recipient())
    return await tables.found_table(me, table, [token], wait)


@router.get("/tables/{id}/positions/{number}")
async def positions(me: tables.Reader, number: int) -> RoundPositions:
    """Each moment of a finished round as each seat saw it, for links to the board."""
    return await me.read(lambda table: round_positions(tables.finished(table, number)))


@router.get("/sheets/{id}/positions/{number}")
async def sheet_positions(me: sheets.Watching, number: int) -> views.SeatPositions:
    """A followed round as each player saw it, whether or not the other hands were shown."""
    return await me.read(lambda report: views.sheet_positions(report, number))


def _practice_table(text: str, bot: str, seed: int | None, is_owner: bool) -> Table:
    """The position's round alone, with the unknown tiles dealt to fit. Its person has no token yet."""
    from ...bots.fitting_deals import deal_to_fit

    view = view_from_text(text)
    if view.to_play is None:
        raise IllegalMove(t("the round is over: go back a turn or more to play it out"))
    rules, hands = view.rules, deal_to_fit(view, Random(seed))
    round = new_tables.lone_round(rules, hands, view.leader, view.carry, view.round_bonus, view.pass_room)
    match = match_of_rounds(rules, map(stored_name, names_told_to(rules, view.seat, None)), [round])
    for turn in view.history:
        match = match.play(turn.move)
    players = [HUMAN if seat == view.seat else bot for seat in range(rules.players)]
    table = new_tables.from_match(match, players, owned=is_owner)
    return replace(table, kind="swap", practice=True, seed=seed)
