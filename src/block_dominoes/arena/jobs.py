"""What a worker does: run a range of trials, each of which depends on the seed and its number alone."""

import secrets
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, Self, TypeVar

from ..bots.base import BuiltInBot
from ..core.errors import DominoesError
from ..core.matches import Match
from ..core.records import dumps
from ..core.rules import Rules
from .entrants import Entrant, check_has_partners
from .games import Effort, Player, derive_seed, play_match, play_round
from .leads import after_a_random_round
from .measures import Unit, game_value

Trial = TypeVar("Trial")
Seatings = list[tuple[list[Player], Match]]

_loaded = threading.local()


@dataclass(frozen=True)
class Job(ABC, Generic[Trial]):
    """Numbered trials, which any worker can run."""

    entrants: tuple[Entrant, ...]
    rules: Rules
    seed: int
    key: str = field(default_factory=lambda: secrets.token_hex(8), kw_only=True)

    def packed(self) -> Self:
        return replace(self, entrants=tuple(entrant.packed() for entrant in self.entrants))

    @abstractmethod
    def start(self, players: list[Player]) -> Callable[[int], Trial]:
        """What runs the trial of a given number. Each worker calls this once."""

    @abstractmethod
    def describe(self, numbers: range) -> str:
        """Who died where, in words that follow `every worker that`."""


@dataclass(frozen=True)
class DuelJob(Job[tuple[int, str]]):
    """A trial gives its value and its games' records."""

    unit: Unit
    keeps_records: bool
    free_lead: bool = False

    def start(self, players: list[Player]) -> Callable[[int], tuple[int, str]]:
        return partial(_trial, self, seatings_of(self.rules, *players))

    def describe(self, numbers: range) -> str:
        first, second = (entrant.label for entrant in self.entrants)
        return (
            f"played {first} against {second} died, in {self.unit} {numbers.start + 1:,} to {numbers.stop:,}"
        )


@dataclass(slots=True)
class Chunk(Generic[Trial]):
    """Some trials in order, and each bot's effort in them. `error` ended them early."""

    efforts: tuple[Effort, ...]
    trials: list[Trial] = field(default_factory=list)
    seconds: float = 0.0
    error: DominoesError | None = None


def run_chunk(job: Job[Trial], numbers: range) -> Chunk[Trial]:
    chunk: Chunk[Trial] = Chunk(tuple(Effort() for _ in job.entrants))
    try:
        players, run_trial = _started(job)
        began = time.perf_counter()
        for player, effort in zip(players, chunk.efforts, strict=True):
            player.effort = effort
        for number in numbers:
            chunk.trials.append(run_trial(number))
        chunk.seconds = time.perf_counter() - began
    except DominoesError as error:
        chunk.error = error
    return chunk


def load_ready(entrant: Entrant, rules: Rules) -> Player:
    """Each bot of ours has had a round of practice: loading the engine is not thinking time."""
    check_has_partners(entrant, rules)
    bots = tuple(member.load() for member in entrant.members)
    for member, bot in zip(entrant.members, bots, strict=True):
        if isinstance(bot, BuiltInBot):
            play_round(Match(rules).deal(seed=0), [Player(member, (bot,), Effort())] * rules.players, luck=0)
    return Player(entrant, bots, Effort())


def seeds_of_trial(unit: Unit, seed: int, number: int) -> tuple[int, int]:
    """The seed of its deals, and that of the bots' luck."""
    return derive_seed("deal", unit, seed, number), derive_seed("luck", unit, seed, number)


def _started(job: Job[Trial]) -> tuple[list[Player], Callable[[int], Trial]]:
    """The job's bots are loaded once in each thread."""
    if getattr(_loaded, "key", None) != job.key:
        _loaded.players = [load_ready(each, job.rules) for each in job.entrants]
        _loaded.run_trial = job.start(_loaded.players)
        _loaded.key = job.key
    return _loaded.players, _loaded.run_trial


def seatings_of(rules: Rules, first: Player, second: Player) -> Seatings:
    """For each side that the first bot can take: who sits where, and a match that is yet to be dealt."""
    seatings = [[first if seat in side else second for seat in range(rules.players)] for side in rules.sides]
    return [
        (seats, Match(rules, [player.at(seat)[0].label for seat, player in enumerate(seats)]))
        for seats in seatings
    ]


def play_deal(seatings: Seatings, seed: int, number: int, free_lead: bool) -> list[Match]:
    """A duel's deal of this number, from each side."""
    deal_seed, luck = seeds_of_trial("deals", seed, number)
    if free_lead:
        seatings = [(seats, after_a_random_round(empty, deal_seed)) for seats, empty in seatings]
    return [play_round(match.deal(seed=deal_seed), seats, luck) for seats, match in seatings]


def _trial(job: DuelJob, seatings: Seatings, number: int) -> tuple[int, str]:
    if job.unit == "matches":
        deal_seed, luck = seeds_of_trial(job.unit, job.seed, number)
        games = [play_match(empty, seats, deal_seed, luck) for seats, empty in seatings]
    else:
        games = play_deal(seatings, job.seed, number, job.free_lead)
    value = sum(game_value(job.unit, game, side) for side, game in enumerate(games))
    return value, "".join(f"{dumps(game)}\n" for game in games) if job.keeps_records else ""
