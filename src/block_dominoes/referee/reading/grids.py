"""Reading a grid: a row for each round and a column for each player, as a spreadsheet saves it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ...core.errors import DominoesError, quoted
from ...core.tiles import Hand
from ..sheets import (
    MAX_LINE_LENGTH,
    Entry,
    Left,
    Note,
    Penalty,
    Scored,
    Sheet,
    SheetError,
    SheetRound,
    at_line,
    check_round_count,
    error_at,
    numbering_warnings,
)
from .columns import Columns, read_columns
from .headers import Header, Row, is_units, read_rows, unguarded
from .names import tidy_title, unaccented
from .settings import Settings, is_setting, near_setting, split_setting
from .values import is_value, read_cell, read_number, read_penalty

_PENALTY = re.compile(r"(?:penalty|penalties|false pass(?:es)?)\b.*")
_TOTAL = re.compile(
    r"(?:(?:sub|grand|running|final)[- ]?)?(?:total(?:s|e|es)?|scores?"
    r"|sum|summe|suma|somme|gesamt|totaal|итого)"
    r"(?: (?:scores?|points|pips))?:?|(?:sub-?)?totals?\b.*"
)


def read_grid(lines: list[str], header: Header, cells: str | None, overrides: Mapping[str, Any]) -> Sheet:
    rows = list(read_rows(lines, header.separator))
    warnings: list[Note] = []
    settings, title = _read_top([row for row in rows if row.line < header.row.line], warnings)
    body = [row for row in rows if row.line > header.row.line and row.cells != header.row.cells]
    columns = read_columns(header, body, warnings)
    rules = settings.rules(columns.names, header.row.line, overrides)
    groups = _group_rows(body, columns, header.row, warnings)
    told = cells or settings.values.get("cells")
    if told is None and groups and all(_is_ambiguous(row, columns) for row, _ in groups):
        cause = (
            "the grid is ambiguous, for its cells could be the pips left or the points won: "
            "say which, with --cells left or --cells scored"
        )
        raise error_at(groups[0][0].line, SheetError(cause, kind="ambiguous_cells"))
    if columns.label is None and len(groups) > 2 and _adds_up([row for row, _ in groups], columns):
        text = (
            "this row was scored as a round, but it adds up those above it. If it is their total, remove it."
        )
        warnings.append(Note(groups[-1][0].line, text))
    if len(groups) > 2 and _runs_on([row for row, _ in groups], columns):
        text = "the cells look like running totals, but each row was scored as one round by itself."
        warnings.append(Note(groups[0][0].line, text))
    rounds = []
    for row, charges in groups:
        entries = _scored(row, columns) if told == "scored" else _left(row, columns, bool(told), warnings)
        entries += (penalty for charge in charges for penalty in _penalties(charge, columns))
        rounds.append(SheetRound(tuple(entries), row.line))
    return Sheet(rules, columns.names, tuple(rounds), title, told or "left", tuple(warnings))


def _read_top(rows: list[Row], warnings: list[Note]) -> tuple[Settings, str]:
    """The rules above the header, and the first title."""
    settings = Settings()
    titles: list[str] = []
    for row in rows:
        first, *others = row.filled
        text = " ".join(row.filled)
        setting = split_setting(text)
        alone = split_setting(first)
        if setting and setting[0] == "players" and not is_setting(text):
            continue
        # `Opening night` is a title, but `Opening,night` and `Opening: night` are slips.
        if setting and (is_setting(text) or (others and alone and not alone[1]) or re.search("[:=]", first)):
            with at_line(row.line):
                settings.add(*setting, row.line)
        elif len(others) == 1 and (hint := near_setting(first)) and first != "title":
            warnings.append(Note(row.line, f"{quoted(first)} is no rule{hint}, so the row is a title."))
        elif not first.startswith(("sep=", "```", "#")):
            written = [unguarded(cell[:MAX_LINE_LENGTH]) for cell in row.written if cell.strip()]
            titles.append(", ".join(written[first == "title" :]))
    return settings, tidy_title(titles[0]) if titles else ""


def _group_rows(
    rows: list[Row], columns: Columns, top: Row, warnings: list[Note]
) -> list[tuple[Row, list[Row]]]:
    """Each round's row, with the Penalty rows under it."""
    groups: list[tuple[Row, list[Row]]] = []
    numbered: list[tuple[int, int | None]] = []
    after_total = False
    for row in rows:
        label = unaccented(row.cell(columns.seats[0] if columns.label is None else columns.label))
        if columns.label is None and not _is_label(label):
            label = next((row.cell(at) for at in columns.headless if _is_label(row.cell(at))), "")
        digits = re.search(r"\d{1,9}", label)
        if _TOTAL.fullmatch(label):
            after_total = True
        elif _PENALTY.fullmatch(label):
            if not groups:
                cause = (
                    "a Penalty row charges the round above it, and there is none: rules go above the header"
                )
                raise error_at(row.line, cause)
            groups[-1][1].append(_aligned(row, columns, top))
        elif _holds_a_round(row, columns, bool(digits), after_total):
            if label and not digits:
                cause = f"the row is labelled {quoted(label)}: write a round's number, Penalty or Total"
                raise error_at(
                    row.line, cause + (" (rules go above the header)" if split_setting(label) else "")
                )
            check_round_count(len(groups) + 1, row.line)
            _refuse_stray_cells(row, columns)
            groups.append((row, []))
            numbered.append((row.line, read_number(label) or int(digits[0]) if digits else None))
    if len(numbered) > 2 and [number is None for _, number in numbered[-3:]] == [False, False, True]:
        raise error_at(numbered[-1][0], "the last row has no label: write its round's number, or Total")
    warnings += numbering_warnings(numbered)
    return groups


