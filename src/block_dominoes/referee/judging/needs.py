"""What the rules need to know of a round, and what they let a table claim. A form can be built from this."""

from dataclasses import dataclass, replace

from ...core.explaining import FEATS
from ...core.rules import Rules
from ...core.score_items import ItemKind
from ...core.scoring import award_terms, largest_lead
from ...core.stakes import Stakes

FOR_GOING_OUT: tuple[ItemKind, ...] = ("both_ends", "double_blank")


@dataclass(frozen=True, slots=True)
class Claim:
    """A bonus that any of `seats` may state, as `Bonus(seat, kind)`. Only a pase corrido `may_repeat`."""

    kind: ItemKind
    points: int
    seats: tuple[int, ...]
    may_repeat: bool


def counts_needed(rules: Rules, went_out: int | None) -> tuple[int, ...]:
    """The seats whose counts score a round in which this seat went out. A block, as `None`, needs all."""
    if went_out is None:
        return tuple(range(rules.players))
    if rules.scoring == "subtract":
        return tuple(seat for seat in range(rules.players) if rules.side_of(seat) != rules.side_of(went_out))
    return tuple(sorted(set(award_terms(rules, went_out, False)[0]) - {went_out}))


def claims(rules: Rules, gone_out: tuple[int, ...], openers: tuple[int, ...]) -> tuple[Claim, ...]:
    """The rules' bonuses, given who may have gone out (nobody, in a block) and who may have opened."""
    everyone = tuple(range(rules.players))
    seats = {"opening_pass": openers or everyone, "all_pass": everyone}
    found = (Claim(kind, worth(rules, kind), seats.get(kind, gone_out), kind == "all_pass") for kind in FEATS)
    return tuple(claim for claim in found if claim.points and claim.seats)


def most_points(rules: Rules, stakes: Stakes) -> int:
    """A bound on what a side wins or loses in a round with these stakes, apart from penalties and a reset."""
    return largest_lead(replace(rules, round_bonuses=())) + stakes.carry + stakes.bonus


def worth(rules: Rules, kind: ItemKind) -> int:
    """What the rules give for one of the `FEATS`."""
    return int(getattr(rules, f"{kind}_bonus"))
