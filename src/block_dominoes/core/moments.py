"""What a table calls out when a round ends, the same in play and on a score sheet."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from .explaining import side_name
from .language import t
from .names import shown_name
from .rules import Rules
from .score_items import Items, Scores, changes_of
from .scoring import Outcome, block_counts

MomentKind = Literal["domino", "block", "run_broken", "five_love", "six_love"]

_SIX = 6


class Moment(NamedTuple):
    """`detail` says whose it is or, for a block, gives the counts that decided it."""

    kind: MomentKind
    call: str
    detail: str


def moments(
    rules: Rules, names: Sequence[str], outcome: Outcome | None, items: Items, scores: Scores
) -> list[Moment]:
    """`scores` are those after the round. One of which only the points are known has no `outcome`."""
    ending = [_ending(rules, names, outcome)] if outcome else []
    return [*ending, *_of_a_run(rules, names, outcome, items, scores)]


def _ending(rules: Rules, names: Sequence[str], outcome: Outcome) -> Moment:
    if outcome.kind == "domino" and outcome.winner is not None:
        return Moment("domino", t("Domino!"), shown_name(names[outcome.winner]))
    held = block_counts(rules, outcome.pips, outcome.blocker)
    counts = {
        side_name(rules, names, seat) if rules.block_winner == "side" else shown_name(names[seat]): held[seat]
        for seat in sorted(held, key=held.__getitem__)
    }
    return Moment("block", t("Blocked!"), " · ".join(f"{name}: {count}" for name, count in counts.items()))


def _of_a_run(
    rules: Rules, names: Sequence[str], outcome: Outcome | None, items: Items, scores: Scores
) -> Iterator[Moment]:
    """A run is the rounds that a side wins while another has none. A game to six needs no reset for it."""
    if rules.award_from != "one" or not (rules.love or rules.target == _SIX):
        return
    sides = range(len(rules.sides))
    changes, won = changes_of(rules, items), changes_of(rules, (it for it in items if it.kind != "reset"))
    before = [scores[side] - changes[side] for side in sides]
    side = max(sides, key=won.__getitem__)
    if won[side] <= 0 or min(before) > 0:
        return
    who = side_name(rules, names, side)
    if min(before[each] + won[each] for each in sides) > 0:
        by = shown_name(names[outcome.winner]) if outcome and outcome.winner is not None else who
        if (run := max(before)) > 1:
            yield Moment("run_broken", t("The run is broken at {count}–love!", count=run), by)
    elif scores[side] >= rules.target:
        call = t("Six-love!") if rules.target == _SIX else t("{count}–love!", count=rules.target)
        yield Moment("six_love", call, who)
    elif scores[side] == rules.target - 1:
        call = t("Five-love!") if rules.target == _SIX else t("{count}–love!", count=scores[side])
        yield Moment("five_love", call, who)
