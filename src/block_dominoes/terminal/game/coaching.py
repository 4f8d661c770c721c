"""The words `count` and `hint`."""

from ... import coach
from ...coach.wording import figure, percent, suits
from ...core.matches import Match
from ...core.tiles import Tile
from ...core.views import View
from .screen import Screen

_FIGURES = {
    "points": "The figures are the points that you can expect from this round.",
    "chance": "The figures are your chance to win this round, with a tie shared.",
}


def show_count(screen: Screen, match: Match, seat: int) -> None:
    view = match.view(seat)
    found, numbers = coach.count(view), range(view.rules.top + 1)
    rows = {"Number": numbers, "Down": found.down, "In your hand": found.held, "Unseen": found.unseen}
    screen.table([[label, *map(str, row), ""] for label, row in rows.items()], "<" + ">" * len(numbers) + "<")
    if found.opening:
        screen.say(f"{found.opening}.")
    for other, lacks in found.lacks.items():
        name = match.names[other]
        screen.say()
        if lacks:
            screen.say(f"{name} can hold no {suits(lacks, 'or')}: {'; '.join(found.why[other])}.")
        if found.odds:
            screen.say(f"The chance in % that {name} holds each unseen tile:")
            _show_odds(screen, view, found, other)
    if any(move.tile for move in found.pass_chances):
        screen.say()
        screen.say(f"The chance that {match.names[next(iter(found.lacks))]} must pass after:")
        screen.table([(str(move), percent(chance), "") for move, chance in found.pass_chances.items()], "<><")


def show_hints(screen: Screen, match: Match, seat: int) -> None:
    hints = coach.hints(match.view(seat), match.names)
    ranks, unit = [hint.rank for hint in hints], coach.unit(match.rules)
    rows = [
        (
            ("best" if hint.rank == 1 else "") + (" =" if ranks.count(hint.rank) > 1 else ""),
            str(hint.move),
            "" if hint.points is None else figure(unit, hint.points),
            hint.reason + ("; it wins the match more often" if hint.for_match else ""),
        )
        for hint in hints
    ]
    screen.table(rows, "><><")
    if len(hints) > 1:
        equal = " Moves marked = are too close to call." if len(set(ranks)) < len(ranks) else ""
        screen.say(_FIGURES[unit] + equal, "dim")


def _show_odds(screen: Screen, view: View, found: coach.Count, other: int) -> None:
    """The set as a triangle: a tile's row and column are its halves."""

    def cell(high: int, low: int) -> str:
        chances = found.odds.get(Tile(high, low))
        return "" if low > high else "." if chances is None else percent(chances[other])[:-1]

    numbers = range(view.rules.top + 1)
    header = ["", *(f"-{low}" for low in numbers), ""]
    rows = [[f"{high}-", *(cell(high, low) for low in numbers), ""] for high in numbers]
    screen.table([header, *rows], ">" * (len(numbers) + 1) + "<")
