"""The three things that a pad's figures can mean, and the words and shapes that rule each out.

A reading gives the pad's rounds as entries, or raises what rules it out. Once the pad or its reader has
`told` which is meant, only what cannot be scored at all is raised.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from ...core.presets import PRESETS
from ...core.rules import Rules
from ...core.stakes import Stakes
from ...core.tiles import count_pips
from ..judging.needs import counts_needed, most_points
from ..sheets import Blocked, Bonus, Entry, Left, Note, Penalty, Played, Scored, SheetRound, refused
from .pads import Figure, Pad, PadRound
from .spelling import CELL_FLAGS
from .warnings import warning

ROWS_TO_TELL = 3
"""With fewer rows than this, what a column's cells have in common may be chance."""


def as_left(pad: Pad, told: bool, notes: list[Note]) -> list[SheetRound]:
    bare = next((figure for figure in pad.figures if not figure.is_points), None)
    if bare and pad.has_sides and not (told or pad.has_tiles or "left" in pad.top.said):
        raise refused(bare.line, "bare numbers under the names of sides are points")
    rounds = [_what_was_left(round, told) for round in pad.rounds]
    writes_out = any(isinstance(it, Left) and it.held == () for entries in rounds for it in entries)
    for round, entries in zip(pad.rounds, rounds if pad.is_grid else (), strict=False):
        given = {entry.seat: entry.held for entry in entries if isinstance(entry, Left)}
        if not given or any(isinstance(entry, Blocked) for entry in entries):
            continue
        needed = counts_needed(pad.rules, next((seat for seat, held in given.items() if held == ()), None))
        empty = [seat for seat in needed if seat not in given and seat < len(pad.names)]
        if told and len(empty) == 1 and not writes_out:  # an empty cell is this pad's only word for it
            entries.insert(0, Left(empty[0], (), round.line))
            notes.append(warning(round.line, "empty_cell", name=pad.names[empty[0]]))
        elif empty:
            name = pad.names[empty[0]]
            raise refused(
                round.line, "the cell under {name} is empty: write what was left, or out", name=name
            )
    return [SheetRound(tuple(it), round.line) for round, it in zip(pad.rounds, rounds, strict=True)]


def as_scored(pad: Pad, told: bool, notes: list[Note]) -> list[SheetRound]:
    _refuse_tiles(pad, told)
    shared = [round for round in pad.rounds if len(_sides(pad, round.figures)) > 1]
    is_crowded = bool(shared) and 2 * len(shared) >= len(pad.rounds)
    if not told:
        if is_crowded and not (pad.has_sides or _both_may_score(pad.rules) or _is_a_list(pad)):
            raise refused(shared[0].line, "two sides have points here, though a round has one winner")
        if carries_down(pad):
            raise refused(
                shared[0].line, "most rows repeat a figure from the row above, as running totals do"
            )
        most, sign = _most_points(pad, is_crowded), _sign(pad.rules)
        if too_many := next((figure for figure in pad.figures if sign * figure.value > most), None):
            raise refused(too_many.line, "no round could be worth {points} points", points=too_many.value)
    rounds = []
    for round in pad.rounds:
        points = (
            Scored(it.seat, it.value, it.line) if isinstance(it, Figure) else it for it in round.entries
        )
        rounds.append(
            SheetRound(tuple(_what_was_left(round, False) if round.has_tiles else points), round.line)
        )
    return _one_winner_each(pad, rounds)


