"""A round that is scored from its tiles: followed turn by turn, or written in short as what was left."""

from dataclasses import replace

from ...core.errors import DominoesError
from ...core.language import t
from ...core.score_items import items_for_going_out, items_in_play
from ...core.stakes import Stakes
from ..sheets import Blocked, Left, Note, Played, Sheet, SheetError, SheetRound, Shown, error_at, pips_of
from ..sides import as_written
from .counts import check_counts, clashing_counts
from .endings import Ending, Seats, end_round
from .extras import bonuses, penalties
from .findings import RoundReport, penalties_in
from .leads import Lead, check_opening
from .needs import claims
from .round_tracker import RoundTracker


def judge_tiles(sheet: Sheet, at: int, lead: Lead, openers: Seats, stakes: Stakes) -> RoundReport:
    """The round at this place, which one of `openers` opened."""
    rules, round, seats = sheet.rules, sheet.rounds[at], tuple(range(sheet.rules.players))
    table = _follow(sheet, at)
    notes = check_opening(table) if lead.is_forced else []
    notes += _find_who_went_out(sheet, round, table)
    went_out, has_stopped = table.went_out, table.has_stopped
    written = [table.left(seat) for seat in range(len(table.names))]
    left = (*written, *[None] * (rules.players - len(written)))
    proven = items_in_play(rules, table.history)
    if table.is_followed and went_out is not None:
        proven += items_for_going_out(rules, table.history)
    earned, faults = bonuses(sheet, round, proven, table, stakes, notes)
    items = (*penalties(sheet, round, proven, notes), *earned)
    sides = {rules.side_of(item.seat) for item in earned if item.kind == "opening_pass"}
    openers = _narrowed(table, tuple(seat for seat in openers if rules.side_of(seat) in sides) or openers)
    blockers = _blockers(sheet, round, table)

    ending = Ending()
    can_play = table.who_can_play() if has_stopped and went_out is None else None
    if has_stopped and (can_play is None or at + 1 < len(sheet.rounds)):
        # On a two-sided pad, a side's whole count stands at its first seat.
        counts = [None if held is None else pips_of(held) for held in written] + [0] * (
            len(left) - len(written)
        )
        ending = end_round(rules, counts, went_out, openers, blockers, items, stakes)
        if round.needs_every_count and None in counts:
            ending = Ending(needed=tuple(seat for seat in seats if counts[seat] is None))
        if len(written) < rules.players:
            faults += _check_sides_counts(sheet, round, went_out)
            ending = _at_first_seats(ending)
    to_play = None if has_stopped else table.next_seat
    if can_play:
        name, ruling = (
            sheet.names[can_play[0]],
            t("The table has moved on, so the round is scored as written."),
        )
        if ending.outcome is None:
            ending, to_play = Ending(), can_play[0]
            ruling = t("{name} must play, and the round is not scored yet.", name=name)
        text = t("this was no block, for {name} holds {tile}.", name=name, tile=can_play[1])
        notes.append(Note(round.entries[-1].line, f"{text} {ruling}"))
    gone_out = seats if not has_stopped else () if went_out is None else (went_out,)
    report = RoundReport(
        "counting" if has_stopped and to_play is None else "playing",
        round.entries,
        left=left,
        shown=(*map(tuple, table.shown), *[()] * (len(left) - len(written))),
        history=table.history,
        ends=table.ends,
        to_play=to_play,
        is_false_block=can_play is not None,
        false_passes=tuple(sorted(table.false_passes, key=lambda found: found.turn)),
        items=items,
        penalties=penalties_in(items, rules.players),
        notes=tuple(notes),
        faults=(*clashing_counts(table), *faults),
        opener=openers[0] if len(openers) == 1 else None,
        blocker=blockers[0] if has_stopped and went_out is None and len(blockers) == 1 else None,
        went_out=went_out,
        needed=ending.needed,
        ask_opener=ending.ask_opener,
        ask_blocker=ending.ask_blocker,
        claims=() if table.is_followed else claims(rules, gone_out, openers),
        winners=ending.winners,
    )
    if (outcome := ending.outcome) is None:
        return report
    return replace(
        report,
        stage="scored",
        outcome=outcome,
        items=outcome.items,
        changes=outcome.changes,
        is_tie=outcome.winner is None,
    )


