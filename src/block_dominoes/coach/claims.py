"""What the search shows of two moves, as words for each and as figures."""

from typing import NamedTuple

from ..core.language import mark, t
from .endings import LOST, WON, Breakdown, Part, pooled
from .terms import EndingKind
from .wording import percent, signed_points

_LEAST_CHANCE = 0.01  # a smaller difference does not show in rounded figures
_LEAST_POINTS = 0.1
_NEARLY_ALL = 0.8


class Claim(NamedTuple):
    merit: str
    drawback: str
    figures: str

    def told(self, better: object, worse: object, own: str, other: str) -> "Claim":
        """A marked claim in the reader's language, with the two moves and their figures."""
        figures = t(self.figures, better=better, worse=worse, own=own, other=other)
        return Claim(t(self.merit), t(self.drawback), figures)


MATCH = Claim(
    mark("wins the match more often"),
    mark("wins the match less often"),
    mark("Your side wins the match {own} of the time after {better}, and {other} after {worse}."),
)
OVERALL = Claim(
    mark("does better on average"),
    mark("does worse on average"),
    mark("You can expect {own} after {better}, and {other} after {worse}."),
)
_WINS: dict[tuple[EndingKind, ...], Claim] = {
    ("out",): Claim(
        mark("lets your side go out more often"),
        mark("lets your side go out less often"),
        mark("Your side goes out {own} of the time after {better}, and {other} after {worse}."),
    ),
    ("block_won",): Claim(
        mark("wins a block more often"),
        mark("wins a block less often"),
        mark("Your side wins a block {own} of the time after {better}, and {other} after {worse}."),
    ),
    WON: Claim(
        mark("wins the round more often"),
        mark("wins the round less often"),
        mark("Your side wins the round {own} of the time after {better}, and {other} after {worse}."),
    ),
}
_DEFEATS = Claim(
    mark("loses the round less often"),
    mark("loses the round more often"),
    mark("Your side loses the round {own} of the time after {better}, and {other} after {worse}."),
)
_GAINS = Claim(
    mark("scores more when the round is won"),
    mark("scores less when the round is won"),
    mark("A round that is won brings {own} on average after {better}, and {other} after {worse}."),
)
_LOSSES = Claim(
    mark("costs less when the round is lost"),
    mark("costs more when the round is lost"),
    mark("A round that is lost brings {own} on average after {better}, and {other} after {worse}."),
)


def claim_of(part: Part, own: Breakdown, other: Breakdown, better: object, worse: object) -> Claim | None:
    """What this part of the gap is, if it is large enough to show."""

    def rise(kinds: tuple[EndingKind, ...]) -> float:
        return pooled(own, kinds).chance - pooled(other, kinds).chance

    if part != "winning":
        claim, kinds = (_GAINS, WON) if part == "gains" else (_LOSSES, LOST)
        high, low = (pooled(endings, kinds).points for endings in (own, other))
        figures = signed_points(high), signed_points(low)
        return claim.told(better, worse, *figures) if high - low >= _LEAST_POINTS else None
    if 2 * rise(WON) >= -rise(LOST):
        kinds = next(
            (it for it in _WINS if _NEARLY_ALL * rise(WON) <= rise(it) <= rise(WON) / _NEARLY_ALL), WON
        )
        claim, change = _WINS[kinds], rise(kinds)
    else:
        claim, kinds, change = _DEFEATS, LOST, -rise(LOST)
    figures = percent(pooled(own, kinds).chance), percent(pooled(other, kinds).chance)
    return claim.told(better, worse, *figures) if change >= _LEAST_CHANCE else None
