"""A round of which only the points are known.

The points are the table's own sum, so they stand as written, with no ceiling from the set. They are taken to
hold any premio and carry already, and a figure too small for that is pointed out. The reset under `love` is
no part of a round's worth, so it applies as ever. A round in which nobody scored was a tie.
"""

from ...core.language import t, tn
from ...core.phrases import grouped
from ...core.score_items import ScoreItem, changes_of
from ...core.stakes import Stakes
from ..sheets import (
    MAX_PENALTY_POINTS,
    Left,
    Note,
    Played,
    Scored,
    Sheet,
    SheetRound,
    Shown,
    refused,
)
from .extras import bonuses, penalties
from .findings import RoundReport, penalties_in
from .needs import claims


def judge_points(sheet: Sheet, round: SheetRound, stakes: Stakes) -> RoundReport:
    rules, by_side = sheet.rules, _points_by_side(sheet, round)
    notes: list[Note] = []
    earned, faults = bonuses(sheet, round, (), None, stakes, notes)
    ahead = [side for side, points in by_side.items() if points > 0]
    if len(ahead) > 1 and not (rules.opening_pass_bonus or rules.all_pass_bonus or sheet.cells == "totals"):
        notes.append(
            Note(round.line, t("more than one side won points here, though a round has one winner."))
        )
    items = (*(ScoreItem("written", side, points) for side, points in by_side.items()), *earned)
    least = stakes.carry + stakes.bonus + (rules.award_from == "one")
    if ahead and max(changes_of(rules, items)) < least:
        text = tn(
            "this round is worth at least {count} point, but the points stand as written.",
            "this round is worth at least {count} points, but the points stand as written.",
            least,
        )
        notes.append(Note(round.line, text))
    items += penalties(sheet, round, (), notes)
    items += stakes.reset(rules, items)
    winners = rules.sides[ahead[0]] if len(ahead) == 1 else ()
    return RoundReport(
        "scored",
        round.entries,
        changes=changes_of(rules, items),
        penalties=penalties_in(items, rules.players),
        items=items,
        notes=tuple(notes),
        faults=tuple(faults),
        winners=winners,
        is_tie=not by_side,
        claims=claims(rules, winners, ()),
    )


def _points_by_side(sheet: Sheet, round: SheetRound) -> dict[int, int]:
    """The sides that won or lost anything. Partners' points may be written once or twice."""
    by_side: dict[int, int] = {}
    seats: set[int] = set()
    for entry in round.entries:
        if isinstance(entry, Played | Shown | Left):
            raise refused(entry.line, "a round gives either the points scored or the tiles, not both")
        if isinstance(entry, Scored):
            side = sheet.rules.side_of(entry.seat)
            _check_points(sheet, entry, seats, by_side.get(side))
            seats.add(entry.seat)
            if entry.points:
                by_side[side] = entry.points
    return by_side


def _check_points(sheet: Sheet, entry: Scored, seats: set[int], partners: int | None) -> None:
    name, points, line = sheet.names[entry.seat], entry.points, entry.line
    if entry.seat in seats:
        raise refused(
            line, "the points for {name} were given already: start each round with a Round line", name=name
        )
    if abs(points) > MAX_PENALTY_POINTS:
        raise refused(
            line,
            "no round could score {points} points for {name}: the limit is {limit}",
            name=name,
            points=points,
            limit=grouped(MAX_PENALTY_POINTS),
        )
    if points > 0 and sheet.rules.scoring == "subtract":
        raise refused(
            line,
            "scores only fall when losers subtract: for a loss of {points} by {name}, write -{points}",
            name=name,
            points=points,
        )
    if points and partners not in (None, points):
        raise refused(
            line,
            "partners share one score, but it is {points} for {name} and {other} for the partner",
            name=name,
            points=points,
            other=partners,
        )
