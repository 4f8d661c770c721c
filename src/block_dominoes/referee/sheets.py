"""A score sheet: what the table wrote down, before anything is checked or added up.

An entry's `line` is where it stood in a file, and is `None` for one that was tapped in on the page.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..core.errors import DominoesError, placed
from ..core.language import t
from ..core.limits import MAX_ROUNDS
from ..core.moves import Move
from ..core.phrases import grouped
from ..core.rules import Rules
from ..core.score_items import ItemKind
from ..core.tiles import Hand, Tile, count_pips

MAX_LINES = 2_000_000  # more than a 10 MB export can have
MAX_LINE_LENGTH = 1000
MAX_TOP_LINES = 1000  # above the players: titles, comments and, in a grid, rules
MAX_TITLE_LENGTH = 100
MAX_PENALTY_POINTS = 1_000_000


class SheetError(DominoesError):
    """A sheet that is ambiguous, impossible or past a limit."""


@dataclass(frozen=True, slots=True)
class Played:
    """A turn. `end_id` says which of two equal ends took the tile, for the picture."""

    seat: int
    move: Move
    line: int | None = None
    end_id: int | None = None


@dataclass(frozen=True, slots=True)
class Shown:
    """A tile that was seen in a player's hand."""

    seat: int
    tile: Tile
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Left:
    """All that a player had left: the tiles as written (none, for one who went out), or a count of pips."""

    seat: int
    held: Hand | int
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Penalty:
    """A false pass that the table caught. Without `points`, it costs what the rules say."""

    seat: int
    points: int | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Scored:
    """The points that a player won, at a table that writes nothing else. They hold any premio and carry."""

    seat: int
    points: int
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Bonus:
    """A bonus for a player's side. A followed round finds its own `FEATS`, and counts each once.

    `kind` is one of core's `FEATS`, which without `points` is worth what the rules say, or `"agreed"`, which
    needs them.
    """

    seat: int
    kind: ItemKind
    points: int | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Opened:
    """Who opened a round in short. It can decide a tied block, and sets the order of a lead that rotates."""

    seat: int
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Blocked:
    """A round in short was blocked, and this player laid its last tile."""

    seat: int
    line: int | None = None


Entry = Played | Shown | Left | Penalty | Scored | Bonus | Opened | Blocked


@dataclass(frozen=True, slots=True)
class SheetRound:
    """A round from schema 1 `needs_every_count`, so that one which was stored unscored stays so."""

    entries: tuple[Entry, ...]
    line: int | None = None
    needs_every_count: bool = False


@dataclass(frozen=True, slots=True)
class Note:
    """Something that the table should know, though the sheet can be scored.

    One that arose in reading has a `kind` and `arguments` too, from which another reader's `text` is made.
    """

    line: int | None
    text: str
    kind: str | None = field(default=None, repr=False)
    arguments: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def __str__(self) -> str:
        return self.text if self.line is None else t("Line {line}: {text}", line=self.line, text=self.text)


@dataclass(frozen=True, slots=True)
class Sheet:
    """`names` go by seat, even on a two-sided pad (see `sides`). `warnings` arose in reading.

    `cells` says how its figures were read: `"left"`, `"scored"` or `"totals"`. It is `None` for a log of
    turns and hands. Running totals are held as each round's `Scored`.
    """

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[SheetRound, ...] = field(default=(), repr=False)
    title: str = ""
    cells: str | None = None
    warnings: tuple[Note, ...] = ()


def pips_of(held: Hand | int) -> int:
    return held if isinstance(held, int) else count_pips(held)


def error_at(line: int | None, cause: DominoesError | str) -> SheetError:
    error = SheetError(cause) if isinstance(cause, str) else cause
    if line is None:
        return SheetError(str(error), kind=error.kind, **error.arguments)
    return placed(SheetError, t("line {line}", line=line), error, line=line)


def refused(line: int | None, message: str, /, **values: Any) -> SheetError:
    """The same for a cause that is still to be worded, as `t` does it."""
    return error_at(line, t(message, **values))


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    """Name the line in any error from within."""
    try:
        yield
    except DominoesError as error:
        raise error_at(line, error) from None


def check_round_count(count: int, line: int | None = None) -> None:
    if count > MAX_ROUNDS:
        raise refused(line, "a sheet has at most {limit} rounds", limit=grouped(MAX_ROUNDS))
