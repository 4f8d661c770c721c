"""The lessons, in order. Each shows its idea in worked examples, and ends in positions to get right."""

from typing import NamedTuple

from ....core.language import mark
from ....core.rules import STANDARD, Rules
from . import adding_up, deducing, placing
from .finding import Exercise, Lesson, dealt_no_double, finished, just_dealt
from .partners_play import lessons_with_partners
from .weighing import Weighed

_RULES = (
    Lesson(
        "matching",
        mark("Matching and opening"),
        mark("Join a tile to an end"),
        "1-0",
        mark("The highest double opens, and each later tile joins an end that shows one of its numbers."),
        (
            Exercise(
                placing.find_the_match,
                mark("A tile joins an open end that shows the same number as one of its halves."),
            ),
            Exercise(
                placing.open_the_round,
                mark("A double has two equal halves. The highest one dealt opens."),
                just_dealt,
            ),
            Exercise(
                placing.open_the_round,
                mark("Without a double, the tile with the most pips opens."),
                dealt_no_double,
            ),
            Exercise(placing.find_the_match),
            Exercise(placing.open_the_round, source=just_dealt),
            Exercise(placing.choose_the_end),
        ),
    ),
    Lesson(
        "doubles",
        mark("Doubles"),
        mark("Turn one end into two"),
        "1-1",
        mark("A double closes one end and opens two, so the table branches."),
        (
            Exercise(placing.add_an_end, mark("A double lies crosswise, and both of its tips are open.")),
            Exercise(placing.play_on_a_tip),
            Exercise(placing.ends_after_a_double),
            Exercise(placing.add_an_end),
        ),
    ),
    Lesson(
        "passing",
        mark("Passing"),
        mark("Only when nothing fits"),
        "2-1",
        mark("If a tile fits, you must play one. That is why a pass always tells the truth."),
        (
            Exercise(placing.must_pass, mark("When no tile fits, you pass. Nobody draws a new tile.")),
            Exercise(
                placing.must_play,
                mark(
                    "You may not pass with a tile that fits. Everyone relies on a pass being true, "
                    "and a false one could block the round unfairly."
                ),
            ),
            Exercise(placing.must_play),
            Exercise(placing.must_pass),
            Exercise(placing.must_play, rival=placing.must_pass),
        ),
    ),
    Lesson(
        "scoring",
        mark("Scoring"),
        mark("Go out, or win the block"),
        "2-2",
        mark(
            "Going out scores the other hand’s pips. "
            "A block goes to the fewest pips, and scores the difference."
        ),
        (
            Exercise(
                adding_up.go_out,
                mark("Laying your last tile is called going out, or a domino. It wins the round."),
            ),
            Exercise(
                adding_up.block_with_more_tiles,
                mark(
                    "When nobody can play, the round is blocked. The fewest pips win, not the fewest tiles."
                ),
            ),
            Exercise(adding_up.points_for_going_out, source=finished),
            Exercise(adding_up.who_wins_the_block, source=finished),
            Exercise(adding_up.points_for_a_block, source=finished),
        ),
    ),
)

_weight, _scarce, _repeat = Weighed("weight"), Weighed("scarce-numbers"), Weighed("force-a-pass")
_hold, _shed = Weighed("hold-the-double"), Weighed("shed-the-double")
_own_end, _own_number, _last_tile = Weighed("own-end"), Weighed("your-number"), Weighed("last-tile")
_block, _stay_open = Weighed("block"), Weighed("avoid-a-block")

_SKILLS = (
    Lesson(
        "weight",
        mark("Shedding weight"),
        mark("Play heavy tiles in time"),
        "3-2",
        mark("When the round may end soon, get rid of your heaviest tile."),
        (
            Exercise(
                _weight,
                mark("A tile with many pips is heavy. If you are caught with it, it costs you the most."),
            ),
            *[Exercise(_weight)] * 3,
        ),
    ),
    Lesson(
        "counting",
        mark("Counting a number"),
        mark("Seven tiles carry each one"),
        "3-3",
        mark(
            "Each number is on seven tiles. "
            "The more of them you can see, the harder it is for others to match."
        ),
        (
            Exercise(
                deducing.count_a_number,
                mark("Each number is on exactly 7 tiles. Count those that you can see."),
            ),
            Exercise(
                _scarce,
                mark("Ben can hold only tiles that you cannot see, so a scarce number is hard to match."),
            ),
            *[Exercise(deducing.count_a_number)] * 2,
            Exercise(_scarce),
        ),
    ),
    Lesson(
        "reading",
        mark("Reading the table"),
        mark("What a pass and the opening tell"),
        "4-3",
        mark("A pass rules out every open number for the round. The opening rules out every higher double."),
        (
            Exercise(
                _repeat,
                mark("A pass shows that a player holds none of the open numbers, for the rest of the round."),
            ),
            Exercise(
                deducing.read_the_opening,
                mark("The highest double had to open, so no higher one is in any hand."),
            ),
            Exercise(deducing.read_a_pass),
            Exercise(deducing.read_the_opening),
            Exercise(_repeat),
        ),
    ),
    Lesson(
        "holding-a-double",
        mark("Holding a double"),
        mark("Play it now, or wait"),
        "4-4",
        mark("Play a double while you can, unless it can wait and another move may make Ben pass."),
        (
            Exercise(_shed, mark("A double fits only one number, so it is the hardest tile to get rid of.")),
            Exercise(
                _hold,
                mark("While its end stays open, a double can wait. Look for a move that may make Ben pass."),
            ),
            Exercise(_hold),
            Exercise(_shed),
            Exercise(_hold, rival=_shed),
        ),
    ),
    Lesson(
        "own-end",
        mark("Your own numbers"),
        mark("Keep a move in reserve"),
        "5-4",
        mark(
            "Think of your next turn. Leave numbers that you hold, and best of all one that nobody else does."
        ),
        (
            Exercise(_own_end, mark("If nobody else can match an end, it is yours. It will wait for you.")),
            Exercise(_own_number, mark("Before you play, see which of your other tiles will fit the ends.")),
            Exercise(
                _last_tile, mark("The more numbers your hand has, the less often you will have to pass.")
            ),
            Exercise(_own_end),
            Exercise(_own_number),
            Exercise(_last_tile),
        ),
    ),
    Lesson(
        "blocking",
        mark("When to block"),
        mark("Only while you are lighter"),
        "5-5",
        mark(
            "Block when you hold fewer pips than you expect the other hand to. Otherwise keep the round open."
        ),
        (
            Exercise(
                _block,
                mark("With the lighter hand, try to end the round: leave numbers that nobody can match."),
            ),
            Exercise(
                _stay_open,
                mark("With the heavier hand, you would probably lose a block. Keep the round open."),
            ),
            Exercise(_stay_open),
            Exercise(_block),
            Exercise(_block, rival=_stay_open),
        ),
    ),
)


class Part(NamedTuple):
    title: str
    rules: Rules
    lessons: tuple[Lesson, ...]


def course_for(partners: Rules) -> tuple[Part, ...]:
    """The last part is set in this game, and the others in the standard one."""
    return (
        Part(mark("The rules"), STANDARD, _RULES),
        Part(mark("Playing well"), STANDARD, _SKILLS),
        Part(mark("Playing with a partner"), partners, lessons_with_partners(partners)),
    )
