"""A table: a match, who sits at it and, in a room, who watches.

A person's `place` is their seat. The watchers have the places after the last seat.
"""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from random import Random
from typing import Any, Literal

from ..core.errors import DominoesError
from ..core.language import t
from ..core.matches import Match, match_of_rounds
from ..core.phrases import counted
from ..core.refusals import WrongMoment
from ..core.rounds import Round
from ..core.rules import Rules
from ..progress.levels import LEVELS, shown_player
from .grants import Grant, living
from .notices import Notice
from .room import Room
from .secrets import new_id

HUMAN = "human"
DEFAULT_BOT = "expert"
NOTICES_KEPT = 10

Help = Literal["take_back", "hints", "stand_in"]
Origin = Literal["browser", "terminal", "record"]
TableKind = Literal["match", "swap"]  # a swap is one deal, played again from another seat
Phase = Literal["lobby", "playing", "round_over", "over"]


@dataclass(frozen=True)
class Seat:
    """Whoever has a place at a table, or an empty seat."""

    name: str
    bot: str | None = None
    taken: bool = False
    host: bool = False
    owned: bool = False  # by whoever has the data folder, and so the owner key
    grants: tuple[Grant, ...] = ()  # those of whoever sat down, and then those from each rejoin link in turn
    rejoin: Grant | None = None  # a link that has not been used
    stand_in: str | None = None  # the bot that plays while this person is away
    ready: bool = False  # has seen the result of the latest round
    aids: bool = False  # agrees to the count and hints
    former_host: bool = False  # gets the host's powers back on returning
    device: str | None = None  # the id of the browser whose player sat down here
    helped: tuple[tuple[int, Help], ...] = ()  # the rounds that do not show this person's own play
    member: str | None = None  # names a person for as long as they are in a room
    wants: int | None = None  # the bot's seat that this watcher takes at the next deal
    only_watches: bool = False  # does not wait for a seat where the winners stay on
    tallied_as: str | None = None  # the name under which the room's tally last counted a match of theirs

    @property
    def is_person(self) -> bool:
        return self.taken and self.bot is None

    @property
    def playing_bot(self) -> str | None:
        return self.bot or self.stand_in

    @property
    def held_by(self) -> str | None:
        """The rejoin link whose tokens play this seat now, or `None` while it is with whoever sat down."""
        return next((grant.link for grant in reversed(self.grants) if grant.from_round is None), None)

    def without(self, revoked: Collection[str]) -> "Seat":
        if self.member in revoked:
            return replace(self, grants=(), rejoin=None, device=None, owned=False)
        offers = living([self.rejoin] if self.rejoin else [], revoked)
        return replace(self, grants=living(self.grants, revoked), rejoin=offers[0] if offers else None)


_new_revision = partial(Random().getrandbits, 63)


@dataclass(frozen=True)
class Table:
    """`version` counts the changes that players can see. `revision` differs after any change at all.

    `quiet_changes` is how many of the latest left the match as it was, and `made_by` is the client that a new
    table is charged to. Neither is stored with it.
    """

    match: Match
    seats: tuple[Seat, ...]
    origin: Origin = "browser"
    kind: TableKind = "match"
    parent: str | None = None
    rematch: str | None = None
    seed: int | None = field(default=None, repr=False)
    lobby: bool = False
    practice: bool = False
    aids: bool = False  # sitting down means agreeing to the count and hints
    nicknames: bool = False  # bots go by short names rather than their own
    invites: tuple[Grant, ...] = ()
    notices: tuple[Notice, ...] = ()
    room: Room | None = None
    watchers: tuple[Seat, ...] = ()  # those who have waited longest for a seat come first
    id: str = field(default_factory=new_id)
    version: int = 0
    revision: int = field(default_factory=_new_revision)
    updated: float = field(default_factory=time.time)
    quiet_changes: int = field(default=0, compare=False)
    made_by: str | None = field(default=None, compare=False)

    @property
    def people(self) -> tuple[Seat, ...]:
        """By place."""
        return self.seats + self.watchers

    @property
    def holds_room(self) -> bool:
        """Whether a room plays here now, and has not gone on to its next match."""
        return self.room is not None and self.rematch is None

    @property
    def address(self) -> str:
        """The id in a link to here. A room's lasts from match to match."""
        return self.room.id if self.room and self.holds_room else self.id

    @property
    def shown_names(self) -> list[str]:
        """By seat, in the reader's language."""
        return [shown_player(seat.name, seat.bot) for seat in self.seats]

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def round(self) -> Round | None:
        return self.match.round if self.match.round_count else None

    @property
    def phase(self) -> Phase:
        round = self.round
        if round is None:
            return "lobby"
        if not round.is_over:
            return "playing"
        return "over" if self.kind == "swap" or self.match.is_over else "round_over"

    @property
    def winner(self) -> int | None:
        return self.match.winner if self.kind == "match" else None

    @property
    def finished_count(self) -> int:
        return self.match.round_count - (self.phase == "playing")

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        """The rounds in which nothing is hidden any more."""
        return self.match.rounds[: self.finished_count]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.bot or HUMAN for seat in self.seats)

    @property
    def host(self) -> int | None:
        return next((index for index, seat in enumerate(self.people) if seat.host), None)

    @property
    def is_solo(self) -> bool:
        """Whether one person plays against bots."""
        return sum(seat.bot is None for seat in self.seats) == 1

    @property
    def aids_allowed(self) -> bool:
        return self.is_solo or all(seat.aids for seat in self.seats if seat.is_person)

    @property
    def grants(self) -> Iterator[Grant]:
        """Every token and link."""
        yield from self.invites
        for seat in self.people:
            yield from seat.grants
            if seat.rejoin is not None:
                yield seat.rejoin

    @property
    def members(self) -> set[str]:
        """Who is in the room. Somebody who is removed from it keeps their earlier matches."""
        return {person.member for person in self.people if person.member and self.holds_room}

    def without(self, revoked: Collection[str]) -> "Table":
        """The same table, less the tokens, links, watchers and messages that need any of these names."""
        if not revoked:
            return self
        talk = tuple(it for it in self.room.talk if it.member not in revoked) if self.room else ()
        return replace(
            self,
            room=self.room and replace(self.room, talk=talk),
            seats=tuple(seat.without(revoked) for seat in self.seats),
            watchers=tuple(
                it.without(revoked) for it in self.watchers if it.host or it.member not in revoked
            ),
            invites=living(self.invites, revoked),
        )

    def amended(self, people: Sequence[Seat] | None = None, **changes: Any) -> "Table":
        """The table with a change that no player can see, such as one more token."""
        if people is not None:
            seats = changes.get("match", self.match).rules.players
            changes |= {"seats": tuple(people[:seats]), "watchers": tuple(people[seats:])}
        return replace(self, revision=_new_revision(), **changes)

    def changed(self, **changes: Any) -> "Table":
        quiet = 0 if "match" in changes else self.quiet_changes + 1
        return self.amended(version=self.version + 1, updated=time.time(), quiet_changes=quiet, **changes)

    def people_with(self, place: int, **changes: Any) -> tuple[Seat, ...]:
        people = self.people
        return (*people[:place], replace(people[place], **changes), *people[place + 1 :])

    def notices_with(self, kind: str, place: int, **arguments: Any) -> tuple[Notice, ...]:
        number = self.notices[-1].number + 1 if self.notices else 1
        notice = Notice(number, kind, place, {"name": self.people[place].name, **arguments})
        return (*self.notices, notice)[-NOTICES_KEPT:]


