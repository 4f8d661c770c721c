"""What the referee found: each round's result, the scores, and the false passes."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ...core.moves import Ends, History
from ...core.rules import Rules
from ...core.score_items import Items, Scores
from ...core.scoring import Outcome
from ...core.stakes import NO_STAKES, Stakes
from ...core.tiles import Hand, Tile
from ..sheets import Entry, Note, Sheet
from .needs import Claim

# Tiles are being laid; play has stopped and hands are being shown; scored; or written after the win.
Stage = Literal["playing", "counting", "scored", "surplus"]


@dataclass(frozen=True, slots=True)
class ProvenFalsePass:
    """A pass on `line`, and the first `tile` that proved it false, which came to light on `proof_line`.

    `round` and `turn` count from 0. `entry` is the place of the pass among the round's entries.
    """

    line: int | None
    player: str
    tile: Tile
    ends: Ends
    proof_line: int | None
    proof: Literal["laid", "shown", "left"]
    round: int
    turn: int
    seat: int
    entry: int


@dataclass(frozen=True, slots=True)
class RoundReport:
    """One round. `changes` is `None` until it is scored; `outcome` is too where only points were written.

    By seat: `left` is what is known to be left, `shown` the tiles seen in the hand, and `penalties`
    the points charged. `leader` led any tile, and `to_play` is `None` where no one player is due.
    `items` are what the round's `changes` are made of, or what it has earned and cost so far.

    A page needs no rules to ask for a round, since the report of its entries so far says what comes next:

    - `stakes` are the carry and the premio that its winner gets.
    - `leaders` may lead any tile. There are none where the opening is forced, or the sheet does not show it.
    - `needed` are the seats whose counts are still wanted, once play has stopped. A count that the rules do
      not need may be left out: it is `None` in `left`, and 0 in `outcome.pips`.
    - `ask_blocker` and `ask_opener` are the seats to choose from for a `Blocked` or an `Opened` entry. They
      are empty unless the answer decides the block, which shows once the counts are in.
    - `claims` are the bonuses that a round in short may state.

    `opener`, `blocker` and `went_out` are seats, where known. `winners` holds the winning player, or the
    partners if the sheet does not show which. `faults` cannot be true, and are among the `notes` too.
    """

    stage: Stage
    entries: tuple[Entry, ...] = field(repr=False)
    scores: Scores = ()
    changes: Scores | None = None
    outcome: Outcome | None = None
    penalties: Scores = ()
    left: tuple[Hand | int | None, ...] = ()
    shown: tuple[Hand, ...] = ()
    history: History = field(default=(), repr=False)
    ends: Ends = ()
    leader: int | None = None
    to_play: int | None = None
    is_false_block: bool = False
    false_passes: tuple[ProvenFalsePass, ...] = ()
    notes: tuple[Note, ...] = ()
    items: Items = ()
    stakes: Stakes = NO_STAKES
    leaders: tuple[int, ...] = ()
    needed: tuple[int, ...] = ()
    ask_opener: tuple[int, ...] = ()
    ask_blocker: tuple[int, ...] = ()
    claims: tuple[Claim, ...] = ()
    opener: int | None = None
    blocker: int | None = None
    went_out: int | None = None
    winners: tuple[int, ...] = ()
    is_tie: bool = False
    faults: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True, repr=False)
class JudgedSheet:
    """A sheet, scored and checked."""

    _sheet: Sheet
    rounds: tuple[RoundReport, ...]
    scores: Scores
    winner: int | None

    @property
    def names(self) -> tuple[str, ...]:
        return self._sheet.names

    @property
    def rules(self) -> Rules:
        return self._sheet.rules

    @property
    def false_passes(self) -> tuple[ProvenFalsePass, ...]:
        """In the order that they were made."""
        return tuple(found for round in self.rounds for found in round.false_passes)

    @property
    def notes(self) -> tuple[Note, ...]:
        """Every other finding and warning, by line."""
        notes = [*self._sheet.warnings, *(note for round in self.rounds for note in round.notes)]
        return tuple(sorted(notes, key=lambda note: note.line or 0))


def penalties_in(items: Items, players: int) -> Scores:
    """By seat, the points charged for false passes."""
    charged = [item for item in items if item.kind == "penalty"]
    return tuple(-sum(item.points for item in charged if item.seat == seat) for seat in range(players))


def sheet_of(report: JudgedSheet) -> Sheet:
    """What was judged. It is no attribute, since the public `Report` is one of these and `Sheet` is not."""
    return report._sheet


def report_to_dict(report: JudgedSheet) -> dict[str, Any]:
    """The report as the command shows it in JSON."""
    return {
        "names": list(report.names),
        "scores": list(report.scores),
        "winner": report.winner,
        "false_passes": [
            {"line": found.line, "player": found.player, "tile": str(found.tile)}
            for found in report.false_passes
        ],
    }
