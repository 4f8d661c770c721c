"""Reading a grid: a row for each round and a column for each player, as people keep it."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ...core.errors import DominoesError, quoted
from ...core.language import t
from ...core.rules import Rules
from ..judging.needs import counts_needed
from ..sheets import MAX_LINE_LENGTH, Blocked, Entry, Left, Note, Sheet, SheetRound, at_line, error_at
from ..sides import seat_names
from .advice import CELL_FLAGS
from .cells import column_extras, left_entries, point_entries, row_extras
from .columns import Columns, read_columns
from .evidence import weigh
from .grid_rounds import RoundRows, ends_with_its_sums, sort_rows
from .headings import unguarded
from .names import tidy_title
from .rows import Row
from .settings import Settings, is_setting, near_setting, split_setting
from .tables import Table
from .titles import title_says
from .totals import ReadSheet, WrittenTotal, falling_totals, from_running_totals
from .values import read_points
from .warnings import warning
from .words import PLAYERS, says


def read_grid(table: Table, cells: str | None, overrides: Mapping[str, Any]) -> ReadSheet:
    warnings: list[Note] = []
    settings, titles = _read_top(table.above, warnings)

    @cache
    def rules_for(players: int) -> Rules | None:
        try:
            return settings.rules(players, table.header.line, overrides)
        except DominoesError:
            return None

    columns = read_columns(table, rules_for, warnings)
    rules = settings.rules(len(columns.names), table.header.line, overrides)
    groups, told = sort_rows(table, columns, warnings), cells or settings.values.get("cells")
    may_be_total = ends_with_its_sums(groups, columns) and told != "totals"
    verdict = weigh(groups, columns, rules, titles, told)
    if may_be_total and verdict.cells != "totals":
        _settle_last_row(groups, columns, rules, verdict.cells, warnings)
    rounds = []
    for group in groups:
        extras = list(column_extras(group.row, columns, rules))
        for kind, row in group.extras:
            extras += row_extras(kind, row, columns, rules, warnings)
        if verdict.cells == "left":
            is_blocked = any(isinstance(entry, Blocked) for entry in extras)
            entries = left_entries(group.row, columns, bool(told) and not is_blocked, warnings)
            if not is_blocked:
                _refuse_empty_cells(group.row, entries, columns, rules, verdict.is_guess)
        else:
            entries = point_entries(group.row, columns, verdict.cells == "totals")
        rounds.append(SheetRound((*entries, *extras), group.row.line))
    if verdict.cells == "totals":
        rounds = list(from_running_totals(rules, rounds))
        warnings += falling_totals(rules, rounds, columns.names)
    totals = tuple(_written_totals(groups, columns, warnings))
    title, notes = tidy_title(titles[0]) if titles else "", (*warnings, *verdict.warnings)
    sheet = Sheet(rules, seat_names(rules, columns.names), tuple(rounds), title, verdict.cells, notes)
    return ReadSheet(sheet, totals, verdict.is_guess)


def _read_top(rows: list[Row], warnings: list[Note]) -> tuple[Settings, list[str]]:
    """The rules and the titles above the header."""
    settings = Settings()
    titles: list[str] = []
    for row in rows:
        first, *others = row.filled
        text = " ".join(row.filled)
        setting, alone = split_setting(text), split_setting(first)
        if (says(rf"(?:{PLAYERS})\b.*", text) and not is_setting(text)) or first.startswith(
            ("sep=", "```", "#")
        ):
            continue
        # `Opening night` is a title, but `Opening,night` and `Opening: night` are slips.
        is_slip = (others and alone and not alone[1] and not row.is_spaced) or re.search("[:=]", first)
        if setting and (is_setting(text) or is_slip):
            with at_line(row.line):
                settings.add(*setting, row.line)
        elif len(others) == 1 and near_setting(first) and first != "title" and not row.is_spaced:
            warnings.append(warning(row.line, "near_rule", text=quoted(first), hint=first))
        else:
            written = [unguarded(cell[:MAX_LINE_LENGTH]) for cell in row.written if cell.strip()]
            title = (" " if row.is_spaced else ", ").join(written[first.rstrip(":") in ("title", "titulo") :])
            if titles and not title_says(title):
                warnings.append(warning(row.line, "no_rule", text=quoted(title)))
            titles.append(title)
    return settings, titles


def _settle_last_row(
    groups: list[RoundRows], columns: Columns, rules: Rules, cells: str, warnings: list[Note]
) -> None:
    """A last row that adds up the others is their total if, as points won, it would have two winners."""
    row = groups[-1].row
    sides = {rules.side_of(seat) for seat, at in enumerate(columns.seats) if read_points(row.cell(at))}
    kind = "sums_as_round"
    if cells == "scored" and len(sides) > 1:
        groups[-2].totals.append(groups.pop().row)
        kind = "sums_as_total"
    warnings.append(warning(row.line, kind))


def _refuse_empty_cells(
    row: Row, entries: list[Entry], columns: Columns, rules: Rules, is_guess: bool
) -> None:
    """Only a count that the rules do not need may be left out."""
    given = {entry.seat: entry.held for entry in entries if isinstance(entry, Left)}
    went_out = next((seat for seat, held in given.items() if held == ()), None)
    for seat in counts_needed(rules, went_out):
        if seat not in given and seat < len(columns.names):
            cause = t("{name}'s cell is empty: write what {name} had left, or out", name=columns.names[seat])
            if is_guess:
                cause += " " + t("(for points won, use {scored})", **CELL_FLAGS)
            raise error_at(row.line_of(columns.seats[seat]), cause)


def _written_totals(
    groups: list[RoundRows], columns: Columns, warnings: list[Note]
) -> Iterator[WrittenTotal]:
    """Each Total row, with the columns' sums from the top and the last total, with extras and without."""
    sums = [[0] * len(columns.seats) for _ in range(4)]
    for count, group in enumerate(groups if any(each.totals for each in groups) else (), start=1):
        for kind, row in [("", group.row), *group.extras]:
            for seat, at in enumerate(columns.seats):
                for each in sums[::2] if kind else sums:
                    each[seat] += read_points(row.cell(at)) or 0
        for row in group.totals:
            cells = {seat: cell for seat, at in enumerate(columns.seats) if (cell := row.cell(at))}
            points = {seat: it for seat, cell in cells.items() if (it := read_points(cell)) is not None}
            if len(points) == len(cells):
                yield WrittenTotal(row.line, count, points, tuple(map(tuple, sums)))
            elif points or len(cells) > 1:
                warnings.append(warning(row.line, "unread_total_row"))
        if group.totals:
            sums[2:] = [[0] * len(columns.seats) for _ in range(2)]