def _is_label(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell) or _PENALTY.fullmatch(cell))


def _holds_a_round(row: Row, columns: Columns, is_numbered: bool, after_total: bool) -> bool:
    """Whether a row has scores, or a slip in them, rather than a remark or a number kept ready."""
    cells = [cell for at in columns.seats if (cell := row.cell(at))]
    if is_numbered or any(map(is_value, cells)):
        return bool(cells)
    if after_total or is_units(row):
        return False
    is_labelled = columns.label is not None and row.cell(columns.label)
    return not is_labelled and (
        len(cells) > 1 or any(character.isdigit() for character in "".join(cells)[:3])
    )


def _aligned(row: Row, columns: Columns, top: Row) -> Row:
    """A Penalty row with each number under its player. With no Round column, the label pushes them along."""
    if columns.label is None and _PENALTY.fullmatch(row.cell(columns.seats[0])):
        if row.width != top.width + 1:
            raise error_at(
                row.line, "the label Penalty stands in a player's cell: give the grid a Round column"
            )
        row = replace(row, written=row.written[1:], cells=row.cells[1:])
    _refuse_stray_cells(row, columns)
    return row


def _refuse_stray_cells(row: Row, columns: Columns) -> None:
    for at in columns.headless:
        if is_value(row.cell(at)):
            raise error_at(
                row.line,
                f"{quoted(row.cell(at))} stands in column {at + 1}, under no name "
                "(within a cell, put spaces between tiles)",
            )


def _is_ambiguous(row: Row, columns: Columns) -> bool:
    return sum(bool(row.cell(at)) and read_number(row.cell(at)) != 0 for at in columns.seats) <= 1


def _adds_up(rows: list[Row], columns: Columns) -> bool:
    """Whether the last row holds the sum of each column, as a spreadsheet would make it."""
    by_column = ([read_number(row.cell(at)) or 0 for row in rows] for at in columns.seats)
    return all(sum(numbers[:-1]) == numbers[-1] > 0 for numbers in by_column)


def _runs_on(rows: list[Row], columns: Columns) -> bool:
    """Whether each row repeats the one above it, but for one side's number, which rises."""
    numbers = ([read_number(row.cell(at) or "0") for at in columns.seats] for row in rows)
    for above, below in pairwise(numbers):
        changes = {(old, new) for old, new in zip(above, below, strict=True) if old != new}
        if len(changes) != 1 or None in below:
            return False
        ((old, new),) = changes
        if old is None or new is None or new < old:
            return False
    return True


def _left(row: Row, columns: Columns, blank_is_out: bool, warnings: list[Note]) -> list[Entry]:
    found: dict[int, Hand | int] = {}
    for seat, at in enumerate(columns.seats):
        if not (cell := row.cell(at)):
            continue
        try:
            if len(cell) > MAX_LINE_LENGTH:
                raise SheetError(f"a cell has at most {MAX_LINE_LENGTH:,} characters")
            held, was_date = read_cell(cell)
        except DominoesError as error:
            raise error_at(row.line, f"{columns.names[seat]}'s cell: {error}") from None
        found[seat] = held
        if was_date and isinstance(held, tuple):
            written = quoted(row.written[at].strip())
            warnings.append(Note(row.line, f"the date {written} was read as the tile {held[0]}."))
    for seat, name in enumerate(columns.names):
        if seat not in found:
            if not blank_is_out or len(found) < len(columns.names) - 1 or () in found.values():
                raise error_at(row.line, f"{name}'s cell is empty: write what {name} had left, or out")
            found[seat] = ()
            warnings.append(Note(row.line, f"{name}'s cell is empty, and was read as out."))
    return [Left(seat, found[seat], row.line) for seat in sorted(found)]


def _scored(row: Row, columns: Columns) -> list[Entry]:
    entries: list[Entry] = []
    for seat, at in enumerate(columns.seats):
        points = read_number(row.cell(at) or "0")
        if points is None:
            cause = (
                f"{quoted(row.cell(at))} is not a number of points won: for what was left, use --cells left"
            )
            error = SheetError(
                f"{columns.names[seat]}'s cell: {cause}", kind="not_points", value=row.cell(at)[:60]
            )
            raise error_at(row.line, error)
        entries.append(Scored(seat, points, row.line))
    return entries


def _penalties(row: Row, columns: Columns) -> list[Entry]:
    with at_line(row.line):
        charges = [read_penalty(row.cell(at) or "0") for at in columns.seats]
    return [Penalty(seat, points, row.line) for seat, points in enumerate(charges) if points]
