"""The words `count` and `hint`."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from rich.text import Text

from ... import coach
from ...coach.wording import figure, percent, suits
from ...core.language import whole
from ...core.matches import Match
from ...core.phrases import counted
from ...core.rules import Rules
from ...core.tiles import Tile
from ...core.views import View
from .screen import Screen

_FIGURES = {
    "points": "The figures are the points that you can expect from this round.",
    "chance": "The figures are your chance to win this round, with a tie shared.",
}
_BAR_WIDTH = 40
_BAR_PARTS = (("#", "bold blue"), ("+", "cyan"), (":", "dim"), ("-", "yellow"), ("x", "bold red"))
_KEY = "The bar is how the round ends: # out, + block won, : tied, - block lost, x opponent out."

Odds = Mapping[Tile, tuple[float, ...]]


def show_count(screen: Screen, match: Match, seat: int) -> None:
    view = match.view(seat)
    found, numbers = coach.count(view), range(view.rules.top + 1)
    rows = {"Number": numbers, "Down": found.down, "In your hand": found.held, "Unseen": found.unseen}
    screen.table([[label, *map(str, row), ""] for label, row in rows.items()], "<" + ">" * len(numbers) + "<")
    show_holdings(screen, view, match.names, found, {"": found.odds})
    if any(move.tile for move in found.pass_chances):
        screen.say()
        screen.say(f"The chance that {match.names[next(iter(found.lacks))]} must pass after:")
        screen.table([(str(move), percent(chance), "") for move, chance in found.pass_chances.items()], "<><")


def show_holdings(
    screen: Screen, view: View, names: Sequence[str], found: coach.Count, tables: Mapping[str, Odds]
) -> None:
    """What each other seat cannot hold, and its chances of the rest."""
    if found.opening:
        screen.say(f"{found.opening}.")
    for other, lacks in found.lacks.items():
        screen.say()
        if lacks:
            screen.say(f"{names[other]} can hold no {suits(lacks, 'or')}: {'; '.join(found.why[other])}.")
        if found.odds:
            screen.say(
                f"By the count, {names[other]} holds about {counted(whole(found.pips[other]), 'pip')}."
            )
            screen.say(f"The chance in % that {names[other]} holds each unseen tile:")
            _show_triangle(screen, view.rules.top, other, tables)


def show_hints(screen: Screen, match: Match, seat: int) -> None:
    show_ranked(screen, match.rules, coach.hints(match.view(seat), match.names))


def show_ranked(screen: Screen, rules: Rules, hints: Sequence[coach.Hint]) -> None:
    unit, is_shared = coach.unit(rules), sum(hint.rank == 1 for hint in hints) > 1
    rows: list[Sequence[str | Text]] = []
    for hint in hints:
        standing = ("best =" if is_shared else "best") if hint.rank == 1 else ""
        expected = "" if hint.points is None else figure(unit, hint.points)
        rows.append((standing, str(hint.move), expected, hint.reason))
        if hint.figures:
            rows.append(("", "", "", Text(hint.figures, style="dim")))
        if len(hints) > 1:
            rows.append(("", "", "", _bar(hint.endings, min(_BAR_WIDTH, screen.width - 28))))
    screen.table(rows, "><><")
    if len(hints) > 1:
        equal = " Moves marked = are too close to call." if is_shared else ""
        screen.say(f"{_FIGURES[unit]}{equal} {_KEY}", "dim")


def _bar(endings: Sequence[coach.Ending], width: int) -> Text:
    """Each part ends where the chances so far end, so that rounding never changes the bar's length."""
    edges = [0, *(round(max(width, 12) * total) for total in accumulate(it.chance for it in endings))]
    parts = zip(_BAR_PARTS, pairwise(edges), strict=True)
    return Text.assemble(*((mark * (stop - start), style) for (mark, style), (start, stop) in parts))


def _show_triangle(screen: Screen, top: int, other: int, tables: Mapping[str, Odds]) -> None:
    """The set as a triangle, in which a tile's row and column are its halves. Several get their titles."""

    def cell(odds: Odds, high: int, low: int) -> str:
        chances = odds.get(Tile(high, low))
        return "" if low > high else "." if chances is None else percent(chances[other])[:-1]

    numbers = range(top + 1)
    header = ["", *(f"-{low}" for low in numbers), ""]
    for title, odds in tables.items():
        if len(tables) > 1:
            screen.say(title, "dim")
        rows = [[f"{high}-", *(cell(odds, high, low) for low in numbers), ""] for high in numbers]
        screen.table([header, *rows], ">" * (len(numbers) + 1) + "<")
