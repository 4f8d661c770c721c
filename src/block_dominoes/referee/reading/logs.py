"""A log as a `Pad`: a title, the players, the rules, and then rounds in full, in short or as points."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from ...core.errors import DominoesError, quoted
from ...core.limits import MAX_ROUNDS
from ...core.moves import Move
from ..sheets import (
    MAX_LINE_LENGTH,
    MAX_TOP_LINES,
    Left,
    Played,
    Scored,
    at_line,
    check_round_count,
    error_at,
    refused,
)
from .headings import heading_kind, label_of
from .log_lines import NAMED_FIGURE, Line, plain, read_line, tile_or_count
from .names import Roster, are_sides, check_names, sides_among, split_names
from .pads import Figure, Pad, PadRound
from .rows import check_length
from .settings import read_setting
from .titles import Top, title_rules
from .warnings import warning
from .words import AFTERTHOUGHT, KEYWORDS, PLAYERS, ROUND, SIDES, any_of, fold, says

_PLAYERS = re.compile(rf"(?i)[\s*\u200b-\u200f]*(?:{PLAYERS})(?![\w,;'’])\s*([:：=]|[-–—]\s)?(.*)")
PLAIN_HEADING = re.compile(rf"(?im)^[ \t]*(?:{ROUND})[ \t]*\d+[ \t]*$")


@dataclass(frozen=True, slots=True)
class Players:
    """Their `names`, and the `index` of the line that gives them, or else of the first with a figure."""

    index: int
    names: list[str]
    is_listed: bool = True


def find_players(lines: list[str]) -> Players | None:
    """The `Players` line. A title may start with that word too."""
    found: list[tuple[tuple[bool, bool], int, list[str]]] = []
    for index, line in enumerate(lines[:MAX_TOP_LINES]):
        if players := _PLAYERS.match(line := line[:MAX_LINE_LENGTH]):
            names = split_names(players[2])
            if len(names) > 1 or (players[1] and not read_setting(fold(line))):
                found.append(((not players[1], "," not in players[2]), index, names))
    return Players(*min(found)[1:]) if found else None


def find_scorers(lines: list[str]) -> Players | None:
    """The names in lines such as `Us 38` and `3. Ana +15`, where no line lists them."""
    found: list[tuple[int, str]] = []
    for index, line in enumerate(lines[:MAX_TOP_LINES]):
        text = plain(line[:MAX_LINE_LENGTH].replace("\t", ": "))[0]
        names = [name.strip(" -–") for name, _ in NAMED_FIGURE.findall(text)]
        is_whole = says(r"[-,;|/ .]*(?:\(.*\)|capicua?)?", fold(NAMED_FIGURE.sub("", text)))
        if (
            is_whole
            and all(map(_may_be_a_name, names))
            and not (read_setting(fold(text)) or title_rules(fold(text)))
        ):
            found += ((index, name) for name in names)
    names = list({fold(name): name for _, name in reversed(found)}.values())
    names.sort(key=lambda name: [fold(each) for _, each in found].index(fold(name)))
    alone = [pair for pair in SIDES for name in names if fold(name) in pair]
    if pair := [names[at] for at in sides_among(names)]:
        names = next((sorted(pair, key=lambda it: fold(it) != each[0]) for each in alone), pair)
    elif alone:
        names = [word.capitalize() for word in alone[0]]
    elif len(names) > 2 and sum(name == names[0] for _, name in found) == 1:  # `Friday 13` may be a title
        return None
    first = next((index for index, name in found if fold(name) in map(fold, names)), 0)
    return Players(first, names, is_listed=False) if 2 <= len(names) <= 4 else None


def _may_be_a_name(text: str) -> bool:
    name = fold(text)
    return not (
        heading_kind(name) or label_of(name) or says(rf".|{AFTERTHOUGHT}|{any_of(KEYWORDS)}\b.*", name)
    )


def read_log(lines: list[str], players: Players, top: Top, told: str | None) -> Pad:
    text = "\n".join(
        lines
    )  # the headings are counted first, so that a sheet past the limit is refused at once
    for extra in islice(PLAIN_HEADING.finditer(text), MAX_ROUNDS, None):
        check_round_count(MAX_ROUNDS + 1, text.count("\n", 0, extra.start()) + 1)
    with at_line(players.index + 1):
        roster = Roster(check_names(players.names))
    start = _read_top(lines, players, roster, top)
    rules = top.rules(len(roster.names), players.index + 1, are_sides(roster.names))
    pad = Pad(top, roster.names, rules, is_grid=False)
    read = list(_read_lines(lines, start, roster, pad))
    has_headings = any(line.is_heading and not line.is_total for _, line in read)
    has_tiles = any(isinstance(entry, Left | Played) for _, line in read for entry in line.entries)
    _group(
        read, pad, by_numbers=not has_tiles and not any(it.is_heading and not it.entries for _, it in read)
    )
    pad.is_loose = not (has_headings or has_tiles or pad.is_numbered)
    has_bare_tiles = False
    for round in () if pad.is_loose else list(pad.rounds):
        has_bare_tiles |= _settle_tiles(round, pad, has_bare_tiles, has_tiles and not told)
    _set_totals_apart(pad)
    return pad


def _read_top(lines: list[str], players: Players, roster: Roster, top: Top) -> int:
    """Read the titles and the rules. Gives the index of the first line of the rounds."""
    for index, whole in enumerate(lines):
        text = fold(whole[:MAX_LINE_LENGTH].partition("#")[0])
        if (players.is_listed and index == players.index) or (not text.strip("-=*_ ") and whole[:1] != "#"):
            continue
        has_begun = PLAIN_HEADING.match(text) or re.match(
            rf"{roster.pattern}\W*\d", plain(roster.fold(text))[0]
        )
        if index < players.index and (players.is_listed or not has_begun):
            top.read(index + 1, [whole])
        elif (
            not text
            or read_setting(text)
            or (title_rules(text) and not re.search(roster.pattern, roster.fold(text)))
        ):
            if not text and not whole.startswith("# ") and not players.is_listed:
                return index
            top.read(index + 1, [whole])
        else:
            return index
    return len(lines)


def _read_lines(lines: list[str], start: int, roster: Roster, pad: Pad) -> Iterator[tuple[int, Line]]:
    """Each line that says something. Under a list of points, one that cannot be a score is passed over."""
    read = cache(lambda text: read_line(text, roster, pad.rules))
    passed: list[tuple[int, DominoesError]] = []
    is_list, is_totalled = False, False
    for number, text in enumerate(islice(lines, start, None), start=start + 1):
        if not (text := text.strip()):
            continue
        text = text[:MAX_LINE_LENGTH] if "#" in text[:MAX_LINE_LENGTH] else check_length(text, number)
        try:
            line = read(text)
        except DominoesError as error:
            bare = plain(roster.fold(text))[0]
            is_a_slip = re.search(r"\d|#", bare) or roster.is_near(bare.partition(":")[0].strip())
            if not (says(AFTERTHOUGHT, bare) or (is_list and (is_totalled or not is_a_slip))):
                raise error_at(number, error) from None
            passed += [] if says(AFTERTHOUGHT, bare) else [(number, error)]
            pad.top.notes.append(warning(number, "no_round", text=quoted(text)))
            continue
        if line.entries and not line.is_total and passed:
            raise error_at(*passed[0])
        if line.entries or line.is_total:
            is_list = line.is_total or isinstance(line.entries[0], Figure | Scored)
            is_totalled = line.is_total
        if line.dated:
            pad.top.notes.append(warning(number, "line_date", tile=str(line.dated)))
        if line != Line():
            yield number, line


def _group(read: list[tuple[int, Line]], pad: Pad, by_numbers: bool) -> None:
    """Sort the lines into rounds and totals. In a list of points, a second figure for a name starts a round."""
    is_under_total = has_heading = is_closed = False
    for number, line in read:
        entries = [replace(entry, line=number) for entry in line.entries]
        points = {it.seat for it in entries if isinstance(it, Figure | Scored)}
        is_under_total = (
            line.is_heading if line.is_total else is_under_total and bool(points) and not line.number
        )
        if line.is_total or is_under_total:
            if entries:
                pad.add_total(number, {it.seat: it.value for it in entries if isinstance(it, Figure)})
            elif not line.is_heading:
                pad.top.notes.append(warning(number, "unread_total_line"))
            is_under_total &= bool(pad.rounds)  # at the top, `Scores` is a title
            continue
        last = pad.rounds[-1] if pad.rounds else None
        if line.is_heading or (by_numbers and line.number is not None):
            is_same = last and entries and last.number == line.number and not points & _scorers(last)
            pad.rounds += [] if is_same else [PadRound(number, line.number)]
            has_heading, is_closed = not entries, bool(entries)
        elif not last or (
            by_numbers and not has_heading and points and (is_closed or points & _scorers(last))
        ):
            pad.rounds.append(PadRound(number))
            is_closed = False
        pad.rounds[-1].entries += entries
        check_round_count(len(pad.rounds), number)


def _scorers(round: PadRound) -> set[int]:
    return {entry.seat for entry in round.entries[-8:] if isinstance(entry, Figure | Scored)}


def _settle_tiles(round: PadRound, pad: Pad, after_bare_tiles: bool, must_be_plain: bool) -> bool:
    """Turn figures that are tiles being laid into turns, and say whether there were any.

    They are in a round that has other turns, or too many of them for counts. A last round that has hardly
    begun looks like one in short, so it goes by the rounds before it.
    """
    figures = round.figures
    counts = Counter(it.seat for it in round.entries if isinstance(it, Left) or getattr(it, "tile", None))
    is_long = max(counts.values(), default=0) > 2 - round.has_tiles or pad.rules.hand_size == 1
    is_followed = any(isinstance(it, Played) for it in round.entries) or (
        any(it.tile for it in figures)
        and (is_long or (after_bare_tiles and all(getattr(it, "tile", None) for it in round.entries)))
    )
    for at, it in enumerate(round.entries):
        if not isinstance(it, Figure) or it.is_points:
            continue
        if is_followed and it.tile:
            round.entries[at] = Played(it.seat, Move(it.tile), it.line)
        elif must_be_plain and it.tile and it.value:
            raise tile_or_count(it.line, it.value, it.tile)
        elif is_followed and it.value:
            raise refused(
                it.line,
                "{number} could be a slip for a tile or a count of {number} pips: write '6-4' or '{number} pips'",
                number=it.value,
            )
    return is_followed and any(it.tile for it in figures)


def _set_totals_apart(pad: Pad) -> None:
    """Closing lines with a figure for each name may be the totals, so they are given a round of their own."""
    count, rounds = len(pad.names), pad.rounds[-2:] if pad.is_loose else pad.rounds[-1:]
    entries = [entry for round in rounds for entry in round.entries]
    closing = entries[-count:]
    if (
        len(entries) > count == len({it.seat for it in closing if isinstance(it, Figure)})
        and not pad.rounds[-1].totals
    ):
        if not any(round.has_tiles or round.totals for round in rounds):
            rounds[0].entries = entries[:-count]
            pad.rounds[-len(rounds) :] = [rounds[0], PadRound(closing[0].line or 0, None, closing)]