def as_totals(pad: Pad, told: bool, notes: list[Note]) -> list[SheetRound]:
    _refuse_tiles(pad, told)
    for it in (entry for round in pad.rounds for entry in round.entries):
        if isinstance(it, Bonus) and it.kind == "agreed":
            raise refused(it.line, "running totals hold their bonuses: add this one to the total")
    rules, totals = pad.rules, [0] * len(pad.rules.sides)
    rounds = [SheetRound(tuple(_changes(pad, round, totals)), round.line) for round in pad.rounds]
    for entry in (it for round in rounds for it in round.entries if isinstance(it, Scored)):
        is_a_penalty = rules.false_pass == "deduct" and entry.points % rules.penalty == 0
        if _sign(rules) * entry.points < 0 and not is_a_penalty:
            name, points = pad.names[entry.seat], abs(entry.points)
            if not told:
                raise refused(
                    entry.line, "the total under {name} goes back by {points}", name=name, points=points
                )
            notes.append(warning(entry.line, "falling_total", name=name, points=points))
    shared = [round for round in rounds if len(_sides(pad, round.entries)) > 1]
    may_share = told or _both_may_score(rules) or (_is_a_list(pad) and not pad.is_numbered)
    if 2 * len(shared) > len(rounds) and not may_share:
        raise refused(shared[0].line, "two sides have points here, though a round has one winner")
    return _one_winner_each(pad, rounds)


READINGS: dict[str, Callable[[Pad, bool, list[Note]], list[SheetRound]]] = {
    "left": as_left,
    "scored": as_scored,
    "totals": as_totals,
}


def runs_on(pad: Pad) -> bool:
    """Whether full columns never fall while one changes at a time, which only running totals do.

    It takes a figure that is carried down to show it. Where one side wins every round, `10, 20, 30` may
    as well be its points.
    """
    rules, totals, is_carried = pad.rules, [0] * len(pad.rules.sides), False
    if len(pad.rounds) < ROWS_TO_TELL or pad.has_tiles:
        return False
    for round in pad.rounds:
        ahead = {side for side, total in enumerate(totals) if total}
        changes = [it for it in _changes(pad, round, totals) if isinstance(it, Scored) and it.points]
        changed, written = _sides(pad, changes), {rules.side_of(it.seat) for it in round.figures}
        if len(changed) > 1 or not ahead <= written or any(_sign(rules) * it.points < 0 for it in changes):
            return False
        is_carried |= bool(changed and ahead - changed and any(totals))
    return is_carried


def carries_down(pad: Pad) -> bool:
    """Whether most rows keep one side's figure from the row above while another's changes."""
    rows = [
        {(pad.rules.side_of(it.seat), it.value) for it in round.figures if it.value} for round in pad.rounds
    ]
    count = sum(bool(above & below and below - above) for above, below in pairwise(rows))
    return count > 1 and 2 * count >= len(rows) and not _is_a_list(pad)


def _what_was_left(round: PadRound, told: bool) -> list[Entry]:
    """`23 points` is points won, unless somebody in the round is out."""
    is_over = any(isinstance(it, Played) or (isinstance(it, Left) and it.held == ()) for it in round.entries)
    are_points = not (told or is_over) and any(figure.is_points for figure in round.figures)
    entries: list[Entry] = []
    for it in round.entries:
        if not isinstance(it, Figure):
            entries.append(it)
        elif are_points:
            entries.append(Scored(it.seat, it.value, it.line))
        elif it.value < 0:
            raise refused(it.line, "no hand could have {number} pips", number=it.value)
        elif it.added:
            raise refused(it.line, "a sum such as 38+25 is points won, and not what was left")
        else:
            entries.append(Left(it.seat, it.value if it.value or it.is_points else (), it.line))
    return entries


def _changes(pad: Pad, round: PadRound, totals: list[int]) -> Iterator[Entry]:
    """What a row of running totals added to these, which it brings up to date. One left out is unchanged.

    A total holds its round's bonuses already. A penalty under it comes off afterwards, unless the total
    has fallen by just that much.
    """
    rules, before, charged = pad.rules, list(totals), [0] * len(totals)
    if round.has_tiles:
        raise refused(round.line, "a round gives either the points scored or the tiles, not both")
    for it in round.entries:
        if isinstance(it, Penalty):
            charged[rules.side_of(it.seat)] += rules.penalty if it.points is None else it.points
    is_wiped = any(before[rules.side_of(it.seat)] for it in round.figures) and not _sides(pad, round.figures)
    if rules.love and is_wiped and before.count(0) == 1:
        totals[:] = [1] * len(totals)  # all are back at 0, so the side that had none has won a round
        yield Scored(before.index(0), 1, round.line)
    else:
        for it in round.figures:
            side = rules.side_of(it.seat)
            shows_its_gain = it.value - 2 * it.added == before[side]  # as `92 (+54)` does after 38
            total = it.value - it.added * shows_its_gain
            totals[side] = before[side] if total == before[side] - charged[side] else total
            yield Scored(it.seat, totals[side] - before[side], it.line)
    yield from (it for it in round.entries if not isinstance(it, Figure | Bonus))
    totals[:] = [total - points for total, points in zip(totals, charged, strict=True)]
    if rules.love and min(totals) > 0:
        totals[:] = [0] * len(totals)


