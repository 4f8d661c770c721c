"""Scoring a pad under every reading, dropping those that are ruled out, and asking if the rest disagree."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ...core.language import mark, t
from ...core.limits import MAX_TARGET
from ...core.phrases import listed
from ...core.scoring import match_winner
from ..judging.findings import JudgedSheet, sheet_of
from ..judging.judge import judge
from ..sheets import Scored, Sheet, SheetError, SheetRound, error_at, refused
from ..sides import seat_names, side_label
from .pads import Pad
from .readings import READINGS, carries_down, runs_on
from .spelling import CELL_FLAGS
from .totals import agreement, refuse_miscount, without_feet, without_subtotals, without_sums
from .warnings import warning

TARGETS = (100, 150, 200, 250, 300, 500, MAX_TARGET)

_MEANS = {"left": mark("the pips left"), "scored": mark("the points won"), "totals": mark("running totals")}


@dataclass(frozen=True, slots=True)
class _Result:
    """A reading that nothing ruled out. Its `support` is from the totals, and then from running columns."""

    cells: str
    table: Pad
    report: JudgedSheet
    support: tuple[int, bool]


def weigh(pad: Pad) -> JudgedSheet:
    """The pad, scored in the one way that is left."""
    readings, is_told = _left_by_words(pad)
    results: list[_Result] = []
    causes: dict[str, SheetError] = {}
    for cells in readings:
        for table in _tables(pad, cells):
            try:
                results.append(_result(table, cells, is_told))
            except SheetError as error:
                causes.setdefault(cells, error)
    support = max((result.support for result in results), default=None)
    if support is None or ("totals" in causes and not any(support) and runs_on(pad)):
        raise _likeliest(pad, causes)
    results = [result for result in results if result.support == support]
    if len({result.report.scores for result in results}) > 1:
        raise _question(pad, results)
    result = min(results, key=lambda result: (result.cells != "scored", len(result.table.rounds)))
    if result.cells == "scored" and not result.table.totals:
        refuse_miscount(result.table)
    return result.report


def _left_by_words(pad: Pad) -> tuple[list[str], bool]:
    """The readings that the pad's words leave, and whether they have chosen one outright."""
    told, said, has_figures = pad.top.told, pad.top.said, any(pad.figures)
    if pad.top.lowest_wins and has_figures and not (told or pad.has_tiles):
        raise refused(
            pad.top.lowest_wins,
            "this says that the lowest score wins, and here the highest does: if the numbers are the pips "
            "left, use {left}",
            **CELL_FLAGS,
        )
    if (told or len(said) == 1) and (pad.is_grid or has_figures):
        return [told] if told else list(said), True
    if pad.has_tiles or not has_figures:
        return ["left"], False
    if any(figure.is_points for figure in pad.figures):
        return ["scored"], True
    return [cells for cells in READINGS if cells in said or not said], False


def _tables(pad: Pad, cells: str) -> Iterator[Pad]:
    """The pad as it stands, and as it may be meant: newest first, or with totals that have no label."""
    yield pad
    if cells == "totals" and not pad.is_numbered and runs_on(turned := replace(pad, rounds=pad.rounds[::-1])):
        yield turned
    yield from without_sums(pad)
    if cells == "scored" and not (runs_on(pad) or carries_down(pad)):
        yield from without_subtotals(pad)
        yield from without_feet(pad)


def _result(pad: Pad, cells: str, is_told: bool) -> _Result:
    notes, names = list(pad.top.notes), seat_names(pad.rules, pad.names)
    has_cells = pad.is_grid or (any(pad.figures) and not pad.has_tiles)
    rounds = tuple(READINGS[cells](pad, is_told, notes))
    sheet = Sheet(pad.rules, names, rounds, pad.top.title, cells if has_cells else None)
    report = _judged(sheet, pad.top.states("target"))
    agreed, is_running = agreement(pad, report, notes), (cells == "totals" or is_told) and runs_on(pad)
    if report.rules.target != pad.rules.target:
        notes.append(warning(None, "target_taken", target=report.rules.target))
    if is_running and cells != "totals" and not agreed:
        notes.append(warning(pad.rounds[0].line, "like_totals"))
    sheet = replace(sheet_of(report), warnings=tuple(sorted(notes, key=lambda note: note.line or 0)))
    return _Result(cells, pad, replace(report, _sheet=sheet), (agreed, is_running and cells == "totals"))


