"""The words that can be typed in place of a move. To add one, write its function and list it in `WORDS`."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.matches import Match
from ...core.notation import normalise
from ...core.rules_card import rules_card
from . import scenes
from .screen import Screen
from .session import Session


class Quit(Exception):
    """The player has asked to stop."""


class Word(NamedTuple):
    """`run` gets the screen, the match and the seat of whoever typed. The round may be over."""

    name: str
    summary: str
    run: Callable[[Screen, Match, int], None]
    also: tuple[str, ...] = ()


class Action(NamedTuple):
    """A word that changes the match. `run` gets the session, and says what it did."""

    name: str
    summary: str
    run: Callable[[Session], str]
    also: tuple[str, ...] = ()


def _help(screen: Screen, match: Match, seat: int) -> None:
    moves = [
        ("1", "one digit plays that move of the list"),
        ("6-4", "plays that tile; so do 64, 4 6 and six-four"),
        ("6-4 on 4", "says which number it joins, where it fits two"),
        ("pass", "is made for you when nothing fits; otherwise it is a false pass"),
    ]
    screen.table([*moves, *((word.name, word.summary) for word in WORDS)], "<<")
    screen.say("On the table, a number in round brackets is an open end.")


def _show(screen: Screen, match: Match, seat: int) -> None:
    if match.round.is_over:
        scenes.show_result(screen, match)
    else:
        scenes.show_position(screen, match, seat)


def _history(screen: Screen, match: Match, seat: int) -> None:
    turns = [scenes.tell_turn(match.rules, match.names, turn) for turn in match.view(seat).history]
    screen.say("\n".join(turns) or "Nobody has played yet.")


def _count(screen: Screen, match: Match, seat: int) -> None:
    if match.round.is_over:
        screen.say("The round is over, so there is nothing to count.")
        return
    from .coaching import show_count  # this loads the engine, which many games never need

    show_count(screen, match, seat)


def _hint(screen: Screen, match: Match, seat: int) -> None:
    if match.round.to_play != seat:
        screen.say("Hints come on your turn.")
        return
    from .coaching import show_hints

    show_hints(screen, match, seat)


def _review(screen: Screen, match: Match, seat: int) -> None:
    from .reviewing import show_latest

    show_latest(screen, match, seat)


def _undo(session: Session) -> str:
    session.take_back()
    return "Your last move is taken back. The match now counts as practice."


def _partner(session: Session) -> str:
    session.hand_over_lead()
    match = session.match
    return f"The lead goes to {match.names[match.round.leader or 0]}."


def _score(screen: Screen, match: Match, seat: int) -> None:
    scenes.show_sheet(screen, match)


def _rules(screen: Screen, match: Match, seat: int) -> None:
    screen.table(rules_card(match.rules), "<<")


def _quit(screen: Screen, match: Match, seat: int) -> None:
    raise Quit


WORDS: tuple[Word | Action, ...] = (
    Word("show", "draws the table again", _show, also=("table", "hand")),
    Word("history", "lists this round's turns", _history),
    Word("count", "shows what is down, and who may hold the rest", _count, also=("odds",)),
    Word("hint", "ranks your moves, with a reason for each", _hint, also=("hints",)),
    Word("review", "grades the last round's moves, and yours in this one", _review),
    Action("undo", "takes back your last move, against bots", _undo, also=("takeback", "take back")),
    Action("partner", "hands the lead to your partner, where the winners choose", _partner),
    Word("score", "shows the score sheet", _score, also=("scores",)),
    Word("rules", "shows this table's rules", _rules),
    Word("help", "shows this list", _help, also=("?",)),
    Word("quit", "stops; the match is kept, to resume later", _quit, also=("q", "exit")),
)


def find_word(typed: str) -> Word | Action | None:
    plain = normalise(typed)
    return next((word for word in WORDS if plain == word.name or plain in word.also), None)
