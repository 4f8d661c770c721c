"""A grid as a `Pad`: a row for each round and a column for each player, as people keep it."""

from collections.abc import Iterator

from ...core.errors import DominoesError, quoted
from ...core.language import t
from ...core.limits import MAX_TOP
from ...core.phrases import grouped
from ...core.rules import Rules
from ..sheets import (
    MAX_LINE_LENGTH,
    Bonus,
    Entry,
    Left,
    Note,
    Scored,
    at_line,
    check_round_count,
    error_at,
    refused,
)
from .columns import Columns, read_columns
from .entries import failed_formula, is_mark, read_extra, read_figure
from .headings import label_of, number_in
from .pads import Figure, Pad, PadRound, Total, another_match
from .rows import Row
from .settings import read_setting
from .tables import Header, read_table
from .titles import Top
from .totals import is_to_go
from .values import is_value, read_left, read_number, read_points, read_step, without_feat
from .warnings import warning
from .words import AFTERTHOUGHT, ANOTHER_MATCH, FAILED, NO_POINTS, fold, says, unaccented


def read_grid(lines: list[str], start: Header, top: Top) -> Pad:
    above, header, body = read_table(lines, start)
    for row in above:
        top.read(row.line, [cell for cell in row.written if cell.strip()])
    columns = read_columns(header, body, top)
    pad = Pad(top, columns.names, top.rules(len(columns.names), header.line), is_grid=True)
    sorted_rows = list(_sorted(body, header, columns, top.notes))  # first, so that a limit is met at once
    rounds = [row for kind, _, row in sorted_rows if kind == "round"]
    steps = _steps(rounds, columns) or _steps(rounds[::-1], columns)
    for kind, number, row in sorted_rows:
        if kind == "round":
            pad.rounds.append(PadRound(row.line, number, list(_entries(row, columns, pad, steps))))
        elif kind != "total":
            with at_line(row.line):
                pad.rounds[-1].entries += _extras(kind, row, columns, pad.rules, top.notes)
        elif (points := _points(row, columns)) is None:
            top.notes.append(warning(row.line, "unread_total_row"))
        else:
            pad.add_total(row.line, points)
    if columns.running and not any(kind == "total" for kind, _, _ in sorted_rows):
        _add_running_totals(pad, rounds, columns.running)
    return pad


def _steps(rows: list[Row], columns: Columns) -> dict[str, str]:
    """The points in each cell such as `18-53`, if its second number is always its column's sum so far."""
    steps, is_shown = {}, False
    for at in columns.seats:
        total = 0
        for cell in (row.cell(at) for row in rows):
            step = read_step(cell)
            total += step[0] if step else read_number(cell) or 0
            if step and step[1] != total:
                return {}
            if step:
                steps[cell] = f"+{step[0]}"
                is_shown |= total > MAX_TOP  # or else all may be tiles
    return steps if is_shown else {}


def _add_running_totals(pad: Pad, rows: list[Row], running: list[int]) -> None:
    """The last figures in columns such as `Ana total` say as much as a Total row."""
    numbers = [round.number for round in pad.rounds if round.number is not None]
    rows = rows if numbers and numbers[0] > numbers[-1] else rows[::-1]
    lasts = (next((it for row in rows if (it := read_number(row.cell(at))) is not None), 0) for at in running)
    pad.totals += [Total(row.line, dict(enumerate(lasts))) for row in rows[:1]]


def _sorted(
    body: list[Row], header: Row, columns: Columns, notes: list[Note]
) -> Iterator[tuple[str, int | None, Row]]:
    """Each row's kind, which is `round`, `total` or a key of `EXTRAS`, and its number. The rest are noted."""
    count, last, total, restart = 0, None, None, None
    for row in body:
        label, cells = _label(row, columns), [cell for at in columns.seats if (cell := row.cell(at))]
        kind, number = label_of(label), last and last + 1 if says(FAILED, label) else number_in(label)
        if kind and columns.label is None and label_of(row.cell(columns.seats[0])):
            row = _without_its_label(row, header, columns, kind)
        if count and not any(map(is_value, cells)) and says(ANOTHER_MATCH, " ".join(row.filled)):
            restart = another_match(row.line, " ".join(row.written).strip())
        if kind == "total":
            total = row
            yield kind, None, row
        elif kind and not count:
            raise refused(
                row.line,
                "a {label} row goes with the round above it, and there is none: rules go above the header",
                label=label.title(),
            )
        elif kind:
            yield kind, None, _with_no_stray_cells(row, columns)
        elif _is_a_round(row, cells, label, columns, total, (last, count)):
            if restart:
                raise restart
            if label and number is None and not says(FAILED, label):
                cause = t(
                    "the row is labelled {text}: write a round's number, Penalty, Bonus or Total",
                    text=quoted(label),
                )
                hint = " " + t("(rules go above the header)") if read_setting(" ".join(row.filled)) else ""
                raise error_at(row.line, cause + hint)
            check_round_count(count := count + 1, row.line)
            last, total = number or last, None
            yield "round", number, _with_no_stray_cells(row, columns)
        elif not row.filled[0].startswith(("```", "# ")) and (
            cells or number is None or row.filled != [label] or label.count(" ") > 1
        ):
            text = ", ".join(filter(None, map(str.strip, row.written)))
            notes.append(warning(row.line, "no_round", text=quoted(text)))


def _label(row: Row, columns: Columns) -> str:
    if columns.label is not None and row.cell(columns.label):
        return row.cell(columns.label)
    places = [at for at in columns.margins if at < columns.seats[0] or columns.label is None]
    cells = (row.cell(at) for at in [*columns.seats[:1] * (columns.label is None), *places])
    return next((it for it in cells if not is_value(it) and (label_of(it) or says(AFTERTHOUGHT, it))), "")


