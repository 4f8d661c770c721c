"""What a run gives back."""

from dataclasses import dataclass, field

from .chart import draw_chart
from .measures import Unit
from .sequential import Verdict
from .statistics import Interval, Standing


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """A duel, from the first bot's side.

    With `unit` "deals", `mean` is its points per round; with "matches", the share that it won. `verdict` is
    the sequential test's answer, or `None`. `seconds_per_decision` is each bot's mean CPU time on the turns
    where it had a choice; it differs from run to run, so `==` leaves it out.
    """

    names: tuple[str, str]
    unit: Unit
    count: int
    mean: float
    ci95: Interval
    standard_error: float
    verdict: Verdict | None
    seed: int
    seconds_per_decision: tuple[float, float] = field(compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    """A round robin. `standings` go from best to worst, and `even` is the result between equal bots."""

    standings: tuple[Standing, ...]
    duels: tuple[Result, ...]
    even: float
    seed: int

    def svg(self) -> str:
        """A chart of the standings and their intervals."""
        return draw_chart(self.standings, self.duels[0].unit, self.even)

    def _repr_svg_(self) -> str:
        return self.svg()
