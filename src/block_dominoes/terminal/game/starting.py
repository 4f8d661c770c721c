"""From the flags of `play` to a stored match: a new one, the latest one, or one in a record."""

from collections.abc import Sequence
from dataclasses import dataclass

from ... import bots
from ...bots.registry import names_in
from ...core.checks import check_new_name
from ...core.errors import DominoesError, UnknownBot, quoted
from ...core.matches import Match
from ...core.names import YOU
from ...core.phrases import counted
from ...core.rules import HOUSE_RULES, Rules
from ...store.database import Database
from ...tables.records import Recorded
from ...tables.table import DEFAULT_BOT, HUMAN, empty_seats
from ..options import RuleFlags
from .session import Session

_MOST_OPPONENTS = 3


@dataclass(frozen=True)
class Wishes:
    """What the flags ask for."""

    flags: RuleFlags
    opponents: Sequence[str]
    name: str | None
    seed: int | None

    def __post_init__(self) -> None:
        if self.name is not None:
            check_new_name(self.name)
        if len(self.opponents) > _MOST_OPPONENTS:
            raise DominoesError(f"--bot is given {len(self.opponents)} times, and a table seats 4 at most")


def new_match(wishes: Wishes) -> tuple[Match, list[str]]:
    """A match before its first deal, and who plays each seat."""
    rules = wishes.flags.rules(players=max(2, len(wishes.opponents) + 1))
    players = _seated(rules, 0, wishes.opponents or [DEFAULT_BOT])
    names = [seat.name for seat in empty_seats(rules, players)]
    names[0] = wishes.name or (YOU if players.count(HUMAN) == 1 else names[0])
    return Match(rules, names), players


def resume_latest(database: Database, wishes: Wishes) -> Session:
    session = Session.resume(database)
    check_rules_agree(session.match, wishes)
    if difference := _difference(session, wishes):
        raise DominoesError(f"the match to resume {difference}: leave that flag out, or start a new match")
    return _with_its_bots(session)


def resume_record(database: Database, record: Recorded, wishes: Wishes) -> Session:
    """The stored match that stands where this record does or else a new one that goes on from it."""
    match = record.match
    session = Session.find(database, match)
    is_same = session is not None and record.seats in (None, session.recorded.seats)
    if session is not None and is_same and not _difference(session, wishes):
        return _with_its_bots(session)
    known = record.likely_players(bots.names())
    seat = _own_seat(match, wishes.name, known)
    others = [
        _opponent(record, other, known[other])
        for other in range(len(known))
        if other != seat and not wishes.opponents
    ]
    players = _seated(match.rules, seat, wishes.opponents or others)
    return Session.start(database, record, players, seed=wishes.seed)


def check_rules_agree(match: Match, wishes: Wishes) -> None:
    """A match keeps its rules, so a rule flag may only repeat them."""
    for rule, value in wishes.flags.given.items():
        held = getattr(match.rules, rule)
        if HOUSE_RULES[rule].checked(value, match.rules) != held:
            raise DominoesError(
                f"the match to resume has {rule} {held}, not {value}: a match keeps its rules"
            )


def _difference(session: Session, wishes: Wishes) -> str | None:
    """How a stored match differs from what the flags ask for, if it does."""
    seat = session.players.index(HUMAN) if HUMAN in session.players else 0
    opponents = [player for other, player in enumerate(session.players) if other != seat]
    if wishes.opponents and opponents not in (
        list(wishes.opponents),
        list(wishes.opponents) * len(opponents),
    ):
        return f"is against {', '.join(opponents)}, which --bot cannot change"
    if wishes.name is not None and wishes.name != session.match.names[seat]:
        return f"is played as {session.match.names[seat]}, which --name cannot change"
    if wishes.seed is not None and wishes.seed != session.seed:
        return "was not dealt from that --seed"
    return None


def _opponent(record: Recorded, seat: int, known: str | None) -> str:
    if record.seats is None:
        return known if known and known != HUMAN else DEFAULT_BOT
    if known is None:
        raise DominoesError(
            f"{record.match.names[seat]} was played by the bot {quoted(record.seats[seat])}, "
            "and a record can call up only an installed bot: name the opponent with --bot"
        )
    return known


def _own_seat(match: Match, name: str | None, known: Sequence[str | None]) -> int:
    if name is None:
        return known.index(HUMAN) if HUMAN in known else 0
    if name not in match.names:
        raise DominoesError(
            f"nobody in that match is called {name}: its players are {', '.join(match.names)}"
        )
    return match.names.index(name)


def _seated(rules: Rules, own_seat: int, opponents: Sequence[str]) -> list[str]:
    """Who plays each seat. A single opponent's name fills all the other seats."""
    others = rules.players - 1
    if len(opponents) not in (1, others):
        raise DominoesError(
            f"--bot is given {len(opponents)} times, but {rules.players} players leave "
            f"{counted(others, 'seat')}: give it once, or once for each seat"
        )
    _check_bots(opponents)
    players = list(opponents) * (others // len(opponents))
    players.insert(own_seat, HUMAN)
    return players


def _with_its_bots(session: Session) -> Session:
    """A match keeps a bot's name as it was typed, so that its record gives away no folder of yours."""
    try:
        _check_bots(session.players)
    except UnknownBot as error:
        raise UnknownBot(
            f"{error}\nThe match is kept. If its bot is in a file, resume it from the folder where it began."
        ) from error
    return session


def _check_bots(players: Sequence[str]) -> None:
    for name in dict.fromkeys(players):
        if len(names_in(name)) > 1:
            raise DominoesError(f"{name} names more than one bot: give --bot once for each seat")
        if name != HUMAN:
            bots.load(name)
