"""Reading a log: a title, the players, the rules, then rounds in full or in short."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from ...core.errors import quoted
from ...core.language import current_language, t
from ...core.limits import MAX_ROUNDS
from ...core.rules import Rules
from ..sheets import (
    MAX_LINE_LENGTH,
    MAX_TOP_LINES,
    Entry,
    Note,
    Sheet,
    SheetRound,
    at_line,
    check_round_count,
    error_at,
)
from ..sides import seat_names
from .evidence import rising_points
from .log_lines import Heading, Reading, Total, read_line, without_comment
from .log_numbers import Number, are_turns, settled
from .names import Roster, check_names, fold, split_names, tidy_title
from .settings import Settings, is_setting, split_setting
from .titles import title_says
from .totals import ReadSheet, WrittenTotal, falling_totals, from_running_totals
from .warnings import numbering_warnings, warning
from .words import PLAYERS, POINTS, ROUND, SIDES, are_sides

_PLAYERS = re.compile(rf"[\s*\u200b-\u200f]*(?:{PLAYERS})(?![\w,;'’])\s*([:：=]|[-–—]\s)?(.*)", re.IGNORECASE)
PLAIN_HEADING = re.compile(rf"^[ \t]*(?:{ROUND})[ \t]*\d+[ \t]*$", re.IGNORECASE | re.MULTILINE)
_SIDES_POINTS = re.compile(rf"([a-z ]+?):? \+?\d+(?: {POINTS})?")
_PAIR = re.compile(r".+(?: (?:and|y) |[&/+]).+")


@dataclass(frozen=True, slots=True)
class PlayersLine:
    """The `index` of the line that gives these names. A log of `Us 38` and `Them 20` has none, and has -1."""

    index: int
    names: list[str]


@dataclass(frozen=True, slots=True)
class _Round:
    line: int
    number: int | None
    has_heading: bool
    entries: list[Entry | Number]


def find_players(lines: list[str]) -> PlayersLine | None:
    """The `Players` line. A title may start with that word too."""
    found: list[tuple[tuple[bool, bool], int, list[str]]] = []
    for index, line in enumerate(lines[:MAX_TOP_LINES]):
        if players := _PLAYERS.match(line[:MAX_LINE_LENGTH]):
            names = split_names(players[2])
            if len(names) > 1 or (players[1] and not is_setting(fold(line[:MAX_LINE_LENGTH]))):
                found.append(((not players[1], "," not in players[2]), index, names))
    return PlayersLine(*min(found)[1:]) if found else None


def find_sides(lines: list[str]) -> PlayersLine | None:
    """The sides of a log that has lines such as `Us 38`, and needs to name nobody."""
    found = (_SIDES_POINTS.fullmatch(fold(line[:MAX_LINE_LENGTH])) for line in lines[:MAX_TOP_LINES])
    words = {each[1] for each in found if each} & {word for pair in SIDES for word in pair}
    pair = next((pair for pair in SIDES if words and words <= set(pair)), None)
    return PlayersLine(-1, [word.capitalize() for word in pair]) if pair else None


def read_log(
    lines: list[str], players: PlayersLine, cells: str | None, overrides: Mapping[str, Any]
) -> ReadSheet:
    _refuse_too_many_rounds("\n".join(lines))
    with at_line(players.index + 1):
        roster = Roster(check_names(players.names))
    above = players.index if players.index >= 0 else _count_titles(lines, roster)
    settings, warnings = Settings(), list[Note]()
    body = _read_settings(lines, max(above, players.index + 1), roster, settings)
    folded = [fold(name) for name in roster.names]
    may_be_sides = are_sides(folded) or all(map(_PAIR.fullmatch, folded))
    rules = settings.rules(len(folded), max(players.index + 1, 1), overrides, may_be_sides)
    titles = _read_titles(lines[:above], warnings)
    said = {reading for title in titles for reading in title_says(title)}
    cells = cells or settings.values.get("cells") or (min(said) if len(said) == 1 else None)
    written, totals = _read_rounds(lines, body, roster, rules, warnings)
    rounds = _settled(written, cells or ("scored" if are_sides(folded) and not said else None), rules)
    if cells == "totals":
        rounds = list(from_running_totals(rules, rounds))
        warnings += falling_totals(rules, rounds, roster.names)
    elif cells is None and any(isinstance(entry, Number) for round in written for entry in round.entries):
        warnings += rising_points(rounds, rules)
    title = tidy_title(titles[0]) if titles else ""
    sheet = Sheet(rules, seat_names(rules, roster.names), tuple(rounds), title, None, tuple(warnings))
    return ReadSheet(sheet, tuple(totals))


def _count_titles(lines: list[str], roster: Roster) -> int:
    """With no `Players` line, the titles end at the first rule, round or side."""
    for index, line in enumerate(lines):
        folded = fold(line[:MAX_LINE_LENGTH])
        is_points = any(re.search(r"\d", rest[:2]) for _, rest in roster.starts(folded))
        if is_points or is_setting(folded) or PLAIN_HEADING.match(folded):
            return index
    return 0


def _read_titles(lines: list[str], warnings: list[Note]) -> list[str]:
    titles: list[str] = []
    for number, whole in enumerate(lines, start=1):
        line = whole[:MAX_LINE_LENGTH].strip()
        if not line.strip("-=*_ ") or line[0] in "#`":
            continue
        if is_setting(fold(without_comment(line))):
            warnings.append(warning(number, "rule_above_players", text=quoted(line)))
        elif titles and not title_says(line):
            warnings.append(warning(number, "line_above_players", text=quoted(line)))
        labelled = re.match(r"(?i)(?:title|t[ií]tulo)\s*:(.*)", line)
        titles.append(labelled[1] if labelled else re.sub(r"\s#\s.*", "", line))
    return titles


def _refuse_too_many_rounds(text: str) -> None:
    """Count the headings before any line is read, so that a sheet past the limit is refused at once."""
    for extra in islice(PLAIN_HEADING.finditer(text), MAX_ROUNDS, None):
        check_round_count(MAX_ROUNDS + 1, text.count("\n", 0, extra.start()) + 1)


def _read_settings(lines: list[str], start: int, roster: Roster, settings: Settings) -> int:
    """Read the rules under the `Players` line. Gives the index of the first line that is not one."""
    for index in range(start, len(lines)):
        line = without_comment(lines[index])
        if not line.strip("-=*_ "):
            continue
        folded = fold(_within_limit(line, index + 1)).rstrip(",;.")
        setting = split_setting(folded)
        if setting is None:
            return index
        # `Penalty Ben` and a turn of a player called Target start a first round that has no heading.
        value = roster.fold(setting[1])
        charges = setting[0] == "penalty" and (any(roster.starts(value)) or roster.is_near(value))
        if (charges or any(roster.starts(roster.fold(line)))) and not is_setting(folded):
            return index
        with at_line(index + 1):
            settings.add(*setting, index + 1)
    return len(lines)


def _read_rounds(
    lines: list[str], start: int, roster: Roster, rules: Rules, warnings: list[Note]
) -> tuple[list[_Round], list[WrittenTotal]]:
    rounds: list[_Round] = []
    totals: list[WrittenTotal] = []
    known: dict[str, Heading | Total | Reading] = {}
    for number, line in enumerate(islice(lines, start, None), start=start + 1):
        line = line.strip()
        if not line or line[0] == "#":
            continue
        if line not in known:
            line = _within_limit(line, number)
            with at_line(number):
                known[line] = read_line(line, roster, rules)
        reading = known[line]
        if isinstance(reading, Total):
            totals.append(WrittenTotal(number, len(rounds), reading.points))
            if not reading.points:
                warnings.append(warning(number, "unread_total_line"))
            continue
        if isinstance(reading, Heading):
            rounds.append(_Round(number, reading.number, True, []))
            reading = Reading(reading.points)
        if reading.entries:
            if not rounds or _starts_a_round(rounds[-1], reading.entries[0], roster):
                rounds.append(_Round(number, None, False, []))
            rounds[-1].entries.extend(replace(entry, line=number) for entry in reading.entries)
            if reading.dated:
                warnings.append(warning(number, "line_date", tile=str(reading.dated)))
        check_round_count(len(rounds), number)
    warnings += numbering_warnings([(round.line, round.number) for round in rounds])
    return rounds, totals


def _starts_a_round(last: _Round, entry: Entry | Number, roster: Roster) -> bool:
    """In a list of points with no Round lines, each line that wins any is a round."""
    first = last.entries[0] if last.entries and not last.has_heading else None
    if not isinstance(first, Number) or not isinstance(entry, Number) or not (first.value and entry.value):
        return False
    is_points = (first.is_points and entry.is_points) or are_sides([fold(name) for name in roster.names])
    return is_points and (first.seat == entry.seat or len(roster.names) == 2) and len(last.entries) <= 4


def _settled(written: list[_Round], cells: str | None, rules: Rules) -> list[SheetRound]:
    rounds, writes_tiles_bare = [], False
    for round in written:
        numbers = [entry for entry in round.entries if isinstance(entry, Number)]
        is_followed = bool(numbers) and are_turns(round.entries, rules.hand_size)
        # A last round that has hardly begun looks like a round in short.
        has_begun = writes_tiles_bare and all(isinstance(it, Number) and it.tile for it in round.entries)
        writes_tiles_bare |= is_followed and any(number.tile for number in numbers)
        rounds.append(SheetRound(tuple(settled(round.entries, cells, is_followed or has_begun)), round.line))
    return rounds


def _within_limit(line: str, number: int) -> str:
    """The line, cut short if all that is past the limit is a comment."""
    if len(line) > MAX_LINE_LENGTH and "#" not in line[:MAX_LINE_LENGTH]:
        raise error_at(
            number,
            t("a line has at most {limit} characters", limit=current_language().number(MAX_LINE_LENGTH)),
        )
    return line[:MAX_LINE_LENGTH]