def _follow(sheet: Sheet, at: int) -> RoundTracker:
    entries, (rules, names) = sheet.rounds[at].entries, as_written(sheet)
    table = RoundTracker(rules, names, at, entries)
    for place, entry in enumerate(entries):
        try:
            is_a_players = isinstance(entry, Played) or (isinstance(entry, Shown | Left) and entry.seat > 1)
            if is_a_players and len(names) < len(sheet.names):
                raise SheetError(t("the sheet names two sides: to write each player's tiles, name all four"))
            if isinstance(entry, Played):
                table.play(place, entry)
            elif isinstance(entry, Shown):
                table.show(place, entry)
            elif isinstance(entry, Left):
                table.declare(place, entry)
        except DominoesError as error:
            raise error_at(entry.line, error) from None
    check_counts(table)
    return table


def _find_who_went_out(sheet: Sheet, round: SheetRound, table: RoundTracker) -> list[Note]:
    """In a round in short that is not said to be blocked, the one player without a count went out."""
    if table.is_followed or table.went_out is not None or table.is_said_blocked:
        return []
    left = [table.left(seat) for seat in range(len(table.names))]
    if left.count(None) == 1:
        seat = left.index(None)
        table.declared[seat] = Left(seat, ())
        return [
            Note(
                round.line,
                t("there is no Left line for {name}, which was read as out.", name=sheet.names[seat]),
            )
        ]
    if sheet.rules.teams and 0 in left and round.line:
        name = sheet.names[left.index(0)]
        return [
            Note(
                round.line,
                t("the 0 pips for {name} were read as the double blank, and not as out.", name=name),
            )
        ]
    return []


def _blockers(sheet: Sheet, round: SheetRound, table: RoundTracker) -> Seats:
    """The seats that may have laid the last tile."""
    said = [entry for entry in round.entries if isinstance(entry, Blocked)]
    last = next((turn.seat for turn in reversed(table.history) if turn.move.tile), None)
    seat = said[0].seat if said and last is None else last
    if seat is None:
        return _narrowed(table, tuple(range(sheet.rules.players)))
    for entry in said:
        if table.went_out is not None:
            raise error_at(
                entry.line,
                t(
                    "nobody blocked the round, which ended in a domino for {name}",
                    name=sheet.names[table.went_out],
                ),
            )
        if entry.seat != seat:
            raise error_at(
                entry.line,
                t(
                    "the last tile was laid by {blocker}, not {name}",
                    blocker=sheet.names[seat],
                    name=sheet.names[entry.seat],
                ),
            )
    return (seat,)


def _narrowed(table: RoundTracker, seats: Seats) -> Seats:
    """Without the players who laid nothing, as a full hand shows."""
    idle = {seat for seat, tiles in enumerate(table.shown) if len(tiles) == table.rules.hand_size}
    return tuple(seat for seat in seats if seat not in idle) or seats


def _check_sides_counts(sheet: Sheet, round: SheetRound, went_out: int | None) -> list[Note]:
    """A side's count says nothing of its single hands. Where one is out, its partner's count is a fault."""
    if went_out is None and sheet.rules.block_winner != "side":
        cause = t(
            "single hands decide a block under these rules: write the points won, or name all four players"
        )
        raise error_at(round.line, cause)
    if went_out is not None and sheet.rules.award_from == "all" and sheet.rules.scoring == "add":
        text = t(
            "the pips of the partner of whoever went out count too: write the points won, or name all four "
            "players"
        )
        return [Note(round.line, text)]
    return []


def _at_first_seats(ending: Ending) -> Ending:
    """A block goes to the lighter partner, but a two-sided pad knows each side only by its first seat."""
    if (outcome := ending.outcome) is None or outcome.winner is None:
        return ending
    items, winner = tuple(replace(item, seat=item.seat % 2) for item in outcome.items), outcome.winner % 2
    return replace(ending, outcome=replace(outcome, winner=winner, items=items), winners=(winner,))
