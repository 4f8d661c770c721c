"""The turn loop: moves, the turns that make themselves, the next deal, and taking a move back."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random

from .. import bots
from ..bots.failures import BotFault, place_of, play_answer
from ..core.errors import DominoesError, IllegalMove, quoted
from ..core.language import t
from ..core.matches import hand_over_lead, partner_to_lead
from ..core.moves import PASS, Move
from ..core.refusals import Forbidden, WrongMoment
from ..core.rounds import Round, positions
from ..core.views import View
from .latecomers import with_latecomers
from .rejoining import settled
from .table import Help, Seat, Table, check_not_left, match_for


def play(table: Table, move: Move | str, end_id: int | None = None) -> Table:
    """The table after the seat to play makes this move."""
    match = table.match.play(move, end_id=end_id)
    turn = match.round.history[-1]
    if table.seats[turn.seat].stand_in and turn.move.tile is not None:
        table = note_help(table, turn.seat, "stand_in")
    if not turn.false_pass:
        return table.changed(match=match)
    notices = table.notices_with("false_pass", turn.seat, cost=table.rules.penalty)
    return table.changed(match=match, notices=notices)


def check_turn(table: Table, seat: int, version: int) -> None:
    """Refuse a move that answers another position, or that is not this seat's to make."""
    check_not_left(table)
    check_version(table, version)
    if table.round is None or table.round.to_play != seat:
        raise WrongMoment(t("it is not your turn"))
    if table.seats[seat].stand_in:
        raise WrongMoment(t("a bot is playing for you: take your seat back first"))


def check_version(table: Table, version: int) -> None:
    """A change that leaves the match as it was, such as a vote for the coach, makes no move stale."""
    if not table.version - table.quiet_changes <= version <= table.version:
        raise WrongMoment(t("the table has moved on: it is at version {version}", version=table.version))


def can_hand_over(table: Table, seat: int) -> bool:
    """Whether this person has the lead, and may give it to their partner."""
    if table.round is None or table.round.to_play != seat or table.seats[seat].playing_bot:
        return False
    return partner_to_lead(table.match) is not None


def hand_over(table: Table, seat: int) -> Table:
    match = hand_over_lead(table.match)
    partner = match.names[match.round.leader or 0]
    return table.changed(match=match, notices=table.notices_with("partner_leads", seat, partner=partner))


def must_pass(table: Table) -> bool:
    round = table.round
    return round is not None and round.legal_moves == (PASS,)


def bot_to_play(table: Table) -> str | None:
    round = table.round
    return None if round is None or round.to_play is None else table.seats[round.to_play].playing_bot


def view_to_play(table: Table) -> View:
    seat = table.match.round.to_play
    if seat is None:
        raise IllegalMove(t("the round is over"))
    return table.match.view(seat)


def bot_move(table: Table, source: str | None = None) -> Move:
    """The choice of the bot whose turn it is, which may take a while. A seeded table repeats it.

    `source` is what to load, where that is not the name that the bot goes by.
    """
    name, view = bot_to_play(table), view_to_play(table)
    if name is None:
        raise WrongMoment("it is not a bot's turn")
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    place = f"{table.match.round_count} {len(view.history)}"
    rng = Random(None if table.seed is None else f"bot {table.seed:x} {place}")
    bot = _bot(source or name)
    try:
        chosen = bot.choose(view, rng)
    except (Exception, SystemExit) as error:
        raise BotFault(name, f"raised {type(error).__name__}{place_of(error)}", str(error)) from error
    try:
        return play_answer(table.match, chosen).round.history[-1].move
    except DominoesError:
        raise BotFault(name, "chose none of view.legal_moves", f"it returned {quoted(chosen)}") from None


def deal(table: Table) -> Table:
    """The table with its next round dealt."""
    if table.phase == "over":
        raise WrongMoment(t("the match is over"))
    table = with_latecomers(table)
    match = table.match.deal(seed=table.seed)
    people = [settled(replace(person, ready=False), match.round_count - 1) for person in table.people]
    return table.changed(match=match, people=people)


def deal_is_due(table: Table) -> bool:
    """Whether nobody is being waited for. Bots that stand in for everybody do not play on alone."""
    if table.phase == "lobby":
        return not table.lobby and all(seat.taken for seat in table.seats)
    return (
        table.phase == "round_over"
        and table.rematch is None
        and any(person.ready for person in table.people)
        and all(seat.ready or seat.playing_bot for seat in table.seats)
    )


def dealt_if_due(table: Table) -> Table:
    return deal(table) if deal_is_due(table) else table


def see_result(table: Table, seat: int, round: int) -> Table:
    """This seat has seen how that round ended. Saying so again does nothing.

    A watcher is never waited for, and has a say only if they are about to take a seat.
    """
    person = table.people[seat]
    if seat >= len(table.seats) and person.wants is None:
        raise only_watching()
    if not 0 <= round < table.finished_count:
        raise WrongMoment(t("that round has not ended"))
    if round < table.match.round_count - 1 or person.ready or table.phase == "over":
        return table
    return dealt_if_due(table.changed(people=table.people_with(seat, ready=True)))


def only_watching() -> Forbidden:
    return Forbidden(t("you are watching, and that takes a seat"), kind="watching")


def can_take_back(table: Table, seat: int) -> bool:
    round = table.round
    if round is None or not table.is_solo or table.rematch or table.seats[seat].playing_bot:
        return False
    return _last_choice(round, seat) is not None


def take_back(table: Table, seat: int) -> Table:
    """The table as it stood before this seat's last move of the round. It is practice from now on."""
    if not table.is_solo:
        raise Forbidden(t("a move can be taken back only against bots"))
    if not can_take_back(table, seat):
        raise WrongMoment(t("there is no move of yours to take back in this round"))
    *earlier, round = table.match.rounds
    before = positions(round)[_last_choice(round, seat) or 0]
    # In a match that was practice before any round was marked, the take-back could be in any round so far.
    is_unmarked = table.practice and "take_back" not in dict(table.seats[seat].helped).values()
    retaken = range(0 if is_unmarked else len(earlier), len(earlier) + 1)
    return table.changed(
        match=match_for(table.rules, table.seats, [*earlier, before]),
        people=_with_help(table, seat, retaken, "take_back"),
        practice=True,
        notices=table.notices_with("take_back", seat),
    )


def note_help(table: Table, seat: int, how: Help) -> Table:
    """The round in play will not count toward this person's level."""
    number = table.match.round_count - 1
    if table.phase != "playing" or number in dict(table.seats[seat].helped):
        return table
    return table.amended(people=_with_help(table, seat, [number], how))


def _with_help(table: Table, seat: int, rounds: Iterable[int], how: Help) -> tuple[Seat, ...]:
    helped = dict(table.seats[seat].helped) | dict.fromkeys(rounds, how)
    return table.people_with(seat, helped=tuple(helped.items()))


def _last_choice(round: Round, seat: int) -> int | None:
    """The place in the history of this seat's last turn that was not a forced pass."""
    own = [
        index
        for index, turn in enumerate(round.history)
        if turn.seat == seat and (turn.move.tile is not None or turn.false_pass)
    ]
    return own[-1] if own else None


@lru_cache(maxsize=64)
def _bot(name: str) -> bots.Bot:
    return bots.load(name)