def _is_a_round(
    row: Row,
    cells: list[str],
    label: str,
    columns: Columns,
    total: Row | None,
    before: tuple[int | None, int],
) -> bool:
    """Whether a row has scores, or a slip in them. Under a `total`, only a row that goes on with play has."""
    (last, count), number = before, number_in(label)
    if says(AFTERTHOUGHT, label):
        return False
    if total and label:
        is_next = number is not None and (last is None or abs(number - last) == 1)
        return bool(cells) and (is_next or read_number(label) is not None)
    if total and count:
        is_next = last is None and not is_to_go(_points(row, columns) or {}, _points(total, columns) or {})
        return is_next and any(map(is_value, cells))
    if number is not None or any(map(is_value, cells)):
        return bool(cells) or (read_number(label) is not None and "-" in map(str.strip, row.written))
    remark = row.cell(columns.seats[0])  # which stands alone, at the start of its row
    return len(cells) > 1 or bool(cells and not label and (not remark or any(map(str.isdigit, remark[:3]))))


def _without_its_label(row: Row, header: Row, columns: Columns, kind: str) -> Row:
    """With no Round column, a row's label pushes its numbers along."""
    if row.width == header.width + 1:
        return Row(row.line, row.written[1:], header.width)
    if kind != "total":
        label = row.text(columns.seats[0])
        raise refused(
            row.line, "the label {label} stands in a player's cell: give the grid a Round column", label=label
        )
    return row


def _with_no_stray_cells(row: Row, columns: Columns) -> Row:
    for at in columns.headless:
        if is_value(row.cell(at)) and not says(FAILED, row.cell(at)):
            raise refused(
                row.line_of(at),
                "{text} stands in column {number}, under no name (within a cell, put spaces between tiles)",
                text=quoted(row.cell(at)),
                number=at + 1,
            )
    return row


def _points(row: Row, columns: Columns) -> dict[int, int] | None:
    """By seat, the numbers in a row; `None` if it has anything else."""
    found = {seat: read_points(cell) for seat, at in enumerate(columns.seats) if (cell := row.cell(at))}
    return None if None in found.values() else {seat: it[0] for seat, it in found.items() if it}


def _entries(row: Row, columns: Columns, pad: Pad, steps: dict[str, str]) -> Iterator[Entry | Figure]:
    """A round's own row. One with a mark or a dash under every name was a tie."""
    written = {seat: steps.get(it, it) for seat, at in enumerate(columns.seats) if (it := row.cell(at))}
    cells = {seat: it for seat, it in written.items() if not says(NO_POINTS, it)}
    if set(cells.values()) <= {"0"}:  # with no winner beside it, `n/a` is a figure that is missing
        cells |= {seat: it for seat, it in written.items() if it == "n/a"}
    if not cells:
        yield Scored(0, 0, row.line)
    for seat, cell in cells.items():
        line = row.line_of(columns.seats[seat])
        try:
            yield from _cell(seat, cell, line, row.text(columns.seats[seat]), pad)
        except DominoesError as error:
            raise refused(line, "under {name}: {cause}", name=columns.names[seat], cause=error) from None
    for at, kind in columns.extras.items():  # such as `Opened` or `Capicúa`, which hold a name
        if (cell := row.cell(at)) in ("", "0", "no") or (kind == "blocked" and is_mark(cell)):
            continue
        if (named := _seat_named(cell, columns)) is None or kind == "agreed":
            line, text = row.line_of(at), quoted(row.text(at))
            raise refused(
                line, "cannot tell whose {text} is: write it under a name, in a row of its own", text=text
            )
        yield from read_extra(kind, named, "", pad.rules, row.line_of(at))


def _cell(seat: int, cell: str, line: int, written: str, pad: Pad) -> Iterator[Entry | Figure]:
    if len(cell) > MAX_LINE_LENGTH:
        raise refused(None, "a cell has at most {limit} characters", limit=grouped(MAX_LINE_LENGTH))
    if says(FAILED, cell):
        raise failed_formula()
    if cell == "00" and not pad.has_sides:
        raise refused(None, "'00' could be out or the double blank: write out, or 0-0")
    if figure := read_figure(seat, cell, pad.rules, line):
        yield figure
        return
    rest, feat = without_feat(cell)
    held, dated = read_left(rest or "out")
    yield Left(seat, held, line)
    if feat:
        yield Bonus(seat, feat, None, line)
    if dated:
        pad.top.notes.append(warning(line, "cell_date", text=quoted(written), tile=str(dated)))


def _extras(kind: str, row: Row, columns: Columns, rules: Rules, notes: list[Note]) -> Iterator[Entry]:
    """A row such as `Penalty` or `Opened`: a number or a mark under a name, or else a name."""
    cells = [row.cell(at) for at in columns.seats]
    if kind != "penalty" and rules.teams and cells[:2] == cells[2:] and any(map(read_number, cells)):
        cells = cells[:2]
        notes.append(warning(row.line, "shared_bonus"))
    for seat, cell in enumerate(cells):
        if says(FAILED, cell):
            raise failed_formula()
        if (
            read_number(cell) is None
            and not is_mark(cell)
            and (named := _seat_named(cell, columns)) is not None
        ):
            yield from read_extra(kind, named, "", rules, row.line)
        elif cell and read_number(cell) != 0:
            yield from read_extra(kind, seat, cell, rules, row.line)


def _seat_named(cell: str, columns: Columns) -> int | None:
    names = [unaccented(fold(name)) for name in columns.names]
    return names.index(unaccented(cell)) if names.count(unaccented(cell)) == 1 else None
