"""Checking a bot's answer, and saying what went wrong in its `choose`."""

import traceback

from ..core.errors import DominoesError, FalsePass
from ..core.matches import Match
from ..core.moves import Move


class BotFault(DominoesError):
    """A bot that failed at a table. `summary` is fit for a log, since it cannot name a hidden tile."""

    def __init__(self, name: str, summary: str, detail: str) -> None:
        super().__init__(f"the bot {name} {summary}: {detail}")
        self.summary = summary


def play_answer(match: Match, chosen: Move) -> Match:
    """A bot may return anything. A move's text will do, or a tile that fits one way."""
    after = match.play(chosen)
    if after.round.history[-1].false_pass:
        raise FalsePass("a bot may not pass with a tile that fits")
    return after


def place_of(error: BaseException) -> str:
    """In brackets, the last line in the bot's own file, and the line that raised if that lies in another."""
    frames = traceback.extract_tb(error.__traceback__)[1:]  # the first is the call of `choose`
    if not frames:
        return ""
    own = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    places = (own,) if own is frames[-1] else (own, frames[-1])
    return f" ({', then '.join(f'{frame.filename}, line {frame.lineno}' for frame in places)})"
