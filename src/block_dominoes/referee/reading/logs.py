"""Reading a log: a title, the players, the rules, then rounds in full or in short."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from ...core.errors import DominoesError, quoted
from ...core.limits import MAX_ROUNDS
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
    numbering_warnings,
)
from .log_lines import Heading, Reading, read_line, without_comment
from .names import Roster, check_names, fold, split_names, tidy_title
from .settings import Settings, is_setting, split_setting

_PLAYERS = re.compile(r"[\s*\u200b-\u200f]*players(?![\w,;'’])\s*([:：=]|[-–—]\s)?(.*)", re.IGNORECASE)
_PLAIN_HEADING = re.compile(r"^[ \t]*(?:round|hand)[ \t]*\d+[ \t]*$", re.IGNORECASE | re.MULTILINE)


def find_players(lines: list[str]) -> tuple[int, list[str]] | None:
    """The index of the `Players` line, and its names. A title may start with that word too."""
    found: list[tuple[tuple[bool, bool], int, list[str]]] = []
    for index, line in enumerate(lines[:MAX_TOP_LINES]):
        if players := _PLAYERS.match(line[:MAX_LINE_LENGTH]):
            names = split_names(players[2])
            if len(names) > 1 or (players[1] and not is_setting(fold(line[:MAX_LINE_LENGTH]))):
                found.append(((not players[1], "," not in players[2]), index, names))
    return min(found)[1:] if found else None


def read_log(lines: list[str], start: int, given: list[str], overrides: Mapping[str, Any]) -> Sheet:
    """The log whose `Players` line, at index `start`, gives these names."""
    _refuse_too_many_rounds("\n".join(lines))
    with at_line(start + 1):
        roster = Roster(check_names(given))
    settings = Settings()
    body = _read_settings(lines, start + 1, roster, settings)
    rules = settings.rules(roster.names, start + 1, overrides)
    titles = [(number, line[:MAX_LINE_LENGTH]) for number, line in enumerate(lines[:start], start=1)]
    warnings = [
        Note(number, f"{quoted(line.strip())} is above the Players line, so it is a title and sets no rule.")
        for number, line in titles
        if is_setting(fold(without_comment(line)))
    ]
    rounds = _read_rounds(lines, body, roster, rules.top, warnings)
    title = next((line for _, line in titles if line.strip() and line.strip()[0] not in "#`"), "")
    labelled = re.match(r"(?i)\s*title\s*:(.*)", title)
    title = tidy_title(labelled[1] if labelled else re.sub(r"\s#\s.*", "", title))
    return Sheet(rules, roster.names, rounds, title, None, tuple(warnings))


def _refuse_too_many_rounds(text: str) -> None:
    """Count the headings before any line is read, so that a sheet past the limit is refused at once."""
    for extra in islice(_PLAIN_HEADING.finditer(text), MAX_ROUNDS, None):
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
    lines: list[str], start: int, roster: Roster, top: int, warnings: list[Note]
) -> tuple[SheetRound, ...]:
    rounds: list[list[Entry]] = []
    headings: list[tuple[int, int | None]] = []
    known: dict[str, Heading | Reading] = {}
    for number, line in enumerate(islice(lines, start, None), start=start + 1):
        line = line.strip()
        if not line or line[0] == "#":
            continue
        if line not in known:
            line = _within_limit(line, number)
            try:
                known[line] = read_line(line, roster, top)
            except DominoesError as error:
                raise error_at(number, error) from None
        reading = known[line]
        if isinstance(reading, Heading) or (reading.entries and not rounds):
            check_round_count(len(rounds) + 1, number)
            rounds.append([])
            headings.append((number, reading.number if isinstance(reading, Heading) else None))
        if isinstance(reading, Reading) and reading.entries:
            rounds[-1] += (replace(entry, line=number) for entry in reading.entries)
            if reading.dated:
                warnings.append(Note(number, f"a date was read as the tile {reading.dated}."))
    warnings += numbering_warnings(headings)
    return tuple(SheetRound(tuple(each), line) for each, (line, _) in zip(rounds, headings, strict=True))


def _within_limit(line: str, number: int) -> str:
    """The line, cut short if all that is past the limit is a comment."""
    if len(line) > MAX_LINE_LENGTH and "#" not in line[:MAX_LINE_LENGTH]:
        raise error_at(number, f"a line has at most {MAX_LINE_LENGTH:,} characters")
    return line[:MAX_LINE_LENGTH]
