"""The lessons, in order. Each shows its idea in worked examples, and ends in positions to get right."""

from typing import NamedTuple

from ....core.language import mark
from . import adding_up, deducing, ideas, placing
from .finding import Exercise, dealt_no_double, finished, just_dealt, partners_finished, partners_in_play
from .weighing import weighed


class Lesson(NamedTuple):
    """`tile` is the lesson's emblem, and `moral` the sentence to take away."""

    id: str
    title: str
    summary: str
    tile: str
    moral: str
    steps: tuple[Exercise, ...]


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

_weight = weighed(ideas.shed_weight)
_scarce = weighed(ideas.leave_scarce_numbers)
_repeat = weighed(ideas.repeat_a_pass)
_hold, _shed = weighed(ideas.hold_the_double), weighed(ideas.shed_the_double)
_own_end = weighed(ideas.keep_your_end)
_block, _stay_open = weighed(ideas.block_when_lower), weighed(ideas.stay_open_when_higher)
_skip = weighed(ideas.skip_to_partner)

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
        mark(
            "Play a double before you cover its number. Hold a light one when another move may force a pass."
        ),
        (
            Exercise(
                _shed, mark("A double fits only one number. Play it before you cover that number yourself.")
            ),
            Exercise(_hold, mark("A light double can wait, when another move is likelier to make Ben pass.")),
            Exercise(_hold),
            Exercise(_shed),
            Exercise(_hold, rival=_shed),
        ),
    ),
    Lesson(
        "own-end",
        mark("An end of your own"),
        mark("Keep a move in reserve"),
        "5-4",
        mark("An end that only you can match is a sure move for later. Play elsewhere while you can."),
        (
            Exercise(
                _own_end,
                mark("If nobody else can match an end, it is yours. Save it, and play somewhere else."),
            ),
            *[Exercise(_own_end)] * 3,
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
            Exercise(_block, mark("With a light hand, end the round: leave only numbers that nobody holds.")),
            Exercise(_stay_open, mark("With a heavy hand, a block would lose. Keep the round open.")),
            Exercise(_stay_open),
            Exercise(_block),
            Exercise(_block, rival=_stay_open),
        ),
    ),
    Lesson(
        "partner",
        mark("Playing for a partner"),
        mark("Two hands, one score"),
        "6-6",
        mark("Partners win together. Make the player between you pass, on ends that your partner may hold."),
        (
            Exercise(
                _skip,
                mark(
                    "Cleo is your partner, and you win if she does. Leave ends that Ben has passed on, "
                    "and she has not."
                ),
                partners_in_play,
            ),
            Exercise(
                adding_up.who_wins_the_block,
                mark("After a block, partners add their pips."),
                partners_finished,
            ),
            Exercise(_skip, source=partners_in_play),
            Exercise(adding_up.who_wins_the_block, source=partners_finished),
            Exercise(_skip, source=partners_in_play),
        ),
    ),
)

PARTS = {mark("The rules"): _RULES, mark("Playing well"): _SKILLS}
LESSONS = {lesson.id: lesson for part in PARTS.values() for lesson in part}
