"""A round's result in plain words, the same for every front end. The words follow the outcome's items."""

from collections.abc import Sequence

from .phrases import MINUS, counted, listed, signed
from .rules import Rules
from .score_items import ItemKind, ScoreItem
from .scoring import Outcome, award_terms, block_counts, lowest_sides

YOU = "You"
"""The name of someone who plays alone against bots, which takes other words than a name does."""

LABELS: dict[ItemKind, str] = {
    "award": "Award",
    "loss": "Pips left",
    "penalty": "Penalty",
    "both_ends": "Capicúa",
    "double_blank": "Chuchazo",
    "opening_pass": "Pase de salida",
    "all_pass": "Pase corrido",
    "round_bonus": "Premio",
    "carry": "Carry",
    "reset": "Back to 0",
    "written": "Points as written",
    "agreed": "Bonus",
}
FEATS: tuple[ItemKind, ...] = ("both_ends", "double_blank", "opening_pass", "all_pass")
"""The bonuses that a table calls out."""

_SENTENCES: dict[ItemKind, str] = {
    "award": "{gets} for the round.",
    "loss": "{gets} for the pips left.",
    "penalty": "{gets} for passing falsely.",
    "both_ends": "¡Capicúa! {gets} for going out on both ends.",
    "double_blank": "¡Chuchazo! {gets} for going out with 0-0.",
    "opening_pass": "¡Pase de salida! {gets} for the pass on the opening tile.",
    "all_pass": "¡Pase corrido! {gets} for making everyone else pass.",
    "round_bonus": "Premio: {gets} for winning this round.",
    "carry": "{gets} more, carried over from the tie.",
    "reset": "Every side has scored, so all scores go back to 0.",
    "written": "{gets}, as written.",
    "agreed": "{gets} as a bonus.",
}
_FROM_THE_PIPS = ("award", "loss", "written")


def side_name(rules: Rules, names: Sequence[str], seat: int) -> str:
    """The name of this seat's side: `Ana`, or `Ana and Cy`."""
    return listed(names[member] for member in rules.sides[rules.side_of(seat)])


def explain_outcome(rules: Rules, names: Sequence[str], outcome: Outcome) -> list[str]:
    """A round's end, a sentence a line: who won, the counts that decided it, and each item."""
    lines = [_headline(rules, names, outcome), *_counts(rules, names, outcome)]
    if outcome.kind == "block" and _is_shared(rules, outcome):
        result = "there is no award" if outcome.winner is None else "the side that opened wins"
        lines.append(f"The lowest count, {_lowest(rules, outcome)}, is shared, so {result}.")
    if outcome.winner is None and rules.block_tie == "carry":
        lines.append("The next round is worth 2.")
    for item in _once_each(outcome.items):
        is_pips = item.kind == "award" and rules.award_from != "one"
        lines.append(_award(rules, names, item, outcome) if is_pips else explain_item(rules, names, item))
    return lines


def explain_item(rules: Rules, names: Sequence[str], item: ScoreItem) -> str:
    """`Ana loses 10 for passing falsely.`"""
    return _SENTENCES[item.kind].format(gets=_gets(rules, names, item))


def call_out(item: ScoreItem) -> str | None:
    """What the table hears as a bonus is earned: `¡Capicúa! +25`."""
    return f"¡{LABELS[item.kind]}! {signed(item.points)}" if item.kind in FEATS else None


def arithmetic(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    """A round on one line, for a score sheet: `blocked: 9 + 12 − 4 = 17; penalty: Ben −10`."""
    ending = "blocked" if outcome.kind == "block" else "domino"
    return "; ".join([f"{ending}: {_working(rules, names, outcome)}", *extras(names, outcome.items)])


def extra_items(items: Sequence[ScoreItem]) -> list[ScoreItem]:
    """The items that a score sheet names, because the pips left do not account for them."""
    return [item for item in items if item.kind not in _FROM_THE_PIPS]


def extras(names: Sequence[str], items: Sequence[ScoreItem]) -> list[str]:
    """Those items in short, such as `penalty: Ben −10`."""
    return [
        "all scores back to 0"
        if it.kind == "reset"
        else f"{LABELS[it.kind].lower()}: {names[it.seat]} {signed(it.points)}"
        for it in _once_each(extra_items(items))
    ]


def _once_each(items: Sequence[ScoreItem]) -> list[ScoreItem]:
    """A reset is an item for every side, and is told once."""
    return [item for item in items if item.kind != "reset" or item.seat == 0]


def _headline(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return "Nobody can play, and the round is a tie."
    if outcome.kind == "domino":
        return f"{names[outcome.winner]} went out."
    side = side_name(rules, names, outcome.winner)
    if _is_shared(rules, outcome) or rules.block_winner == "blocker":
        return f"Nobody can play. {side} won the block."
    if rules.block_winner == "hand":
        return f"Nobody can play. {names[outcome.winner]} had the lowest hand."
    return f"Nobody can play. {side} had the fewest pips."


def _counts(rules: Rules, names: Sequence[str], outcome: Outcome) -> list[str]:
    """The counts that were compared or lost, where the hands alone do not show them."""
    if outcome.blocker is not None:
        (one, own), (other, theirs) = block_counts(rules, outcome.pips, outcome.blocker).items()
        compared = f"{counted(own, 'pip')} against {_whose(names[other])} {theirs}"
        return [f"{names[one]} laid the last tile, and had {compared}."]
    is_compared = outcome.kind == "block" and rules.block_winner == "side"
    if not rules.teams or not (is_compared or rules.scoring == "subtract"):
        return []
    pairs = [
        (side_name(rules, names, one), outcome.pips[one], outcome.pips[other]) for one, other in rules.sides
    ]
    return [f"{side}: {one} + {other} = {counted(one + other, 'pip')}" for side, one, other in pairs]


def _is_shared(rules: Rules, outcome: Outcome) -> bool:
    return len(lowest_sides(rules, block_counts(rules, outcome.pips, outcome.blocker))) > 1


def _lowest(rules: Rules, outcome: Outcome) -> str:
    return counted(min(block_counts(rules, outcome.pips, outcome.blocker).values()), "pip")


def _whose(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def _gets(rules: Rules, names: Sequence[str], item: ScoreItem) -> str:
    """`Ben scores 12`, `Ana and Cy lose 10`."""
    side = side_name(rules, names, item.seat)
    ending = "" if rules.teams or side == YOU else "s"
    return f"{side} {'lose' if item.points < 0 else 'score'}{ending} {abs(item.points)}"


def _award(rules: Rules, names: Sequence[str], item: ScoreItem, outcome: Outcome) -> str:
    """`Ben scores 12: Ana's 7 and Cy's 5.`"""

    def hands(seats: list[int]) -> str:
        return listed(f"{_whose(names[seat])} {outcome.pips[seat]}" for seat in seats)

    added, taken_off = _terms(rules, item.seat, outcome)
    return f"{_gets(rules, names, item)}: {hands(added)}{f', less {hands(taken_off)}' if taken_off else ''}."


def _working(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return f"a tie on {_lowest(rules, outcome)}, so no award"
    if rules.award_from == "one":
        return "1 for the round"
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
