"""The questions that tables argue about, answered from the rules."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..core.checks import is_whole
from ..core.errors import DominoesError, quoted
from ..core.language import t, tn
from ..core.moves import Move
from ..core.phrases import listed
from ..core.placement import fitting_moves
from ..core.rules import HOUSE_RULES, STANDARD, Rules, check_in_set, check_rules
from ..core.tiles import Tile, in_hand_order


@dataclass(frozen=True, slots=True)
class Ruling:
    """Whether a pass is `allowed`, the `moves` that forbid it, the `reason`, and the `rule` behind that."""

    allowed: bool
    moves: tuple[Move, ...]
    reason: str
    rule: str


def may_pass(ends: Iterable[int], tiles: Iterable[Tile | str], rules: Rules = STANDARD) -> Ruling:
    """The ruling for a player with these tiles, facing these open ends."""
    top = check_rules(rules).top
    if isinstance(tiles, str) or not isinstance(tiles, Iterable) or not isinstance(ends, Iterable):
        raise DominoesError("give the ends as a list of numbers, and the tiles as a list such as ['6-4']")
    numbers = list(ends)
    for number in numbers:
        if not is_whole(number) or not 0 <= number <= top:
            raise DominoesError(
                t("an end shows a number from 0 to {top}, not {text}", top=top, text=quoted(number))
            )
    hand = in_hand_order({check_in_set(rules, Tile.parse(tile)) for tile in tiles})
    if not hand:
        raise DominoesError(t("a player with no tiles has gone out: name at least one"))
    if not numbers:
        return Ruling(False, (), t("No. The table is empty."), t("Nobody may pass instead of opening."))
    moves = fitting_moves(hand, tuple(numbers))
    if not moves:
        reason = t("Yes. None of your tiles has a {numbers}.", numbers=listed(sorted(set(numbers)), "or"))
        return Ruling(True, (), reason, t("A player with no tile that fits passes, and nobody ever draws."))
    fitting = [tile for tile in hand if any(move.tile == tile for move in moves)]
    reason = tn("No. {tiles} fits.", "No. {tiles} fit.", len(fitting), tiles=listed(fitting))
    rule = t("A player who has a tile that fits must play one, but may choose which.")
    if all(tile.is_double for tile in fitting):
        duty = tn(
            "You must play it, though it is a double.", "You must play one of these doubles.", len(fitting)
        )
        reason = f"{reason} {duty}"
        rule = t("A double may be held back by playing another tile, never by passing.")
    return Ruling(False, moves, reason, f"{rule} {HOUSE_RULES['false_pass'].sentence(rules)}")


def common_questions(rules: Rules) -> list[tuple[str, str]]:
    """The two other arguments, as (question, answer) pairs."""
    layout, opening = (HOUSE_RULES[name].sentence(rules) for name in ("layout", "opening"))
    doubles = t("At this table: {rule}", rule=layout)
    if rules.layout == "branch":
        doubles = t("No. A double always opens both sides.") + f" {layout}"
    return [
        (t("May I play a double so that it opens only one side?"), doubles),
        (t("Do I score for opening?"), t("No. Opening earns nothing.") + f" {opening}"),
    ]
