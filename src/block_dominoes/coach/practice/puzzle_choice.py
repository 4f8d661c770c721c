"""Which puzzle to set: one near a player's rating, or the one that everybody gets today."""

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from random import Random

from ...core.rules import Rules
from ...core.steps import Steps
from ..inference import Inference
from ..reasons import reasons_for
from .puzzles import Puzzle, search_for_puzzle
from .themes import themes_for

_NEAR_ENOUGH = 100
_MOST_CANDIDATES = 20
_MOST_CANDIDATES_OF_MORE_PLAYERS = 3  # which take longer to find
_MOST_ROUNDS = 2_500  # after which no further candidate is looked for
_DAILY_DIFFICULTY = 1_200
_PARTNERS_DAYS = (2, 5)  # Wednesday and Saturday


@dataclass
class _Kept:
    """A puzzle once it has been found, and the rounds that this took."""

    puzzle: Puzzle | None = None
    rounds: int = 0


@lru_cache(maxsize=512)
def kept(theme: str | None, seed: int, rules: Rules) -> _Kept:
    """A puzzle is made when it is set, and wanted again when it is answered. All readers share it."""
    return _Kept()


def known_puzzle(theme: str | None, seed: int, rules: Rules) -> Steps[Puzzle]:
    """Without its reasons, which `for_the_reader` gives."""
    place, rounds = kept(theme, seed, rules), 0
    search = search_for_puzzle(theme, seed, rules)
    while place.puzzle is None:
        try:
            yield next(search)
        except StopIteration as end:
            place.rounds, place.puzzle = rounds, replace(end.value, reasons={})
        rounds += 1
    return place.puzzle


def for_the_reader(known: Puzzle) -> Puzzle:
    return replace(known, reasons=reasons_for(Inference(known.view), known.names))


def puzzle_near(difficulty: int, theme: str | None, rules: Rules, rng: Random) -> Steps[Puzzle]:
    """The nearest of a few new puzzles."""
    found, rounds = [], 0
    for _ in range(_MOST_CANDIDATES if rules.players == 2 else _MOST_CANDIDATES_OF_MORE_PLAYERS):
        wanted = theme or rng.choice(themes_for(rules)), rng.randrange(10**9), rules
        found.append((yield from known_puzzle(*wanted)))
        rounds += kept(*wanted).rounds
        if abs(found[-1].difficulty - difficulty) <= _NEAR_ENOUGH or rounds >= _MOST_ROUNDS:
            break
    return min(found, key=lambda candidate: abs(candidate.difficulty - difficulty))


def daily_puzzle(day: date) -> Steps[Puzzle]:
    """It depends on the date alone, so every server of a release sets the same one."""
    rules = Rules.preset("partners" if day.weekday() in _PARTNERS_DAYS else "standard")
    return puzzle_near(_DAILY_DIFFICULTY, None, rules, Random(f"daily {day}"))
