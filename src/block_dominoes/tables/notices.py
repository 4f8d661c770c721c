"""What a whole table is told. A notice is stored as a kind and arguments, and worded when it is shown."""

from dataclasses import dataclass, field
from typing import Any

from ..core.language import ENGLISH, current_language, mark, t, tn
from ..core.names import is_you, shown_name
from ..progress.levels import level_of

_TEXTS = {
    "joined": mark("{name} sat down."),
    "aids": mark("{name} agrees to the count and hints."),
    "no_aids": mark("{name} does not agree to the count and hints."),
    "rejoin_link": mark("The host made a rejoin link for {name}, good now."),
    "later_rejoin_link": mark("The host made a rejoin link for {name}, good from the next round."),
    "take_back": mark("A move was taken back, so this match is practice."),
    "stand_in": mark("A bot ({bot}) is playing for {name}."),
    "bot_failed": mark("The bot {bot} failed, so its heaviest tile was played."),
    "reclaimed": mark("{name} is back."),
    "seat_taken_back": mark("{name} took the seat back. Whoever used the rejoin link no longer has it."),
    "new_rejoin_link": mark("The host made a new rejoin link for {name}. The earlier one no longer works."),
    "rejoined": mark("The rejoin link for {name} was used."),
    "left": mark("{name} left the table."),
    "renamed": mark("{before} is now called {name}."),
    "deputy": mark("{name} is the host while {absent} is away."),
    "host_back": mark("{name} is the host again."),
    "called": mark("{asker} asks whether {name} is still there."),
    "present": mark("{name} is still here."),
    "partner_leads": mark("{name} handed the lead to {partner}."),
    "rematch": mark("{name} started a rematch."),
    "watching": mark("{name} came in, and is watching."),
    "wants": mark("{name} takes over from {computer} at the next deal."),
    "got_up": mark("{name} got up to watch."),
    "removed": mark("The host removed {name} from the room."),
    "locked": mark("{name} locked the room."),
    "unlocked": mark("{name} unlocked the room."),
    "new_link": mark("{name} replaced the room’s link."),
    "drawn": mark("{name} held a draw for the seats."),
    "new_game": mark("{name} changed the game."),
    "winners_stay": mark("From now on, the winners stay on."),
    "all_stay": mark("From now on, everybody keeps their seat after a match."),
}
# What can befall somebody who plays alone.
_ABOUT_YOU = {
    "partner_leads": mark("You handed the lead to {partner}."),
    "rematch": mark("You started a rematch."),
}


@dataclass(frozen=True)
class Notice:
    """`arguments` has the `name` of the seat, and whatever else the kind's sentence needs.

    Only a notice from schema 1 has a `text`, and no arguments.
    """

    number: int
    kind: str
    seat: int
    arguments: dict[str, Any] = field(default_factory=dict)
    text: str | None = None

    def __str__(self) -> str:
        if self.text is not None:
            return self.text
        named = {key: shown_name(it) for key, it in self.arguments.items() if isinstance(it, str)}
        # English calls a bot by its key, which is no word in another language.
        if "bot" in named and current_language() is not ENGLISH:
            named["bot"] = level_of(named["bot"]) or named["bot"]
        return _worded(self.kind, {**self.arguments, **named})


def _false_pass(name: str, cost: int) -> str:
    if is_you(name):
        return tn(
            "You passed with a tile that fits, which costs {count} point.",
            "You passed with a tile that fits, which costs {count} points.",
            cost,
        )
    return tn(
        "{name} passed with a tile that fits, which costs {count} point.",
        "{name} passed with a tile that fits, which costs {count} points.",
        cost,
        name=name,
    )


def _worded(kind: str, given: dict[str, Any]) -> str:
    name = given["name"]
    if kind == "false_pass":
        return _false_pass(name, given["cost"])
    if kind == "aids" and not given["agrees"]:
        kind = "no_aids"
    if kind == "rejoin_link" and not given["at_once"]:
        kind = "later_rejoin_link"
    return t((is_you(name) and _ABOUT_YOU.get(kind)) or _TEXTS[kind], **given)
