"""Which idea makes one move better than another. A fact counts only where the search bears it out."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...core.language import mark, t
from ...core.moves import Move
from ..appraisal import Appraisal
from ..claims import claim_of
from ..endings import parts_from_pips, parts_of_gap
from ..inference import Inference, names_for
from ..units import even_figure, unit
from ..wording import percent, signed_points
from . import blocks, bonuses, own_hand, partners, passes
from .sequels import Condition, Fact, Finder, Flags, Sequel

FINDERS: tuple[tuple[str, Finder], ...] = (
    ("capicua", bonuses.keeps_a_capicua),
    ("chuchazo", bonuses.keeps_a_chuchazo),
    ("pase-corrido", bonuses.plays_for_a_pase_corrido),
    ("pase-de-salida", bonuses.plays_for_a_pase_de_salida),
    ("block", blocks.blocks),
    ("avoid-a-block", blocks.avoids_a_block),
    ("shed-the-double", own_hand.saves_the_double),
    ("first-out", partners.plays_for_the_first_out),
    ("partners-number", partners.keeps_the_partners_lead),
    ("partners-number", partners.keeps_the_partners_number),
    ("keep-partner-playing", partners.keeps_the_partner_playing),
    ("square-the-ends", partners.squares_the_ends),
    ("hold-the-double", passes.holds_the_double),
    ("force-a-pass", passes.forces_a_pass),
    ("own-end", own_hand.keeps_an_end),
    ("cover-their-number", partners.covers_their_number),
    ("cover-their-number", partners.covers_their_lead),
    ("scarce-numbers", passes.leaves_scarce_numbers),
    ("weight", own_hand.sheds_more),
    ("shed-the-double", own_hand.sheds_the_double),
    ("your-number", own_hand.brings_a_long_suit),
    ("last-tile", own_hand.keeps_a_last_tile),
    ("your-number", own_hand.plays_to_own_numbers),
)
"""Each idea's facts, the most telling first."""

_FEWEST_APART = 0.05  # of the worlds: with fewer that fail a condition, nothing can be read from them
_STANDARD_ERRORS = 2.0
_LEADS = {
    "points": mark("The lead of {better} over {worse} is {lead} points in those, and {rest} in the others."),
    "chance": mark(
        "The lead of {better} over {worse} is {lead} percentage points in those, and {rest} in the others."
    ),
}


class Proved(NamedTuple):
    """`proof` gives the search's figures."""

    idea: str
    fact: Fact
    proof: str


def idea_behind(better: Sequel, worse: Sequel, appraisal: Appraisal) -> Proved | None:
    for idea, finder in FINDERS:
        for fact in finder(better, worse):
            if proof := _proof(fact, better, worse, appraisal):
                return Proved(idea, fact, proof)
    return None


def moves_showing(idea: str, known: Inference, against: Callable[[Iterable[bool]], bool]) -> list[Move]:
    """The moves with a fact of this idea `against` any other move, or all. The search is not asked."""
    names = names_for(known.view, None)
    sequels = [Sequel(known, names, move) for move in known.view.legal_moves]
    finders = [finder for name, finder in FINDERS if name == idea]
    return [
        one.move
        for one in sequels
        if against(any(any(find(one, other)) for find in finders) for other in sequels if other is not one)
    ]


def _proof(fact: Fact, better: Sequel, worse: Sequel, appraisal: Appraisal) -> str | None:
    """A fact that turns on the hidden hands is tested on them, and any other on how the round ends."""
    if fact.condition and (is_met := fact.condition.is_met(appraisal.deals)).mean() <= 1 - _FEWEST_APART:
        return _by_deals(fact.condition, is_met, better, worse, appraisal)
    endings = appraisal.endings[better.move], appraisal.endings[worse.move]
    parts = parts_of_gap(*endings, even_figure(better.view.rules))
    own = [part for part in fact.parts if not fact.pips or part in parts_from_pips(fact.pips, *endings)]
    if 2 * sum(max(parts[part], 0) for part in own) < appraisal.gap(better.move, worse.move)[0]:
        return None
    claim = claim_of(max(own, key=parts.__getitem__), *endings, better, worse)
    return claim and claim.figures


def _by_deals(
    condition: Condition, is_met: Flags, better: Sequel, worse: Sequel, appraisal: Appraisal
) -> str | None:
    """Where the condition fails, half of the lead or more must go, and more than sampling could take."""
    if not is_met.any():
        return None
    leads = appraisal.leads(better.move, worse.move)
    within, without = leads[is_met], leads[~is_met]
    error = math.sqrt(leads.var() * (1 / len(within) + 1 / len(without)))
    if 2 * without.mean() > leads.mean() or within.mean() - without.mean() <= _STANDARD_ERRORS * error:
        return None
    in_unit = unit(better.view.rules)
    lead, rest = (
        signed_points(it.mean()) if in_unit == "points" else signed_points(100 * it.mean(), 0)
        for it in (within, without)
    )
    split = t(_LEADS[in_unit], better=better, worse=worse, lead=lead, rest=rest)
    return f"{condition.says(percent(is_met.mean()))} {split}"
