"""What one line of a log says. A player may be called anything, so each way to read it is tried in full."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ...core.errors import DominoesError, NotationError, quoted
from ...core.language import t
from ...core.moves import PASS, Move
from ...core.rules import Rules
from ...core.tiles import Tile
from ..sheets import Bonus, Entry, Left, Played, Scored, SheetError, Shown, refused
from .dates import CLOCK, tile_from_date
from .entries import failed_formula, read_extra, read_figure
from .headings import number_in
from .names import Roster
from .pads import Figure
from .settings import near_setting, read_setting, refuse_slip
from .spelling import typed
from .values import read_left, read_points, read_tiles, tile_or_none, without_feat
from .words import (
    EXTRAS,
    FAILED,
    IN_WORDS,
    KEYWORDS,
    OUT,
    PIPS,
    POINTS,
    ROUND,
    ROUND_LABEL,
    TOTAL,
    any_of,
    meaning,
    says,
    tidy,
    unaccented,
)
from .words import PASS as PASSES

_HEADING = re.compile(
    rf"[-=*_\[ ]*(?:{ROUND})[ :.]*(?:no\.? ?|#)?(\d{{1,9}}|{'|'.join(IN_WORDS)})?"
    r"(?: ?\(.*\))?[-=*_\]:. ]*(?:#.*)?"
)
_KEYWORD = re.compile(rf"¡?({any_of(KEYWORDS)})(?![a-z])!? ?[:,;]? ?(.*)")
_REMARK = re.compile(r"[-=*_~` ]*|```\w*|(?:block(?:ed)?|tranque|trancad[oa]|cerrad[oa])[.!]?")
_AROUND_A_MOVE = re.compile(
    r"^(?:plays|played|lays|open(?:s|ed)(?: with)?|juega|jug[oó]|pone|(?:sale|sali[oó])(?: con)?) "
    r"|,? \(?(?:and |y )?(?:out|domin[oó])\)?$"
)
# What a message puts round its words: who sent it, emoji and emphasis, and a list's mark or a round's number.
_SENDER = re.compile(r"(?i)^\[?[\d/., ]*\d:\d\d[\d/.,:\sapm]*(?:\]| -) [^:]{1,40}: ")
_TIME = re.compile(rf"(?i)^[\[(]?{CLOCK}[\])]?[-, ]+(?=[^\W\d].*\d)|(?<=[\d)]),? (?:- )?[\[(]?{CLOCK}[\])]?$")
_ORNAMENT = re.compile("[*_~•·\u200d\u2190-\u21ff\u2300-\u2bff\ufe0f\u20e3\U0001f0a0-\U0001faff]+")
_MARK = re.compile(
    rf"(?i)- |(?:{ROUND_LABEL}|[a-z](?=\d)|(?=#))\.? ?#?(\d{{1,9}})\b[-–—:.,;)| ]*"
    r"|(\d{1,9})(?:[.:,;)]| [-–—|] | (?=[^\W\d])) ?"
)
FIGURE = rf"[-+]?\d{{1,9}}(?:\.0+)?(?: ?\(? ?\+ ?\d+\)?)*(?: ?{POINTS}(?![a-z]))?"
_SCORE_SO_FAR = re.compile(r"(?i)(\+\d+) (?:[(=] ?)?(?:total:? )?\d[-–\d /]*\)?$")  # as in `+15 (45-21)`
_BETWEEN = r"(?:[-,;|/(): =]|\b(?:vs?|and|y|a|to)\b\.?)*"


@dataclass(frozen=True, slots=True)
class Line:
    """A line's entries, yet to be given their line number, and the tile in it that had become a date.

    A `number` before the entries may be the round's, and is so if the line `is_heading`. A line that
    `is_total` has the table's own sums as its figures, or with none is a heading for them.
    """

    entries: tuple[Entry | Figure, ...] = ()
    dated: Tile | None = None
    number: int | None = None
    is_heading: bool = False
    is_total: bool = False


def plain(text: str) -> tuple[str, int | None]:
    """A line without its ornaments, and the number that it started with."""
    text = tidy(_ORNAMENT.sub(" ", _SENDER.sub("", text).replace("\u2796", "-").replace("\u2795", "+")))
    mark = _MARK.match(text := _SCORE_SO_FAR.sub(r"\1", _TIME.sub("", text)))
    number = mark and (mark[1] or mark[2])
    return text[mark.end() :] if mark else text, int(number) if number else None


def read_line(text: str, roster: Roster, rules: Rules) -> Line:
    folded = roster.fold(text)
    bare, number = plain(folded)
    if re.search(rf"(?:^|[:,;] ?|\w )(?:{FAILED})$", folded) and not folded.startswith(("# ", "total")):
        raise failed_formula()
    if folded.startswith("#") and (number is None or not _figures(bare, roster, rules)):
        return Line()
    lines, errors = _ways_to_read(folded, roster, rules)
    # For a player called Round, `Round: 12` is a tile and `Round 12` a heading.
    if (heading := _HEADING.fullmatch(tidy(_ORNAMENT.sub(" ", folded)))) and not (lines and ":" in folded):
        return Line(number=number_in(heading[1] or ""), is_heading=True)
    if not lines and (figures := _figures(bare, roster, rules)):
        lines = [Line(figures, number=number)]
    if not lines and bare != folded:
        lines = [replace(line, number=number) for line in _ways_to_read(bare, roster, rules)[0]]
        lines = [it for it in lines if says(r"\d.*|[^\w].*", folded) or not isinstance(it.entries[0], Played)]
    if len(set(lines)) > 1:
        raise refused(None, "this line can be read for two different players: put the name in double quotes")
    if lines:
        return replace(lines[0], is_heading=bool(lines[0].number and re.match(rf"\W*(?:{ROUND})", folded)))
    if errors:
        raise errors[0]
    if _REMARK.fullmatch(bare.partition("#")[0]) and number is None:
        return Line()
    label, sums = re.split(rf"(?=[:=\d]|{roster.pattern}|$)", bare.partition("#")[0], maxsplit=1)
    if says(TOTAL, label.strip()) and ((figures := _figures(sums, roster, rules)) or not sums.strip(": ")):
        return Line(figures, is_total=True)
    raise _not_understood(text if number is None else plain(text)[0] or text, roster)


def _ways_to_read(folded: str, roster: Roster, rules: Rules) -> tuple[list[Line], list[DominoesError]]:
    """The line as `Name …` and as `Keyword Name …`: each way that works, and why the others fail."""
    errors: list[DominoesError] = []

    def first(text: str, read: Callable[[int, str], Line]) -> Iterator[Line]:
        for seat, rest in roster.starts(text):
            try:
                yield read(seat, rest.partition("#")[0].strip().rstrip(",;"))
                return
            except DominoesError as error:
                errors.append(error)

    lines: list[Line] = []
    if keyword := _KEYWORD.fullmatch(folded):
        word = keyword[1]
        lines += first(keyword[2], lambda seat, rest: _after_keyword(word, seat, rest, rules))
    return [*lines, *first(folded, lambda seat, rest: _after_name(seat, rest, rules))], errors


def _figures(text: str, roster: Roster, rules: Rules) -> tuple[Figure, ...]:
    """The figures in `Ana 45, Ben 21`, `Ana 45 - 21 Ben` or `+15 Ana`, or in `45 - 21`, which go by seat."""
    pair = re.compile(
        rf"({roster.pattern})(?:[:= ]|- )*({FIGURE})|({FIGURE}) (?:for |para )?({roster.pattern})"
    )
    text = re.sub(r"(?<=\d)-(?=\d)", " - ", text)
    named = [(roster.seat(it[0] or it[3]), it[1] or it[2]) for it in pair.findall(text)]
    rest = pair.sub("", text) if named else re.sub(FIGURE, "", text)
    if not named and len(numbers := re.findall(FIGURE, text)) == len(roster.names):
        named = list(enumerate(numbers))
    if not re.fullmatch(_BETWEEN, rest) or text.endswith(("-", "/", "|")) or len(dict(named)) < len(named):
        return ()
    return tuple(figure for seat, points in named if (figure := read_figure(seat, points, rules)))


def _after_name(seat: int, rest: str, rules: Rules) -> Line:
    text = rest.strip("¡.!")
    bare, feat = without_feat(text)
    keyword = _KEYWORD.fullmatch(unaccented(rest))
    if figure := read_figure(seat, text, rules):
        return Line((replace(figure, tile=_bare_tile(text, rules)),))
    if feat and bare and not keyword:
        return Line((*_after_name(seat, bare, rules).entries, Bonus(seat, feat)))
    if keyword and not (says(EXTRAS["opened"], keyword[1]) and keyword[2]):
        return _after_keyword(keyword[1], seat, keyword[2], rules)
    if says(OUT, bare) or says(PASSES, bare):
        return Line((Left(seat, ()) if says(OUT, bare) else Played(seat, PASS),))
    if count := re.fullmatch(
        rf"(\d{{1,9}} ?{PIPS})(?: left)?|(\d{{1,9}} ?{POINTS}) (?:left|restantes)", bare
    ):
        return _after_keyword("left", seat, count[1] or count[2], rules)
    try:
        return Line((Played(seat, Move.parse(_AROUND_A_MOVE.sub("", bare))),))
    except NotationError:
        if dated := tile_from_date(rest):
            return Line((Played(seat, Move(dated)),), dated)
        raise


def _after_keyword(word: str, seat: int, rest: str, rules: Rules) -> Line:
    keyword = meaning(KEYWORDS, word) or word
    if keyword in EXTRAS:
        return Line(tuple(read_extra(keyword, seat, rest.rstrip(".!"), rules)))
    if keyword == "left":
        rest, feat = without_feat(rest.removesuffix("."))
        tile = _bare_tile(rest, rules)
        if tile and not rest.startswith("0"):
            raise tile_or_count(None, int(rest), tile)
        held, dated = ((tile,), None) if tile else read_left(rest)
        return Line((Left(seat, held), Bonus(seat, feat)) if feat else (Left(seat, held),), dated)
    if keyword == "scored":
        if not (points := read_points(rest)):
            raise refused(None, "{text} is not a whole number of points", text=quoted(rest))
        return Line((Scored(seat, points[0]),))
    if not (tiles := read_tiles(rest)):
        raise refused(None, "{text} is not a tile: write its two halves, such as 6-4", text=quoted(rest))
    return Line(tuple(Shown(seat, tile) for tile in tiles))


def _bare_tile(text: str, rules: Rules) -> Tile | None:
    """The tile of this set that a bare number such as 64 may be."""
    tile = tile_or_none(text) if text.isdecimal() else None
    return tile if tile and tile.high <= rules.top else None


def tile_or_count(line: int | None, number: int, tile: Tile) -> SheetError:
    return refused(
        line,
        "{number} could be the tile {tile} or a count of {number} pips: write '{tile}' or '{number} pips'",
        number=number,
        tile=tile,
    )


def _not_understood(text: str, roster: Roster) -> DominoesError:
    text = _SENDER.sub("", text)
    folded = roster.fold(text)
    keyword, written = _KEYWORD.fullmatch(folded), tidy(text.partition("#")[0])
    if says(r"(?:players|jugador[ea]s)\b.*", folded):
        return refused(None, "the players were named already: a sheet holds one match")
    if setting := read_setting(folded):
        return refused(None, "{rule} is a rule, and rules go before the first round", rule=typed(setting[0]))
    written = written[keyword.start(2) :] if keyword else written
    name = re.split(r"(?i):| (?=[-+\d\[(]|(?:pass|knock|paso|out)\b)", written)[0].strip()
    if not keyword and not roster.is_near(name):
        refuse_slip(folded.partition("#")[0].strip(), needs_colon=False)
        if hint := near_setting(roster.fold(name)):
            return SheetError(t("there is no player or rule {text}", text=quoted(name)) + hint)
    if (
        name
        and not (_HEADING.match(folded) or any(roster.starts(roster.fold(name))))
        and (keyword or name != written or roster.is_near(name))
    ):
        return roster.unknown(name)
    return refused(
        None,
        "cannot read {text}: write a line such as 'Round 2', '{name}: 6-4' or 'Left {name}: 13 pips', or "
        "start a comment with #",
        text=quoted(tidy(text)),
        name=roster.names[0],
    )
