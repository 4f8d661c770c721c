"""Sorting a grid's rows: the rounds, the rows that add to a round, the totals, and what is passed over."""

import re
from dataclasses import dataclass, field, replace

from ...core.errors import quoted
from ...core.language import t
from ..sheets import Note, check_round_count, error_at
from .columns import Columns
from .headings import is_units, label_of
from .rows import Row
from .settings import split_setting
from .tables import Table
from .values import is_value, read_number
from .warnings import numbering_warnings, warning

# What a spreadsheet shows for a formula that failed: `#REF!`, `#N/A`.
_ERROR_VALUE = re.compile(r"#\S+[!?]|#n/[ad]")


@dataclass(frozen=True, slots=True)
class RoundRows:
    """A round's row and its written `number`, with the labelled `extras` and the `totals` under it."""

    row: Row
    number: int | None
    extras: list[tuple[str, Row]] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)


def sort_rows(table: Table, columns: Columns, warnings: list[Note]) -> list[RoundRows]:
    rounds: list[RoundRows] = []
    for row in table.body:
        label = _label(row, columns)
        kind, digits = label_of(label), re.search(r"\d{1,9}", label)
        cells = [cell for at in columns.seats if (cell := row.cell(at))]
        if kind == "total" and rounds:
            rounds[-1].totals.append(_under_the_names(row, columns, table.header, must=False))
        elif kind and kind != "total":
            if not rounds:
                cause = t(
                    "a {label} row goes with the round above it, and there is none: rules go above the "
                    "header",
                    label=label.title(),
                )
                raise error_at(row.line, cause)
            rounds[-1].extras.append((kind, _under_the_names(row, columns, table.header, must=True)))
        elif not kind and _holds_a_round(row, cells, label, bool(rounds and rounds[-1].totals)):
            if label and not digits:
                cause = t(
                    "the row is labelled {text}: write a round's number, Penalty, Bonus or Total",
                    text=quoted(label),
                )
                if split_setting(label):
                    cause += " " + t("(rules go above the header)")
                raise error_at(row.line, cause)
            check_round_count(len(rounds) + 1, row.line)
            _refuse_stray_cells(row, columns)
            rounds.append(RoundRows(row, read_number(label) or int(digits[0]) if digits else None))
        elif (row.filled != [label] or read_number(label) is None) and not _says_nothing(row, table):
            text = ", ".join(filter(None, map(str.strip, row.written)))
            warnings.append(warning(row.line, "no_round", text=quoted(text)))
    if len(rounds) > 2 and [each.number is None for each in rounds[-3:]] == [False, False, True]:
        cells = [each.row.cell(at) or "0" for each in rounds for at in columns.seats]
        if None in map(read_number, cells) or not ends_with_its_sums(rounds, columns):
            raise error_at(
                rounds[-1].row.line, t("the last row has no label: write its round's number, or Total")
            )
        rounds[-2].totals.append(rounds.pop().row)
    warnings += numbering_warnings([(each.row.line, each.number) for each in rounds])
    return rounds


def ends_with_its_sums(rounds: list[RoundRows], columns: Columns) -> bool:
    """Whether the last row lacks the next round's number, and holds the sum of each column."""
    if len(rounds) < 3 or rounds[-1].number == (rounds[-2].number or 0) + 1 or rounds[-1].totals:
        return False
    by_column = [[read_number(each.row.cell(at) or "0") for each in rounds] for at in columns.seats]
    is_sum = all(sum(filter(None, numbers[:-1])) == numbers[-1] for numbers in by_column)
    return is_sum and any(numbers[-1] for numbers in by_column)


def _label(row: Row, columns: Columns) -> str:
    if columns.label is not None and row.cell(columns.label):
        return row.cell(columns.label)
    places = [at for at in columns.margins if at < columns.seats[0] or columns.label is None]
    if columns.label is None:
        places.insert(0, columns.seats[0])
    cells = (row.cell(at) for at in places if not is_value(row.cell(at)))
    return next(filter(label_of, cells), "")


def _holds_a_round(row: Row, cells: list[str], label: str, after_total: bool) -> bool:
    """Whether a row has scores, or a slip in them, rather than a remark or a number kept ready."""
    if any(map(_ERROR_VALUE.fullmatch, cells)):
        return True
    if re.search(r"\d", label) or any(map(is_value, cells)):
        return bool(cells) or (read_number(label) is not None and "-" in map(str.strip, row.written))
    if after_total or is_units(row):
        return False
    return len(cells) > 1 or (not label and any(character.isdigit() for character in "".join(cells)[:3]))


def _says_nothing(row: Row, table: Table) -> bool:
    return row.filled[0].startswith(("```", "#")) or (row is table.body[0] and is_units(row))


def _under_the_names(row: Row, columns: Columns, top: Row, must: bool) -> Row:
    """A labelled row with each number under its player. With no Round column, the label pushes them along."""
    if columns.label is None and label_of(row.cell(columns.seats[0])):
        if row.width == top.width + 1:
            row = replace(row, written=row.written[1:], cells=row.cells[1:])
        elif must:
            label = row.text(columns.seats[0])
            raise error_at(
                row.line,
                t("the label {label} stands in a player's cell: give the grid a Round column", label=label),
            )
    if must:
        _refuse_stray_cells(row, columns)
    return row


def _refuse_stray_cells(row: Row, columns: Columns) -> None:
    for at in columns.headless:
        if is_value(row.cell(at)):
            raise error_at(
                row.line_of(at),
                t(
                    "{text} stands in column {number}, under no name (within a cell, put spaces between "
                    "tiles)",
                    text=quoted(row.cell(at)),
                    number=at + 1,
                ),
            )
