"""What one line of a log says. A player may be called anything, so each reading is tried in full."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from ...core.errors import DominoesError, NotationError, quoted
from ...core.language import t
from ...core.moves import PASS, Move
from ...core.rules import Rules
from ...core.tiles import Tile
from ..sheets import Bonus, Entry, Left, Played, Scored, SheetError, Shown
from .advice import typed
from .dates import tile_from_date
from .extras import read_extra
from .log_numbers import Number
from .names import Roster, tidy, unaccented
from .settings import near_setting, slip_in_setting, split_setting
from .values import read_left, read_number, read_points, read_tiles, without_feat
from .words import EXTRAS, KEYWORDS, OUT, PIPS, POINTS, ROUND, any_of, meaning, says
from .words import PASS as PASSES

_NUMBER_WORDS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez"
)
_HEADING = re.compile(
    rf"[-=*_\[ ]*(?:{ROUND})[ :.]*(?:no\.? ?)?(?:(\d{{1,9}})|{_NUMBER_WORDS})?(?: ?\(.*\))?[-=*_\]:. ]*"
)
_KEYWORD = re.compile(rf"¡?({any_of(KEYWORDS)})(?![a-z])!? ?[:,;]? ?(.*)")
_REMARK = re.compile(r"[-=*_~` ]*|```\w*|(?:block(?:ed)?|tranque|trancad[oa]|cerrad[oa])[.!]?")
_TOTAL = re.compile(r"total(?:e?s)?\b(.*)")
_LIST_MARK = re.compile(r"(?:\d{1,3}[.)]|[-*•]) ?")
_AROUND_A_MOVE = re.compile(
    r"^(?:plays|played|lays|open(?:s|ed)(?: with)?|juega|jug[oó]|pone|(?:sale|sali[oó])(?: con)?) "
    r"|,? \(?(?:and |y )?(?:out|domin[oó])\)?$"
)


@dataclass(frozen=True, slots=True)
class Heading:
    """A round's start, with its `points` if the same line gives them: `Round 2: Ana 23 points`."""

    number: int | None
    points: tuple[Entry | Number, ...] = ()


@dataclass(frozen=True, slots=True)
class Total:
    """The table's own totals, by seat, as far as they can be read."""

    points: dict[int, int]


@dataclass(frozen=True, slots=True)
class Reading:
    """A line's entries, yet to be given their line number, and the tile that had become a date."""

    entries: tuple[Entry | Number, ...] = ()
    dated: Tile | None = None


def without_comment(text: str) -> str:
    return text.partition("#")[0].strip()


def read_line(text: str, roster: Roster, rules: Rules) -> Heading | Total | Reading:
    folded = roster.fold(text)
    heading = _HEADING.fullmatch(without_comment(folded))
    readings, errors = _readings(folded, roster, rules)
    # For a player called Round, `Round: 12` is a tile and `Round 12` a heading.
    if heading and not (readings and ":" in folded):
        return Heading(int(heading[1]) if heading[1] else None)
    if not readings and not errors and (mark := _LIST_MARK.match(folded)):
        readings, errors = _readings(folded[mark.end() :], roster, rules)
    if not readings and (start := re.match(rf"(?:{ROUND}) ?(\d{{1,9}}) ?[-:.,] ?", folded)):
        for each in _readings(folded[start.end() :], roster, rules)[0]:
            if all(isinstance(entry, Number | Scored) for entry in each.entries):
                return Heading(int(start[1]), each.entries)
    if len(set(readings)) > 1:
        raise SheetError(t("this line can be read for two different players: put the name in double quotes"))
    if readings:
        return readings[0]
    if errors:
        raise errors[0]
    if _REMARK.fullmatch(without_comment(folded)):
        return Reading()
    if total := _TOTAL.fullmatch(without_comment(folded)):
        return _total(total[1], roster)
    raise _not_understood(text, folded, roster)


def _readings(folded: str, roster: Roster, rules: Rules) -> tuple[list[Reading], list[DominoesError]]:
    """The line as `Name …` and as `Keyword Name …`: each reading that works, and why the others fail."""
    errors: list[DominoesError] = []

    def first(text: str, read: Callable[[int, str], Reading]) -> Iterator[Reading]:
        for seat, rest in roster.starts(text):
            try:
                yield read(seat, without_comment(rest).rstrip(",;"))
                return
            except DominoesError as error:
                errors.append(error)

    readings: list[Reading] = []
    if keyword := _KEYWORD.fullmatch(folded):
        word = keyword[1]
        readings += first(keyword[2], lambda seat, rest: _after_keyword(word, seat, rest, rules))
    readings += first(folded, lambda seat, rest: _after_name(seat, rest, rules))
    return readings, errors


