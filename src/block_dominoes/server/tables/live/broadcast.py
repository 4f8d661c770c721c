"""The sockets that watch a table, and the text that each is sent."""

from collections.abc import Mapping
from functools import cache

from pydantic_core import to_json

from ....core.errors import DominoesError
from ....core.language import Language, mark, speaking, t
from ....core.moves import History
from ....core.refusals import OverLimit, Unauthorized
from ....drawing.layouts import Layout, lay_out
from ....tables.seating import find_seat
from ....tables.table import Seat, Table
from ....tables.table_json import has_same_body
from ...sockets import Outbox
from ..people_views import Presence
from ..views import (
    MovePart,
    News,
    items_of,
    move_part,
    news_part,
    own_part,
    score_part,
    standing_part,
    watcher_part,
)

_COMMON_TURNS = 3  # so few turns are often the same at another table, whose layout `lay_out` remembers

Place = tuple[int, bool]
"""A person's place, and whether the token waits for the next round."""


class Broadcast:
    """Encodes each part of the state once, however many ask for it, and keeps what a move leaves alone."""

    def __init__(self, table: Table, news: News) -> None:
        self.sockets: dict[Outbox, str] = {}  # each with its token's digest
        self.presence = Presence(set(), set())
        self._table, self._news, self._items = table, news, items_of(table)
        self._places: dict[Outbox, Place | None] = {}
        self._drawn: tuple[History, Layout] | None = None
        self._told: MovePart | None = None  # of the round that is drawn
        self._scored: dict[Language, str] = {}
        self._standing: dict[Language, str] = {}
        self._worded: dict[Language, str] = {}
        self._moved: str | None = None
        self._own: dict[Place, str] = {}

    def show(self, table: Table, news: News) -> None:
        """Take up a changed table, and push it if there is anything new to see."""
        before, is_news = self._table, table.version != self._table.version or news != self._news
        if (items := items_of(table)) != self._items or news != self._news:
            self._worded.clear()
        self._table, self._news, self._items = table, news, items
        if not has_same_body(before, table) or table.rules is not before.rules:  # or it was read afresh
            self._standing.clear()
            if table.rules is not before.rules:
                self._drawn = None
            if _score_of(table) != _score_of(before) or table.rules is not before.rules:
                self._scored.clear()
            is_news |= self._find_seats() or len(table.watchers) != len(before.watchers)
            is_news = is_news or any(map(_has_lost_access, before.people, table.people))
        if is_news:
            self._publish()

    def add(self, socket: Outbox, token_digest: str, most_a_seat: int) -> None:
        if list(self._places.values()).count(self._place_of(token_digest)) >= most_a_seat:
            raise OverLimit(
                t("this seat is open in {limit} places already: close one of them", limit=most_a_seat)
            )
        self.sockets[socket] = token_digest
        if self._find_seats():
            self._publish()
        else:
            self._send(socket)

    def remove(self, socket: Outbox) -> None:
        del self.sockets[socket]
        if self._find_seats():
            self._publish()

    def dismiss_all(self, kind: type[DominoesError], reason: str) -> None:
        """The reason is a marked message."""
        for socket in self.sockets:
            _dismiss(socket, kind, reason)

    def text_for(self, seat: int, waiting: bool, language: Language) -> str:
        """This place's `SeatState`, as JSON."""
        table = self._table
        if (seat, waiting) not in self._own:
            self._own[seat, waiting] = (
                _members(own_part(table, self.layout(), seat, waiting=waiting))
                if seat < len(table.seats)
                else _for_a_watcher(seat, waiting)
            )
        if self._moved is None:
            layout = self.layout()
            self._told = move_part(table, layout, self._told)
            self._moved = _members(self._told)
        if not (language in self._worded and language in self._standing and language in self._scored):
            with speaking(language):
                self._word(language)
        worded = (self._worded[language], self._standing[language], self._scored[language])
        return f"{{{','.join((self._own[seat, waiting], self._moved, *worded))}}}"

    def layout(self) -> Layout:
        """Kept here and extended turn by turn, since a shared cache would not hold every table's."""
        history = self._table.round.history if self._table.round else ()
        drawn, layout = self._drawn or ((), None)
        count = len(drawn)
        is_other = len(history) < count or (count and history[count - 1] is not drawn[-1])
        if layout is None or is_other or count < len(history) <= _COMMON_TURNS:
            layout, self._told = lay_out(self._table.rules, history), None
        else:
            for turn in history[count:]:
                layout = layout.after(turn.move, turn.end_id)
        self._drawn = history, layout
        return layout

    def _word(self, language: Language) -> None:
        if language not in self._worded:
            self._worded[language] = _members(news_part(self._news, self._items))
        if language not in self._standing:
            self._standing[language] = _members(standing_part(self._table, self.presence))
        if language not in self._scored:
            self._scored[language] = _members(score_part(self._table))

    def _find_seats(self) -> bool:
        """Tells whether somebody has come or gone."""
        self._places = {socket: self._place_of(token) for socket, token in self.sockets.items()}
        found = set(filter(None, self._places.values()))
        playing = {seat for seat, waiting in found if not waiting}
        before, self.presence = self.presence, Presence(playing, {seat for seat, _ in found} - playing)
        if self.presence != before:
            self._standing.clear()
        return self.presence != before

    def _publish(self) -> None:
        self._moved = None
        self._own.clear()
        for socket in self.sockets:
            self._send(socket)

    def _send(self, socket: Outbox) -> None:
        if found := self._places[socket]:
            socket.push(self.text_for(*found, socket.language))
        else:
            _dismiss(socket, Unauthorized, mark("this token no longer holds a seat"))

    def _place_of(self, token_digest: str) -> Place | None:
        found = find_seat(self._table, token_digest)
        return found and (found[0], found[1].from_round is not None)


@cache
def _for_a_watcher(place: int, waiting: bool) -> str:
    return _members(watcher_part(place, waiting=waiting))


def _score_of(table: Table) -> object:
    return table.finished_count, table.match.scores, table.match.names


def _dismiss(socket: Outbox, kind: type[DominoesError], reason: str) -> None:
    with speaking(socket.language):
        socket.dismiss(kind(t(reason)))


def _has_lost_access(before: Seat, after: Seat) -> bool:
    """A revocation leaves the version as it was."""
    if before is after:
        return False
    return before.rejoin != after.rejoin or not {it.digest for it in before.grants} <= {
        it.digest for it in after.grants
    }


def _members(values: Mapping[str, object]) -> str:
    """A JSON object without its braces."""
    return to_json(values).decode()[1:-1]
