"""Saying what went wrong in a bot's `choose`."""

import traceback

from ..core.errors import DominoesError


class BotFault(DominoesError):
    """A bot that failed at a table. `summary` is fit for a log, since it cannot name a hidden tile."""

    def __init__(self, name: str, summary: str, detail: str) -> None:
        super().__init__(f"the bot {name} {summary}: {detail}")
        self.summary = summary


def place_of(error: BaseException) -> str:
    """In brackets, the last line in the bot's own file, and the line that raised if that lies in another."""
    frames = traceback.extract_tb(error.__traceback__)[1:]  # the first is the call of `choose`
    if not frames:
        return ""
    own = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    places = (own,) if own is frames[-1] else (own, frames[-1])
    return f" ({', then '.join(f'{frame.filename}, line {frame.lineno}' for frame in places)})"
