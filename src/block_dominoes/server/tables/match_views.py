"""What is told of a match as a whole: how to sit at it, its summary, and its finished rounds."""

from typing_extensions import TypedDict

from ...core.explaining import arithmetic, explain_outcome, extra_items
from ...core.matches import match_of_rounds
from ...core.rules import rules_to_dict
from ...core.scoring import add_changes
from ...progress.levels import shown_player
from ...tables.export import OutcomeDict, ScoreItemDict, items_to_list, outcome_to_dict
from ...tables.new_tables import finished_round
from ...tables.records import has_record
from ...tables.summaries import Summary
from ...tables.table import HUMAN, Origin, Phase, Table, TableKind
from ..views import BySeat, FaceUpRound, Finished, Hands, RuleValues, Sides, Time, face_up, texts


class Founded(TypedDict):
    """A new table. `tokens` go by seat, and are null for the seats that are not the caller's."""

    id: str
    token: str
    invite: str
    seat: int
    tokens: list[str | None]


class Admitted(TypedDict):
    seat: int
    token: str


class Rematch(TypedDict):
    id: str


class TableSummary(TypedDict):
    id: str
    names: list[str]
    players: list[str]
    """By seat, `human` or a bot's name."""
    seats: list[int]
    """The owner's seats or, in a player's own list, that player's."""
    rules: RuleValues
    sides: Sides
    kind: TableKind
    origin: Origin
    practice: bool
    rematch: str | None
    room: str | None
    """The id of the room in which it is or was played."""
    has_record: bool
    scores: BySeat
    rounds: int
    finished_rounds: int
    phase: Phase
    winner: int | None
    updated: Time


def table_summary(summary: Summary) -> TableSummary:
    standing = summary.standing
    return {
        "id": summary.id,
        "names": [shown_player(seat.name, seat.bot) for seat in summary.seats],
        "players": [seat.bot or HUMAN for seat in summary.seats],
        "seats": list(summary.own),
        "rules": rules_to_dict(summary.rules),
        "sides": summary.rules.sides,
        "kind": summary.kind,
        "origin": summary.origin,
        "practice": summary.practice,
        "rematch": summary.rematch,
        "room": summary.room,
        "has_record": standing.has_record,
        "scores": standing.scores,
        "rounds": standing.rounds,
        "finished_rounds": standing.finished_rounds,
        "phase": standing.phase,
        "winner": standing.winner,
        "updated": summary.updated,
    }


class ScoreRow(OutcomeDict):
    round: int
    arithmetic: str
    extras: list[ScoreItemDict]
    """The items that `arithmetic` does not cover, such as penalties."""
    scores: BySeat


def sheet_rows(table: Table, most: int) -> list[ScoreRow]:
    """The latest finished rounds. Scores are worked backwards, so the earlier rounds cost nothing."""
    rounds, scores, rows = table.finished_rounds, table.match.scores, list[ScoreRow]()
    for number in reversed(range(max(len(rounds) - most, 0), len(rounds))):
        if outcome := rounds[number].outcome:
            sums = arithmetic(table.rules, table.shown_names, outcome)
            extras = items_to_list(extra_items(outcome.items))
            rows.append(
                {
                    **outcome_to_dict(outcome),
                    "round": number,
                    "arithmetic": sums,
                    "extras": extras,
                    "scores": scores,
                }
            )
            scores = tuple(score - change for score, change in zip(scores, outcome.changes, strict=True))
    return rows[::-1]


class ScoreSheet(TypedDict):
    names: list[str]
    rows: list[ScoreRow]
    has_record: bool


def score_sheet(table: Table) -> ScoreSheet:
    rows = sheet_rows(table, table.finished_count)
    return {"names": table.shown_names, "rows": rows, "has_record": has_record(table)}


def finished(table: Table, number: int) -> Finished:
    round = finished_round(table, number)
    before = match_of_rounds(table.rules, None, table.match.rounds[:number])
    return Finished(round, number, before.scores, table.shown_names)


class Replay(FaceUpRound):
    rounds: int
    """How many rounds are finished."""
    outcome: OutcomeDict
    hands: Hands
    boneyard: list[str]


def replay(table: Table, number: int) -> Replay:
    found = finished(table, number)
    round, outcome = found.round, found.round.outcome
    assert outcome is not None
    explanation = explain_outcome(table.rules, found.names, outcome)
    return {
        **face_up(found, explanation, add_changes(found.scores, outcome.changes)),
        "rounds": table.finished_count,
        "outcome": outcome_to_dict(outcome),
        "hands": list(map(texts, round.hands)),
        "boneyard": texts(round.boneyard),
    }
