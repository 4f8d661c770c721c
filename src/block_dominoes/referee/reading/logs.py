"""A log as a `Pad`: a title, the players, the rules, and then rounds in full, in short or as points."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from ...core.errors import DominoesError, NotationError, quoted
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
from .log_lines import Line, plain, read_line, tile_or_count
from .names import Roster, are_sides, check_names, may_be_no_player
from .pads import Figure, Pad, PadRound, another_match
from .rows import check_length
from .scorers import Players
from .settings import read_setting
from .titles import Top, title_rules
from .warnings import warning
from .words import AFTERTHOUGHT, ANOTHER_MATCH, KEYWORDS, OUT, PLAYERS, ROUND, TOTAL, any_of, says

PLAIN_HEADING = re.compile(rf"(?im)^[ \t]*(?:{ROUND})[ \t]*\d+[ \t]*$")
_STRUCK_OUT = re.compile(r"~+(?=[^~]*\d)[^~\s](?:[^~]*[^~\s])?~+")  # as a chat marks it


def read_log(lines: list[str], players: Players, top: Top) -> Pad:
    text = "\n".join(lines)
    for extra in islice(PLAIN_HEADING.finditer(text), MAX_ROUNDS, None):  # so as to refuse at once
        check_round_count(MAX_ROUNDS + 1, text.count("\n", 0, extra.start()) + 1)
    if players.doubt:
        raise may_be_no_player(*players.doubt)
    with at_line(players.index + 1):
        roster = Roster(check_names(players.names))
    start = _read_top(lines, players, roster, top)
    rules = top.rules(len(roster.names), players.index + 1, are_sides(roster.names))
    pad = Pad(top, roster.names, rules, is_grid=False)
    read = list(_within_limit(_read_lines(lines, start, roster, pad, players.is_listed), players.is_listed))
    has_tiles = any(isinstance(entry, Left | Played) for _, line in read for entry in line.entries)
    is_list = not (has_tiles or any(line.is_heading and not line.entries for _, line in read))
    _group(read, pad, is_list)
    pad.is_loose, has_bare_tiles = is_list and not pad.is_numbered, False
    for round in () if is_list else pad.rounds:
        has_bare_tiles |= _settle_tiles(round, pad, has_bare_tiles, has_tiles and not top.told)
    _set_totals_apart(pad)
    return pad


def _read_top(lines: list[str], players: Players, roster: Roster, top: Top) -> int:
    """Read the titles and the rules. Gives the index of the first line of the rounds."""
    for index, line in enumerate(lines):
        text = roster.fold(line[:MAX_LINE_LENGTH])
        rule = text.partition("#")[0].strip()
        if players.is_listed and index <= players.index:
            is_top = True
        elif index < players.index:
            is_top = not (PLAIN_HEADING.match(rule) or re.match(rf"{roster.pattern}\W*\d", plain(text)[0]))
        else:
            is_title = title_rules(rule) and not re.search(roster.pattern, rule)
            is_top = bool(read_setting(rule) or is_title or says(r"[-=*_ ]*|#\D.*", text))
        if not is_top or index > players.index + MAX_TOP_LINES:
            return index
        if text and not (players.is_listed and index == players.index):
            top.read(index + 1, [line])
    return len(lines)


def _read_lines(
    lines: list[str], start: int, roster: Roster, pad: Pad, is_listed: bool
) -> Iterator[tuple[int, Line]]:
    """Each line that says something. What cannot be read, and may be a score, can only close the log."""
    read, last, notes = cache(lambda text: read_line(text, roster, pad.rules)), Line(), pad.top.notes
    closing: DominoesError | None = None
    unread = struck_out = 0
    for number, text in enumerate(map(str.strip, islice(lines, start, None)), start=start + 1):
        text = text[:MAX_LINE_LENGTH] if "#" in text[:MAX_LINE_LENGTH] else check_length(text, number)
        if "~" in text and (struck := _STRUCK_OUT.search(text.partition("#")[0])):
            check_round_count(struck_out := struck_out + 1, number)
            notes.append(warning(number, "no_round", text=quoted(struck[0])))
            text = _STRUCK_OUT.sub("", text).strip()
            text = text if re.search(r"\d", plain(text)[0]) else ""
        if not text:
            continue
        try:
            line = read(text)
        except DominoesError as error:
            kind, unread = _kind_of_unread(text, roster, last), unread + 1
            is_plain_list = not is_listed and (isinstance(error, NotationError) or kind != "slip")
            cause = error_at(number, _no_points(text, roster) if is_plain_list else error)
            if not closing and kind != "remark":
                closing = another_match(number, text) if kind == "match" else cause
            if kind == "slip" or unread > MAX_TOP_LINES:
                raise closing or cause from None
            notes.append(warning(number, "no_round", text=quoted(text)))
            continue
        if closing and line.entries and not line.is_total:
            raise closing
        if line.dated:
            notes.append(warning(number, "line_date", tile=str(line.dated)))
        last = line if line.entries else last
        yield number, line


def _kind_of_unread(text: str, roster: Roster, last: Line) -> str:
    """A `remark`, the start of another `match`, a `slip`, or words that would do for `closing` the log."""
    bare = plain(roster.fold(text))[0]
    if says(ANOTHER_MATCH, roster.fold(text)):
        return "match"
    is_about_a_name = any(roster.starts(bare)) or roster.is_near(re.split("[: ]", bare)[0])
    follows_points = any(isinstance(entry, Figure | Scored) for entry in last.entries)
    has_figures = re.search(r"[\d#]", bare)
    may_bear = re.search(rf"{roster.pattern}|\b(?:{any_of(KEYWORDS)}|{OUT}|{PLAYERS})\b|:", bare)
    if says(TOTAL, bare) or (follows_points and not (has_figures or is_about_a_name or may_bear)):
        return "remark"
    if last.is_total or (last.entries and says(AFTERTHOUGHT, bare)):
        return "closing"
    is_a_slip = has_figures or (is_about_a_name and not re.search(r"\b(?:w[io]n|gan)", bare))
    return "closing" if follows_points and not is_a_slip else "slip"


def _no_points(text: str, roster: Roster) -> DominoesError:
    return refused(
        None,
        "cannot read {text}: write a name and its points, such as '{name} 23', or start a comment with #",
        text=quoted(plain(text)[0] or text),
        name=roster.names[0],
    )


def _within_limit(read: Iterator[tuple[int, Line]], may_be_tiles: bool) -> Iterator[tuple[int, Line]]:
    """The lines, until they pass the limit of rounds. A name may also have a total above and one below."""
    counts: Counter[tuple[int, bool]] = Counter()
    headings = 0
    for number, line in read:
        check_round_count(headings := headings + (line.is_heading and not line.entries), number)
        for it in line.entries:
            if isinstance(it, Scored) or (isinstance(it, Figure) and not (it.tile and may_be_tiles)):
                counts[it.seat, line.is_total] += 1
                check_round_count(counts[it.seat, line.is_total] - 2, number)
        yield number, line


def _group(read: list[tuple[int, Line]], pad: Pad, is_list: bool) -> None:
    """Sort the lines into rounds and totals. In a list of points, a name's second figure starts a round."""
    is_under_total = False
    for number, line in read:
        entries, last = [replace(entry, line=number) for entry in line.entries], pad.rounds[-1:]
        points = {it.seat: it.value for it in entries if isinstance(it, Figure)}
        is_repeated = bool(last and _scorers(last[0]) & _scorers(line))
        is_repeated |= bool(last and _says_who_won(line) and _says_who_won(last[0]) and not pad.rules.teams)
        if line.is_total and not entries:  # a heading for the totals, or at the top for the whole sheet
            is_under_total = bool(last)
        elif line.is_total or (is_under_total and points and line.number is None):
            pad.add_total(number, points)
        elif entries or line.is_heading:
            is_under_total = False
            if line.is_heading or (is_list and line.number is not None):
                is_new = not (last and entries and last[0].number == line.number) or is_repeated
            else:
                is_new = (
                    not last
                    or bool(is_list and points and last[0].number is not None)
                    or (is_list and is_repeated)
                )
            if is_new:
                pad.rounds.append(PadRound(number, line.number if line.is_heading or is_list else None))
                check_round_count(len(pad.rounds), number)
            pad.rounds[-1].entries += entries


