"""Which puzzle to set: one near a player's rating, or the one that everybody gets today."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from random import Random

from ...core.language import ENGLISH, current_language, speaking
from ...core.rules import Rules
from ...core.steps import Steps
from ..inference import Inference
from ..reasons import reasons_for
from .puzzles import Puzzle, puzzle
from .themes import themes_for

_NEAR_ENOUGH = 100
_MOST_CANDIDATES = 20
_MOST_PARTNERS_CANDIDATES = 3  # which take longer to find
_DAILY_DIFFICULTY = 1_200
_PARTNERS_DAYS = (2, 5)  # Wednesday and Saturday


@lru_cache(maxsize=512)
def known_puzzle(theme: str | None, seed: int, rules: Rules) -> Puzzle:
    """A puzzle is made when it is set, and wanted again when it is answered. All readers share it."""
    with speaking(ENGLISH):
        return puzzle(theme, seed, rules)


def for_the_reader(known: Puzzle) -> Puzzle:
    """One of the puzzles that are kept here, with its reasons in the reader's language."""
    if current_language() is ENGLISH:
        return known
    return replace(known, reasons=reasons_for(Inference(known.view), known.names))


def puzzle_near(difficulty: int, theme: str | None, rules: Rules, rng: Random) -> Steps[Puzzle]:
    """The nearest of a few new puzzles."""
    found = []
    for _ in range(_MOST_PARTNERS_CANDIDATES if rules.teams else _MOST_CANDIDATES):
        yield
        found.append(known_puzzle(theme or rng.choice(themes_for(rules)), rng.randrange(10**9), rules))
        if abs(found[-1].difficulty - difficulty) <= _NEAR_ENOUGH:
            break
    return min(found, key=lambda candidate: abs(candidate.difficulty - difficulty))


def daily_puzzle(day: date) -> Steps[Puzzle]:
    """It depends on the date alone, so every server of a release sets the same one."""
    rules = Rules.preset("partners" if day.weekday() in _PARTNERS_DAYS else "standard")
    return puzzle_near(_DAILY_DIFFICULTY, None, rules, Random(f"daily {day}"))
