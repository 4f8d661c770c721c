"""Scoring a sheet round by round, and ruling on what the table got wrong."""

from dataclasses import replace

from ...core.errors import DominoesError, placed
from ...core.opening import next_leader, opening_tile
from ...core.phrases import counted, listed
from ...core.score_items import Items, ScoreItem, changes_of, items_in_play, penalty
from ...core.scoring import add_changes, match_winner, score_round
from ...core.tiles import count_pips
from ..sheets import (
    MAX_PENALTY_POINTS,
    Left,
    Note,
    Penalty,
    Played,
    Scored,
    Sheet,
    SheetError,
    SheetRound,
    Shown,
    check_round_count,
    error_at,
    pips_of,
)
from .counts import check_counts
from .findings import JudgedSheet, RoundReport, penalties_in, sheet_of
from .round_tracker import RoundTracker


def judge(sheet: Sheet, *, in_progress: bool = False) -> JudgedSheet:
    """Score and check a sheet.

    One that is `in_progress` is still being kept, and a correction may upset the rounds after it. So it may
    have a round unfinished in the middle, a round led by the wrong player, and rounds after the win.
    """
    check_round_count(len(sheet.rounds))
    rules, scores = sheet.rules, (0,) * sheet.rules.players
    last_written = max((at for at, round in enumerate(sheet.rounds) if round.entries), default=-1)
    reports: list[RoundReport] = []
    winner = None
    for at, round in enumerate(sheet.rounds):
        if winner is None:
            try:
                report = _judge_round(sheet, at, reports[-1] if reports else None, in_progress)
            except SheetError as error:
                raise (
                    error if round.line else placed(SheetError, f"round {at + 1}", error, round=at)
                ) from None
        elif in_progress or not round.entries:
            report = RoundReport("surplus", round.entries)
        else:
            won = sum(each.changes is not None for each in reports)
            raise error_at(
                round.line,
                f"a round after the match was won: {sheet.names[winner]} won in round {won}, "
                f"with a target of {rules.target}",
            )
        if report.changes is not None:
            scores = add_changes(scores, report.changes)
            winner = match_winner(rules, scores)
        elif at < last_written and not in_progress and winner is None:
            raise error_at(
                round.line, f"round {at + 1} is unfinished, yet more follow: {missing(sheet, report)}"
            )
        reports.append(replace(report, scores=scores))
    return JudgedSheet(sheet, tuple(reports), scores, winner)


def next_round(report: JudgedSheet) -> RoundReport:
    """The round after the last, before anything is written in it. It may already have a leader."""
    if report.winner is not None:
        return RoundReport("surplus", ())
    so_far = sheet_of(report)
    sheet = replace(so_far, rounds=(*so_far.rounds, SheetRound(())))
    return _judge_round(sheet, len(report.rounds), report.rounds[-1] if report.rounds else None, True)


def missing(sheet: Sheet, round: RoundReport) -> str:
    """What an unfinished round still needs."""
    unknown = [name for name, left in zip(sheet.names, round.left, strict=True) if left is None]
    if round.stage == "playing" and round.to_play is not None:
        return f"{sheet.names[round.to_play]} is to play"
    return f"what {listed(unknown)} had left is not given"


def _judge_round(sheet: Sheet, at: int, before: RoundReport | None, in_progress: bool) -> RoundReport:
    rules, round = sheet.rules, sheet.rounds[at]
    if any(isinstance(entry, Scored) for entry in round.entries):
        return _judge_points(sheet, round)
    leader = next_leader(rules, before.outcome if before else None)
    is_opening_known = rules.opening != "winner" or before is None or before.outcome is not None
    notes = _check_leader(sheet, round, leader, in_progress)
    tracker = _follow(sheet, at)
    if leader is None and is_opening_known:
        notes += _check_opening(tracker)
    left = [tracker.left(seat) for seat in range(rules.players)]
    went_out = tracker.went_out
    if not tracker.is_followed and went_out is None and left.count(None) == 1:
        went_out = left.index(None)
        left[went_out] = ()
        notes.append(Note(round.line, f"{sheet.names[went_out]} has no Left line, and so went out."))
    elif rules.teams and went_out is None and not tracker.is_followed and 0 in left and round.line:
        name = sheet.names[left.index(0)]
        notes.append(Note(round.line, f"{name}'s 0 pips were read as the double blank, and not as out."))

    has_stopped = went_out is not None or tracker.all_passed or bool(tracker.declared)
    can_play = tracker.who_can_play() if went_out is None else None
    known = [pips_of(held) for held in left if held is not None]
    has_moved_on = at + 1 < len(sheet.rounds)
    is_scored = has_stopped and len(known) == rules.players and (can_play is None or has_moved_on)
    to_play = None if has_stopped else tracker.next_seat if tracker.history else leader
    if has_stopped and can_play:
        name, tile = sheet.names[can_play[0]], can_play[1]
        ruling = f"{name} must play, and the round is not scored yet"
        if is_scored:
            ruling = "The table has moved on, so the round is scored as written"
        else:
            to_play = can_play[0]
        notes.append(Note(round.entries[-1].line, f"this was no block, for {name} holds {tile}. {ruling}."))
    items = _penalties(sheet, round, items_in_play(rules, tracker.history), notes)
    report = RoundReport(
        "counting" if has_stopped and to_play is None else "playing",
        round.entries,
        left=tuple(left),
        shown=tuple(map(tuple, tracker.shown)),
        history=tracker.history,
        ends=tracker.ends,
        leader=leader,
        to_play=to_play,
        is_false_block=has_stopped and can_play is not None,
        false_passes=tuple(sorted(tracker.false_passes, key=lambda found: found.turn)),
        items=items,
        penalties=penalties_in(items, rules.players),
        notes=tuple(notes),
    )
    if not is_scored:
        return report
    outcome = score_round(rules, known, went_out, report.items)
    return replace(report, stage="scored", outcome=outcome, items=outcome.items, changes=outcome.changes)


