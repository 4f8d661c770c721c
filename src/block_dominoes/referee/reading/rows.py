"""Cutting lines into rows of cells: at tabs, semicolons or commas, at bars, or where spaces align them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from ...core.errors import quoted
from ...core.limits import MAX_ROUNDS
from ...core.phrases import grouped
from ..sheets import MAX_LINE_LENGTH, refused
from .values import is_value
from .words import fold, says

MAX_COLUMNS = 100
MAX_ROWS = 4 * MAX_ROUNDS
SEPARATORS = "\t;,|"
SPACES = " "

_BAR = re.compile(r"[|│┃║](?! ?\d ?[\])])")  # but not the one in `[6|4]`
_RULED_LINE = re.compile(r"[-=_+:|\s\u2500-\u257f]*")
_KEPT_AS_TEXT = re.compile(r"^(?:'(.*)|=\"(.*)\")$")  # the marks that keep a spreadsheet from changing a cell
_WORD = re.compile(r"\d+(?: \(?\+ ?\d+\)?)+|\S+")
_PHRASE = re.compile(r"\S+(?: \S+)*")
_WHO_WON = r"\D*\b(?:w[io]ns?|gan[oa]\w*)\b.*\d+\D+\d+\D*"  # with both scores
_END = "\x00end"

_Span = tuple[int, int]


@dataclass(frozen=True)
class Row:
    """`width` counts the empty cells at its end too. In a turned table, each cell has one of `lines`."""

    line: int
    written: tuple[str, ...]
    width: int
    lines: tuple[int, ...] = ()

    @cached_property
    def cells(self) -> list[str]:
        """Folded, and empty where there is only a dash."""
        folded = (fold(cell[: MAX_LINE_LENGTH + 1]) for cell in self.written)
        return [_KEPT_AS_TEXT.sub(r"\1\2", cell) if cell.strip("-") else "" for cell in folded]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        return self.written[column].strip() if column < len(self.written) else ""

    def line_of(self, column: int) -> int:
        return self.lines[column] if column < len(self.lines) else self.line


def row_of(line: int, written: list[str], lines: tuple[int, ...] = ()) -> Row:
    width = len(written)
    while written and not written[-1].strip():
        written.pop()
    if len(written) > MAX_COLUMNS:
        raise refused(line, "a grid has at most {limit} columns", limit=MAX_COLUMNS)
    return Row(line, tuple(written), width, lines)


def check_length(text: str, line: int) -> str:
    if len(text) > MAX_LINE_LENGTH:
        raise refused(line, "a line has at most {limit} characters", limit=grouped(MAX_LINE_LENGTH))
    return text


def read_rows(lines: list[str], separator: str, header: int | None = None) -> Iterator[Row]:
    """The rows that are not empty. Between spaces, those below the `header`'s line follow its columns."""
    cut = _cut_as_typed(lines, separator, header) if separator in "| " else _cut_as_csv(lines, separator)
    for count, (line, written) in enumerate((each for each in cut if "".join(each[1]).strip()), start=1):
        if count > MAX_ROWS:
            rounds, rows = grouped(MAX_ROUNDS), grouped(MAX_ROWS)
            raise refused(
                line, "a sheet has at most {rounds} rounds, in {rows} rows", rounds=rounds, rows=rows
            )
        if (row := row_of(line, written)).filled:
            yield row


def _cut_as_csv(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in chain(lines, [_END]))
    reader, line = csv.reader(ended, delimiter=separator, skipinitialspace=True), 1
    try:
        for written in reader:
            if reader.line_num <= len(lines):
                yield line, written
            elif written != [_END]:
                raise refused(line, "a quotation mark opens here and is never closed")
            line = reader.line_num + 1
    except csv.Error:
        raise refused(
            line, "a cell is far too long: look for a quotation mark that is never closed"
        ) from None


def _cut_as_typed(lines: list[str], separator: str, header: int | None) -> Iterator[tuple[int, list[str]]]:
    headings: list[_Span] = []
    for line, text in enumerate(lines, start=1):
        if _RULED_LINE.fullmatch(text):
            continue
        text = check_length(text, line).expandtabs()
        if separator == "|":
            yield line, [cell.strip().strip("*") for cell in _BAR.split(text.strip())]
        elif headings:
            yield line, _aligned(text, headings, line)
        elif header is None:
            yield line, [piece[0] for piece in _pieces(text)]
        elif line < header:
            yield line, [text]
        else:
            pieces = _pieces(text)
            corner = [(0, 1)] * _has_labels_with_no_heading(pieces, lines[line : line + 20])
            headings = [*corner, *(piece.span() for piece in pieces)]
            yield line, [""] * len(corner) + [piece[0] for piece in pieces]


def _pieces(text: str) -> list[re.Match[str]]:
    """What stands between wide gaps or, in a line with none, between single spaces."""
    phrases = list(_PHRASE.finditer(text))
    return phrases if len(phrases) > 1 else list(_WORD.finditer(text))


def _has_labels_with_no_heading(headings: list[re.Match[str]], lines: list[str]) -> bool:
    """Whether lines start before the first heading does, or all have a piece more than there are headings."""
    below = [_pieces(it[:MAX_LINE_LENGTH]) for it in lines if not _RULED_LINE.fullmatch(it)]
    is_indented = any(pieces[0].end() < headings[0].start() and len(pieces) > 1 for pieces in below[:2])
    return is_indented or all(len(pieces) == len(headings) + 1 for pieces in below[:3])


def _aligned(text: str, headings: list[_Span], line: int) -> list[str]:
    """A line's cells: in order if there is one for each heading, and else each under the nearest."""
    phrases, words = list(_PHRASE.finditer(text)), list(_WORD.finditer(text))
    has_figures = any(is_value(fold(word[0])) for word in words)
    is_a_remark = len(phrases) == 1 and (not has_figures or says(_WHO_WON, fold(text)))
    if len(phrases) == len(headings) or is_a_remark:
        return [phrase[0] for phrase in phrases]
    if len(words) == len(headings) and all(word[0].isdecimal() for word in words):
        return [word[0] for word in words]
    for pieces in (phrases, words):
        by_column = {_nearest(piece.span(), headings): piece[0] for piece in pieces}
        if None not in by_column and len(by_column) == len(pieces):
            return [by_column.get(column, "") for column in range(len(headings))]
        if len(words) == len(headings):
            return [word[0] for word in words]
    shown = quoted(text.strip())
    raise refused(
        line, "cannot tell which columns {text} stands in: write 0 or - in each empty one", text=shown
    )


def _nearest(piece: _Span, headings: list[_Span]) -> int | None:
    """The one heading that this stands under, or is at most half as far from as from any other."""
    gaps = [max(0, start - piece[1] + 1, piece[0] - end + 1) for start, end in headings]
    least, second = sorted(gaps)[:2]
    return gaps.index(least) if second > 0 and 2 * least <= second else None