def _judged(sheet: Sheet, states_a_target: bool) -> JudgedSheet:
    """A target that nobody stated is no evidence, so it is found from the scores.

    It is the game's own, or the next that nobody reached before the end.
    """
    rules, end = sheet.rules, len(sheet.rounds)
    while end and _is_blank(sheet.rounds[end - 1]):  # a spreadsheet may fill the rows after the last round
        end -= 1
    targets = [rules.target, *(it for it in TARGETS if it > rules.target and not states_a_target)]

    def played_to(target: int) -> Sheet:
        return replace(sheet, rules=replace(sheet.rules, target=target), rounds=sheet.rounds[:end])

    if rules.pass_bonus_must_fit:  # the scores then depend on the target, so each is judged in turn
        targets = [next((it for it in targets[:-1] if _lasts(played_to(it))), targets[-1])]
    report = judge(played_to(targets[-1]))
    before_the_last = set([round.scores for round in report.rounds if round.entries][:-1])
    for rules in (replace(sheet.rules, target=target) for target in targets):
        if all(match_winner(rules, scores) is None for scores in before_the_last):
            break
    winner = match_winner(rules, report.scores)
    if winner is None and end < len(sheet.rounds):
        return judge(replace(sheet, rules=rules))
    return JudgedSheet(replace(sheet_of(report), rules=rules), report.rounds, report.scores, winner)


def _lasts(sheet: Sheet) -> bool:
    """Whether no round is written after the win."""
    return not any(it.stage == "surplus" and it.entries for it in judge(sheet, in_progress=True).rounds)


def _is_blank(round: SheetRound) -> bool:
    return bool(round.entries) and all(isinstance(it, Scored) and not it.points for it in round.entries)


def _question(pad: Pad, results: list[_Result]) -> SheetError:
    reports: dict[str, JudgedSheet] = {}
    for result in results:
        reports.setdefault(result.cells, result.report)
    if len(reports) == 1:
        cause = t(
            "the sheet is ambiguous, for this adds up the other rounds and could be a round too: number the "
            "rounds, or label it Total"
        )
        table = results[-1].table
        totals = [*table.totals, *(total for round in table.rounds for total in round.totals)]
        return error_at(
            next((it.line for it in totals if not it.is_labelled), None),
            SheetError(cause, kind="ambiguous_total"),
        )
    options = []
    for cells, report in reports.items():
        sums = [f"{side_label(sheet_of(report), seat)} {report.scores[seat]}" for seat, *_ in pad.rules.sides]
        flag, meaning = CELL_FLAGS[cells], t(_MEANS[cells])
        options.append(
            t("{flag} for {meaning} ({scores})", flag=flag, meaning=meaning, scores=", ".join(sums))
        )
    cause = t(
        "the sheet is ambiguous: say what its numbers are, with {choices}", choices=listed(options, "or")
    )
    scores = {cells: list(report.scores) for cells, report in reports.items()}
    error = SheetError(cause, kind="ambiguous_cells", readings=list(reports), scores=scores)
    return error_at(next(pad.figures).line, error)


def _likeliest(pad: Pad, causes: dict[str, SheetError]) -> SheetError:
    """What ruled out the likeliest reading, and what the writer may say if it was meant otherwise."""
    shared = sum(sum(bool(it.value) for it in round.figures) > 1 for round in pad.rounds)
    is_crowded = 2 * shared >= len(pad.rounds) and not pad.has_sides
    likeliest = "totals" if runs_on(pad) or carries_down(pad) else "left" if is_crowded else "scored"
    error, hints = causes.get(likeliest) or next(iter(causes.values())), []
    if len(causes) > 1:
        with suppress(SheetError):
            cells = _result(pad, "scored" if likeliest == "left" else likeliest, True).cells
            flag, meaning = CELL_FLAGS[cells], t(_MEANS[cells])
            hints.append(t("If the numbers are {meaning}, use {flag}", meaning=meaning, flag=flag))
    hints += (
        str(note).removesuffix(".") for note in pad.top.notes if note.kind in ("title_game", "title_target")
    )
    return SheetError(". ".join([str(error), *hints]), kind=error.kind, **error.arguments)
