"""A round's result in plain words, the same for every front end. The words follow the outcome's items."""

from collections.abc import Sequence

from .phrases import MINUS, counted, listed, signed
from .rules import Rules
from .score_items import ItemKind, ScoreItem
from .scoring import Outcome, award_terms, side_totals

YOU = "You"
"""The name of someone who plays alone against bots, which takes other words than a name does."""

LABELS: dict[ItemKind, str] = {
    "award": "Award",
    "loss": "Pips left",
    "penalty": "Penalty",
    "written": "Points as written",
}
_CAUSES: dict[ItemKind, str] = {
    "loss": "for the pips left",
    "penalty": "for passing falsely",
    "written": "as written",
}
_FROM_THE_PIPS = ("award", "loss", "written")


def side_name(rules: Rules, names: Sequence[str], seat: int) -> str:
    """The name of this seat's side: `Ana`, or `Ana and Cy`."""
    return listed(names[member] for member in rules.sides[rules.side_of(seat)])


def explain_outcome(rules: Rules, names: Sequence[str], outcome: Outcome) -> list[str]:
    """A round's end, a sentence a line: who won, the totals that partners compared, and each item."""
    lines = [_headline(rules, names, outcome)]
    if rules.teams and (outcome.kind == "block" or rules.scoring == "subtract"):
        for first, second in rules.sides:
            one, other = outcome.pips[first], outcome.pips[second]
            lines.append(f"{side_name(rules, names, first)}: {one} + {other} = {counted(one + other, 'pip')}")
    if outcome.winner is None:
        lines.append(f"The lowest count, {_lowest(rules, outcome)}, is shared, so there is no award.")
    for item in outcome.items:
        is_award = item.kind == "award"
        lines.append(_award(rules, names, item, outcome) if is_award else explain_item(rules, names, item))
    return lines


def explain_item(rules: Rules, names: Sequence[str], item: ScoreItem) -> str:
    """`Ana loses 10 for passing falsely.`"""
    return f"{_gets(rules, names, item)} {_CAUSES[item.kind]}."


def arithmetic(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    """A round on one line, for a score sheet: `blocked: 9 + 12 − 4 = 17; penalty: Ben −10`."""
    ending = "blocked" if outcome.kind == "block" else "domino"
    return "; ".join([f"{ending}: {_working(rules, names, outcome)}", *extras(names, outcome.items)])


def extra_items(items: Sequence[ScoreItem]) -> list[ScoreItem]:
    """The items that a score sheet names, because the pips left do not account for them."""
    return [item for item in items if item.kind not in _FROM_THE_PIPS]


def extras(names: Sequence[str], items: Sequence[ScoreItem]) -> list[str]:
    """Those items in short, such as `penalty: Ben −10`."""
    return [f"{LABELS[it.kind].lower()}: {names[it.seat]} {signed(it.points)}" for it in extra_items(items)]


def _headline(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return "Nobody can play, and the round is a tie."
    if outcome.kind == "domino":
        return f"{names[outcome.winner]} went out."
    return f"Nobody can play. {side_name(rules, names, outcome.winner)} had the fewest pips."


def _lowest(rules: Rules, outcome: Outcome) -> str:
    return counted(min(side_totals(rules, outcome.pips)), "pip")


def _gets(rules: Rules, names: Sequence[str], item: ScoreItem) -> str:
    """`Ben scores 12`, `Ana and Cy lose 10`."""
    side = side_name(rules, names, item.seat)
    ending = "" if rules.teams or side == YOU else "s"
    return f"{side} {'lose' if item.points < 0 else 'score'}{ending} {abs(item.points)}"


def _award(rules: Rules, names: Sequence[str], item: ScoreItem, outcome: Outcome) -> str:
    """`Ben scores 12: Ana's 7 and Cy's 5.`"""

    def hands(seats: list[int]) -> str:
        owners = ("your" if names[seat] == YOU else f"{names[seat]}'s" for seat in seats)
        return listed(f"{owner} {outcome.pips[seat]}" for owner, seat in zip(owners, seats, strict=True))

    added, taken_off = _terms(rules, item.seat, outcome)
    return f"{_gets(rules, names, item)}: {hands(added)}{f', less {hands(taken_off)}' if taken_off else ''}."


def _working(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return f"a tie on {_lowest(rules, outcome)}, so no award"
    if rules.scoring == "subtract":
        losses = [item for item in outcome.items if item.kind == "loss"]
        return ", ".join(f"{side_name(rules, names, it.seat)} {signed(it.points)}" for it in losses) or "0"
    added, taken_off = (
        [str(outcome.pips[seat]) for seat in seats] for seats in _terms(rules, outcome.winner, outcome)
    )
    working = f" {MINUS} ".join([" + ".join(added), *taken_off])
    return working if working == str(outcome.award) else f"{working} = {outcome.award}"


def _terms(rules: Rules, winner: int, outcome: Outcome) -> tuple[list[int], list[int]]:
    """`award_terms`, without the hands that have no pips."""
    added, taken_off = award_terms(rules, winner, outcome.kind == "block")
    return (
        [seat for seat in added if outcome.pips[seat]] or added[:1],
        [seat for seat in taken_off if outcome.pips[seat]],
    )
