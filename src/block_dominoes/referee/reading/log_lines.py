"""What one line of a log says. A player may be called anything, so each reading is tried in full."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...core.errors import DominoesError, NotationError, quoted
from ...core.moves import PASS, Move
from ...core.tiles import Tile
from ..sheets import Entry, Left, Penalty, Played, Scored, SheetError, Shown
from .dates import tile_from_date
from .names import Roster, tidy
from .settings import near_setting, split_setting
from .values import OUT_WORDS, UNITS, read_left, read_number, read_penalty, read_tiles

KEYWORDS = ("left", "shown", "penalty", "scored")

_NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten"
_HEADING = re.compile(
    rf"[-=*_\[ ]*(?:round|hand)[ :.]*(?:no\.? ?)?(?:(\d{{1,9}})|{_NUMBER_WORDS})?(?: ?\(.*\))?[-=*_\]:. ]*"
)
_KEYWORD = re.compile(rf"({'|'.join(KEYWORDS)})(?![a-z]) ?[:,;]? ?(.*)")
_REMARK = re.compile(r"[-=*_~` ]*|```\w*|block(?:ed)?[.!]?|totals?\b.*")
_LIST_MARK = re.compile(r"(?:\d{1,3}[.)]|[-*•]) ?")
_PASSES = re.compile(r"(?:pass|knock)(?:e?s|ed)")
_COUNT = re.compile(rf"\d{{1,9}} ?{UNITS}")
_AROUND_A_MOVE = re.compile(r"^(?:plays|played|lays|opens(?: with)?) |,? \(?(?:and )?(?:out|domino)\)?$")


@dataclass(frozen=True, slots=True)
class Heading:
    number: int | None


@dataclass(frozen=True, slots=True)
class Reading:
    """A line's entries, yet to be given their line number, and the tile that had become a date."""

    entries: tuple[Entry, ...] = ()
    dated: Tile | None = None


def without_comment(text: str) -> str:
    return text.partition("#")[0].strip()


def read_line(text: str, roster: Roster, top: int) -> Heading | Reading:
    folded = roster.fold(text)
    heading = _HEADING.fullmatch(without_comment(folded))
    readings, errors = _readings(folded, roster, top)
    # For a player called Round, `Round: 12` is a tile and `Round 12` a heading.
    if heading and not (readings and ":" in folded):
        return Heading(int(heading[1]) if heading[1] else None)
    if not readings and not errors and (mark := _LIST_MARK.match(folded)):
        readings, errors = _readings(folded[mark.end() :], roster, top)
    if len(set(readings)) > 1:
        raise SheetError("this line can be read for two different players: put the name in double quotes")
    if readings:
        return readings[0]
    if errors:
        raise errors[0]
    if _REMARK.fullmatch(without_comment(folded)):
        return Reading()
    raise _not_understood(text, folded, roster)


def _readings(folded: str, roster: Roster, top: int) -> tuple[list[Reading], list[DominoesError]]:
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
        readings += first(keyword[2], lambda seat, rest: _after_keyword(word, seat, rest, top))
    readings += first(folded, lambda seat, rest: _after_name(seat, rest, top))
    return readings, errors


def _after_name(seat: int, rest: str, top: int) -> Reading:
    if keyword := _KEYWORD.fullmatch(rest):
        return _after_keyword(keyword[1], seat, keyword[2], top)
    plain = rest.rstrip(".!")
    if plain in OUT_WORDS:
        return Reading((Left(seat, ()),))
    if _COUNT.fullmatch(plain):
        return _after_keyword("left", seat, plain, top)
    if _PASSES.fullmatch(plain):
        return Reading((Played(seat, PASS),))
    try:
        return Reading((Played(seat, Move.parse(_AROUND_A_MOVE.sub("", plain))),))
    except NotationError:
        if tile := tile_from_date(rest):
            return Reading((Played(seat, Move(tile)),), tile)
        raise


def _after_keyword(keyword: str, seat: int, rest: str, top: int) -> Reading:
    if keyword == "left":
        held, was_date = read_left(rest.removesuffix("."), top)
        return Reading((Left(seat, held),), held[0] if was_date and isinstance(held, tuple) else None)
    if keyword == "penalty":
        return Reading((Penalty(seat, read_penalty(rest) if rest else None),))
    if keyword == "scored":
        points = read_number(rest)
        if points is None:
            raise SheetError(f"{quoted(rest)} is not a whole number of points")
        return Reading((Scored(seat, points),))
    tiles = read_tiles(rest)
    if tiles is None:
        raise SheetError(f"{quoted(rest)} is not a tile: write its two halves, such as 6-4")
    return Reading(tuple(Shown(seat, tile) for tile in tiles))


def _not_understood(text: str, folded: str, roster: Roster) -> SheetError:
    keyword = _KEYWORD.fullmatch(folded)
    setting = split_setting(without_comment(folded))
    if setting and setting[0] == "players":
        return SheetError("the players were named already: a sheet holds one match")
    if setting and not (keyword and read_number(setting[1]) is None):
        return SheetError(f"{setting[0].replace('_', ' ')} is a rule, and rules go before the first round")
    written = tidy(without_comment(text))
    if keyword:
        written = re.sub(r"^\w+\W*", "", written)
    name = re.split(r":| (?=[\d\[(]|(?:pass|knock|paso|out)\b)", written, flags=re.IGNORECASE)[0].strip()
    if not keyword and (hint := near_setting(roster.fold(name))) and not roster.is_near(name):
        return SheetError(f"there is no player or rule {quoted(name)}{hint}")
    if not name or _HEADING.match(folded) or not (keyword or name != written or roster.is_near(name)):
        return SheetError(
            f"cannot read {quoted(tidy(text))}: write a line such as 'Round 2', '{roster.names[0]}: 6-4' "
            f"or 'Left {roster.names[0]}: 13 pips', or start a comment with #"
        )
    return roster.unknown(name)
