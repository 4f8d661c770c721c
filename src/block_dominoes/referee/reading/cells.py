"""A grid's cells as a round's entries, once it is known what they mean."""

from collections.abc import Iterator

from ...core.errors import DominoesError, quoted
from ...core.language import current_language, t
from ...core.rules import Rules
from ..sheets import MAX_LINE_LENGTH, Bonus, Entry, Left, Note, Scored, SheetError, at_line, error_at
from .advice import CELL_FLAGS
from .columns import Columns
from .extras import is_mark, read_extra
from .names import fold, unaccented
from .rows import Row
from .values import read_cell, read_number, read_points, without_feat
from .warnings import warning
from .words import NO_POINTS, says


def left_entries(row: Row, columns: Columns, blank_is_out: bool, warnings: list[Note]) -> list[Entry]:
    found: dict[int, Left] = {}
    feats = []
    for seat, at in enumerate(columns.seats):
        if not (cell := row.cell(at)):
            continue
        line, (rest, feat) = row.line_of(at), without_feat(cell)
        try:
            if len(cell) > MAX_LINE_LENGTH:
                raise SheetError(
                    t(
                        "a cell has at most {limit} characters",
                        limit=current_language().number(MAX_LINE_LENGTH),
                    )
                )
            held, was_date = read_cell(rest or "out")
        except DominoesError as error:
            raise error_at(line, t("{name}'s cell: {cause}", name=columns.names[seat], cause=error)) from None
        found[seat] = Left(seat, held, line)
        feats += [Bonus(seat, feat, None, line)] if feat else []
        if was_date and isinstance(held, tuple):
            warnings.append(warning(line, "cell_date", text=quoted(row.text(at)), tile=str(held[0])))
    empty = [seat for seat in range(len(columns.seats)) if seat not in found]
    if blank_is_out and len(empty) == 1 and all(left.held != () for left in found.values()):
        found[empty[0]] = Left(empty[0], (), row.line)
        warnings.append(warning(row.line, "empty_cell", name=columns.names[empty[0]]))
    return [*(found[seat] for seat in sorted(found)), *feats]


def point_entries(row: Row, columns: Columns, are_totals: bool) -> list[Entry]:
    """An empty cell is 0 points won, and no entry among running totals."""
    entries: list[Entry] = []
    for seat, at in enumerate(columns.seats):
        cell = "" if says(NO_POINTS, row.cell(at)) else row.cell(at)
        points = read_points(cell or "0")
        if points is None:
            cause = t(
                "{text} is not a number of points won: for what was left, use {left}",
                text=quoted(row.cell(at)),
                **CELL_FLAGS,
            )
            error = SheetError(
                t("{name}'s cell: {cause}", name=columns.names[seat], cause=cause),
                kind="not_points",
                value=row.cell(at)[:60],
            )
            raise error_at(row.line_of(at), error)
        if cell or not are_totals:
            entries.append(Scored(seat, points, row.line_of(at)))
    return entries or [Scored(0, 0, row.line)]


def row_extras(kind: str, row: Row, columns: Columns, rules: Rules, warnings: list[Note]) -> list[Entry]:
    """The entries of a row such as `Penalty` or `Opened`: a number or a mark under a name, or else a name."""
    cells = [row.cell(at) for at in columns.seats]
    if kind != "penalty" and rules.teams and cells[:2] == cells[2:] and any(map(read_number, cells)):
        cells = cells[:2]
        warnings.append(warning(row.line, "shared_bonus"))
    entries: list[Entry] = []
    with at_line(row.line):
        for seat, cell in enumerate(cells):
            named = _seat_named(cell, columns) if read_number(cell) is None and not is_mark(cell) else None
            if named is not None:
                entries += read_extra(kind, named, "", rules, row.line)
            elif cell and read_number(cell) != 0:
                entries += read_extra(kind, seat, cell, rules, row.line)
    return entries


def column_extras(row: Row, columns: Columns, rules: Rules) -> Iterator[Entry]:
    """The entries of columns such as `Opened` or `Capicúa`, which hold a name."""
    for at, kind in columns.extras.items():
        if (cell := row.cell(at)) in ("", "0", "no"):
            continue
        if (seat := _seat_named(cell, columns)) is not None and kind != "agreed":
            yield from read_extra(kind, seat, "", rules, row.line_of(at))
        elif not (kind == "blocked" and is_mark(cell)):
            cause = t(
                "cannot tell whose {text} is: write it under a name, in a row of its own",
                text=quoted(row.text(at)),
            )
            raise error_at(row.line_of(at), cause)


def _seat_named(cell: str, columns: Columns) -> int | None:
    names = [unaccented(fold(name)) for name in columns.names]
    return names.index(unaccented(cell)) if names.count(unaccented(cell)) == 1 else None
