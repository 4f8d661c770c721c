"""The counting drill: part of a round to watch, and a question about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from ...core.errors import SearchLimit
from ...core.evidence import passed_numbers
from ...core.language import t, tn
from ...core.moves import laid_tiles
from ...core.rules import STANDARD, Rules, check_rules
from ...core.steps import completed
from ...core.views import View
from ..counting import count
from ..wording import lacked_suits, suit
from .made_up_rounds import chosen_seed, first_found, names_around, played_out

_MOST_ROUNDS = 200


@dataclass(frozen=True, slots=True)
class Drill:
    """For `unseen`, the `answer` holds one count. For `lacks`, it holds every number that cannot be held."""

    kind: Literal["unseen", "lacks"]
    seed: int
    view: View
    names: tuple[str, ...]
    question: str
    answer: tuple[int, ...]
    explanation: str


def drill(seed: int | None = None, rules: Rules = STANDARD) -> Drill:
    """A new question on the view's history. Raises `SearchLimit` if the first tile ends every round."""
    seed, rules = chosen_seed(seed), check_rules(rules)
    rng = Random(f"drill {seed:x}")
    wants_a_pass = rng.random() < 0.5
    seen: list[View] = []  # one from each round, in case no round has a pass

    def source(rng: Random) -> Iterator[list[View]]:
        if views := [round.view(0) for round in played_out(rules, rng)]:
            yield views[len(views) // 3 :]

    def pose(views: list[View], rng: Random) -> Drill | None:
        if wants_a_pass and (telling := [view for view in views if passed_numbers(view.history, 1)]):
            return _what_is_lacking(seed, rng.choice(telling))
        seen.append(rng.choice(views))
        return None if wants_a_pass else _how_many_unseen(seed, seen[-1], rng)

    found = completed(first_found(source, pose, rng, _MOST_ROUNDS))
    if not (found or seen):
        raise SearchLimit("under these rules a round is over too soon for a drill")
    return found or _how_many_unseen(seed, seen[-1], rng)


def _how_many_unseen(seed: int, view: View, rng: Random) -> Drill:
    tile = rng.choice(laid_tiles(view.history))
    found, number = count(view), rng.choice((tile.high, tile.low))
    down, held, unseen = found.down[number], found.held[number], found.unseen[number]
    whole = tn(
        "{count} tile carries the number {number}.",
        "{count} tiles carry the number {number}.",
        view.rules.top + 1,
        number=number,
    )
    rest = tn(
        "With {down} down and {held} in your hand, that leaves {count} unseen.",
        "With {down} down and {held} in your hand, that leaves {count} unseen.",
        unseen,
        down=down,
        held=held,
    )
    question = t("How many {suit} are unseen?", suit=suit(number))
    return Drill("unseen", seed, view, names_around(view), question, (unseen,), f"{whole} {rest}")


def _what_is_lacking(seed: int, view: View) -> Drill:
    found, names = count(view), names_around(view)
    why = "; ".join(found.why[1])
    explanation = t(
        "{name} can hold no {suits}: {why}.", name=names[1], suits=lacked_suits(found.lacks[1]), why=why
    )
    question = t("Which numbers can {name} not hold?", name=names[1])
    return Drill("lacks", seed, view, names, question, found.lacks[1], explanation)
