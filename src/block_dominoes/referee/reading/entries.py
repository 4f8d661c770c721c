"""What stands after a player's name in a log, or under it in a grid, as a round's entries."""

import re

from ...core.errors import quoted
from ...core.rules import Rules
from ..judging.needs import worth
from ..sheets import MAX_PENALTY_POINTS, Blocked, Bonus, Entry, Opened, Penalty, SheetError, refused
from .pads import Figure
from .values import read_number, read_points, without_feat
from .words import FEAT_WORDS, PIPS, POINTS, says

_MOST_TIMES = 3


def is_mark(text: str) -> bool:
    return says(r"x|\*|yes|y|si|true|[✓✔✗]", text)


def failed_formula() -> SheetError:
    return refused(None, "a formula here failed, or was saved with no result: mend it, or type the number")


def read_figure(seat: int, text: str, rules: Rules, line: int | None = None) -> Figure | None:
    """A number that does not say that it is pips. A feat beside it only says how the points were won."""
    plain, feat = without_feat(text)
    points = read_points(plain)
    if points is None or re.search(PIPS, plain) or (feat and not points[0]):
        return None
    if feat and not points[1]:
        points = _with_bonus(text, points[0], worth(rules, feat))
    return Figure(seat, points[0], line, bool(re.search(rf"^\+|{POINTS}", plain)), points[1])


def _with_bonus(text: str, points: int, bonus: int) -> tuple[int, int]:
    """The whole, and what was added, for points beside a feat that is worth `bonus`."""
    if re.search(r"\d\D*\+", text):  # as in `38 + capicúa`
        if not bonus:
            raise refused(
                None, "cannot tell what {text} adds: name the game, or write the sum", text=quoted(text)
            )
        return points + bonus, bonus
    if bonus:
        raise refused(
            None,
            "cannot tell whether {text} holds its bonus: write {points} if it does, or {points}+{bonus}",
            text=quoted(text),
            points=points,
            bonus=bonus,
        )
    return points, 0


def read_extra(kind: str, seat: int, text: str, rules: Rules, line: int | None = None) -> list[Entry]:
    """The entries for this key of `EXTRAS`: a penalty, a bonus, or who opened or blocked."""
    points, shown = read_number(text), quoted(text)
    if kind == "penalty":
        if text and (points is None or abs(points) > MAX_PENALTY_POINTS):
            raise refused(
                None, "{text} is not a penalty: write the points that it costs, such as 10", text=shown
            )
        return [Penalty(seat, points and abs(points), line)]  # tables write it with a minus sign or without
    if kind in ("opened", "blocked"):
        if text and not is_mark(text) and points != 1:
            raise refused(None, "cannot read {text}: say only who it was, with a name or an x", text=shown)
        return [Opened(seat, line) if kind == "opened" else Blocked(seat, line)]
    text, feat = without_feat(text)
    feat, points = next((each for each in FEAT_WORDS if each == kind), feat), read_number(text)
    if feat and (not text or is_mark(text)):
        return [Bonus(seat, feat, None, line)]
    if points is None or not 0 <= points <= MAX_PENALTY_POINTS:
        raise refused(
            None, "{text} is not a bonus: write the points that it adds, such as 25", text=quoted(text)
        )
    # A bare number too small for the feat's points says how many times it was earned.
    if feat and text.isdecimal() and points <= _MOST_TIMES < worth(rules, feat):
        return [Bonus(seat, feat, None, line)] * points
    return [Bonus(seat, feat or "agreed", points, line)]
