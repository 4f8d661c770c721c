"""Puzzles: late positions of made-up rounds, in which one move is clearly the best."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from ...core.errors import DominoesError, SearchLimit, quoted, suggestion
from ...core.language import t
from ...core.moves import Move
from ...core.rounds import Round
from ...core.rules import STANDARD, Rules, check_rules
from ...core.steps import completed
from ...core.views import View
from ..appraisal import Appraisal
from ..face_up import exact_values
from ..inference import Inference
from ..reasons import reasons_for
from ..units import gaps_for
from .difficulty import difficulty_of
from .made_up_rounds import chosen_seed, first_found, late_choice, names_around, played_out
from .themes import BY_NAME, THEMES, themes_for

MOST_ROUNDS = 3_000
MOST_SOLVED = 300


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`values` has each move's exact figure, best first, over all the `deals` that fit the view.

    `difficulty` is on the scale of a player's puzzle rating.
    """

    theme: str
    seed: int
    view: View
    names: tuple[str, ...]
    answer: Move
    values: Mapping[Move, float]
    reasons: Mapping[Move, str]
    deals: int
    difficulty: int = 0


def puzzle(theme: str | None = None, seed: int | None = None, rules: Rules = STANDARD) -> Puzzle:
    """A new puzzle, in one of `THEMES`. Raises `SearchLimit` under rules that seldom or never give one."""
    seed, rules = chosen_seed(seed), check_rules(rules)
    theme = THEMES[seed % len(THEMES)] if theme is None else theme
    if theme not in (themes := themes_for(rules)):
        hint = suggestion(str(theme), themes)
        told = {"theme": quoted(theme), "hint": hint, "themes": ", ".join(themes)}
        raise DominoesError(t("there is no theme {theme}{hint}: choose from {themes}", **told))
    solved = 0

    def pose(round: Round, _: Random) -> Puzzle | None:
        nonlocal solved
        if not (view := late_choice(round)):
            return None
        candidates = BY_NAME[theme].moves(known := Inference(view))
        if not 0 < len(candidates) < len(view.legal_moves):  # some move must miss the theme
            return None
        solved += 1
        if not (values := _confirmed(view, candidates)):
            return None
        names, deals = names_around(view), int(known.deal_count)
        answer, reasons = next(iter(values)), reasons_for(known, names)
        return Puzzle(theme, seed, view, names, answer, values, reasons, deals, difficulty_of(known, values))

    def source(rng: Random) -> Iterable[Round]:
        return played_out(rules, rng) if solved < MOST_SOLVED else ()

    if found := completed(first_found(source, pose, Random(f"{theme} {seed:x}"), MOST_ROUNDS)):
        return found
    raise SearchLimit(
        t("no puzzle of the theme {theme} turned up under these rules: try another theme", theme=theme)
    )


def _confirmed(view: View, candidates: list[Move]) -> dict[Move, float] | None:
    """The exact values, best first, if a candidate clearly leads them.

    Solving face up lets later moves peek. The expert's search never does, so it has to agree.
    """
    try:
        values = exact_values(view)
    except SearchLimit:
        return None
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    if best not in candidates or values[best] - values[others[0]] < gaps_for(view.rules).puzzle:
        return None
    appraisal = Appraisal(view)
    if not all(appraisal.gains_clearly(best, other) for other in others):
        return None
    return {move: values[move] for move in (best, *others)}