def _after_name(seat: int, rest: str, rules: Rules) -> Reading:
    plain, feat = without_feat(rest.strip("¡.!"))
    if feat and plain and not _KEYWORD.match(unaccented(rest)):
        return Reading((*_after_name(seat, plain, rules).entries, Bonus(seat, feat)))
    keyword = _KEYWORD.fullmatch(unaccented(rest))
    if keyword and not (says(EXTRAS["opened"], keyword[1]) and keyword[2]):
        return _after_keyword(keyword[1], seat, keyword[2], rules)
    if says(OUT, plain):
        return Reading((Left(seat, ()),))
    if says(PASSES, plain):
        return Reading((Played(seat, PASS),))
    if counted := re.fullmatch(
        rf"(\d{{1,9}} ?{PIPS})(?: left)?|(\d{{1,9}} ?{POINTS}) (?:left|restantes)", plain
    ):
        return _after_keyword("left", seat, counted[1] or counted[2], rules)
    if (points := read_points(plain)) is not None and says(rf"[-+]?\d[\d+ ]*{POINTS}|[-+]?\d+", plain):
        tile = read_tiles(plain) if len(plain) == 2 and plain.isdecimal() else None
        is_points = not plain.lstrip("-").isdecimal()
        return Reading(
            (Number(seat, points, is_points, tile[0] if tile and tile[0].high <= rules.top else None),)
        )
    try:
        return Reading((Played(seat, Move.parse(_AROUND_A_MOVE.sub("", plain))),))
    except NotationError:
        if dated := tile_from_date(rest):
            return Reading((Played(seat, Move(dated)),), dated)
        raise


def _after_keyword(word: str, seat: int, rest: str, rules: Rules) -> Reading:
    keyword = meaning(KEYWORDS, word) or word
    if keyword in EXTRAS:
        return Reading(tuple(read_extra(keyword, seat, rest.rstrip(".!"), rules)))
    if keyword == "left":
        rest, feat = without_feat(rest.removesuffix("."))
        held, was_date = read_left(rest, rules.top)
        entries = (Left(seat, held), Bonus(seat, feat)) if feat else (Left(seat, held),)
        return Reading(entries, held[0] if was_date and isinstance(held, tuple) else None)
    if keyword == "scored":
        points = read_points(rest)
        if points is None:
            raise SheetError(t("{text} is not a whole number of points", text=quoted(rest)))
        return Reading((Scored(seat, points),))
    tiles = read_tiles(rest)
    if tiles is None:
        raise SheetError(t("{text} is not a tile: write its two halves, such as 6-4", text=quoted(rest)))
    return Reading(tuple(Shown(seat, tile) for tile in tiles))


def _total(text: str, roster: Roster) -> Total:
    """The totals in `Ana 51, Ben 4`, or in `51 - 4`, which go by seat."""
    parts = [
        part.strip(" :") for part in re.split(r"[,;]| - |(?<=\d)[-/ ](?=\D|\d+$)", text) if part.strip(" :")
    ]
    named = {seat: read_number(rest) for part in parts for seat, rest in islice(roster.starts(part), 1)}
    if not named and len(parts) == len(roster.names):
        named = dict(enumerate(map(read_number, parts)))
    return Total({seat: points for seat, points in named.items() if points is not None})


def _not_understood(text: str, folded: str, roster: Roster) -> DominoesError:
    keyword = _KEYWORD.fullmatch(folded)
    setting = split_setting(without_comment(folded))
    if setting and setting[0] == "players":
        return SheetError(t("the players were named already: a sheet holds one match"))
    if setting and not (keyword and read_number(setting[1]) is None):
        return SheetError(t("{rule} is a rule, and rules go before the first round", rule=typed(setting[0])))
    written = tidy(without_comment(text))
    if keyword:
        written = written[keyword.start(2) :]
    name = re.split(r":| (?=[\d\[(]|(?:pass|knock|paso|out)\b)", written, flags=re.IGNORECASE)[0].strip()
    if not keyword and not roster.is_near(name) and (slip := slip_in_setting(without_comment(folded))):
        return slip
    if not keyword and (hint := near_setting(roster.fold(name))) and not roster.is_near(name):
        return SheetError(t("there is no player or rule {text}", text=quoted(name)) + hint)
    if not name or _HEADING.match(folded) or not (keyword or name != written or roster.is_near(name)):
        return SheetError(
            t(
                "cannot read {text}: write a line such as 'Round 2', '{name}: 6-4' or 'Left {name}: 13 "
                "pips', or start a comment with #",
                text=quoted(tidy(text)),
                name=roster.names[0],
            )
        )
    return roster.unknown(name)
