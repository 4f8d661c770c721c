"""What a worker does: play a range of trials, each of which depends on the seed and its number alone."""

import secrets
import threading
import time
from dataclasses import dataclass, field, replace

from ..bots import Bot
from ..bots.base import BuiltInBot
from ..core.errors import DominoesError
from ..core.matches import Match
from ..core.records import dumps
from ..core.rules import Rules
from .entrants import Entrant
from .games import Effort, Player, derive_seed, play_match, play_round
from .leads import after_a_random_round
from .measures import Unit, game_value

_loaded = threading.local()


@dataclass(frozen=True, slots=True)
class Job:
    entrants: tuple[Entrant, ...]
    rules: Rules
    unit: Unit
    seed: int
    keeps_records: bool
    free_lead: bool = False
    key: str = field(default_factory=lambda: secrets.token_hex(8))

    def packed(self) -> "Job":
        return replace(self, entrants=tuple(entrant.packed() for entrant in self.entrants))


@dataclass(slots=True)
class Chunk:
    """Some trials in order: each one's value and its games' records. `error` ended them early."""

    trials: list[tuple[int, str]] = field(default_factory=list)
    efforts: tuple[Effort, Effort] = field(default_factory=lambda: (Effort(), Effort()))
    seconds: float = 0.0
    error: DominoesError | None = None


def run_chunk(job: Job, numbers: range) -> Chunk:
    chunk = Chunk()
    try:
        players = map(Player, job.entrants, _bots(job), chunk.efforts)
        began = time.perf_counter()
        seatings = _seatings(job.rules, *players)
        for number in numbers:
            chunk.trials.append(_trial(job, seatings, number))
        chunk.seconds = time.perf_counter() - began
    except DominoesError as error:
        chunk.error = error
    return chunk


def load_ready(entrant: Entrant, rules: Rules) -> Bot:
    """The bot, after a round of practice if it is one of ours: loading the engine is not thinking time."""
    bot = entrant.load()
    if isinstance(bot, BuiltInBot):
        play_round(Match(rules).deal(seed=0), [Player(entrant, bot, Effort())] * rules.players, luck=0)
    return bot


def _bots(job: Job) -> list[Bot]:
    """The job's bots, loaded once in each thread."""
    if getattr(_loaded, "key", None) != job.key:
        _loaded.bots = [load_ready(entrant, job.rules) for entrant in job.entrants]
        _loaded.key = job.key
    bots: list[Bot] = _loaded.bots
    return bots


def _seatings(rules: Rules, first: Player, second: Player) -> list[tuple[list[Player], Match]]:
    """For each side that the first bot can take: who sits where, and a match that is yet to be dealt."""
    seatings = [[first if seat in side else second for seat in range(rules.players)] for side in rules.sides]
    return [(seats, Match(rules, [player.entrant.label for player in seats])) for seats in seatings]


def _trial(job: Job, seatings: list[tuple[list[Player], Match]], number: int) -> tuple[int, str]:
    deal_seed, luck = (derive_seed(use, job.unit, job.seed, number) for use in ("deal", "luck"))
    if job.unit == "matches":
        games = [play_match(empty, seats, deal_seed, luck) for seats, empty in seatings]
    else:
        if job.free_lead:
            seatings = [(seats, after_a_random_round(empty, deal_seed)) for seats, empty in seatings]
        games = [play_round(match.deal(seed=deal_seed), seats, luck) for seats, match in seatings]
    value = sum(game_value(job.unit, game, side) for side, game in enumerate(games))
    return value, "".join(f"{dumps(game)}\n" for game in games) if job.keeps_records else ""
