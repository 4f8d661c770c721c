"""Each idea's name, its advice, and the lesson that teaches it. Nothing here loads the engine."""

from typing import NamedTuple

from ...core.language import mark
from ...core.presets import PRESETS
from ...core.rules import Rules
from ...progress.games import game_of


class Idea(NamedTuple):
    """In a game with partners, the lesson is `with_partners` if there is one."""

    title: str
    advice: str
    lesson: str
    with_partners: str | None = None


IDEAS = {
    "capicua": Idea(
        mark("Set up a capicúa"), mark("Keep for last a tile whose two numbers are both open."), "bonuses"
    ),
    "chuchazo": Idea(mark("Set up a chuchazo"), mark("Keep 0-0 for last, and leave a 0 open."), "bonuses"),
    "pase-corrido": Idea(
        mark("Play for a pase corrido"), mark("Leave only numbers that nobody but you can match."), "bonuses"
    ),
    "pase-de-salida": Idea(
        mark("Play for a pase de salida"),
        mark("Open with the tile that the next player is least likely to match."),
        "bonuses",
    ),
    "block": Idea(
        mark("Block while you are lower"),
        mark("Close the round when the count of pips is likely to go your way."),
        "blocking",
        "closing",
    ),
    "avoid-a-block": Idea(
        mark("Avoid a block while you are higher"),
        mark("Keep the round open when the count of pips is likely to go against you."),
        "blocking",
        "closing",
    ),
    "keep-partner-playing": Idea(
        mark("Keep your partner playing"),
        mark("Leave your partner a number to play on, if that does not help the next player too."),
        "partner",
    ),
    "partners-number": Idea(
        mark("Keep your partner’s number open"),
        mark("A number that your partner brought is one that they probably hold more of."),
        "partner",
    ),
    "square-the-ends": Idea(
        mark("Square the ends"),
        mark("Make both ends show a number that suits your side."),
        "opponents",
    ),
    "cover-their-number": Idea(
        mark("Cover an opponent’s number"),
        mark("A number that an opponent brought is one that they want to play on."),
        "opponents",
    ),
    "force-a-pass": Idea(
        mark("Force a pass"),
        mark("Leave only numbers that the next player cannot hold."),
        "reading",
        "opponents",
    ),
    "scarce-numbers": Idea(
        mark("Leave scarce numbers"),
        mark("The more tiles of a number you can see, the harder it is for an opponent to match."),
        "counting",
    ),
    "first-out": Idea(
        mark("Play for whoever goes out first"),
        mark(
            "If you or your partner will go out first, keep that hand playing. "
            "If an opponent will, stop them."
        ),
        "first-out",
    ),
    "last-tile": Idea(
        mark("Keep your last tile of a number"),
        mark("Once your last tile of a number is gone, that number can make you pass."),
        "own-end",
        "first-out",
    ),
    "own-end": Idea(
        mark("Keep an end of your own"),
        mark("An end that nobody else can match is a sure move for later."),
        "own-end",
    ),
    "your-number": Idea(
        mark("Play to your own numbers"), mark("Leave open numbers that you can play on again."), "own-end"
    ),
    "shed-the-double": Idea(
        mark("Shed the double"),
        mark("A double fits one number only, so its chance may not come again."),
        "holding-a-double",
    ),
    "hold-the-double": Idea(
        mark("Hold the double"),
        mark("A double can wait while its end stays open, if another move may force a pass."),
        "holding-a-double",
    ),
    "weight": Idea(
        mark("Shed heavy tiles"),
        mark("When the round may be lost, lay the tile with the most pips."),
        "weight",
    ),
}

BONUSES = {
    "pase-de-salida": "opening_pass_bonus",
    "pase-corrido": "all_pass_bonus",
    "capicua": "both_ends_bonus",
    "chuchazo": "double_blank_bonus",
}
"""The house rule that each of these ideas needs."""


def lesson_on(name: str, rules: Rules) -> tuple[str, str]:
    """The lesson that teaches an idea to a player of these rules, and the preset to take it in."""
    idea, preset = IDEAS[name], game_of(rules).preset
    if name in BONUSES:
        preset = next(it for it in (preset, *PRESETS) if BONUSES[name] in PRESETS[it].values)
    return (idea.with_partners if rules.teams else None) or idea.lesson, preset
