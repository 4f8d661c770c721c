"""A newcomer's first round, with a fixed deal and fixed replies, and then the end of a blocked one.

It stands apart from the course because it needs no engine, and so never waits for one to compile.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.language import mark
from ...core.names import YOU
from ...core.refusals import NotFound
from ...core.rounds import Round
from ...core.rules import Rules

NAMES = (YOU, "Ben")
TITLE = mark("Your first round")
MORAL = mark(
    "A match is a run of rounds, and the first player to reach 100 points wins it. "
    "You will start each round with seven tiles, and the table will pass for you when nothing fits."
)

_RULES = Rules(hand_size=5)


def _deal(own: str, bens: str, *moves: str) -> Round:
    round = Round.from_hands(_RULES, [own.split(), bens.split()])
    for move in moves:
        round = round.play(move)
    return round


class Cue(NamedTuple):
    """One of the newcomer's turns, and Ben's `reply`. A cue with a `start` begins a new round.

    Its words are only marked.
    """

    teaching: str
    prompt: str
    move: str
    praise: str
    reply: str | None = None
    start: Round | None = None

    def played(self, round: Round, end_id: int | None) -> Round:
        round = round.play(self.move, end_id=end_id)
        return round.play(self.reply) if self.reply else round


CUES = (
    Cue(
        mark("These are your tiles, or dominoes. Each has two halves, and the dots on them are called pips."),
        mark("Tap 6-6, the double six, to open the round."),
        "6-6",
        mark("The highest double always opens. Both of its sides are now open ends."),
        "6-4 on 6",
        _deal("6-6 5-2 4-2 3-1 2-2", "6-4 6-0 5-4 5-3 4-1"),
    ),
    Cue(
        mark("Ben joined a 6 to your 6. The circles show the numbers that are open now."),
        mark("Match the open 4. Tap 4-2."),
        "4-2 on 4",
        mark("The 4s touch, and now that end shows 2."),
        "6-0 on 6",
    ),
    Cue(
        mark("A tile with two equal halves is a double. It lies crosswise, and opens both of its sides."),
        mark("Tap 2-2, and watch the ends."),
        "2-2 on 2",
        mark("One open 2 has become two."),
        "pass",
    ),
    Cue(
        mark("Ben had nothing that fits, and passed. Your 5-2 fits either side of the double."),
        mark("Tap 5-2, and then tap one of the 2s."),
        "5-2 on 2",
        mark("The other 2 stays open."),
        "5-4 on 5",
    ),
    Cue(
        mark("Your last tile matches no open end. In this game nobody draws a new one."),
        mark("Nothing fits, so tap Pass."),
        "pass",
        mark("You may pass only when nothing fits."),
        "4-1 on 4",
    ),
    Cue(
        mark("Ben has opened a 1. The first player to run out of tiles wins the round."),
        mark("Go out. Tap 3-1."),
        "3-1 on 1",
        mark("You went out! The pips left in Ben’s hand are your points."),
    ),
    Cue(
        mark("Not every round ends that way. Here is another one, nearly over."),
        mark("Match the open 6. Tap 6-5."),
        "6-5 on 6",
        mark("Now the ends show 0 and 5."),
        "pass",
        _deal(
            "6-5 5-1 2-1 1-1 1-0",
            "6-3 5-5 5-3 4-4 4-2",
            "5-5",
            "5-1 on 5",
            "5-3 on 5",
            "1-0 on 1",
            "6-3 on 3",
        ),
    ),
    Cue(
        mark("Ben passed, and none of your tiles fits either."),
        mark("Tap Pass."),
        "pass",
        mark("Nobody can play, so the round is blocked. The fewest pips win, and score the difference."),
    ),
)


def round_at(step: int, end_ids: Sequence[int]) -> Round:
    """The round before a cue. `end_ids` are the ends that the newcomer chose at the earlier ones."""
    if not 0 <= step < len(CUES):
        raise NotFound(f"the guided round has steps 0 to {len(CUES) - 1}")
    first, round = [(at, cue.start) for at, cue in enumerate(CUES[: step + 1]) if cue.start][-1]
    for at in range(first, step):
        round = CUES[at].played(round, end_ids[at] if at < len(end_ids) else None)
    return round
