"""One round of a sheet in detail. The page holds no rules, so this says what fits and what to ask."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from typing_extensions import TypedDict

from ...core.explaining import FEATS
from ...core.item_words import LABELS
from ...core.language import mark, t
from ...core.placement import fitting_moves
from ...core.score_items import ItemKind
from ...drawing.export import LayoutDict, layout_to_dict
from ...drawing.layouts import lay_out
from ...referee.editing.edits import judged_alone
from ...referee.judging.findings import JudgedSheet, ProvenFalsePass, RoundReport, Stage, sheet_of
from ...referee.judging.judge import next_round
from ...referee.judging.needs import Claim, claims, counts_needed, most_points
from ...referee.replays import is_fully_known, replayed, round_at
from ...referee.sheet_json import SheetEntry, entry_to_dict, held_to_json
from ...referee.sheets import Bonus, Penalty, Scored, Sheet, SheetError, Shown
from ...referee.sides import as_written
from ...referee.writing.records import round_to_match
from ...referee.writing.report_text import false_pass_note, round_lines
from ...tables.export import OutcomeDict, outcome_to_dict
from ..views import BySeat, FaceUpRound, Finished, Hands, face_up, texts


class ClaimDict(TypedDict):
    """A bonus that may be stated for any of `seats`."""

    kind: ItemKind
    label: str
    points: int
    seats: Sequence[int]
    may_repeat: bool


class ShortEnding(TypedDict):
    """What to ask of a round in short that ends in one way."""

    out: int | None
    """The seat that went out, or null for a block."""
    needed: Sequence[int]
    """The seats whose counts are needed."""
    claims: list[ClaimDict]


class FalsePassDict(TypedDict):
    turn: int
    tile: str
    """The tile that proved it false."""
    text: str
    wind_back: list[SheetEntry] | None
    """The round's entries as they would stand if the player were made to play."""


class SheetRoundDict(TypedDict):
    index: int
    is_new: bool
    stage: Stage
    entries: list[SheetEntry]
    to_play: int | None
    ends: Sequence[int]
    fits: dict[str, list[int | None]]
    """For each tile that could be laid next, the numbers that it would join."""
    layout: LayoutDict
    hand_sizes: BySeat
    shown: Hands
    left: list[list[str] | int | None]
    """By seat, the tiles or the pips that were left, if they are known."""
    charges: list[SheetEntry]
    """The penalties to carry over if the round is written again in short."""
    bonuses: list[SheetEntry]
    """Likewise, the bonuses."""
    outcome: OutcomeDict | None
    false_passes: list[FalsePassDict]
    notes: list[str]
    false_block: bool
    no_record: str | None
    """Why the round cannot be downloaded as a record."""
    no_review: str | None
    """Why the round cannot be reviewed."""
    in_points: bool
    """Whether the round is written as points won or, if it is empty, should be."""
    endings: list[ShortEnding]
    leaders: Sequence[int]
    """The seats that may lead any tile. There are none if the opening is forced or unknown."""
    needed: Sequence[int]
    """The seats whose counts are still wanted."""
    ask_opener: Sequence[int]
    """The seats that may have opened, if that decides the block."""
    ask_blocker: Sequence[int]
    """The seats that may have laid the last tile, if that decides the block."""
    worth: int | None
    """What the round is worth, in a game that counts rounds won."""
    premio: int
    """The bonus for whoever wins this round."""
    most_points: int
    """No side can win or lose more in this round by the rules, apart from penalties and a reset."""


def round_detail(report: JudgedSheet, index: int) -> SheetRoundDict:
    rules, round = report.rules, _round_at(report, index)
    laid = {turn.move.tile for turn in round.history if turn.move.tile}
    hidden = [tile for tile in rules.tiles if tile not in laid]
    fits: dict[str, list[int | None]] = {} if round.history else {str(tile): [] for tile in hidden}
    for move in fitting_moves(hidden, round.ends):
        fits.setdefault(str(move.tile), []).append(move.on)
    return {
        "index": index,
        "is_new": index == len(report.rounds),
        "stage": round.stage,
        "entries": [entry_to_dict(entry) for entry in round.entries],
        "to_play": round.to_play,
        "ends": round.ends,
        "fits": fits,
        "layout": layout_to_dict(lay_out(rules, round.history)),
        "hand_sizes": [
            rules.hand_size - sum(turn.seat == seat and bool(turn.move.tile) for turn in round.history)
            for seat in range(rules.players)
        ],
        "shown": list(map(texts, round.shown)),
        "left": [held_to_json(held) for held in round.left],
        "charges": [entry_to_dict(charge) for charge in _charges(round)],
        "bonuses": [entry_to_dict(bonus) for bonus in _bonuses(round)],
        "outcome": outcome_to_dict(round.outcome) if round.outcome else None,
        "false_passes": [_false_pass(report, round, found) for found in round.false_passes],
        "notes": texts(round.notes),
        "false_block": round.is_false_block,
        "no_record": _why_not(
            round,
            mark("a record needs every turn, and every tile that was left"),
            lambda: round_to_match(report, index),
        ),
        "no_review": _why_not(
            round,
            mark("a review needs every turn, and every tile that was left"),
            lambda: replayed(report, index),
        ),
        "in_points": _is_in_points(sheet_of(report), round),
        "endings": _endings(sheet_of(report), round),
        "leaders": round.leaders,
        "needed": round.needed,
        "ask_opener": round.ask_opener,
        "ask_blocker": round.ask_blocker,
        "worth": 1 + round.stakes.carry if rules.award_from == "one" else None,
        "premio": round.stakes.bonus,
        "most_points": most_points(rules, round.stakes),
    }


