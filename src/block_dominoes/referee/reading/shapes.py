"""Pads that are typed with no separators, cut into cells so that they read as a table's rows do."""

import re

from ..sheets import MAX_LINE_LENGTH, MAX_TOP_LINES
from .headings import heading_kind, label_of
from .scorers import NAME
from .words import fold

_LIST = re.compile(rf"({NAME}): *(\d+(?:(?:, ?| )\d+)*)|({NAME}): *(\d+(?: ?\+ ?\d+)*) ?= ?(\d+)")
_RIVALS = re.compile(rf"(?i)({NAME})(?: vs?\.? | contra | ?[-–/] ?)({NAME}):?")
_PAIR = re.compile(r"(?:(\d+)[.):] |([^\W\d]+:?(?: \d+:)?) )?(\d+) ?[-–/] ?(\d+)")


def as_rows(lines: list[str]) -> list[str]:
    top = [line.strip()[:MAX_LINE_LENGTH] for line in lines[:MAX_TOP_LINES]]
    if rows := _from_pairs(top, lines):
        return rows
    rows = _from_lists(top) or _from_blocks(top, lines)
    return [*rows, *lines[MAX_TOP_LINES:]] if rows else lines


def _from_lists(top: list[str]) -> list[str] | None:
    """Lines with all of a side's figures: `Us: 62, 45, 51`, or `Us: 62 + 45 + 51 = 158`."""
    rows = {}
    for at, line in enumerate(top):
        if found := _LIST.fullmatch(line):
            figures = re.findall(r"\d+", found[2] or found[4])
            if not found[5] or int(found[5]) == sum(map(int, figures)):
                rows[at] = [found[1] or found[3], *figures]
    if all(len(row) <= 3 for row in rows.values()):
        return None
    return ["\t".join(rows[at]) if at in rows else line for at, line in enumerate(top)]


def _from_pairs(top: list[str], lines: list[str]) -> list[str] | None:
    """`Us vs Them`, over lines such as `25-0`."""
    first = next((at for at, line in enumerate(top) if _PAIR.fullmatch(line)), 0)
    at = next((at for at in reversed(range(first)) if top[at].strip("-=_")), None)
    if at is None or not (names := _RIVALS.fullmatch(top[at])):
        return None
    figures = [line for line in top[first:] if re.search(r"\d", line)]
    if 2 * sum(bool(_PAIR.fullmatch(line)) for line in figures) <= len(figures):
        return None
    rows = map(_pair_as_row, lines[at + 1 :])
    return [*lines[:at], f"\t{names[1]}\t{names[2]}", *rows]


def _pair_as_row(line: str) -> str:
    """Any other line with a figure goes under a name, so that it is read there or refused."""
    if found := _PAIR.fullmatch(line[:MAX_LINE_LENGTH].strip()):
        return f"{found[1] or found[2] or ''}\t{found[3]}\t{found[4]}"
    return f"\t\t{line}" if re.search(r"\d", line) else line


def _from_blocks(top: list[str], lines: list[str]) -> list[str] | None:
    """Each name on a line of its own, over its figures. Nothing but figures may follow the first."""
    filled = [(at, line) for at, line in enumerate(top) if line.strip("-=_")]
    first = next((place for place, (_, line) in enumerate(filled) if line.isdecimal()), 0)
    rows: dict[int, list[str]] = {}
    for at, line in filled[first - 1 :] if first and len(lines) == len(top) else ():
        if "\t" in lines[at].rstrip() or "  " in line:  # it has columns
            return None
        if line.isdecimal():
            rows[max(rows)].append(line)
        elif re.fullmatch(f"{NAME}:?", line) and not (heading_kind(line) or label_of(fold(line))):
            rows[at] = [line]
        else:
            return None
    if len(rows) < 2 or min(map(len, rows.values())) < 2:
        return None
    return [*top[: min(rows)], *("\t".join(rows.get(at, ())) for at in range(min(rows), len(top)))]
