"""The sockets that watch a table, and the text that each is sent."""

import asyncio
from collections import deque

from pydantic_core import to_json

from ....core.language import Language, current_language, mark, speaking, t
from ....core.moves import History
from ....core.refusals import OverLimit
from ....core.score_items import Scores
from ....drawing.layouts import Layout, lay_out
from ....tables.seating import find_seat
from ....tables.table import Seat, Table
from ..views import Json, Presence, private_state, public_state, standing_state, worded_state

CLOSE_BAD_TOKEN = 4401
CLOSE_NO_TABLE = 4404
CLOSE_OVER_LIMIT = 4429

_MOST_QUEUED = 32


class Watcher:
    """One socket's outbox. Every state is whole, so a slow socket just loses the oldest.

    It keeps the language in which it was opened, since other people's requests push to it.
    """

    def __init__(self, token_digest: str) -> None:
        self.token_digest = token_digest
        self.language = current_language()
        self.farewell: tuple[int, str] | None = None
        self._texts: deque[str] = deque(maxlen=_MOST_QUEUED)
        self._news = asyncio.Event()

    def push(self, text: str) -> None:
        self._texts.append(text)
        self._news.set()

    def dismiss(self, code: int, reason: str) -> None:
        """The reason is a marked message."""
        self.farewell = self.farewell or (code, reason)
        self._news.set()

    async def next_text(self) -> str | None:
        """The next state to send, or `None` once the socket is to be closed."""
        while not self._texts and self.farewell is None:
            self._news.clear()
            await self._news.wait()
        return None if self.farewell else self._texts.popleft()


class Broadcast:
    """Words each position once in each language, however many ask for it."""

    def __init__(self, table: Table, news: Json) -> None:
        self.watchers: list[Watcher] = []
        self._table, self._news = table, news
        self._drawn: tuple[History, Layout] | None = None
        self._scored: dict[Language, tuple[tuple[int, Scores], str]] = {}
        self._public: str | None = None
        self._worded: dict[Language, str] = {}
        self._private: dict[tuple[int, bool], str] = {}

    def show(self, table: Table, news: Json) -> None:
        """Take up a changed table, and push it if there is anything new to see."""
        is_news = table.version != self._table.version or news != self._news
        is_news = is_news or any(map(_has_lost_access, self._table.seats, table.seats))
        self._table, self._news = table, news
        if is_news:
            self._publish()

    def add(self, watcher: Watcher, most_a_seat: int) -> None:
        seats = [self._seat_of(other) for other in self.watchers]
        if seats.count(self._seat_of(watcher)) >= most_a_seat:
            raise OverLimit(
                t("this seat is open in {limit} places already: close one of them", limit=most_a_seat)
            )
        before = self.presence()
        self.watchers.append(watcher)
        if self.presence() == before:
            self.send(watcher)
        else:
            self._publish()

    def remove(self, watcher: Watcher) -> None:
        before = self.presence()
        self.watchers.remove(watcher)
        if self.presence() != before:
            self._publish()

    def presence(self) -> Presence:
        found = set(filter(None, map(self._seat_of, self.watchers)))
        playing = {seat for seat, waiting in found if not waiting}
        return Presence(playing, {seat for seat, _ in found} - playing)

    def send(self, watcher: Watcher) -> None:
        if found := self._seat_of(watcher):
            with speaking(watcher.language):
                watcher.push(self.text_for(*found))
        else:
            watcher.dismiss(CLOSE_BAD_TOKEN, mark("this token no longer holds a seat"))

    def text_for(self, seat: int, waiting: bool) -> str:
        """This seat's state, as JSON."""
        table, language = self._table, current_language()
        if self._public is None:
            news = {key: value for key, value in self._news.items() if key != "trouble"}
            self._public = _members({**public_state(table, self.layout()), **news})
        if language not in self._worded:
            trouble = self._news["trouble"]
            worded = worded_state(table, self.presence())
            self._worded[language] = ",".join(
                [_members({**worded, "trouble": trouble and t(trouble)}), self._standing(language)]
            )
        if (seat, waiting) not in self._private:
            self._private[seat, waiting] = _members(
                private_state(table, self.layout(), seat, waiting=waiting)
            )
        return f"{{{self._private[seat, waiting]},{self._public},{self._worded[language]}}}"

    def layout(self) -> Layout:
        """Kept here and extended turn by turn, since a shared cache would not hold every table's."""
        history = self._table.round.history if self._table.round else ()
        drawn, layout = self._drawn or ((), None)
        count = len(drawn)
        if layout is None or len(history) < count or (count and history[count - 1] is not drawn[-1]):
            layout = lay_out(self._table.rules, history)
        else:
            for turn in history[count:]:
                layout = layout.after(turn.move, turn.end_id)
        self._drawn = history, layout
        return layout

    def _standing(self, language: Language) -> str:
        table = self._table
        standing = (table.finished_count, table.match.scores)
        if language not in self._scored or self._scored[language][0] != standing:
            self._scored[language] = standing, _members(standing_state(table))
        return self._scored[language][1]

    def _publish(self) -> None:
        self._public = None
        self._worded.clear()
        self._private.clear()
        for watcher in self.watchers:
            self.send(watcher)

    def _seat_of(self, watcher: Watcher) -> tuple[int, bool] | None:
        found = find_seat(self._table, watcher.token_digest)
        return found and (found[0], found[1].from_round is not None)


def _has_lost_access(before: Seat, after: Seat) -> bool:
    """A revocation leaves the version as it was."""
    if before is after:
        return False
    return before.rejoin != after.rejoin or not {it.digest for it in before.grants} <= {
        it.digest for it in after.grants
    }


def _members(values: Json) -> str:
    """A JSON object without its braces."""
    return to_json(values).decode()[1:-1]
