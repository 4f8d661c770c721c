"""An event in words: its columns, each result's arithmetic, and why one entrant stands above another."""

from typing import NamedTuple

from ..core.language import mark, t, tc
from ..core.phrases import MINUS, listed, signed
from .entrants import entrant
from .events import Event, check_event
from .standings import Result, merits

FORMAT_NAMES = {
    "rotating": mark("Rotating partners"),
    "swiss": mark("Swiss"),
    "round_robin": mark("Round robin"),
    "stay_on": mark("Winners stay on"),
}


class Column(NamedTuple):
    """`key` is a row's attribute."""

    key: str
    label: str
    meaning: str


def columns(ranking: str, *, of_a_season: bool = False) -> list[Column]:
    margin = t(
        "A match’s margin is your score less theirs, with neither counted past the target. "
        "A bye or a walkover gives half the target, and a forfeit loses all of it."
    )
    found = [
        Column("wins", tc("column", "Won"), t("Matches won. A bye or a walkover is a win.")),
        Column("losses", tc("column", "Lost"), t("Matches lost. A forfeit is a loss.")),
        Column("margin", tc("column", "Margin"), margin),
        Column("difference", tc("column", "Difference"), t("Points for, less points against.")),
        Column(
            "points_for", tc("column", "For"), t("Points scored. A bye or a walkover counts as the target.")
        ),
        Column(
            "points_against", tc("column", "Against"), t("Points conceded. A forfeit counts as the target.")
        ),
    ]
    nights = [
        Column("nights", tc("column", "Nights"), t("The nights on which they have a result.")),
        Column(
            "nights_won", tc("column", "Nights won"), t("The nights on which they are first, alone or not.")
        ),
    ]
    return [
        *(nights if of_a_season else ()),
        *(it for it in found if it.key != "difference" or it.key == ranking),
    ]


def how_ranked(ranking: str) -> str:
    if ranking == "margin":
        return t(
            "Wins come first, then margin, then points for. Those who are level on all three share the place."
        )
    return t(
        "Wins come first, then difference, then points for. Those who are level on all three share the place."
    )


def why_in_order(event: Event, one: str, other: str) -> str:
    """A sentence on what puts one of two entrants above the other, or that nothing does."""
    rows = {row.name: row for row in check_event(event).standings}
    upper, lower = sorted((rows[entrant(event.names, it)] for it in (one, other)), key=lambda row: row.place)
    names = {"upper": upper.name, "lower": lower.name}
    high, low = merits(upper, event.ranking), merits(lower, event.ranking)
    if high[0] != low[0]:
        return t("{upper} is above {lower} on wins: {high} to {low}.", **names, high=high[0], low=low[0])
    figures = {**names, "high": signed(high[1]), "low": signed(low[1])}
    if high[1] != low[1] and event.ranking == "margin":
        return t("Their wins are level, and {upper} is above {lower} on margin: {high} to {low}.", **figures)
    if high[1] != low[1]:
        return t(
            "Their wins are level, and {upper} is above {lower} on difference: {high} to {low}.", **figures
        )
    figures = {**names, "high": str(high[2]), "low": str(low[2])}
    if high != low and event.ranking == "margin":
        return t(
            "Wins and margin are level, and {upper} is above {lower} on points for: {high} to {low}.",
            **figures,
        )
    if high != low:
        return t(
            "Wins and difference are level, and {upper} is above {lower} on points for: {high} to {low}.",
            **figures,
        )
    return t("{upper} and {lower} are level on all three counts, so they share the place.", **names)


def result_in_words(result: Result, target: int) -> str:
    """What happened, and the sum that gives its margin."""
    table, figures, margin = result.table, result.figures, signed(result.figures.margin)
    if table is None:
        return t("A bye, which is a win. The margin is half the target: {margin}.", margin=margin)
    if result.name in table.forfeited:
        return t("A forfeit, which is a loss. The margin is the whole target: {margin}.", margin=margin)
    if table.forfeited:
        return t("A walkover, which is a win. The margin is half the target: {margin}.", margin=margin)
    own, other = figures.points_for, figures.points_against
    facts = {
        "own": own,
        "other": other,
        "rivals": listed(table.sides[result.name in table.sides[0]]),
        "sum": f"{min(own, target)} {MINUS} {min(other, target)} = {margin}",
    }
    if figures.wins:
        return t("Won {own} to {other} against {rivals}. The margin is {sum}.", **facts)
    return t("Lost {own} to {other} against {rivals}. The margin is {sum}.", **facts)
