"""Who a log is about: those on its `Players` line, or else the names that its figures follow."""

import re
from dataclasses import dataclass

from ..sheets import MAX_LINE_LENGTH, MAX_TOP_LINES
from .dates import is_timestamp
from .headings import heading_kind, label_of
from .log_lines import FIGURE, plain
from .names import odd_one, sides_among, split_names
from .settings import read_setting
from .titles import title_rules
from .words import AFTERTHOUGHT, KEYWORDS, OUT, PLAYERS, POINTS, SIDES, any_of, fold, says, unaccented

_PLAYERS = re.compile(rf"(?i)[\s*\u200b-\u200f]*(?:{PLAYERS})(?![\w,;'’])\s*([:：=]|[-–—]\s)?(.*)")
# A name may end in a digit, as in `Team 1: 38`.
NAME = r"[^\W\d][^\d:=+,;|]{0,40}?(?: \d(?= ?[:=]| \+?\d))?"
_NAMED_FIGURE = re.compile(rf"(?i)({NAME})(?:[:=,;]| [-–](?= ))? ?{FIGURE}")
_AFTER_A_NAME = rf"[(¡]?{any_of(KEYWORDS)}(?: (?:by|with|por|con))?[)!]?"
_LONGEST_LINE = 200  # of four names and their figures


@dataclass(frozen=True, slots=True)
class Players:
    """Their `names`, and the `index` of the line that lists them, or else of the first with a figure.

    A `doubt` is the line and the name of one who may be no player.
    """

    index: int
    names: list[str]
    is_listed: bool = True
    doubt: tuple[int, str] | None = None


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
    """The names in lines such as `Us 38` and `3. Ana +15`. `Us` comes before `Them`, and needs no rival."""
    found: dict[str, list[tuple[int, str]]] = {}
    for index, line in enumerate(lines[:MAX_TOP_LINES]):
        for name in _names_in(line[:MAX_LINE_LENGTH]):
            found.setdefault(unaccented(fold(name)), []).append((index, name))
    keys, odd = list(found), None
    if pairs := [pair for pair in SIDES if found.keys() & pair]:
        keys = list(max(pairs, key=lambda pair: len(found.keys() & pair)))
    elif places := sides_among(keys):
        keys = [keys[at] for at in places]
    elif not 2 <= len(keys) <= 4:
        return None
    else:
        (index, first), *again = found[keys[0]]
        may_be_a_title = len(keys) > 2 and not again and says(r"[^\W\d][^+]*\d", fold(lines[index]))
        odd = first if may_be_a_title else odd_one([name for each in found.values() for _, name in each])
    names = [found[key][0][1] if key in found else key.capitalize() for key in keys]
    doubt = (found[unaccented(fold(odd))][0][0] + 1, odd) if odd else None
    return Players(min(found[key][0][0] for key in keys if key in found), names, False, doubt)


def _names_in(line: str) -> list[str]:
    """The names in a line that has nothing but names and their figures."""
    text = re.sub(
        r"(?i)^(\+\d+|\d+(?= for | para )) (?:for |para )?(\D+)$",
        r"\2 \1",
        plain(line.replace("\t", ": "))[0],
    )
    if len(text) > _LONGEST_LINE or not re.search(r"\d", text) or is_timestamp(fold(text)):
        return []
    names, rest = [*map(_without_verb, _NAMED_FIGURE.findall(text))], _NAMED_FIGURE.sub("", text)
    if not names or not says(r"[-,;|/ .]*(?:\(.*\)|capicua?)?", fold(rest)):
        return []
    is_a_word = any(
        heading_kind(it) or label_of(it) or says(rf".|{AFTERTHOUGHT}|(?:{OUT}|{any_of(KEYWORDS)})\b.*", it)
        for it in map(fold, names)
    )
    is_a_rule = read_setting(fold(text)) or title_rules(re.sub(POINTS, "", fold(text)))
    return [] if is_a_word or is_a_rule else names


def _without_verb(written: str) -> str:
    """`Ana` from `Ana won`, `Ana gana con` or `Ana (capicúa)`."""
    words = written.split()
    ends = (at for at in range(1, len(words)) if says(_AFTER_A_NAME, fold(" ".join(words[at:]))))
    return " ".join(words[: next(ends, None)])
