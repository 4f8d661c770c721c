"""Scoring a pad under every reading, dropping those that are ruled out, and asking if the rest disagree."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ...core.language import mark, t
from ...core.phrases import listed
from ...core.scoring import match_winner
from ..judging.findings import JudgedSheet, sheet_of
from ..judging.judge import judge
from ..sheets import Left, Note, Scored, Sheet, SheetError, SheetRound, error_at, pips_of, refused
from ..sides import seat_names, side_label
from .pads import Figure, Pad, Total
from .readings import READINGS, carries_down, has_sides, runs_on
from .spelling import CELL_FLAGS
from .warnings import warning

TARGETS = (100, 150, 200, 250, 300, 500, 1000)
"""What a match is taken to be played to, where nobody has said."""

_MEANS = {"left": mark("the pips left"), "scored": mark("the points won"), "totals": mark("running totals")}
_AGREES, _ADDS_UP = 2, 1  # a total that is the scores, and one that only adds up the columns


@dataclass(frozen=True, slots=True)
class _Result:
    """A reading that nothing ruled out. Of several, only those with the most `support` are left."""

    cells: str
    report: JudgedSheet
    support: tuple[int, bool]
    total_line: int | None  # of a row that was taken for the total, though it could be a round


def weigh(pad: Pad, told: str | None) -> JudgedSheet:
    """The pad, scored in the one way that is left."""
    allowed = [told] if told else _allowed(pad)
    if not (pad.is_grid or any(pad.figures)):
        allowed = ["left"]
    is_told = bool(told) or (len(allowed) == 1 and (allowed != ["left"] or pad.top.said == {"left"}))
    results: list[_Result] = []
    causes: dict[str, SheetError] = {}
    for cells in allowed:
        for table, total, is_sure in _tables(pad, cells):
            try:
                results.append(_result(table, cells, is_told, total, is_sure))
            except SheetError as error:
                causes.setdefault(cells, error)
    support = max((result.support for result in results), default=None)
    if support is None or ("totals" in causes and not any(support) and runs_on(pad)):
        raise _likeliest(pad, causes)
    results = [result for result in results if result.support == support]
    if len({result.report.scores for result in results}) > 1:
        raise _question(pad, results)
    return min(results, key=lambda result: (result.cells != "scored", not result.total_line)).report


def _allowed(pad: Pad) -> list[str]:
    """The readings that the pad's words leave."""
    said = pad.top.said
    if len(said) == 1:
        return list(said)
    if pad.has_tiles:
        return ["left"]
    if not any(pad.figures) or any(figure.is_points for figure in pad.figures):
        return ["scored"] if any(pad.figures) or said else ["left"]
    return [cells for cells in READINGS if cells in said or not said]


def _tables(pad: Pad, cells: str) -> Iterator[tuple[Pad, Total | None, bool]]:
    """The pad as it stands, and without a first or last row that may be its total, with that total.

    Such a row could be a round as well, unless it has points for two sides or the pad's only zeros.
    """
    yield pad, None, True
    if cells == "totals" and not pad.is_numbered and runs_on(turned := replace(pad, rounds=pad.rounds[::-1])):
        yield turned, None, True
    if len(pad.rounds) < 2:
        return
    first, last = (
        None if edge.totals or {edge.number, inner.number} in _steps(edge.number) else edge.as_total()
        for edge, inner in (pad.rounds[:2], pad.rounds[:-3:-1])
    )
    both = first if first and last and first.points == last.points else None
    for total, rest in ((last, pad.rounds[:-1]), (first, pad.rounds[1:]), (both, pad.rounds[1:-1])):
        if total is None or (
            pad.rules.award_from == "one" and sum(total.points.values()) <= 2
        ):  # mere chance
            continue
        figures = [figure.value for round in rest for figure in round.figures]
        count = sum(map(bool, figures)) * (len(total.points) == len(pad.names)) if pad.is_loose else len(rest)
        if count > 1:
            sides = {pad.rules.side_of(seat) for seat, points in total.points.items() if points}
            is_sure = len(sides) > 1 or (0 in total.points.values() and 0 not in figures)
            yield replace(pad, rounds=rest, totals=[*pad.totals, total]), total, is_sure


def _steps(number: int | None) -> list[set[int]]:
    return [] if number is None else [{number, number + 1}, {number, number - 1}]


def _value(entry: object) -> int | None:
    return (
        entry.value if isinstance(entry, Figure) else pips_of(entry.held) if isinstance(entry, Left) else None
    )


def _result(pad: Pad, cells: str, is_told: bool, trial: Total | None, is_sure: bool) -> _Result:
    notes = list(pad.top.notes)
    report = _judged(pad, cells, READINGS[cells](pad, is_told, notes), notes)
    agreement = 0
    for total, scores, sums in _totals(pad, report):
        agrees, adds_up = (
            any(all(each[seat] == it for seat, it in total.points.items()) for each in either)
            for either in ([scores], sums)
        )
        if not (agrees or adds_up):
            if not total.is_labelled:
                raise refused(
                    total.line, "this is not the sum of the rounds: write a round's number, or Total"
                )
            named = [f"{pad.names[seat]} {scores[seat]}" for seat in total.points]
            notes.append(warning(total.line, "wrong_total", written=list(total.points.values()), sums=named))
        elif not total.is_labelled:
            notes.append(warning(total.line, "sums_as_total"))
        if total is not trial or is_sure:
            agreement += _AGREES if agrees else _ADDS_UP * adds_up
    is_running = (cells == "totals" or is_told) and runs_on(pad)
    if is_running and cells != "totals" and not agreement:
        notes.append(warning(pad.rounds[0].line, "like_totals"))
    sheet = replace(sheet_of(report), warnings=tuple(sorted(notes, key=lambda note: note.line or 0)))
    support = agreement, is_running and cells == "totals"
    return _Result(cells, replace(report, _sheet=sheet), support, trial.line if trial else None)


