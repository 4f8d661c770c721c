"""The table's own totals: which rows may be one without saying so, and how well a reading bears them out."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.language import t
from ..judging.findings import JudgedSheet, sheet_of
from ..sheets import Left, Note, SheetError, error_at, pips_of, refused
from .pads import Figure, Pad, PadRound, Total
from .warnings import warning

_AGREES, _ADDS_UP = 2, 1  # a total that is the scores, and one that only adds up the columns
_SLIPS = (1, 2, 10)  # by how much a sum done by hand is usually out


def without_sums(pad: Pad) -> Iterator[Pad]:
    """The pad with its first row, its last row or both taken for its total, where they might be."""
    if len(pad.rounds) < 2:
        return
    first, last = _as_total(*pad.rounds[:2]), _as_total(pad.rounds[-1], pad.rounds[-2])
    both = first if first and last and first.points == last.points else None
    for total, rest in ((last, pad.rounds[:-1]), (first, pad.rounds[1:]), (both, pad.rounds[1:-1])):
        figures = [figure.value for round in rest for figure in round.figures]
        if total is None or (sum(map(bool, figures)) if pad.is_loose else len(rest)) < 2:
            continue
        is_partial = pad.is_loose and len(total.points) < len(pad.names)
        is_chance = pad.rules.award_from == "one" and sum(total.points.values()) <= 2
        if not (is_partial or is_chance):
            sides = {pad.rules.side_of(seat) for seat, points in total.points.items() if points}
            is_no_round = len(sides) > 1 or (0 in total.points.values() and 0 not in figures)
            yield replace(
                pad, rounds=rest, totals=[*pad.totals, replace(total, may_be_a_round=not is_no_round)]
            )


def without_feet(pad: Pad) -> Iterator[Pad]:
    """The pad with each column's last figure taken for its total, if in lists of unlike length all add up."""
    columns = [[it for it in pad.figures if it.seat == seat] for seat in range(len(pad.names))]
    lengths = set(map(len, columns))
    if pad.is_numbered or min(lengths) < 2 or len(lengths) < 2:
        return
    if all(0 < 2 * column[-1].value == sum(it.value for it in column) for column in columns):
        feet = {id(column[-1]): column[-1] for column in columns}
        rounds = (
            replace(it, entries=[each for each in it.entries if id(each) not in feet]) for it in pad.rounds
        )
        points = {foot.seat: foot.value for foot in feet.values()}
        total = Total(min(foot.line or 0 for foot in feet.values()), points, is_labelled=False)
        yield replace(pad, rounds=[it for it in rounds if it.entries], totals=[*pad.totals, total])


def without_subtotals(pad: Pad) -> Iterator[Pad]:
    """The pad with each row that adds up those above it taken for a total, unless that may be mere chance."""
    rounds: list[PadRound] = []
    found: list[Total] = []
    sums, counts = [0] * len(pad.names), [0] * len(pad.names)
    for round in pad.rounds:
        follows_rounds = len(rounds) > (not pad.is_loose) and not rounds[-1].totals
        total = round.as_total() if round.number is None and not round.totals else None
        sides = (
            {pad.rules.side_of(seat): counts[seat] for seat, it in total.points.items() if it}
            if total
            else {}
        )
        adds_up = total and all(sums[seat] == it for seat, it in total.points.items())
        if total and adds_up and follows_rounds and sum(sides.values()) > 1:
            found.append(replace(total, may_be_a_round=len(sides) < 2))
            rounds[-1] = replace(rounds[-1], totals=[*rounds[-1].totals, found[-1]])
            continue
        if total and found and rounds[-1].totals and is_to_go(total.points, found[-1].points):
            raise refused(total.line, "this is not the sum of the rounds: write a round's number, or Total")
        rounds.append(round)
        for figure in round.figures:
            sums[figure.seat] += figure.value
            counts[figure.seat] += bool(figure.value)
    if pad.rules.award_from != "one" and (len(found) > 1 or any(not it.may_be_a_round for it in found)):
        yield replace(pad, rounds=rounds)


def refuse_miscount(pad: Pad) -> None:
    """A first or last row that would be the total but for a slip in one column is not taken for a round."""
    for table in without_sums(pad):
        total, sums = table.totals[-1], [0] * len(pad.names)
        for figure in table.figures:
            sums[figure.seat] += figure.value
        gaps = sorted(abs(points - sums[seat]) for seat, points in total.points.items() if points)
        is_odd_row = all(sum(bool(it.value) for it in round.figures) < 2 for round in table.rounds)
        is_a_slip = len(gaps) > 1 and gaps[-2] == 0 and (gaps[-1] in _SLIPS or (is_odd_row and gaps[-1]))
        if is_a_slip and sum(bool(figure.value) for figure in table.figures) > 2:
            cause = t(
                "the sheet is ambiguous, for this is nearly the sum of the other rounds ({sums}): mend it, "
                "label it Total, or number the rounds",
                sums=", ".join(f"{pad.names[seat]} {sums[seat]}" for seat in total.points),
            )
            raise error_at(total.line, SheetError(cause, kind="ambiguous_total"))


def is_to_go(points: dict[int, int], totals: dict[int, int]) -> bool:
    """Whether these points would bring every total to the same round number."""
    goals = {it + totals.get(seat, 0) for seat, it in points.items()}
    return len(points) > len(goals) == 1 and goals.pop() % 50 == 0


def agreement(pad: Pad, report: JudgedSheet, notes: list[Note]) -> int:
    """How much the totals speak for this reading. One with no label that does not add up rules it out."""
    found = 0
    for total, scores, sums in _with_scores(pad, report):
        agrees, *add_up = (
            all(it[seat] == total.points[seat] for seat in total.points) for it in (scores, *sums)
        )
        if not (agrees or (any(add_up) and sheet_of(report).cells != "totals")):
            if not total.is_labelled:
                raise refused(
                    total.line, "this is not the sum of the rounds: write a round's number, or Total"
                )
            named = [f"{pad.names[seat]} {scores[seat]}" for seat in total.points]
            notes.append(warning(total.line, "wrong_total", written=list(total.points.values()), sums=named))
            continue
        if not total.is_labelled:
            notes.append(warning(total.line, "sums_as_total"))
        if not total.may_be_a_round:
            found += _AGREES if agrees else _ADDS_UP
    return found


def _as_total(edge: PadRound, inner: PadRound) -> Total | None:
    is_in_step = edge.number is not None and inner.number in (edge.number - 1, edge.number + 1)
    return None if is_in_step or edge.totals else edge.as_total()


def _with_scores(pad: Pad, report: JudgedSheet) -> Iterator[tuple[Total, list[int], list[list[int]]]]:
    """Each total, the scores where it stands, and the columns' sums from the top and from the last total."""
    sums = [[0] * len(pad.names), [0] * len(pad.names)]
    for at, round in enumerate(pad.rounds):
        for it in round.entries:
            for column in sums:
                column[it.seat] += (
                    it.value if isinstance(it, Figure) else pips_of(it.held) if isinstance(it, Left) else 0
                )
        if round.totals:
            is_a_round = len(pad.rounds) >= len(report.rounds) > at  # which the row of a list is not
            yield from (
                (it, list(report.rounds[at].scores) if is_a_round else sums[0], sums) for it in round.totals
            )
            sums[1] = [0] * len(pad.names)
    yield from ((total, list(report.scores), sums) for total in pad.totals)
