"""The penalties and bonuses that a table writes down, set against those that its turns prove."""

from collections import Counter
from dataclasses import replace

from ...core.language import mark, t, tn
from ...core.phrases import grouped
from ...core.score_items import Items, ScoreItem, paid, penalty
from ...core.stakes import Stakes
from ...core.tiles import Tile
from ..sheets import MAX_PENALTY_POINTS, Bonus, Note, Penalty, Sheet, SheetRound, refused
from .findings import penalties_in
from .needs import FOR_GOING_OUT, worth
from .round_tracker import RoundTracker

# As they stand within a sentence.
_FEAT_NAMES = {
    "both_ends": mark("capicúa"),
    "double_blank": mark("chuchazo"),
    "opening_pass": mark("pase de salida"),
    "all_pass": mark("pase corrido"),
}


def penalties(sheet: Sheet, round: SheetRound, proven: Items, notes: list[Note]) -> Items:
    """The false passes that cost points. One that is both proven and written down is charged once."""
    rules = sheet.rules
    unwritten, written = [item for item in proven if item.kind == "penalty"], []
    for entry in round.entries:
        if isinstance(entry, Penalty):
            item = penalty(rules, entry.seat)
            written.append(item if entry.points is None else replace(item, points=-entry.points))
            if same := next((each for each in unwritten if each.seat == entry.seat), None):
                unwritten.remove(same)
            elif entry.points is None and rules.false_pass != "deduct":
                text = tn(
                    "forced play has no penalty, but the table charged {name} {count} point.",
                    "forced play has no penalty, but the table charged {name} {count} points.",
                    -item.points,
                    name=sheet.names[entry.seat],
                )
                notes.append(Note(entry.line, text))
    items = tuple(item for item in (*written, *unwritten) if item.points)
    if max(penalties_in(items, rules.players)) > MAX_PENALTY_POINTS:
        raise refused(
            round.line,
            "a round's penalties come to at most {limit} points",
            limit=grouped(MAX_PENALTY_POINTS),
        )
    return items


def bonuses(
    sheet: Sheet,
    round: SheetRound,
    proven: Items,
    table: RoundTracker | None,
    stakes: Stakes,
    notes: list[Note],
) -> tuple[Items, list[Note]]:
    """The bonuses that count, and the claims that cannot be true. A round of points alone has no `table`.

    A bonus that is both proven and written down counts once. Where every turn is known, the turns decide.
    """
    rules = sheet.rules
    unwritten = [item for item in proven if item.kind != "penalty"]
    written: list[ScoreItem] = []
    faults = []
    feats: set[str] = set()
    for entry in round.entries:
        if not isinstance(entry, Bonus):
            continue
        claim = {"name": sheet.names[entry.seat], "bonus": t(_FEAT_NAMES.get(entry.kind, ""))}
        points = worth(rules, entry.kind) if entry.points is None else entry.points
        own = (it for it in unwritten if rules.side_of(it.seat) == rules.side_of(entry.seat))
        if same := next((it for it in own if it.kind == entry.kind), None):
            unwritten.remove(same)
            written.append(replace(same, points=points))
        elif entry.kind == "agreed":
            written.append(ScoreItem("agreed", entry.seat, points))
        elif not worth(rules, entry.kind) and entry.points is None:
            text = t("the {bonus} for {name} scores nothing under this table's rules.", **claim)
            notes.append(Note(entry.line, text))
        elif table and table.is_followed and worth(rules, entry.kind):
            text = t("the turns show no {bonus} for {name}, so it was not counted.", **claim)
            notes.append(Note(entry.line, text))
        elif why := _why_not(sheet, entry, feats, table):
            faults.append(Note(entry.line, t("{name} cannot have a {bonus}: {cause}", **claim, cause=why)))
        else:
            feats.add(entry.kind)
            written.append(ScoreItem(entry.kind, entry.seat, points))
    if sum(item.points for item in written) > MAX_PENALTY_POINTS:
        raise refused(
            round.line, "a round's bonuses come to at most {limit} points", limit=grouped(MAX_PENALTY_POINTS)
        )
    earned = tuple(item for item in (*written, *unwritten) if item.points)
    counted = paid(rules, earned, stakes.pass_room)
    for item in (Counter(item for item in written if item.points) - Counter(counted)).elements():
        claim = {"name": sheet.names[item.seat], "bonus": t(_FEAT_NAMES[item.kind])}
        text = t("the {bonus} for {name} would go past the target, so it was not counted.", **claim)
        notes.append(Note(round.line, text))
    return counted, faults


def _why_not(sheet: Sheet, claim: Bonus, earlier: set[str], table: RoundTracker | None) -> str | None:
    rules = sheet.rules
    if claim.kind != "all_pass" and claim.kind in earlier:
        return t("a round has only one")
    if claim.kind not in FOR_GOING_OUT:
        return None
    if earlier & set(FOR_GOING_OUT):
        return t("the last tile is either 0-0 or no double")
    if table is None or not table.has_stopped:
        return None
    if table.went_out is None or rules.side_of(table.went_out) != rules.side_of(claim.seat):
        return t("it is earned by going out")
    is_held = any(Tile(0, 0) in tiles for tiles in table.shown) or 0 in map(table.left, table.declared)
    return t("0-0 was left in a hand") if claim.kind == "double_blank" and is_held else None