def _refuse_tiles(pad: Pad, told: bool) -> None:
    """Only a log may have both rounds of tiles and bare points, and only if it says so."""
    if pad.has_tiles and (pad.is_grid or not told):
        line = next(round.line for round in pad.rounds if round.has_tiles)
        raise refused(
            line, "tiles, pips and 'out' are not points, but what was left: use {left}", **CELL_FLAGS
        )


def _is_a_list(pad: Pad) -> bool:
    """Whether the columns may be a list for each side: with no zeros, and empty cells only at the foot."""
    if len(pad.names) != len(pad.rules.sides) or pad.has_tiles:
        return False
    rows = [{figure.seat for figure in round.figures} for round in pad.rounds]
    top = [set(range(len(pad.names)))] * pad.is_numbered  # a count may be missing from a numbered round
    is_packed = all(below <= above for above, below in pairwise(rows)) and rows[: len(top)] == top
    return pad.is_loose or (pad.is_grid and is_packed and all(figure.value for figure in pad.figures))


def _one_winner_each(pad: Pad, rounds: list[SheetRound]) -> list[SheetRound]:
    """Each figure of a list is a round. Where their order is not known, the leader won the last one."""
    is_full = all(len(round.figures) == len(pad.names) for round in pad.rounds)
    if (
        not _is_a_list(pad)
        or (is_full and (pad.is_numbered or _both_may_score(pad.rules)) and pad.is_grid)
        or pad.rules.scoring != "add"
    ):
        return rounds
    split: list[list[Entry]] = []
    sums, last = [0] * len(pad.names), [0] * len(pad.names)
    for round in rounds:
        split.append([])
        for entry in round.entries:
            if isinstance(entry, Scored) and entry.points:
                split += [[]] if _sides(pad, split[-1]) else []
                sums[entry.seat], last[entry.seat] = sums[entry.seat] + entry.points, len(split) - 1
            split[-1].append(entry)
    if (pad.is_grid or pad.top.states("target")) and len(split) > len(rounds):
        split.append(split.pop(last[sums.index(max(sums))]))
    return [SheetRound(tuple(entries), entries[0].line) for entries in split if entries]


def _sides(pad: Pad, entries: Iterable[Entry | Figure]) -> set[int]:
    """The sides that have points among these."""
    won = (
        it for it in entries if (it.value if isinstance(it, Figure) else isinstance(it, Scored) and it.points)
    )
    return {pad.rules.side_of(it.seat) for it in won}


def _both_may_score(rules: Rules) -> bool:
    """Whether the losers of a round can gain or lose points in the ordinary course of play."""
    return bool(rules.opening_pass_bonus or rules.all_pass_bonus) or rules.scoring == "subtract"


def _sign(rules: Rules) -> int:
    return -1 if rules.scoring == "subtract" else 1


def _most_points(pad: Pad, is_crowded: bool) -> int:
    """What a round could be worth. Two columns in a game that is not named may be pairs, in any game."""
    if len(pad.names) == 2 and not pad.top.states("preset"):
        if pad.has_sides:
            return max(_worth(pad.rules), *(_worth(Rules.preset(name)) for name in PRESETS))
        if not is_crowded:
            return max(_worth(pad.rules), count_pips(pad.rules.tiles))
    return _worth(pad.rules)


@lru_cache(maxsize=32)
def _worth(rules: Rules) -> int:
    stakes = Stakes(carry=int(rules.block_tie == "carry"), bonus=max(rules.round_bonuses, default=0))
    return most_points(rules, stakes)
