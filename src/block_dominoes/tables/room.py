"""What a room keeps from one match to the next. It is a part of the table at which the room now plays."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .secrets import new_id


class Message(NamedTuple):
    """It has a `call` or a `text`. `key` marks a repeat of the request that brought it."""

    number: int
    member: str
    name: str
    call: str | None
    text: str | None
    key: str | None


class TallyRow(NamedTuple):
    """The matches of one player, or of one pair."""

    names: tuple[str, ...]
    played: int = 0
    won: int = 0
    six_loves: int = 0


@dataclass(frozen=True)
class Room:
    """`tally` lacks the match at this table. `said` counts all messages, of which `talk` has the latest."""

    id: str = field(default_factory=new_id)
    locked: bool = False
    winners_stay: bool = False
    tally: tuple[TallyRow, ...] = ()
    talk: tuple[Message, ...] = ()
    said: int = 0
    got_up_in: int | None = None  # the latest round of this match in which somebody left a hand to a bot
