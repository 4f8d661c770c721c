"""Puzzles: late positions of made-up rounds, in which one move is clearly the best."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from ...core.errors import DominoesError, SearchLimit, quoted, suggestion
from ...core.language import t
from ...core.moves import Move
from ...core.rounds import Round
from ...core.rules import STANDARD, Rules, check_rules
from ...core.steps import Steps, completed
from ...core.views import View
from ..appraisal import Appraisal
from ..face_up import values_face_up
from ..ideas.proving import moves_showing
from ..inference import Inference
from ..reasons import Reason, reasons_for
from ..units import gaps_for
from .difficulty import difficulty_of
from .made_up_rounds import chosen_seed, first_found, late_choice, names_around, played_out
from .themes import THEMES, themes_for

MOST_ROUNDS = 10_000
MOST_SOLVED = 1_000


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`values` has each move's figure, best first, over the `deals` that fit the view.

    They are exact, unless the deals are more than `face_up.MOST_DEALS`.
    `difficulty` is on the scale of a player's puzzle rating.
    """

    theme: str
    seed: int
    view: View
    names: tuple[str, ...]
    answer: Move
    values: Mapping[Move, float]
    reasons: Mapping[Move, Reason]
    deals: int
    difficulty: int = 0


def puzzle(theme: str | None = None, seed: int | None = None, rules: Rules = STANDARD) -> Puzzle:
    """A new puzzle, in one of `THEMES`. Raises `SearchLimit` under rules that seldom or never give one."""
    return completed(search_for_puzzle(theme, chosen_seed(seed), check_rules(rules)))


def search_for_puzzle(theme: str | None, seed: int, rules: Rules) -> Steps[Puzzle]:
    """With a step for each round that is played."""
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
        if not (candidates := moves_showing(theme, known := Inference(view), any)):
            return None
        solved += 1
        names, appraisal = names_around(view), Appraisal(view)
        if (answer := appraisal.ranked[0]) not in candidates:
            return None
        reasons = reasons_for(known, names, appraisal)
        if reasons[answer].idea != theme or not (values := _confirmed(view, appraisal)):
            return None
        deals, difficulty = int(known.deal_count), difficulty_of(known, values)
        return Puzzle(theme, seed, view, names, answer, values, reasons, deals, difficulty)

    def source(rng: Random) -> Iterable[Round]:
        return played_out(rules, rng, carelessly=theme == "avoid-a-block") if solved < MOST_SOLVED else ()

    if found := (yield from first_found(source, pose, Random(f"{theme} {seed:x}"), MOST_ROUNDS)):
        return found
    raise SearchLimit(
        t("no puzzle of the theme {theme} turned up under these rules: try another theme", theme=theme)
    )


def _confirmed(view: View, appraisal: Appraisal) -> dict[Move, float] | None:
    """The values with the tiles face up, best first, if the search's best move clearly leads them too.

    Solving face up lets later moves peek. The expert's search never does, so both have to agree.
    """
    best, *others = appraisal.ranked
    if not all(appraisal.gains_clearly(best, other) for other in others):
        return None
    try:
        values = values_face_up(view)
    except SearchLimit:
        return None
    if values[best] - max(values[other] for other in others) < gaps_for(view.rules).puzzle:
        return None
    return dict(sorted(values.items(), key=lambda pair: -pair[1]))
