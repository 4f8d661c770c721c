"""Writing a sheet out as a log or as CSV. Both read back to the same scores."""

import csv
import io
import re
from collections.abc import Iterator

from ...core.errors import FileError
from ...core.files import check_size
from ...core.opening import next_leader
from ...core.phrases import counted
from ...core.rules import HOUSE_RULES, Rules, house_rules_of
from ...core.score_items import Scores, changes_of
from ...core.tiles import Hand, Tile
from ..judging.findings import JudgedSheet, RoundReport, sheet_of
from ..reading.headers import guarded
from ..reading.log_lines import KEYWORDS
from ..reading.names import fold, in_quotes
from ..reading.settings import split_setting
from ..sheets import Entry, Left, Penalty, Played, Scored, SheetError, Shown
from .report_text import rule_text

_PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '.-])*")
_RESERVED = {*KEYWORDS, "round", "hand", "and", "total"}


def to_log(report: JudgedSheet) -> str:
    """The sheet as a log, with every turn that is known."""
    names = report.names if all(map(_is_plain, report.names)) else tuple(map(in_quotes, report.names))
    title = sheet_of(report).title
    lines = [f"Title: {title}"] if title else []
    lines.append(f"Players: {', '.join(names)}")
    lines += (f"{name}: {value}" for name, value in _rule_rows(report.rules))
    rounds = [round for round in report.rounds if round.entries]
    number, leader = 0, None
    for round in rounds:
        led_wrongly = bool(round.history) and leader not in (None, round.history[0].seat)
        written = [_log_line(names, entry) for entry in _entries_to_write(round)]
        if round.stage == "scored":
            number += 1
            if led_wrongly:  # after a correction to the round before
                written = [*_commented(written), *(_log_line(names, entry) for entry in _in_short(round))]
            lines += ["", f"Round {number}", *written]
            leader = next_leader(report.rules, round.outcome)
        elif round is rounds[-1] and report.winner is None and not led_wrongly:
            number += 1
            lines += ["", f"Round {number}", *written]
        else:
            lines += ["", "# This round does not count.", *_commented(written)]
    scored = [round for round in rounds if round.stage == "scored"]
    if scored and scored[-1].is_false_block and number == len(scored):
        lines += ["", f"Round {number + 1}"]  # the table has moved on
    return _within_limit("\n".join(lines) + "\n")


def to_csv(report: JudgedSheet) -> str:
    """The scored rounds as a grid. No name can become a formula, and no tile a date."""
    rounds = [round for round in report.rounds if round.stage == "scored"]
    has_pips = all(round.outcome for round in rounds)
    title = sheet_of(report).title
    rows: list[list[object]] = [["Title", guarded(title)]] if title else []
    rows += ([name, value] for name, value in _rule_rows(report.rules))
    rows += [["Cells", "left" if has_pips else "scored"], ["Round", *map(guarded, report.names)]]
    for number, round in enumerate(rounds, start=1):
        rows.append([number, *(map(_cell, round.left) if has_pips else _points(report.rules, round))])
        if any(round.penalties):
            rows.append(["Penalty", *(points or "" for points in round.penalties)])
    rows.append(["Total score", *report.scores])
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the mark, Excel does not take the file for UTF-8.
    return _within_limit(text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}")


def _is_plain(name: str) -> bool:
    folded = fold(name)
    words = set(re.split(r"[\W\d]+", folded))
    return bool(_PLAIN_NAME.fullmatch(name)) and not words & _RESERVED and not split_setting(folded)


def _rule_rows(rules: Rules) -> Iterator[tuple[str, object]]:
    """The target, the agreed penalty, and each other rule that is not standard."""
    always = ("target", "false_pass", "penalty") if rules.false_pass == "deduct" else ("target", "false_pass")
    wanted = {*always, *house_rules_of(rules)} - {"players"}
    for name in filter(wanted.__contains__, HOUSE_RULES):
        value = getattr(rules, name)
        text = _bracketed(value) if isinstance(value, Tile) else rule_text(rules, name)
        yield name.replace("_", " ").capitalize(), text


def _entries_to_write(round: RoundReport) -> list[Entry]:
    """The entries, with each `on` spelled out and the hands that were shown at the end as `Left` lines."""
    turns = iter(round.history)
    entries = [
        Played(entry.seat, next(turns).move) if isinstance(entry, Played) and round.history else entry
        for entry in round.entries
    ]
    if round.outcome is None:
        return entries
    end = max((at + 1 for at, entry in enumerate(entries) if isinstance(entry, Played)), default=0)
    by_count = {seat for seat, held in enumerate(round.left) if isinstance(held, int)}
    return [
        *entries[:end],
        *(entry for entry in entries[end:] if isinstance(entry, Shown) and entry.seat in by_count),
        *(left for left in _lefts(round) if left.held != () or not round.history),
        *(entry for entry in entries[end:] if isinstance(entry, Penalty)),
    ]


def _lefts(round: RoundReport) -> list[Left]:
    return [Left(seat, held) for seat, held in enumerate(round.left) if held is not None]


def _in_short(round: RoundReport) -> list[Entry]:
    return [*_lefts(round), *(Penalty(seat, cost) for seat, cost in enumerate(round.penalties) if cost)]


def _log_line(names: tuple[str, ...], entry: Entry) -> str:
    name = names[entry.seat]
    match entry:
        case Played(move=move):
            return f"{name}: {move}"
        case Shown(tile=tile):
            return f"Shown {name}: {tile}"
        case Left(held=int(pips)):
            return f"Left {name}: {counted(pips, 'pip')}"
        case Left(held=tuple(tiles)):
            return f"Left {name}: {', '.join(map(str, tiles)) or 'out'}"
        case Scored(points=points):
            return f"Scored {name}: {points}"
        case Penalty(points=int(points)):
            return f"Penalty {name}: {points} points"
    return f"Penalty {name}"


def _commented(lines: list[str]) -> list[str]:
    return [f"# {line}" for line in lines]


def _cell(held: Hand | int | None) -> object:
    if isinstance(held, int):
        return held or _bracketed(Tile(0, 0))
    return " ".join(map(_bracketed, held or ())) or "out"


def _bracketed(tile: Tile) -> str:
    return f"[{tile.high}|{tile.low}]"


def _points(rules: Rules, round: RoundReport) -> Scores:
    """Each seat's change before penalties, which have a row of their own."""
    return changes_of(rules, (item for item in round.items if item.kind != "penalty"))


def _within_limit(text: str) -> str:
    try:
        check_size(len(text.encode()))
    except FileError as error:
        raise SheetError(f"cannot write the sheet: {error}") from None
    return text
