"""What a reason can claim of a move. The words tell praise from blame, before any figure does."""

from typing import NamedTuple

from ..core.language import mark
from .endings import Cause


class Claim(NamedTuple):
    """Where there are only two moves, the rival needs no naming."""

    of_two: str
    of_several: str


# Each pair has what is said of the better move, and then of the worse.
BY_CAUSE = {
    Cause("out", "chance"): (
        Claim(
            mark("goes out more often ({own} against {other})"),
            mark("goes out more often than {rival} ({own} against {other})"),
        ),
        Claim(
            mark("goes out less often ({own} against {other})"),
            mark("goes out less often than {rival} ({own} against {other})"),
        ),
    ),
    Cause("block_won", "chance"): (
        Claim(
            mark("wins a block more often ({own} against {other})"),
            mark("wins a block more often than {rival} ({own} against {other})"),
        ),
        Claim(
            mark("wins a block less often ({own} against {other})"),
            mark("wins a block less often than {rival} ({own} against {other})"),
        ),
    ),
    Cause("block_lost", "chance"): (
        Claim(
            mark("loses a block less often ({own} against {other})"),
            mark("loses a block less often than {rival} ({own} against {other})"),
        ),
        Claim(
            mark("loses a block more often ({own} against {other})"),
            mark("loses a block more often than {rival} ({own} against {other})"),
        ),
    ),
    Cause("beaten", "chance"): (
        Claim(
            mark("lets an opponent go out less often ({own} against {other})"),
            mark("lets an opponent go out less often than {rival} ({own} against {other})"),
        ),
        Claim(
            mark("lets an opponent go out more often ({own} against {other})"),
            mark("lets an opponent go out more often than {rival} ({own} against {other})"),
        ),
    ),
    Cause("out", "points"): (
        Claim(
            mark("scores more when it goes out ({own} against {other} on average)"),
            mark("scores more than {rival} when it goes out ({own} against {other} on average)"),
        ),
        Claim(
            mark("scores less when it goes out ({own} against {other} on average)"),
            mark("scores less than {rival} when it goes out ({own} against {other} on average)"),
        ),
    ),
    Cause("block_won", "points"): (
        Claim(
            mark("scores more when it wins a block ({own} against {other} on average)"),
            mark("scores more than {rival} when it wins a block ({own} against {other} on average)"),
        ),
        Claim(
            mark("scores less when it wins a block ({own} against {other} on average)"),
            mark("scores less than {rival} when it wins a block ({own} against {other} on average)"),
        ),
    ),
    Cause("block_lost", "points"): (
        Claim(
            mark("does better when the block is lost ({own} against {other} on average)"),
            mark("does better than {rival} when the block is lost ({own} against {other} on average)"),
        ),
        Claim(
            mark("does worse when the block is lost ({own} against {other} on average)"),
            mark("does worse than {rival} when the block is lost ({own} against {other} on average)"),
        ),
    ),
    Cause("beaten", "points"): (
        Claim(
            mark("does better when an opponent goes out ({own} against {other} on average)"),
            mark("does better than {rival} when an opponent goes out ({own} against {other} on average)"),
        ),
        Claim(
            mark("does worse when an opponent goes out ({own} against {other} on average)"),
            mark("does worse than {rival} when an opponent goes out ({own} against {other} on average)"),
        ),
    ),
}
ROUND = (
    Claim(
        mark("wins the round more often ({own} against {other}), with no single cause"),
        mark("wins the round more often than {rival} ({own} against {other}), with no single cause"),
    ),
    Claim(
        mark("wins the round less often ({own} against {other}), with no single cause"),
        mark("wins the round less often than {rival} ({own} against {other}), with no single cause"),
    ),
)
OVERALL = (
    Claim(
        mark("does better overall ({own} against {other} on average), with no single cause"),
        mark("does better than {rival} overall ({own} against {other} on average), with no single cause"),
    ),
    Claim(
        mark("does worse overall ({own} against {other} on average), with no single cause"),
        mark("does worse than {rival} overall ({own} against {other} on average), with no single cause"),
    ),
)
MATCH = Claim(
    mark("wins the match more often ({own} against {other})"),
    mark("wins the match more often than {rival} ({own} against {other})"),
)
