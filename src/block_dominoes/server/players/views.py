"""A player's profile."""

from dataclasses import replace

from typing_extensions import TypedDict

from ...progress.record import PlayerRecord, today
from ...store import players
from ..credentials import Caller
from ..views import Time


class LastJoin(TypedDict):
    id: str
    made: Time


class Profile(TypedDict):
    rating: int
    puzzles_tried: int
    puzzles_solved: int
    """At the first try."""
    daily_done: bool
    """Whether today's puzzle has been answered."""
    lessons: list[str]
    """The finished ones."""
    other_devices: int
    """How many other browsers have been joined to this player."""
    last_join: LastJoin | None
    """The latest time that two players became this one, if that can still be undone."""


async def profile_of(me: Caller) -> Profile:
    """The keys are looked up afresh, because the request may just have changed whose they are."""
    person, record, others = await replace(me).person(), PlayerRecord(), 0
    if person.player is not None:
        record = await me.with_store(players.load_record, person.player)
        others = await me.with_store(players.count_others, person.player, person.recipient.device)
    return {
        "rating": record.rating,
        "puzzles_tried": record.tried,
        "puzzles_solved": record.solved,
        "daily_done": record.daily == str(today()),
        "lessons": list(record.lessons),
        "other_devices": others,
        "last_join": None if person.join is None else {"id": person.join.id, "made": person.join.made},
    }
