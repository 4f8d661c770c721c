"""Scoring a round that has stopped from what is known of it, or finding what must still be asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from ...core.rules import Rules
from ...core.score_items import Items
from ...core.scoring import Outcome, award_terms, score_round
from ...core.stakes import Stakes
from .needs import counts_needed

Seats = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ending:
    """An `outcome` and the players who may have won it, or else the first question that is still open."""

    outcome: Outcome | None = None
    winners: Seats = ()
    needed: Seats = ()
    ask_opener: Seats = ()
    ask_blocker: Seats = ()


def end_round(
    rules: Rules,
    counts: Sequence[int | None],
    went_out: int | None,
    openers: Seats,
    blockers: Seats,
    earned: Items,
    stakes: Stakes,
) -> Ending:
    """Score the round for each seat that may have opened or blocked it. If all agree, nobody is asked."""
    needed: Sequence[int] = counts_needed(rules, went_out)
    if went_out is not None or rules.block_tie != "opener":
        openers = openers[:1]
    if went_out is not None or rules.block_winner != "blocker":
        blockers = blockers[:1]
    elif len(blockers) == 1 and rules.scoring == "add":
        needed = sorted({blockers[0], (blockers[0] + 1) % rules.players})
    if unknown := tuple(seat for seat in needed if counts[seat] is None):
        return Ending(needed=unknown)
    pips = [count or 0 for count in counts]
    outcomes = {
        (opener, blocker): score_round(
            rules, pips, went_out, earned, opener=opener, blocker=blocker, stakes=stakes
        )
        for opener, blocker in product(openers, blockers)
    }
    results = {key: _result(rules, outcome) for key, outcome in outcomes.items()}
    if any(results[opener, blocker] != results[opener, blockers[0]] for opener, blocker in results):
        return Ending(ask_blocker=blockers)
    if len(set(results.values())) > 1:
        return Ending(ask_opener=openers)
    outcome = outcomes[openers[0], blockers[0]]
    if outcome.winner is not None and went_out is None:
        added = award_terms(rules, outcome.winner, True)[0]
        if unknown := tuple(seat for seat in sorted(added) if counts[seat] is None):
            return Ending(needed=unknown)
    winners = {each.winner for each in outcomes.values() if each.winner is not None}
    return Ending(outcome, tuple(sorted(winners)))


def _result(rules: Rules, outcome: Outcome) -> object:
    return None if outcome.winner is None else rules.side_of(outcome.winner), outcome.changes
