"""What each column of a grid holds: the rounds' labels, a player, or something to pass over."""

from dataclasses import dataclass

from ...core.errors import quoted
from ..sheets import Note, at_line, error_at
from .headers import Header, Row, is_other_heading, is_sum_heading, unguarded
from .names import check_names, fold
from .values import is_value, read_number

# With fewer rows than this, a column that counts up or holds only words may well be a player's.
_ROWS_TO_TELL = 3


@dataclass(frozen=True, slots=True)
class Columns:
    """`seats` has each player's column. `headless` columns have no heading, and must hold no scores."""

    names: tuple[str, ...]
    seats: tuple[int, ...]
    label: int | None
    headless: tuple[int, ...]


def read_columns(header: Header, rows: list[Row], warnings: list[Note]) -> Columns:
    top, label = header.row, header.round_column
    named = [at for at, cell in enumerate(top.cells) if cell and at != label]
    if label is None:
        label = next((at for at in range(named[0]) if any(row.cell(at) for row in rows)), None)
    if label is None and top.cells[named[0]] in ("player", "players", "name", "names"):
        label = named.pop(0)
    seats = []
    for at in named:
        heading = quoted(top.written[at].strip())
        if _is_players(at, top, rows, spare=len(named) > 2):
            seats.append(at)
        else:
            warnings.append(Note(top.line, f"the column {heading} is no player's, and was passed over."))
    if label is None and len(seats) > 2 and _counts_up(seats[0], rows):
        heading = quoted(top.written[seats[0]].strip())
        cause = f"the column {heading} could be a player or the round numbers: give the grid a Round column"
        raise error_at(top.line, cause)
    with at_line(top.line):
        names = check_names(unguarded(top.written[at]) for at in seats)
    width = max((len(row.cells) for row in rows), default=0)
    return Columns(names, tuple(seats), label, tuple(at for at in range(width) if at not in (*named, label)))


def _is_players(column: int, top: Row, rows: list[Row], spare: bool) -> bool:
    if not spare:
        return True
    headings = [fold(cell[:100]) for cell in top.written]
    if is_other_heading(headings[column]) or is_sum_heading(headings[column], headings):
        return False
    filled = [cell for row in rows if (cell := row.cell(column))]
    return len(filled) < _ROWS_TO_TELL or any(map(is_value, filled))


def _counts_up(column: int, rows: list[Row]) -> bool:
    numbers = [number for row in rows if (number := read_number(row.cell(column))) is not None]
    return len(numbers) >= _ROWS_TO_TELL and numbers == list(range(1, len(numbers) + 1))
