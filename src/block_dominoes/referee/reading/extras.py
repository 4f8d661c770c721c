"""What a log's line or a grid's row adds to a round: a penalty, a bonus, or who opened or blocked."""

from ...core.errors import quoted
from ...core.language import mark, t
from ...core.rules import Rules
from ..judging.needs import worth
from ..sheets import MAX_PENALTY_POINTS, Blocked, Bonus, Entry, Opened, Penalty, SheetError
from .values import read_number, read_penalty, without_feat
from .words import FEAT_WORDS, says

_MOST_TIMES = 3


def is_mark(text: str) -> bool:
    return says(r"x|\*|yes|y|si|true|[✓✔✗]", text)


def read_extra(kind: str, seat: int, text: str, rules: Rules, line: int | None = None) -> list[Entry]:
    """The entries for this key of `EXTRAS`, from the text after the player's name or in their cell."""
    if kind == "penalty":
        return [Penalty(seat, read_penalty(text) if text else None, line)]
    if kind in ("opened", "blocked"):
        if text and not is_mark(text) and read_number(text) != 1:
            opened = mark("cannot read {text}: say only who opened, with a name or an x")
            blocked = mark("cannot read {text}: say only who blocked, with a name or an x")
            cause = opened if kind == "opened" else blocked
            raise SheetError(t(cause, text=quoted(text)))
        return [Opened(seat, line) if kind == "opened" else Blocked(seat, line)]
    text, feat = without_feat(text)
    feat = next((each for each in FEAT_WORDS if each == kind), feat)
    if feat and (not text or is_mark(text)):
        return [Bonus(seat, feat, None, line)]
    points = read_number(text)
    if points is None or not 0 <= points <= MAX_PENALTY_POINTS:
        raise SheetError(
            t("{text} is not a bonus: write the points that it adds, such as 25", text=quoted(text))
        )
    # A bare number too small for the feat's points says how many times it was earned.
    if feat and text.isdecimal() and points <= _MOST_TIMES < worth(rules, feat):
        return [Bonus(seat, feat, None, line)] * points
    return [Bonus(seat, feat or "agreed", points, line)]