def finished(report: JudgedSheet, index: int) -> Finished:
    round, scores = replayed(report, index)
    return Finished(round, index, scores, report.names)


def followed_round(report: JudgedSheet, index: int) -> FaceUpRound:
    found, written = finished(report, index), report.rounds[index]
    return face_up(found, round_lines(report, written), written.scores)


class ReviewableRound(TypedDict):
    round: int


class ReviewableRounds(TypedDict):
    names: Sequence[str]
    rows: list[ReviewableRound]


def reviewable_rounds(report: JudgedSheet) -> ReviewableRounds:
    rows: list[ReviewableRound] = []
    for index in range(len(report.rounds)):
        with suppress(SheetError):
            replayed(report, index)
            rows.append({"round": index})
    return {"names": report.names, "rows": rows}


def _round_at(report: JudgedSheet, index: int) -> RoundReport:
    if index == len(report.rounds):
        return next_round(report)
    if round_at(report, index).stage == "surplus":
        with suppress(SheetError):  # it was stored unchecked
            return replace(
                judged_alone(report, index), stage="surplus", outcome=None, false_passes=(), notes=()
            )
    return report.rounds[index]


def _is_in_points(sheet: Sheet, round: RoundReport) -> bool:
    """An empty round is written as the latest one was."""
    entries = round.entries or next((each.entries for each in reversed(sheet.rounds) if each.entries), ())
    return (
        any(isinstance(entry, Scored) for entry in entries)
        if entries
        else sheet.cells in ("scored", "totals")
    )


def _endings(sheet: Sheet, round: RoundReport) -> list[ShortEnding]:
    rules = as_written(sheet)[0]
    openers = tuple(dict.fromkeys(seat % rules.players for seat in round.leaders))
    return [
        {
            "out": out,
            "needed": counts_needed(rules, out),
            "claims": [_claim(claim) for claim in claims(rules, () if out is None else (out,), openers)],
        }
        for out in (*range(rules.players), None)
    ]


def _claim(it: Claim) -> ClaimDict:
    label = t(LABELS[it.kind])
    return {
        "kind": it.kind,
        "label": label,
        "points": it.points,
        "seats": it.seats,
        "may_repeat": it.may_repeat,
    }


def _charges(round: RoundReport) -> list[Penalty]:
    if round.history:
        return [Penalty(seat, points) for seat, points in enumerate(round.penalties) if points]
    return [entry for entry in round.entries if isinstance(entry, Penalty)]


def _bonuses(round: RoundReport) -> list[Bonus]:
    written = [entry for entry in round.entries if isinstance(entry, Bonus)]
    if not round.history:
        return written
    proven = (Bonus(item.seat, item.kind) for item in round.items if item.kind in FEATS)
    return [*proven, *(bonus for bonus in written if bonus.kind == "agreed")]


def _false_pass(report: JudgedSheet, round: RoundReport, found: ProvenFalsePass) -> FalsePassDict:
    wind_back = None
    if report.rules.false_pass == "forced_play":
        wind_back = [
            entry_to_dict(each) for each in (*round.entries[: found.entry], Shown(found.seat, found.tile))
        ]
    text = str(false_pass_note(report, found))
    return {"turn": found.turn, "tile": str(found.tile), "text": text, "wind_back": wind_back}


def _why_not(round: RoundReport, if_unknown: str, attempt: Callable[[], object]) -> str | None:
    if not is_fully_known(round):
        return t(if_unknown)
    try:
        attempt()
    except SheetError as error:
        return str(error)
    return None
