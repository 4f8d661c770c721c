"""What everybody in a room is told of it. None of it is about tiles."""

from typing_extensions import TypedDict

from ...core.language import t
from ...core.names import shown_name
from ...progress.games import game_of
from ...tables.table import Table
from ...tables.talk import words_of
from ...tables.tally import BOT, tally_of
from .people_views import Presence, SeatDict, people_to_list


class MessageDict(TypedDict):
    number: int
    member: str
    """The speaker, as in `seats` and `watchers`."""
    name: str
    call: str | None
    text: str
    """As it was typed or, for a call, in the reader's language."""


class TallyDict(TypedDict):
    names: list[str]
    """One player, or a pair."""
    played: int
    won: int
    six_loves: int


class RoomDict(TypedDict):
    id: str
    """Stands for the room's present table, in every route and link."""
    game: str
    locked: bool
    winners_stay: bool
    watchers: list[SeatDict]
    """Their places follow the seats. Those who have waited longest come first."""
    talk: list[MessageDict]
    tally: list[TallyDict] | None
    """Null while a match is being played."""


def room_to_dict(table: Table, presence: Presence) -> RoomDict | None:
    if (room := table.room) is None:
        return None
    tally: list[TallyDict] | None = None
    if table.holds_room and table.phase in ("lobby", "over"):
        tally = [
            TallyDict(
                names=[t("the computer") if name == BOT else shown_name(name) for name in row.names],
                played=row.played,
                won=row.won,
                six_loves=row.six_loves,
            )
            for row in tally_of(table)
        ]
    return {
        "id": room.id,
        "game": game_of(table.rules).label,
        "locked": room.locked,
        "winners_stay": room.winners_stay,
        "watchers": people_to_list(table.watchers, presence, first=len(table.seats)),
        "talk": [
            MessageDict(
                number=it.number, member=it.member, name=shown_name(it.name), call=it.call, text=words_of(it)
            )
            for it in room.talk
        ],
        "tally": tally,
    }
