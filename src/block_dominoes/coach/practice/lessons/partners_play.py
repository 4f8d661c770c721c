"""The lessons on partners play, which are set in the learner's own game."""

from ....core.language import mark
from ....core.rules import Rules
from ...ideas.vocabulary import BONUSES
from . import adding_up, deducing
from .finding import Exercise, Lesson, finished, leading
from .weighing import Weighed

_partners_number, _playing = Weighed("partners-number"), Weighed("keep-partner-playing")
_cover, _square, _force = Weighed("cover-their-number"), Weighed("square-the-ends"), Weighed("force-a-pass")
_first_out, _last_tile = Weighed("first-out"), Weighed("last-tile")
_block, _stay_open = Weighed("block"), Weighed("avoid-a-block")

_PARTNER = Lesson(
    "partner",
    mark("Playing for a partner"),
    mark("Two hands, one score"),
    "6-6",
    mark("Partners win together. Keep open the numbers that your partner brought, and leave them a move."),
    (
        Exercise(
            _partners_number,
            mark(
                "Cleo is your partner, and you win if she does. A player who leaves a new number open "
                "brings it, and probably holds more of it."
            ),
        ),
        Exercise(_playing, mark("Leave Cleo something to play. Her passes tell you what she cannot hold.")),
        Exercise(_partners_number),
        Exercise(_playing),
        Exercise(_partners_number, rival=_playing),
    ),
)
_OPPONENTS = Lesson(
    "opponents",
    mark("Against the opponents"),
    mark("Cover, square, and make them pass"),
    "6-5",
    mark("Close the numbers that the opponents want, and leave those that they lack."),
    (
        Exercise(_cover, mark("Ben and Dev play against you. Do not leave them a number that they brought.")),
        Exercise(
            _square, mark("To square the ends is to make both show one number, so that nothing else fits.")
        ),
        Exercise(
            _force, mark("Ben plays next. If he has to pass, Cleo gets the ends just as you left them.")
        ),
        Exercise(_cover),
        Exercise(_square),
        Exercise(_force),
    ),
)
_FIRST_OUT = Lesson(
    "first-out",
    mark("Who goes out first"),
    mark("Play for the hand that leads"),
    "6-4",
    mark("One player will go out first if nobody passes. That is the hand to help, or to stop."),
    (
        Exercise(
            _first_out,
            mark("Whoever has the fewest tiles goes out first. Among equals, it is whoever plays soonest."),
        ),
        Exercise(
            _last_tile, mark("A pass can cost you the lead, so keep an answer to every number that you can.")
        ),
        Exercise(_first_out),
        Exercise(_last_tile),
        Exercise(_first_out),
    ),
)


def lessons_with_partners(rules: Rules) -> tuple[Lesson, ...]:
    return (_PARTNER, _OPPONENTS, _FIRST_OUT, _closing(rules), *_bonuses(rules))


def _closing(rules: Rules) -> Lesson:
    rule = (
        mark("In this game partners add their pips after a block, and the lower total wins.")
        if rules.block_winner == "side"
        else mark("In this game the lowest single hand wins a block, whatever the partner holds.")
    )
    steps = (
        Exercise(adding_up.which_pair_wins_the_block, rule, finished),
        Exercise(_block, mark("Close the round when that count is likely to go your way.")),
        Exercise(_stay_open, mark("When the count is likely to go against you, keep the round open.")),
        Exercise(adding_up.which_pair_wins_the_block, source=finished),
        *[Exercise(_block, rival=_stay_open)] * 2,
    )
    return Lesson("closing", mark("Closing the game"), mark("Count before you block"), "6-3", rule, steps)


def _bonuses(rules: Rules) -> list[Lesson]:
    """One lesson, or none if the game has no bonus that is played for."""
    every = {
        "pase-de-salida": Exercise(
            deducing.likeliest_lead,
            mark("If Ben passes on your opening, you score a pase de salida."),
            leading,
        ),
        "pase-corrido": Exercise(
            Weighed("pase-corrido"),
            mark("If everybody else passes and you then play again, you score a pase corrido."),
        ),
        "capicua": Exercise(
            Weighed("capicua"),
            mark("Going out with a tile that fits both ends, and is no double, is a capicúa."),
        ),
        "chuchazo": Exercise(Weighed("chuchazo"), mark("Going out with 0-0 is a chuchazo.")),
    }
    shown = [step for idea, step in every.items() if getattr(rules, BONUSES[idea])]
    steps = (*shown, *[step._replace(teaching=None) for step in shown * 3][:3])
    moral = mark("A bonus can be worth as much as a round, so look for one before you play.")
    lesson = Lesson("bonuses", mark("Bonuses"), mark("Points for how you play"), "6-2", moral, steps)
    return [lesson] if shown else []
