"""The arena's results as text and as JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.table import Table

from ..arena.results import Result, Tournament
from ..arena.statistics import Standing
from ..arena.tournaments import from_both_sides
from ..arena.wording import TITLES, estimate, figure, span
from ..core.phrases import counted
from ..core.rules import Rules
from .output import make_console

_KEYS = {"deals": ("points_per_round", "ci95"), "matches": ("match_share", "match_ci95")}
_NOUNS = {"deals": "deal", "matches": "match"}
_VERDICTS = {
    "better": "{0} is better than {1}.",
    "worse": "{0} is worse than {1}.",
    "equal": "{0} and {1} are equal, to within the margin.",
    None: "Undecided: the run ended before the test had an answer.",
}


def duel_to_dict(results: Sequence[Result], sequential: bool) -> dict[str, Any]:
    """One pair's results: over deals, over matches, or both."""
    values: dict[str, Any] = {}
    for result in results:
        values |= {result.unit: result.count, **_estimate_to_dict(result.unit, result)}
    return values | ({"verdict": results[0].verdict} if sequential else {})


def tournaments_to_dict(tournaments: Sequence[Tournament]) -> dict[str, Any]:
    standings: dict[str, dict[str, Any]] = {}
    duels: dict[tuple[str, str], list[Result]] = {}
    for tournament in tournaments:
        for standing in tournament.standings:
            standings.setdefault(standing.name, {}).update(
                _estimate_to_dict(tournament.duels[0].unit, standing)
            )
        for result in tournament.duels:
            duels.setdefault(result.names, []).append(result)
    return {
        "standings": [{"bot": name, **values} for name, values in standings.items()],
        "duels": [{"bots": list(names), **duel_to_dict(results, False)} for names, results in duels.items()],
    }


def print_duel(result: Result, rules: Rules, sequential: bool) -> None:
    unit, (first, second) = result.unit, result.names
    print(f"{first} against {second}: {_length(result)} from each side, seed {result.seed}")
    print(f"{TITLES[unit]}: {estimate(unit, result.mean, result.ci95)}")
    if unit == "matches" and len(rules.sides) > 2:
        print(f"Among equals it would be {figure(unit, 1 / len(rules.sides))}.")
    if sequential:
        print(_VERDICTS[result.verdict].format(first, second))


def print_tournament(tournament: Tournament, rules: Rules) -> None:
    """A row for each bot: its mean, then its result against each other, numbered as the rows are."""
    first, standings = tournament.duels[0], tournament.standings
    unit = first.unit
    cells = {result.names: figure(unit, result.mean) for result in from_both_sides(tournament.duels, rules)}
    rows = []
    for rank, standing in enumerate(standings, start=1):
        against = (cells.get((standing.name, other.name), "") for other in standings)
        rows.append(
            (str(rank), standing.name, figure(unit, standing.mean), span(unit, standing.ci95), *against)
        )
    print(f"{TITLES[unit]}: {_length(first)} from each side for each pair, seed {tournament.seed}")
    columns = (f"v {rank + 1}" for rank in range(len(standings)))
    print_table(("#", "Bot", "Mean", "95% interval", *columns), rows, words_at=1)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], words_at: int) -> None:
    """One column has words, and the others have figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="left" if place == words_at else "right")
    for row in rows:
        table.add_row(*row)
    console = make_console()
    # A narrow terminal may fold the lines, but must not cut a figure short.
    console.width = max(
        console.width, console.measure(table, options=console.options.update_width(2000)).maximum
    )
    console.print(table)


def _estimate_to_dict(unit: str, found: Result | Standing) -> dict[str, Any]:
    return dict(zip(_KEYS[unit], (found.mean, list(found.ci95)), strict=True))


def _length(result: Result) -> str:
    return counted(result.count, _NOUNS[result.unit], result.unit)