def _scorers(written: PadRound | Line) -> set[int]:
    return {entry.seat for entry in written.entries[-8:] if isinstance(entry, Figure | Scored)}


def _says_who_won(written: PadRound | Line) -> bool:
    return any(isinstance(entry, Scored) and entry.points for entry in written.entries[-8:])


def _settle_tiles(round: PadRound, pad: Pad, after_bare_tiles: bool, must_be_plain: bool) -> bool:
    """Turn figures that are tiles being laid, as 64 may be, into turns. Says whether there were any.

    They are in a round that has other turns, or too many of them for counts. A last round that has hardly
    begun looks like one in short, so it goes by the rounds before it.
    """
    tiles = [figure for figure in round.figures if figure.tile]
    counts = Counter([it.seat for it in tiles] + [it.seat for it in round.entries if isinstance(it, Left)])
    is_long = max(counts.values(), default=0) > (1 if round.has_tiles else 2) or pad.rules.hand_size == 1
    has_begun = after_bare_tiles and len(tiles) == len(round.entries)
    is_followed = any(isinstance(it, Played) for it in round.entries) or bool(
        tiles and (is_long or has_begun)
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
                "{number} could be a slip for a tile or a count of {number} pips: write '6-4' or "
                "'{number} pips'",
                number=it.value,
            )
    return is_followed and bool(tiles)


def _set_totals_apart(pad: Pad) -> None:
    """Closing lines with a figure for each name may be the totals, so they are given a row of their own."""
    count, rounds = len(pad.names), pad.rounds[-2:] if pad.is_loose else pad.rounds[-1:]
    entries = [entry for round in rounds for entry in round.entries]
    closing = PadRound(entries[-count].line or 0, None, entries[-count:]) if len(entries) > count else None
    if closing and closing.as_total() and not any(round.has_tiles or round.totals for round in rounds):
        pad.rounds[-len(rounds) :] = [replace(rounds[0], entries=entries[:-count]), closing]