def _judged(pad: Pad, cells: str, rounds: list[SheetRound], notes: list[Note]) -> JudgedSheet:
    """A target that nobody stated is no evidence: it is the lowest that nobody reached before the end."""
    own, is_stated = pad.rules.target, pad.top.states_a_target
    has_cells = pad.is_grid or (any(pad.figures) and not pad.has_tiles)
    rules = pad.rules if is_stated else replace(pad.rules, target=TARGETS[-1])
    sheet = Sheet(rules, seat_names(rules, pad.names), (), pad.top.title, cells if has_cells else None)
    end = len(rounds)  # a spreadsheet may fill the rows after the last round with zeros
    while (
        end
        and (last := rounds[end - 1].entries)
        and all(isinstance(it, Scored) and not it.points for it in last)
    ):
        end -= 1
    report = judge(replace(sheet, rounds=tuple(rounds[:end])))
    before_the_last = {round.scores for round in [it for it in report.rounds if it.entries][:-1]}
    for target in () if is_stated else (own, *(it for it in TARGETS if it > own)):
        rules = replace(rules, target=target)
        if all(match_winner(rules, scores) is None for scores in before_the_last):
            break
    if rules.target != own:
        notes.append(warning(None, "target_taken", target=rules.target))
    sheet, winner = replace(sheet_of(report), rules=rules), match_winner(rules, report.scores)
    if winner is None and end < len(rounds):
        return judge(replace(sheet, rounds=tuple(rounds)))
    return JudgedSheet(sheet, report.rounds, report.scores, winner)


def _totals(pad: Pad, report: JudgedSheet) -> Iterator[tuple[Total, tuple[int, ...], list[list[int]]]]:
    """Each total, the scores where it stands, and the columns' sums from the top and from the last total."""
    sums, after = [[0] * len(pad.names), [0] * len(pad.names)], {}
    for written, round in zip(sheet_of(report).rounds, report.rounds, strict=True):
        after.update(dict.fromkeys([written.line, *(entry.line for entry in written.entries)], round.scores))
    for each in pad.rounds:
        for entry in each.entries:
            for column in sums:
                column[entry.seat] += _value(entry) or 0
        for total in each.totals:
            last = each.entries[-1].line if pad.is_loose else each.line
            yield total, after.get(last, report.scores), sums
        if each.totals:
            sums[1] = [0] * len(pad.names)
    yield from ((total, report.scores, sums) for total in pad.totals)


def _question(pad: Pad, results: list[_Result]) -> SheetError:
    reports = {result.cells: result.report for result in reversed(results)}
    if len(reports) == 1:
        cause = t(
            "the sheet is ambiguous, for this adds up the other rounds and could be a round too: number the "
            "rounds, or label it Total"
        )
        line = next(result.total_line for result in results if result.total_line)
        return error_at(line, SheetError(cause, kind="ambiguous_total"))
    readings, options = [cells for cells in READINGS if cells in reports], []
    for cells in readings:
        report = reports[cells]
        scores = (
            f"{side_label(sheet_of(report), seat)} {report.scores[seat]}" for seat, *_ in pad.rules.sides
        )
        flag, meaning = CELL_FLAGS[cells], t(_MEANS[cells])
        options.append(
            t("{flag} for {meaning} ({scores})", flag=flag, meaning=meaning, scores=", ".join(scores))
        )
    cause = t(
        "the sheet is ambiguous. Say what its numbers are, with {choices}", choices=listed(options, "or")
    )
    scores_of = {cells: list(reports[cells].scores) for cells in readings}
    error = SheetError(cause, kind="ambiguous_cells", readings=readings, scores=scores_of)
    return error_at(next(pad.figures).line, error)


def _likeliest(pad: Pad, causes: dict[str, SheetError]) -> SheetError:
    """What ruled out the likeliest reading, with the flag of any that would score if it were chosen."""
    if len(causes) == 1:
        return causes.popitem()[1]
    lone = sum(sum(bool(it.value) for it in round.figures) < 2 for round in pad.rounds)
    has_gaps = 2 * lone > len(pad.rounds)
    likeliest = "totals" if runs_on(pad) or carries_down(pad) else "scored" if has_gaps else "left"
    if likeliest not in causes or (likeliest == "left" and has_sides(pad)):
        likeliest = "scored"
    error, other = causes[likeliest], "totals" if likeliest == "totals" else "scored"
    with suppress(SheetError):
        _result(pad, other, True, None, True)
        hint = t("If the numbers are {meaning}, use {flag}", meaning=t(_MEANS[other]), flag=CELL_FLAGS[other])
        return SheetError(f"{error}. {hint}", kind=error.kind, **error.arguments)
    return error
