"""Who may lead a round, as far as the sheet shows it, and whether the right player and tile opened."""

from dataclasses import dataclass

from ...core.language import t
from ...core.opening import opening_tile, possible_leaders
from ...core.phrases import listed
from ...core.rules import Rules
from ..sheets import Note, Opened, Played, Sheet, SheetRound, refused
from .findings import RoundReport
from .round_tracker import RoundTracker


@dataclass(frozen=True, slots=True)
class Lead:
    """The `seats` that may lead any tile. With none, the opening `is_forced`, or else nothing is known.

    A lead that follows from points alone is not `is_certain`, since the points may hold a loser's bonus.
    """

    seats: tuple[int, ...] = ()
    is_forced: bool = False
    is_certain: bool = True


def lead_after(rules: Rules, before: RoundReport | None) -> Lead:
    if before is None or rules.opening == "highest_double":
        return Lead(is_forced=True)
    if rules.opening == "rotate":
        return Lead(() if before.opener is None else ((before.opener + 1) % rules.players,))
    if any(item.kind == "reset" for item in before.items):
        return Lead(is_forced=True)
    seats = tuple(dict.fromkeys(seat for each in before.winners for seat in possible_leaders(rules, each)))
    is_certain = before.outcome is not None
    return Lead(seats, is_certain and not seats, is_certain)


def first_opener(sheet: Sheet) -> int | None:
    """Where the lead rotates, whoever opened any round shows who opened the first."""
    if sheet.rules.opening == "rotate":
        for at, round in enumerate(sheet.rounds):
            if entry := opening_entry(round):
                return (entry.seat - at) % sheet.rules.players
    return None


def opening_entry(round: SheetRound) -> Played | Opened | None:
    """The first turn, or else the entry that says who opened."""
    turn = next((entry for entry in round.entries if isinstance(entry, Played)), None)
    return turn or next((entry for entry in round.entries if isinstance(entry, Opened)), None)


def check_leader(sheet: Sheet, round: SheetRound, lead: Lead, in_progress: bool) -> list[Note]:
    first, names = opening_entry(round), sheet.names
    if first is None:
        return []
    for entry in round.entries:
        if isinstance(entry, Opened) and entry.seat != first.seat:
            raise refused(
                entry.line,
                "{opener} opened this round, not {name}",
                opener=names[first.seat],
                name=names[entry.seat],
            )
    if not lead.seats or names[first.seat] in (names[seat] for seat in lead.seats):
        return []
    due, name = listed((names[seat] for seat in lead.seats), "or"), names[first.seat]
    if sheet.rules.opening == "rotate":
        cause = t("the lead moves on to {due}, not {name}", due=due, name=name)
    else:
        cause = t("winning the round before gives the lead to {due}, not {name}", due=due, name=name)
    if isinstance(first, Played) and lead.is_certain and not in_progress:
        raise refused(first.line, "a turn out of order: {cause}", cause=cause)
    return [Note(first.line, f"{cause}. " + t("The round stands as played."))]


def check_opening(tracker: RoundTracker) -> list[Note]:
    opened = tracker.history[0].move.tile if tracker.history else None
    if opened is None or (due := opening_tile(tracker.rules, tracker.seen)) == opened:
        return []
    first = next(entry for entry in tracker.entries if isinstance(entry, Played))
    holder = tracker.names[tracker.entries[tracker.seen[due]].seat]
    text = t(
        "the wrong tile opened: {name} held {due}, which opens before {tile}.",
        name=holder,
        due=due,
        tile=opened,
    )
    return [Note(first.line, f"{text} " + t("The round stands as played."))]