def room_of(table: Table) -> Room:
    """For whatever can be done only in a room."""
    if table.room is None:
        raise WrongMoment("this table is not in a room: make one with room set to true")
    check_not_left(table)
    return table.room


def check_not_left(table: Table) -> None:
    if table.room is not None and table.rematch is not None:
        raise WrongMoment(t("the room has gone on to its next match"), kind="moved_on")


def empty_seats(rules: Rules, players: Sequence[str]) -> tuple[Seat, ...]:
    """Seats for these players, each `HUMAN` or a bot's name. The bots are seated, and the people not yet."""
    if len(players) != rules.players:
        raise DominoesError(f"the rules are for {rules.players} players, not {counted(len(players), 'seat')}")
    return with_default_names([seat_for(player) for player in players])


def seat_for(player: str) -> Seat:
    """An empty seat for `HUMAN`, or else that bot's. It has no name yet."""
    return Seat("") if player == HUMAN else Seat("", bot=player, taken=True)


def with_default_names(seats: Sequence[Seat], *, nicknames: bool = False) -> tuple[Seat, ...]:
    """Name each bot after itself (`Expert`, or `Expert 1` and `Expert 2`), and each empty seat by number.

    With `nicknames`, a built-in bot gets one of its level's short names instead.
    """
    bots = [seat.bot for seat in seats]
    people = [seat for seat in seats if seat.is_person]

    def name(index: int, seat: Seat) -> str:
        if seat.bot is None:
            return seat.name if seat.taken else f"Player {index + 1}"
        if nicknames and seat.bot in LEVELS:
            return _nickname(seat.bot, bots[:index].count(seat.bot), people)
        plain = seat.bot.rpartition(":")[2][:36] or "Bot"
        number = f" {bots[: index + 1].count(seat.bot)}" if bots.count(seat.bot) > 1 else ""
        return unused_name(f"{plain[0].upper()}{plain[1:]}{number}", people)

    return tuple(replace(seat, name=name(index, seat)) for index, seat in enumerate(seats))


def bot_seat(table: Table, bot: str) -> Seat:
    """For a bot that comes to a match under way, at which everybody else keeps their name."""
    named = [replace(person, bot=None) for person in table.people]
    return with_default_names([seat_for(bot), *named], nicknames=table.nicknames)[0]


def _nickname(bot: str, earlier: int, people: Sequence[Seat]) -> str:
    """`earlier` seats have the same bot. A name that a person has is used last, and with a number."""
    names = sorted(LEVELS[bot].nicknames, key=lambda name: unused_name(name, people) != name)
    return unused_name(names[earlier], people)


def unused_name(name: str, seats: Iterable[Seat]) -> str:
    """The name, with a number after it if somebody in these seats has it already."""
    used = {seat.name.casefold() for seat in seats if seat.taken}
    candidates = chain([name], (f"{name[: 39 - len(str(number))]} {number}" for number in count(2)))
    return next(candidate for candidate in candidates if candidate.casefold() not in used)


def match_for(rules: Rules, seats: Sequence[Seat], rounds: Sequence[Round] = ()) -> Match:
    return match_of_rounds(rules, [seat.name for seat in seats], rounds)
