"""Replies about a player: their record, their level, and their own mistakes."""

from typing import Literal

from ...progress.estimate import Trend
from .coach import GradedChoice
from .shared import Reply, Time

Reason = Literal["take_back", "hints", "stand_in", "shared_device", "seen_before", "other_game"]


class LastJoin(Reply):
    id: str
    made: Time


class Profile(Reply):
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


class ProfileAndKey(Profile):
    owner: str | None
    """A new owner key, if the one that was sent had to end because another device held it too."""


class PlayerLink(Reply):
    player: str
    """The link's code, which is good once."""
    url: str
    qr: str
    loopback_only: bool
    note: str | None
    seconds: int
    """How long it is good for."""


class Level(Reply):
    place: float
    """From 0, the weakest built-in bot, to 4, the strongest."""
    bots: list[str]
    """The bot that the player plays like, or the two that they are between."""
    trend: Trend | None
    """Null until there are decisions enough to compare."""


class LevelAfterMatch(Reply):
    id: str
    updated: Time
    place: float


class MistakeKind(Reply):
    kind: str
    title: str
    advice: str
    lesson: str


class Costliest(MistakeKind):
    times: int
    share: float
    """Of what all the player's mistakes cost."""


class PlayerProgress(Reply):
    level: Level | None
    """Null until `decisions` reaches `decisions_needed`."""
    decisions: int
    decisions_needed: int
    by_match: list[LevelAfterMatch]
    """Oldest first."""
    suggested_bot: str | None
    """The opponent that should make a close match."""
    costliest: Costliest | None
    mistakes_left: int
    left_out: dict[Reason, int]
    """How many rounds the level does not count, and why."""
    pending: int
    """How many rounds are not graded yet."""


class OwnMistake(GradedChoice):
    table: str
    round: int
    turn: int
    names: list[str]
    teams: bool
    played: str
    cause: MistakeKind | None


class NextMistake(Reply):
    left: int
    mistake: OwnMistake | None


class Retried(Reply):
    right: bool
    left: int
