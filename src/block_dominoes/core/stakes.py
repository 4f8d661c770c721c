"""What a match adds to one of its rounds: a carry, a premio, a reset, and a limit on pass bonuses."""

from dataclasses import dataclass

from .pickling import may_gain_fields
from .rules import Rules
from .score_items import Items, ScoreItem, Scores, changes_of


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Stakes:
    """The winner gets `carry` and `bonus` too. `scores` are those before the round, if they can be reset.

    `pass_room` is how far each seat's side is from the target, if its pass bonuses must fit in that.
    Where the rules have none of these, a match's round therefore equals the same round on its own.
    """

    carry: int = 0
    bonus: int = 0
    scores: Scores | None = None
    pass_room: Scores | None = None

    def for_winner(self, seat: int) -> Items:
        items = (ScoreItem("carry", seat, self.carry), ScoreItem("round_bonus", seat, self.bonus))
        return tuple(item for item in items if item.points)

    def reset(self, rules: Rules, items: Items) -> Items:
        """The items that take every side back to 0, if these would leave them all above it."""
        if self.scores is None:
            return ()
        changes = changes_of(rules, items)
        after = [self.scores[side] + changes[side] for side in range(len(rules.sides))]
        return tuple(ScoreItem("reset", side, -score) for side, score in enumerate(after) if min(after) > 0)


NO_STAKES = Stakes()


def stakes_for(rules: Rules, number: int, scores: Scores, after_a_tie: bool) -> Stakes:
    """The stakes of a match's round, counted from 0, with these scores before it."""
    return Stakes(
        carry=carry_after(rules, after_a_tie),
        bonus=rules.round_bonuses[number] if number < len(rules.round_bonuses) else 0,
        scores=scores if rules.love else None,
        pass_room=pass_room_at(rules, scores),
    )


def pass_room_at(rules: Rules, scores: Scores) -> Scores | None:
    return tuple(rules.target - score for score in scores) if rules.pass_bonus_must_fit else None


def carry_after(rules: Rules, was_a_tie: bool) -> int:
    return int(was_a_tie and rules.block_tie == "carry")