def _follow(sheet: Sheet, at: int) -> RoundTracker:
    entries = sheet.rounds[at].entries
    tracker = RoundTracker(sheet.rules, sheet.names, at, entries)
    for place, entry in enumerate(entries):
        try:
            if isinstance(entry, Played):
                tracker.play(place, entry)
            elif isinstance(entry, Shown):
                tracker.show(place, entry)
            elif isinstance(entry, Left):
                tracker.declare(place, entry)
        except DominoesError as error:
            raise error_at(entry.line, error) from None
    check_counts(tracker)
    return tracker


def _check_leader(sheet: Sheet, round: SheetRound, leader: int | None, in_progress: bool) -> list[Note]:
    first = next((entry for entry in round.entries if isinstance(entry, Played)), None)
    if first is None or leader is None or leader == first.seat:
        return []
    cause = f"{sheet.names[leader]} won the round before, and so leads, not {sheet.names[first.seat]}"
    if not in_progress:
        raise error_at(first.line, f"a turn out of order: {cause}")
    return [Note(first.line, f"{cause}. The round stands as played.")]


def _check_opening(tracker: RoundTracker) -> list[Note]:
    opened = tracker.history[0].move.tile if tracker.history else None
    if opened is None or (due := opening_tile(tracker.rules, tracker.seen)) == opened:
        return []
    first = next(entry for entry in tracker.entries if isinstance(entry, Played))
    holder = tracker.names[tracker.entries[tracker.seen[due]].seat]
    text = f"the wrong tile opened: {holder} held {due}, which opens before {opened}."
    return [Note(first.line, f"{text} The round stands as played.")]


def _penalties(sheet: Sheet, round: SheetRound, proven: Items, notes: list[Note]) -> Items:
    """The false passes that cost points. One that is both proven and written down is charged once."""
    rules = sheet.rules
    unwritten, written = list(proven), []
    for entry in round.entries:
        if isinstance(entry, Penalty):
            item = penalty(rules, entry.seat)
            written.append(item if entry.points is None else replace(item, points=-entry.points))
            if same := next((each for each in unwritten if each.seat == entry.seat), None):
                unwritten.remove(same)
            elif entry.points is None and rules.false_pass != "deduct":
                cost = counted(-item.points, "point")
                text = f"forced play has no penalty, but the table charged {sheet.names[entry.seat]} {cost}."
                notes.append(Note(entry.line, text))
    items = tuple(item for item in (*written, *unwritten) if item.points)
    if max(penalties_in(items, rules.players)) > MAX_PENALTY_POINTS:
        raise error_at(round.line, f"a round's penalties come to at most {MAX_PENALTY_POINTS:,} points")
    return items


def _judge_points(sheet: Sheet, round: SheetRound) -> RoundReport:
    """A round of which only the points are known. Partners' points may be written once or twice."""
    rules = sheet.rules
    by_side: dict[int, int] = {}
    seats: set[int] = set()
    for entry in round.entries:
        if isinstance(entry, Penalty):
            continue
        if not isinstance(entry, Scored):
            raise error_at(entry.line, "a round gives either the points scored or the tiles, not both")
        try:
            _check_points(sheet, entry, seats, by_side.get(rules.side_of(entry.seat)))
        except SheetError as error:
            raise error_at(entry.line, error) from None
        seats.add(entry.seat)
        if entry.points:
            by_side[rules.side_of(entry.seat)] = entry.points
    notes = []
    if sum(points > 0 for points in by_side.values()) > 1:
        notes.append(Note(round.line, "more than one side won points here, though a round has one winner."))
    won = (ScoreItem("written", side, points) for side, points in by_side.items())
    items = (*won, *_penalties(sheet, round, (), notes))
    changes, penalties = changes_of(rules, items), penalties_in(items, rules.players)
    return RoundReport(
        "scored", round.entries, changes=changes, penalties=penalties, items=items, notes=tuple(notes)
    )


def _check_points(sheet: Sheet, entry: Scored, seats: set[int], partners: int | None) -> None:
    name, points = sheet.names[entry.seat], entry.points
    if entry.seat in seats:
        raise SheetError(f"{name}'s points were given already: start each round with a Round line")
    most = count_pips(sheet.rules.tiles)
    if not -MAX_PENALTY_POINTS <= points <= most:
        raise SheetError(f"no round could score {name}'s {points} points: the whole set has {most} pips")
    if points > 0 and sheet.rules.scoring == "subtract":
        raise SheetError(f"scores only fall when losers subtract: if {name} lost {points}, write -{points}")
    if points and partners not in (None, points):
        raise SheetError(f"partners share one score, but {name} has {points} and the partner {partners}")
